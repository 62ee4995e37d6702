/* Tests the command line of the window program: a second launch, piped input and bad options. */

#include "driver.h"

static void
test_second_launch_steers_the_first_window (Driver *driver, gconstpointer options)
{
  g_autoptr (GSubprocess) second = g_subprocess_new (
      G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("NQUEENS"), "--size=6", "--mode=browse", NULL);

  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  expect_text (driver, "Solution 1 of 4.*");
}

static void
test_second_launch_reads_from_pipes (Driver *driver, gconstpointer options)
{
  g_free (run ("echo 2 4 1 3 | \"$NQUEENS\" -"));
  expect_text (driver, "Read as 4×4, *");
  g_free (run ("echo 1 3 5 2 4 | \"$NQUEENS\" /dev/stdin"));
  expect_text (driver, "Read as 5×5, *");
  g_free (run ("bash -c '\"$NQUEENS\" <(echo 2 4 6 1 3 5)'"));
  expect_text (driver, "Read as 6×6, *");
}

static void
test_first_launch_reads_standard_input (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Read as 4×4, *");
}

static void
test_bad_options_exit_2_with_one_line (void)
{
  static const char *const options[] = { "--size=0",     "--size=abc", "--size=10000001",
                                         "--mode=chess", "- b",        "/dev/fd/99" };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (GSubprocess) process = g_subprocess_new (
          G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh", "-c", "\"$NQUEENS\" $0", options[i], NULL);
      g_autofree char *err = NULL;

      g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &err, NULL));
      g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 2);
      g_assert_cmpstr (strchr (err, '\n'), ==, "\n");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/launch/second-launch-steers-the-first-window", "",
            test_second_launch_steers_the_first_window);
  add_test ("/launch/second-launch-reads-from-pipes", "", test_second_launch_reads_from_pipes);
  add_test ("/launch/first-launch-reads-standard-input", "- <<END\n2 4 1 3\nEND",
            test_first_launch_reads_standard_input);
  g_test_add_func ("/launch/bad-options-exit-2-with-one-line",
                   test_bad_options_exit_2_with_one_line);

  return g_test_run ();
}
