/* Runs the real program on the outputs in tests/cases, and compares with their tables. */

#include <gio/gio.h>

#include "cases.h"

typedef struct
{
  int exit_code;
  char *out;
  char *err;
} Outcome;

static void
outcome_clear (Outcome *self)
{
  g_free (self->out);
  g_free (self->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

/* A dash in a table stands for nothing. */
static gboolean
is_given (const char *field)
{
  return !g_str_equal (field, "-");
}

static Outcome
run (const char *command, const char *options, const char *folder, const char *file)
{
  g_autofree char *script = g_strdup_printf ("\"$NQUEENS_CLI\" %s %s \"$CASES/%s/%s\"", command,
                                             is_given (options) ? options : "", folder, file);
  g_autoptr (GSubprocess) shell =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh",
                        "-c", script, NULL);
  Outcome outcome = { 0 };

  g_test_message ("%s", script);
  g_assert_true (
      g_subprocess_communicate_utf8 (shell, NULL, NULL, &outcome.out, &outcome.err, NULL));
  outcome.exit_code = g_subprocess_get_exit_status (shell);

  return outcome;
}

/* @expected is a JSON array, and the program prints a line for each board. */
static void
assert_boards (const char *folder, const char *file, const char *expected)
{
  g_auto (Outcome) outcome = run ("convert", "--format json", folder, file);
  g_autoptr (GString) array = g_string_new (NULL);

  g_string_printf (array, "[%s]", g_strchomp (outcome.out));
  g_string_replace (array, "\n", ",", 0);
  g_string_replace (array, ",\"blocked\":[]", "", 0);
  g_assert_cmpstr (array->str, ==, expected);
}

static void
test_programs_get_their_verdicts (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("programs/expected.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_auto (Outcome) outcome = run ("check", fields[1], "programs", fields[0]);

      g_assert_nonnull (strchr (fields[2], '0' + outcome.exit_code));
      if (is_given (fields[3]))
        g_assert_nonnull (strstr (outcome.out, fields[3]));
      if (is_given (fields[4]))
        g_assert_true (!strstr (outcome.out, fields[4]) && !strstr (outcome.err, fields[4]));
      if (is_given (fields[6]))
        assert_boards ("programs", fields[0], fields[6]);
    }
}

static void
test_outputs_read_as_their_boards (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("outputs/expected.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_auto (Outcome) outcome = run ("check", "-", "outputs", fields[0]);

      g_assert_cmpint (outcome.exit_code, ==, g_str_equal (fields[1], "solution") ? 0 : 1);
      assert_boards ("outputs", fields[0], fields[2]);
    }
}

static void
test_faulty_homework_gets_its_cause (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("homework/expected.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_auto (Outcome) outcome = run ("check", "--all", "homework", fields[0]);
      g_autofree char *cause = g_strdup_printf ("likely cause: %s:", fields[1]);

      g_assert_cmpint (outcome.exit_code, ==, 1);
      g_assert_nonnull (strstr (outcome.out, cause));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/tables/programs-get-their-verdicts", test_programs_get_their_verdicts);
  g_test_add_func ("/tables/outputs-read-as-their-boards", test_outputs_read_as_their_boards);
  g_test_add_func ("/tables/faulty-homework-gets-its-cause", test_faulty_homework_gets_its_cause);

  return g_test_run ();
}
