#pragma once

#include "nq-counter.h"

/**
 * NqProgress:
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
} NqProgress;

NqProgress nq_progress_begin (void);
gboolean nq_progress_is_due (const NqProgress *self);
void nq_progress_show (NqProgress *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void nq_progress_show_count (NqProgress *self, double fraction);
NqWatcher nq_progress_watch (NqProgress *self);
void nq_progress_end (NqProgress *self);
