/* Times how long the main loop is held. */

#include "holds.h"

#include <time.h>

Time woken_at;
Time longest_hold;

Time
get_time (void)
{
  struct timespec cpu;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &cpu);

  return (Time){ g_get_monotonic_time (), cpu.tv_sec * G_USEC_PER_SEC + cpu.tv_nsec / 1000 };
}

/* The main loop is held from the end of one poll to the start of the next. */
gint
timed_poll (GPollFD *fds, guint n_fds, gint timeout)
{
  Time now = get_time ();
  gint result;

  longest_hold.wall = MAX (longest_hold.wall, now.wall - woken_at.wall);
  longest_hold.cpu = MAX (longest_hold.cpu, now.cpu - woken_at.cpu);
  result = g_poll (fds, n_fds, timeout);
  woken_at = get_time ();

  return result;
}

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
run_for (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, set_flag_cb, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}
