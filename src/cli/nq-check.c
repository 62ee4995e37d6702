/* Marks a file for the check command, and words its verdict. */

#include "nq-check.h"

#include "nq-files.h"

gboolean
nq_check_is_one_board (const NqHomework *homework)
{
  return homework->answers->len == 1 && homework->marking->missing == NULL &&
         homework->false_claims->len == 0 &&
         homework->marking->marks[0].grade != NQ_GRADE_WRONG_SIZE;
}

const char *
nq_check_get_verdict (const NqHomework *homework)
{
  static const char *const verdicts[] = {
    [NQ_GRADE_GOOD] = "solved",
    [NQ_GRADE_UNFINISHED] = "fine so far",
    [NQ_GRADE_ATTACKED] = "not a solution",
  };

  if (nq_check_is_one_board (homework))
    return verdicts[homework->marking->marks[0].grade];

  return nq_homework_has_fault (homework)  ? "not all good"
         : nq_homework_is_right (homework) ? "all good"
                                           : "incomplete";
}

/**
 * nq_check_format_missing:
 *
 * Returns: (transfer full): their number; empty if they were not looked for
 */
char *
nq_check_format_missing (const NqHomework *homework)
{
  guint n_missing = nq_homework_count_missing (homework);

  if (homework->marking->missing == NULL)
    return g_strdup ("");

  return g_strdup_printf ("%s%u", n_missing > NQ_MOST_MISSING_LISTED ? "more than " : "",
                          MIN (n_missing, NQ_MOST_MISSING_LISTED));
}

NqHomework *
nq_check_mark_file (const NqOptions *options, const char *argument, GError **error)
{
  const char *path = nq_argument_get_path (argument);
  g_autoptr (GBytes) bytes = nq_load_file (path, NULL, error);
  NqDemand demand = options->all    ? NQ_DEMAND_ALL
                    : options->last ? NQ_DEMAND_LAST
                                    : NQ_DEMAND_GOOD_BOARDS;
  NqHomework *homework = bytes != NULL ? nq_homework_new (bytes, options->hints, demand,
                                                          options->distinct, NQ_NO_PROGRESS, error)
                                       : NULL;

  nq_prefix_error_with_file (error, path);

  return homework;
}
