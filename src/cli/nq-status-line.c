/* The line of progress that a long command shows on a terminal. */

#include "nq-status-line.h"

#include <stdio.h>
#include <unistd.h>

#include "nq-narrate-browse.h"

#define INTERVAL_US (G_USEC_PER_SEC / 5)
#define ERASE_LINE "\r\033[K"

NqStatusLine
nq_status_line_begin (void)
{
  return (NqStatusLine){
    .began_at = g_get_monotonic_time (),
    .next_time = isatty (STDERR_FILENO) ? g_get_monotonic_time () + G_USEC_PER_SEC : G_MAXINT64,
  };
}

gboolean
nq_status_line_is_due (const NqStatusLine *self)
{
  return g_get_monotonic_time () >= self->next_time;
}

void
nq_status_line_show (NqStatusLine *self, const char *format, ...)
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

/* Shows the time left, from the @fraction of the work that there was at the beginning. */
static gboolean
count_progress_cb (double fraction, guint64 n_found, gpointer data)
{
  NqStatusLine *self = data;

  if (nq_status_line_is_due (self))
    {
      g_autofree char *text =
          nq_narrate_progress (fraction, g_get_monotonic_time () - self->began_at);

      nq_status_line_show (self, "%s", text);
    }

  return TRUE;
}

NqProgress
nq_status_line_listen (NqStatusLine *self)
{
  return (NqProgress){ count_progress_cb, self };
}

static gboolean
show_text_cb (double fraction, guint64 n_found, gpointer data)
{
  NqStatusLine *self = data;

  if (nq_status_line_is_due (self))
    nq_status_line_show (self, "%s", self->text);

  return TRUE;
}

/* Shows @text, which must outlast the run, in place of the time left. */
NqProgress
nq_status_line_listen_with_text (NqStatusLine *self, const char *text)
{
  self->text = text;

  return (NqProgress){ show_text_cb, self };
}

void
nq_status_line_end (NqStatusLine *self)
{
  if (self->shown)
    fputs (ERASE_LINE, stderr);
}
