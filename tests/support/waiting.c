/* Runs the main loop until a condition holds, or until the workers have ended. */

#include "waiting.h"

#include "nq-job.h"

/* Only ends a test that would hang. No test depends on how long anything takes. */
#define PATIENCE_US ((gint64) 60 * G_USEC_PER_SEC)

void
run_main_loop_briefly (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
}

void
keep_waiting (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE_US)
    g_error ("Gave up waiting at %s", what);

  run_main_loop_briefly ();
}

/* Asks the kernel, so the answer does not depend on the code under test. */
guint
count_workers (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  const char *id;
  guint n_workers = 0;

  g_assert_nonnull (threads);
  while ((id = g_dir_read_name (threads)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", id, "comm", NULL);
      g_autofree char *name = NULL;

      n_workers +=
          g_file_get_contents (path, &name, NULL, NULL) && g_str_equal (name, "nq-worker\n");
    }

  return n_workers;
}

/* Returns once every worker has ended and all that they posted has had its turn. */
void
wait_for_workers (void)
{
  do
    {
      /* A new thread takes its name only when it first runs, so the kernel alone would miss it. */
      wait_until (!nq_has_workers () && count_workers () == 0);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  while (nq_has_workers ());
}
