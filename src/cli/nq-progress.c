#include "nq-progress.h"

#include <stdio.h>
#include <unistd.h>

#include "nq-narrate-browse.h"

#define INTERVAL_US (G_USEC_PER_SEC / 5)
#define ERASE_LINE "\r\033[K"

NqProgress
nq_progress_begin (void)
{
  return (NqProgress){
    .began_at = g_get_monotonic_time (),
    .next_time = isatty (STDERR_FILENO) ? g_get_monotonic_time () + G_USEC_PER_SEC : G_MAXINT64,
  };
}

gboolean
nq_progress_is_due (const NqProgress *self)
{
  return g_get_monotonic_time () >= self->next_time;
}

void
nq_progress_show (NqProgress *self, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  fprintf (stderr, ERASE_LINE "%s", line);
  self->shown = TRUE;
  self->next_time = g_get_monotonic_time () + INTERVAL_US;
}

/**
 * nq_progress_show_count:
 * @fraction: of the work that there was at the beginning
 *
 * Shows it with the time left, if a line is due.
 */
void
nq_progress_show_count (NqProgress *self, double fraction)
{
  g_autofree char *text = NULL;

  if (!nq_progress_is_due (self))
    return;

  text = nq_narrate_progress (fraction, g_get_monotonic_time () - self->began_at);
  nq_progress_show (self, "%s", text);
}

static gboolean
watched_cb (double fraction, guint64 at_least, gpointer self)
{
  nq_progress_show_count (self, fraction);

  return TRUE;
}

NqWatcher
nq_progress_watch (NqProgress *self)
{
  return (NqWatcher){ watched_cb, self };
}

void
nq_progress_end (NqProgress *self)
{
  if (self->shown)
    fputs (ERASE_LINE, stderr);
}
