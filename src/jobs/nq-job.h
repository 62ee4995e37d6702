#pragma once

#include <gio/gio.h>

#include "nq-progress.h"

/* The main thread's side of a job, and the worker thread's. */
typedef struct _NqJob NqJob;
typedef struct _NqWorker NqWorker;

/**
 * NqTaskKind:
 * @size: of a task, a struct that holds what the work needs and gets what it finds
 * @run: runs in the worker. It touches only @task, and asks every few milliseconds
 *   whether to go on
 * @clear: (nullable): frees what a task holds, in either thread
 * @free_post: (nullable): frees what @run has posted, in either thread
 */
typedef struct
{
  gsize size;
  void (*run) (NqWorker *worker, gpointer task);
  GDestroyNotify clear;
  GDestroyNotify free_post;
} NqTaskKind;

/**
 * NqJobListener:
 * @owner: must cancel the job before it goes away
 * @finished: gets the task when the job is over, and may take what it holds
 * @posted: (nullable): borrows the newest post; older ones that still waited are dropped
 * @advanced: (nullable): hears the newest report to nq_worker_get_progress()
 *
 * All are called in the main loop, and may start or cancel jobs.
 */
typedef struct
{
  gpointer owner;
  void (*finished) (gpointer owner, gpointer task);
  void (*posted) (gpointer owner, gconstpointer post);
  void (*advanced) (gpointer owner, double fraction, guint64 n_found);
} NqJobListener;

void nq_job_start (NqJob **job, const NqTaskKind *kind, gconstpointer task, NqJobListener listener);
void nq_job_cancel (NqJob **job);
gboolean nq_has_workers (void);
void nq_wait_for_workers (GTimeSpan longest);

gboolean nq_worker_is_cancelled (NqWorker *self);
GCancellable *nq_worker_get_cancellable (NqWorker *self);
NqProgress nq_worker_get_progress (NqWorker *self);
void nq_worker_sleep (NqWorker *self, gint64 microseconds);
gboolean nq_worker_is_post_due (NqWorker *self);
void nq_worker_post (NqWorker *self, gpointer post);
