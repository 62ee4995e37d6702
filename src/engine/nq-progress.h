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
