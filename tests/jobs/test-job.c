/* Jobs: what reaches the main loop and when, cancelling, and work on all cores. */

#include "nq-cores.h"
#include "nq-job.h"
#include "waiting.h"

#define RESULT G_MAXUINT

/* What a worker is to do, and what has come of it. */
typedef struct
{
  guint n_posts;
  gboolean ends_by_itself;
  gboolean cancel_in_callback;

  int all_posted;
  int may_end;
  int ended;

  NqJob *job;
  guint n_delivered;
  guint latest;
  guint n_results;
} Script;

typedef struct
{
  Script *script;
  guint *result;
} Task;

static GThread *main_thread;
static int n_live_messages;

static guint *
message_new (guint number)
{
  g_atomic_int_inc (&n_live_messages);

  return g_memdup2 (&number, sizeof number);
}

static void
message_free (gpointer message)
{
  g_atomic_int_add (&n_live_messages, -1);
  g_free (message);
}

static void
follow_script (NqWorker *worker, gpointer data)
{
  Task *task = data;
  Script *script = task->script;

  g_assert_true (g_thread_self () != main_thread);
  for (guint number = 1; number <= script->n_posts; number++)
    {
      nq_worker_post (worker, message_new (number));
      g_assert_cmpint (g_atomic_int_get (&n_live_messages), <=, 4);
    }
  g_atomic_int_set (&script->all_posted, TRUE);

  while (!script->ends_by_itself && !nq_worker_is_cancelled (worker))
    g_usleep (100);
  while (!g_atomic_int_get (&script->may_end))
    g_usleep (100);

  /* Like a worker that is slow to notice that it was cancelled. */
  nq_worker_post (worker, message_new (script->n_posts + 1));

  task->result = message_new (RESULT);
  g_atomic_int_set (&script->ended, TRUE);
}

static void
task_clear (gpointer task)
{
  message_free (((Task *) task)->result);
}

static void
receive (Script *script, guint number)
{
  g_assert_true (g_thread_self () == main_thread);
  g_assert_cmpuint (number, >, script->latest);
  script->latest = number;
  script->n_delivered++;
}

static void
posted_cb (gpointer owner, gconstpointer message)
{
  Script *script = owner;

  g_assert_nonnull (script->job);
  receive (script, *(const guint *) message);

  if (script->cancel_in_callback)
    nq_job_cancel (&script->job);
}

static void
finished_cb (gpointer owner, gpointer task)
{
  Script *script = owner;

  g_assert_null (script->job);
  receive (script, *((Task *) task)->result);
  script->n_results++;
}

static void
start (Script *script)
{
  static const NqTaskKind kind = { sizeof (Task), follow_script, task_clear, message_free };

  nq_job_start (&script->job, &kind, &(Task){ script },
                (NqJobListener){ script, finished_cb, posted_cb });
}

static void
finish (Script *script)
{
  g_atomic_int_set (&script->may_end, TRUE);
  wait_until (g_atomic_int_get (&script->ended));
  wait_for_workers ();
  g_assert_null (script->job);
  g_assert_cmpint (g_atomic_int_get (&n_live_messages), ==, 0);
}

static void
test_posts_come_before_the_result (void)
{
  Script script = { .n_posts = 200000, .ends_by_itself = TRUE };

  start (&script);
  wait_until (script.latest == script.n_posts);
  g_assert_cmpuint (script.n_results, ==, 0);

  finish (&script);
  g_assert_cmpuint (script.latest, ==, RESULT);
  g_assert_cmpuint (script.n_results, ==, 1);
}

static void
wait_without_main_loop (const int *flag)
{
  while (!g_atomic_int_get (flag))
    g_usleep (100);
}

static void
test_mailbox_keeps_newest (void)
{
  Script script = { .n_posts = 10000, .ends_by_itself = TRUE };

  start (&script);
  wait_without_main_loop (&script.all_posted);
  g_assert_cmpint (g_atomic_int_get (&n_live_messages), ==, 1);

  wait_until (script.n_delivered > 0);
  g_assert_cmpuint (script.latest, ==, 10000);
  g_assert_false (g_main_context_pending (NULL));
  finish (&script);
}

/* The worker is held until after the cancel, which therefore cannot have waited for it. */
static void
test_cancel_neither_waits_nor_delivers (void)
{
  Script script = { .n_posts = 3 };

  start (&script);
  wait_without_main_loop (&script.all_posted);
  nq_job_cancel (&script.job);
  g_assert_false (g_atomic_int_get (&script.ended));

  finish (&script);
  g_assert_cmpuint (script.n_delivered, ==, 0);
}

static void
test_cancel_drops_a_waiting_result (void)
{
  Script script = { .ends_by_itself = TRUE, .may_end = TRUE };

  start (&script);
  wait_without_main_loop (&script.ended);
  while (count_workers () > 0)
    g_usleep (100);
  g_assert_true (g_main_context_pending (NULL));
  nq_job_cancel (&script.job);

  finish (&script);
  g_assert_cmpuint (script.n_delivered, ==, 0);
}

static void
test_cancel_in_a_callback_ends_delivery (void)
{
  Script script = { .n_posts = 50000, .cancel_in_callback = TRUE, .may_end = TRUE };

  start (&script);
  finish (&script);
  g_assert_cmpuint (script.n_delivered, ==, 1);
}

static void
test_new_job_cancels_the_old (void)
{
  Script old = { .n_posts = 1, .may_end = TRUE };
  Script new = { .ends_by_itself = TRUE, .may_end = TRUE };

  start (&old);
  wait_until (old.n_delivered == 1);

  /* The new job goes into the variable that holds the old one. */
  new.job = g_steal_pointer (&old.job);
  start (&new);

  wait_until (new.n_results == 1);
  finish (&old);
  finish (&new);
  g_assert_cmpuint (old.n_delivered, ==, 1);
}

static void
report_until_cancelled (NqWorker *worker, gpointer task)
{
  while (nq_progress_report (nq_worker_get_progress (worker), 0.5, 7))
    g_usleep (100);

  g_assert_true (g_cancellable_is_cancelled (nq_worker_get_cancellable (worker)));
  nq_worker_sleep (worker, G_TIME_SPAN_HOUR);
}

static void
advanced_cb (gpointer n_reports, double fraction, guint64 n_found)
{
  g_assert_true (g_thread_self () == main_thread);
  g_assert_cmpfloat (fraction, ==, 0.5);
  g_assert_cmpuint (n_found, ==, 7);
  ++*(guint *) n_reports;
}

static void
test_progress_is_reported_until_cancelled (void)
{
  static const NqTaskKind kind = { sizeof (Task), report_until_cancelled };
  NqJob *job = NULL;
  guint n_reports = 0;

  nq_job_start (&job, &kind, &(Task){ 0 }, (NqJobListener){ &n_reports, .advanced = advanced_cb });
  wait_until (n_reports == 2);
  nq_job_cancel (&job);
  wait_for_workers ();
  g_assert_cmpuint (n_reports, ==, 2);
}

static void
post_for_ever (NqWorker *worker, gpointer data)
{
  while (!nq_worker_is_cancelled (worker))
    nq_worker_post (worker, g_new0 (guint, 1));
}

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Like a view on a slow machine, it takes longer than the pause between two posts. */
static void
slow_cb (gpointer drawn, gconstpointer message)
{
  static gboolean asked;

  if (!asked)
    g_idle_add_once (set_flag_cb, drawn);
  asked = TRUE;
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
}

static void
test_slow_listener_lets_the_window_draw (void)
{
  static const NqTaskKind kind = { sizeof (guint), post_for_ever, NULL, g_free };
  gboolean drawn = FALSE;
  NqJob *job = NULL;

  nq_job_start (&job, &kind, &(guint){ 0 }, (NqJobListener){ &drawn, NULL, slow_cb });
  wait_until (drawn);
  nq_job_cancel (&job);
  wait_for_workers ();
}

static void
square_item (guint index, NqProgress progress, gpointer squares)
{
  ((guint *) squares)[index] += index * index;
}

static void
work_until_given_up (guint index, NqProgress progress, gpointer unused)
{
  while (nq_progress_report (progress, 0, 0))
    g_usleep (100);
}

static gboolean
give_up (double fraction, guint64 n_found, gpointer unused)
{
  return FALSE;
}

static void
test_all_cores_do_each_item_once (void)
{
  guint squares[1000] = { 0 };

  g_assert_true (
      nq_run_on_all_cores (G_N_ELEMENTS (squares), square_item, squares, NQ_NO_PROGRESS));
  for (guint i = 0; i < G_N_ELEMENTS (squares); i++)
    g_assert_cmpuint (squares[i], ==, (guint64) i * i);

  g_assert_false (nq_run_on_all_cores (100, work_until_given_up, NULL, (NqProgress){ give_up }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  main_thread = g_thread_self ();

  g_test_add_func ("/job/posts-come-before-the-result", test_posts_come_before_the_result);
  g_test_add_func ("/job/mailbox-keeps-newest", test_mailbox_keeps_newest);
  g_test_add_func ("/job/cancel-neither-waits-nor-delivers",
                   test_cancel_neither_waits_nor_delivers);
  g_test_add_func ("/job/cancel-drops-a-waiting-result", test_cancel_drops_a_waiting_result);
  g_test_add_func ("/job/cancel-in-a-callback-ends-delivery",
                   test_cancel_in_a_callback_ends_delivery);
  g_test_add_func ("/job/new-job-cancels-the-old", test_new_job_cancels_the_old);
  g_test_add_func ("/job/progress-is-reported-until-cancelled",
                   test_progress_is_reported_until_cancelled);
  g_test_add_func ("/job/slow-listener-lets-the-window-draw",
                   test_slow_listener_lets_the_window_draw);
  g_test_add_func ("/job/all-cores-do-each-item-once", test_all_cores_do_each_item_once);

  return g_test_run ();
}
