/* The verdicts that scripts and spreadsheets read, so words are never translated nor numbers
 * grouped. The window and the command line both write their marks with these.
 */

#include "nq-marks.h"

gboolean
nq_marks_are_of_one_board (const NqHomework *homework)
{
  return homework->answers->len == 1 && homework->marking->missing == NULL &&
         homework->false_claims->len == 0 &&
         homework->marking->marks[0].grade != NQ_GRADE_WRONG_SIZE;
}

const char *
nq_marks_get_verdict (const NqHomework *homework)
{
  static const char *const verdicts[] = {
    [NQ_GRADE_GOOD] = "solved",
    [NQ_GRADE_UNFINISHED] = "fine so far",
    [NQ_GRADE_ATTACKED] = "not a solution",
  };

  if (nq_marks_are_of_one_board (homework))
    return verdicts[homework->marking->marks[0].grade];

  return nq_homework_has_fault (homework)  ? "not all good"
         : nq_homework_is_right (homework) ? "all good"
                                           : "incomplete";
}

/**
 * nq_marks_format_missing:
 *
 * Returns: (transfer full): their number; empty if they were not looked for
 */
char *
nq_marks_format_missing (const NqHomework *homework)
{
  guint n_missing = nq_homework_count_missing (homework);

  if (homework->marking->missing == NULL)
    return g_strdup ("");

  return g_strdup_printf ("%s%u", n_missing > NQ_MOST_MISSING_LISTED ? "more than " : "",
                          MIN (n_missing, NQ_MOST_MISSING_LISTED));
}

/* A spreadsheet would run a cell that begins like a formula, even in quotes. */
static void
append_cell (GString *text, const char *name)
{
  g_autoptr (GString) cell = g_string_new (name);
  char first = name[strspn (name, " ")];

  if (first != '\0' && strchr ("=+-@", first) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (text, strpbrk (name, ",;\"") != NULL ? "\"%s\"" : "%s", cell->str);
}

static void
append_figures (GString *text, const NqHomework *homework, gboolean as_csv)
{
  g_autofree char *size =
      homework->size > 0 ? g_strdup_printf ("%u", homework->size) : g_strdup ("mixed");
  g_autofree char *missing = nq_marks_format_missing (homework);
  const char *cause = nq_cause_get_key (homework->cause.kind);

  g_string_append_printf (text, as_csv ? ",%s,%s,%u,%u" : ": %s, size %s, boards %u, good %u",
                          nq_marks_get_verdict (homework), size, homework->answers->len,
                          homework->marking->counts[NQ_GRADE_GOOD]);
  if (as_csv || missing[0] != '\0')
    g_string_append_printf (text, as_csv ? ",%s" : ", missing %s", missing);
  if (as_csv || cause[0] != '\0')
    g_string_append_printf (text, as_csv ? ",%s" : ", likely cause: %s", cause);
  g_string_append_c (text, '\n');
}

/**
 * nq_append_mark:
 * @homework: (nullable): %NULL for a file that could not be read
 *
 * Appends one file's line of a table, or its row of CSV.
 */
void
nq_append_mark (GString *text, const char *path, const NqHomework *homework, gboolean as_csv)
{
  g_autofree char *name = nq_printable_name (path);

  if (as_csv)
    append_cell (text, name);
  else
    g_string_append (text, name);

  if (homework != NULL)
    append_figures (text, homework, as_csv);
  else
    g_string_append (text, as_csv ? ",unreadable,,,,,\n" : ": unreadable\n");
}
