#pragma once

#include "nq-progress.h"

/**
 * NqStatusLine:
 *
 * One line on standard error that is rewritten as a long run goes on. It shows
 * only on a terminal, and only once the run has taken a second.
 */
typedef struct
{
  /*< private >*/
  gint64 began_at;
  gint64 next_time;
  gboolean shown;
  const char *text; /* of a run that cannot tell how far it is */
} NqStatusLine;

NqStatusLine nq_status_line_begin (void);
gboolean nq_status_line_is_due (const NqStatusLine *self);
void nq_status_line_show (NqStatusLine *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
NqProgress nq_status_line_listen (NqStatusLine *self);
NqProgress nq_status_line_listen_with_text (NqStatusLine *self, const char *text);
void nq_status_line_end (NqStatusLine *self);
