#include "nq-job.h"
#include "waiting.h"

#define RESULT G_MAXUINT

/* What a worker is to do, and what has come of it. */
typedef struct
{
  guint n_posts;
  gboolean ends_by_itself;
  gboolean release_in_callback;

  int all_posted;
  int may_end;
  int ended;

  NqJob *job;
  guint n_delivered;
  guint latest;
  guint n_results;
} Script;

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

static gpointer
follow_script (NqWorker *worker, gpointer input)
{
  Script *script = input;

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

  return message_new (RESULT);
}

static void
note_end (gpointer input)
{
  g_atomic_int_set (&((Script *) input)->ended, TRUE);
}

static void
posted_cb (gpointer owner, gconstpointer message)
{
  Script *script = owner;

  g_assert_true (g_thread_self () == main_thread);
  g_assert_nonnull (script->job);
  g_assert_cmpuint (*(const guint *) message, >, script->latest);
  script->latest = *(const guint *) message;
  script->n_delivered++;

  if (script->release_in_callback)
    g_clear_pointer (&script->job, nq_job_release);
}

static void
finished_cb (gpointer owner, gconstpointer result)
{
  posted_cb (owner, result);
  ((Script *) owner)->n_results++;
}

static const NqJobKind scripted_job = { follow_script, note_end, message_free, posted_cb,
                                        finished_cb };

static void
start (Script *script)
{
  script->job = nq_job_start (&scripted_job, script, script);
}

static void
finish (Script *script)
{
  g_atomic_int_set (&script->may_end, TRUE);
  wait_until (g_atomic_int_get (&script->ended));
  wait_for_workers ();
  g_clear_pointer (&script->job, nq_job_release);
  g_assert_cmpint (g_atomic_int_get (&n_live_messages), ==, 0);
}

static void
test_posts_then_result (void)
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

/* The worker is held until after the release, which therefore cannot have waited for it. */
static void
test_cancel (void)
{
  Script script = { .n_posts = 3 };

  start (&script);
  wait_without_main_loop (&script.all_posted);
  g_clear_pointer (&script.job, nq_job_release);
  g_assert_false (g_atomic_int_get (&script.ended));

  finish (&script);
  g_assert_cmpuint (script.n_delivered, ==, 0);
}

static void
test_cancel_with_result_waiting (void)
{
  Script script = { .ends_by_itself = TRUE, .may_end = TRUE };

  start (&script);
  wait_without_main_loop (&script.ended);
  while (count_workers () > 0)
    g_usleep (100);
  g_assert_true (g_main_context_pending (NULL));
  g_clear_pointer (&script.job, nq_job_release);

  finish (&script);
  g_assert_cmpuint (script.n_delivered, ==, 0);
}

static void
test_release_in_callback (void)
{
  Script script = { .n_posts = 50000, .release_in_callback = TRUE, .may_end = TRUE };

  start (&script);
  finish (&script);
  g_assert_cmpuint (script.n_delivered, ==, 1);
}

static void
test_supersede (void)
{
  Script old = { .n_posts = 1, .may_end = TRUE };
  Script new = { .ends_by_itself = TRUE, .may_end = TRUE };

  start (&old);
  wait_until (old.n_delivered == 1);
  g_clear_pointer (&old.job, nq_job_release);
  start (&new);

  wait_until (new.n_results == 1);
  finish (&old);
  finish (&new);
  g_assert_cmpuint (old.n_delivered, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  main_thread = g_thread_self ();

  g_test_add_func ("/job/posts-then-result", test_posts_then_result);
  g_test_add_func ("/job/mailbox-keeps-newest", test_mailbox_keeps_newest);
  g_test_add_func ("/job/cancel", test_cancel);
  g_test_add_func ("/job/cancel-with-result-waiting", test_cancel_with_result_waiting);
  g_test_add_func ("/job/release-in-callback", test_release_in_callback);
  g_test_add_func ("/job/supersede", test_supersede);

  return g_test_run ();
}
