/* The check command: a report on one text, or a line for each file of a class. */

#include "nq-commands.h"

#include "nq-check-report.h"
#include "nq-files.h"
#include "nq-folder.h"
#include "nq-marks.h"
#include "nq-narrate-cause.h"
#include "nq-narrate-marking.h"
#include "nq-reader.h"

static NqHomework *
mark_bytes (const NqOptions *options, GBytes *bytes, GError **error)
{
  NqDemand demand = options->all    ? NQ_DEMAND_ALL
                    : options->last ? NQ_DEMAND_LAST
                                    : NQ_DEMAND_GOOD_BOARDS;
  g_autoptr (NqReading) reading =
      nq_read_text (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), options->hints,
                    NQ_NO_PROGRESS, error);

  return reading != NULL
             ? nq_homework_new (reading, demand, options->distinct, NQ_NO_PROGRESS, error)
             : NULL;
}

static NqHomework *
mark_file (const NqOptions *options, const char *argument, GError **error)
{
  const char *path = nq_argument_get_path (argument);
  g_autoptr (GBytes) bytes = nq_load_file (path, NULL, error);
  NqHomework *homework = bytes != NULL ? mark_bytes (options, bytes, error) : NULL;

  nq_prefix_error_with_file (error, path);

  return homework;
}

static gboolean
is_folder (const char *argument)
{
  return nq_argument_get_path (argument) != NULL && g_file_test (argument, G_FILE_TEST_IS_DIR);
}

/* Appends the files that @argument stands for. */
static gboolean
list_files (const char *argument, GPtrArray *paths, guint *n_passed_over, GError **error)
{
  g_autoptr (GPtrArray) names = NULL;

  if (!is_folder (argument))
    {
      g_ptr_array_add (paths, g_strdup (argument));
      return TRUE;
    }

  names = nq_list_folder (argument, n_passed_over, NQ_NO_PROGRESS, error);
  nq_prefix_error_with_file (error, argument);
  for (guint i = 0; names != NULL && i < names->len; i++)
    g_ptr_array_add (paths, g_build_filename (argument, names->pdata[i], NULL));

  return names != NULL;
}

/* Returns the exit code that this line of the table calls for. */
static NqExit
append_line (const NqOptions *options, const char *argument, GString *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NqHomework) homework = mark_file (options, argument, &error);

  nq_append_mark (text, argument, homework, options->csv);
  if (homework != NULL)
    return nq_homework_is_right (homework) ? NQ_EXIT_YES : NQ_EXIT_NO;

  nq_print_error (error);

  return NQ_EXIT_ERROR;
}

/* A folder that gives no file has a line of its own, so that nobody drops out of the table. */
static NqExit
check_class (const NqOptions *options, GString *text)
{
  NqExit worst = NQ_EXIT_YES;
  guint n_passed_over = 0;

  if (options->csv)
    g_string_append (text, NQ_MARKS_HEADING);

  for (guint i = 0; i < options->operands->len; i++)
    {
      g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GError) error = NULL;

      if (!list_files (options->operands->pdata[i], paths, &n_passed_over, &error))
        {
          nq_print_error (error);
          nq_append_mark (text, options->operands->pdata[i], NULL, options->csv);
          worst = NQ_EXIT_ERROR;
        }

      for (guint j = 0; j < paths->len; j++)
        {
          NqExit code = append_line (options, paths->pdata[j], text);

          worst = MAX (worst, code);
        }
    }

  if (n_passed_over > 0)
    {
      g_autofree char *sentence = nq_narrate_passed_over (n_passed_over);

      fprintf (stderr, "%s\n", sentence);
    }

  return worst;
}

NqExit
nq_run_check (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqHomework) homework = NULL;

  if (options->operands->len > 1 || options->csv || is_folder (options->operand))
    return check_class (options, output->text);

  homework = mark_file (options, options->operand, error);
  if (homework == NULL)
    return NQ_EXIT_ERROR;

  nq_input_report (homework->reading);
  if (nq_homework_only_denies (homework))
    fprintf (stderr, "%s\n%s\n", nq_narrate_what_to_print (), NQ_LINES_TO_PRINT);
  nq_append_check_report (output->text, homework);

  return nq_homework_is_right (homework) ? NQ_EXIT_YES : NQ_EXIT_NO;
}
