/* The one way in which long work says how far it is and asks whether to go on. */

#pragma once

#include <glib.h>

/**
 * NqProgress:
 * @report: (nullable): is called every few milliseconds, in the thread that started the work,
 *   with the share of it that is done (0 if unknown) and the results found so far. It returns
 *   %FALSE to have the work given up
 *
 * Who listens to a piece of work. It is passed by value, and a zeroed one has no listener.
 */
typedef struct
{
  gboolean (*report) (double fraction, guint64 n_found, gpointer data);
  gpointer data;
} NqProgress;

#define NQ_NO_PROGRESS ((NqProgress){ NULL, NULL })

/* Returns FALSE if the work is to be given up. */
static inline gboolean
nq_progress_report (NqProgress self, double fraction, guint64 n_found)
{
  return self.report == NULL || self.report (fraction, n_found, self.data);
}

/* In characters, cells or squares that are looked at: a millisecond or so. */
#define NQ_WORK_PER_REPORT 65536

/**
 * NqPacer:
 *
 * Lets a tight loop count its work at every turn, and reports to @progress only now and then.
 * Once that has given up it is not asked again and every call fails, so nested loops all end.
 * Their results are then meaningless, and whoever made the pacer throws them away.
 */
typedef struct
{
  NqProgress progress;
  gsize work;
  gboolean given_up;
} NqPacer;

/* Returns FALSE if the work is to be given up. */
static inline gboolean
nq_pacer_add (NqPacer *self, gsize work)
{
  self->work += work;
  if (G_UNLIKELY (self->work >= NQ_WORK_PER_REPORT))
    {
      self->work = 0;
      self->given_up = self->given_up || !nq_progress_report (self->progress, 0, 0);
    }

  return !self->given_up;
}
