/* The window's command line. */

#include "driver.h"

static void
test_second_launch (Driver *driver, gconstpointer options)
{
  g_autoptr (GSubprocess) second = g_subprocess_new (
      G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("NQUEENS"), "--size=6", "--mode=browse", NULL);

  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  expect_text (driver, "Solution 1 of 4.*");
}

static void
test_bad_options (void)
{
  static const char *const options[] = { "--size=0", "--size=abc", "--size=10000001",
                                         "--mode=chess", "a b" };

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

  add_test ("/launch/second-launch", "", test_second_launch);
  g_test_add_func ("/launch/bad-options", test_bad_options);

  return g_test_run ();
}
