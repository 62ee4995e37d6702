/* Runs a command a few times, checks its output, and measures its time and memory. */

#include "command.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double
to_seconds (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / G_USEC_PER_SEC;
}

/* Only its start is kept: a child begins with the memory of its parent to its account. */
static char *
read_start (int fd)
{
  GString *start = g_string_new (NULL);
  char buffer[65536];
  gssize length;

  while ((length = read (fd, buffer, sizeof buffer)) > 0)
    if (start->len < sizeof buffer)
      g_string_append_len (start, buffer, length);
  close (fd);

  return g_string_free (start, FALSE);
}

/* Each run must succeed, and print what the glob @answer matches. */
Cost
measure_command (const char *const *command, const char *answer, int n_runs)
{
  Cost least = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };

  for (int run = 0; run < n_runs; run++)
    {
      gint64 before = g_get_monotonic_time ();
      g_autofree char *output = NULL;
      struct rusage usage;
      GPid pid;
      int status;
      int fd;

      g_assert_true (g_spawn_async_with_pipes (NULL, (char **) command, NULL,
                                               G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &pid, NULL,
                                               &fd, NULL, NULL));
      output = read_start (fd);
      g_assert_cmpint (wait4 (pid, &status, 0, &usage), ==, pid);
      g_assert_cmpint (status, ==, 0);
      if (!g_pattern_match_simple (answer, output))
        g_assert_cmpstr (output, ==, answer);

      least.cpu_seconds =
          MIN (least.cpu_seconds, to_seconds (usage.ru_utime) + to_seconds (usage.ru_stime));
      least.wall_seconds =
          MIN (least.wall_seconds, (double) (g_get_monotonic_time () - before) / G_USEC_PER_SEC);
      least.megabytes = MIN (least.megabytes, (double) usage.ru_maxrss * 1024 / 1e6);
    }

  return least;
}
