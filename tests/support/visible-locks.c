/* ThreadSanitizer cannot see into GLib, whose locks and counts are made of bare atomics. These
 * stand in front of GLib's functions and tell it what they mean.
 */

#include <glib.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

__typeof__ (g_mutex_lock) __real_g_mutex_lock, __wrap_g_mutex_lock;
__typeof__ (g_mutex_unlock) __real_g_mutex_unlock, __wrap_g_mutex_unlock;
__typeof__ (g_cond_wait_until) __real_g_cond_wait_until, __wrap_g_cond_wait_until;
__typeof__ (g_atomic_rc_box_release_full) __real_g_atomic_rc_box_release_full,
    __wrap_g_atomic_rc_box_release_full;

static _Thread_local GDestroyNotify clear_box;

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

gboolean
__wrap_g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean signalled;

  __tsan_release (mutex);
  signalled = __real_g_cond_wait_until (cond, mutex, end_time);
  __tsan_acquire (mutex);

  return signalled;
}

static void
acquire_and_clear (gpointer box)
{
  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
__wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  clear_box = clear;
  __real_g_atomic_rc_box_release_full (box, acquire_and_clear);
}
