#pragma once

#include <glib.h>

/**
 * NqJob:
 *
 * The main thread's hold on a function that runs in a worker thread.
 *
 * The worker posts messages, and its return value is the last of them. They are
 * delivered in the main context that started the job. Nothing here makes the
 * main thread wait for the worker.
 */
typedef struct _NqJob NqJob;

/**
 * NqWorker:
 *
 * The worker thread's side of a job.
 */
typedef struct _NqWorker NqWorker;

/**
 * NqJobKind:
 * @run: runs in the worker. It touches only @input, polls nq_worker_is_cancelled()
 *   every few milliseconds, and returns its result, or %NULL if cancelled
 * @free_input: (nullable): called in the worker, after @run
 * @free_message: frees a post or a result, in either thread
 * @posted: gets the newest post; older ones that were still waiting are dropped
 * @finished: gets the result, once. The job's owner still has to release it
 *
 * The callbacks borrow their message, and may release the job.
 */
typedef struct
{
  gpointer (*run) (NqWorker *worker, gpointer input);
  GDestroyNotify free_input;
  GDestroyNotify free_message;
  void (*posted) (gpointer owner, gconstpointer message);
  void (*finished) (gpointer owner, gconstpointer result);
} NqJobKind;

NqJob *nq_job_start (const NqJobKind *kind, gpointer input, gpointer owner);
void nq_job_release (NqJob *self);

gboolean nq_worker_is_cancelled (NqWorker *self);
gboolean nq_worker_is_wanted (gpointer self);
void nq_worker_sleep (NqWorker *self, gint64 microseconds);
gboolean nq_worker_is_post_due (NqWorker *self);
void nq_worker_post (NqWorker *self, gpointer message);
