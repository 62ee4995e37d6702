/* Sentences about a set of boards. Each function returns a new string. */

#include "nq-narrate-marking.h"

#include "nq-i18n.h"
#include "nq-number.h"

#define MOST_MISSING_NAMED 5
#define MOST_SIZES_NAMED 10

/* Takes @item. */
static void
append_item (GString *list, char *item)
{
  /* Translators: stands between the items of a list */
  g_string_append_printf (list, "%s%s", list->len > 0 ? _ (", ") : "", item);
  g_free (item);
}

static char *
narrate_missing (const GArray *missing)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  if (missing->len == 0)
    return g_strdup (_ ("No solution is missing."));

  if (missing->len > NQ_MOST_MISSING_LISTED)
    return g_strdup_printf (_ ("More than %u solutions are missing."), NQ_MOST_MISSING_LISTED);

  if (missing->len > MOST_MISSING_NAMED)
    return g_strdup_printf (
        nq_ngettext ("%u solution is missing.", "%u solutions are missing.", missing->len),
        missing->len);

  for (guint i = 0; i < missing->len; i++)
    append_item (numbers, g_strdup (nq_digits (g_array_index (missing, NqMissing, i).number).text));

  return g_strdup_printf (nq_ngettext ("%u solution is missing: number %s.",
                                       "%u solutions are missing: numbers %s.", missing->len),
                          missing->len, numbers->str);
}

static char *
narrate_count (NqGrade grade, guint count)
{
  NqDigits digits = nq_digits (count);

  switch (grade)
    {
    case NQ_GRADE_GOOD:
      break;
    case NQ_GRADE_REPEAT:
      return g_strdup_printf (nq_ngettext ("%s repeat", "%s repeats", count), digits.text);
    case NQ_GRADE_ATTACKED:
      return g_strdup_printf (nq_ngettext ("%s with attacks", "%s with attacks", count),
                              digits.text);
    case NQ_GRADE_UNFINISHED:
      return g_strdup_printf (nq_ngettext ("%s unfinished", "%s unfinished", count), digits.text);
    case NQ_GRADE_WRONG_SIZE:
      return g_strdup_printf (nq_ngettext ("%s of the wrong size", "%s of the wrong size", count),
                              digits.text);
    }

  return g_strdup_printf (nq_ngettext ("%s good", "%s good", count), digits.text);
}

static char *
narrate_counts (const guint counts[NQ_N_GRADES])
{
  g_autoptr (GString) grades = g_string_new (NULL);
  guint n_boards = 0;

  for (NqGrade grade = 0; grade < NQ_N_GRADES; grade++)
    {
      guint count = counts[grade];

      n_boards += count;
      if (count > 0 || grade == NQ_GRADE_GOOD)
        append_item (grades, narrate_count (grade, count));
    }

  return g_strdup_printf (nq_ngettext ("%s board: %s.", "%s boards: %s.", n_boards),
                          nq_digits (n_boards).text, grades->str);
}

static char *
narrate_tallies (const GArray *tallies)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < MIN (tallies->len, MOST_SIZES_NAMED); i++)
    {
      const NqGradeCounts *tally = &g_array_index (tallies, NqGradeCounts, i);
      g_autofree char *counts = narrate_counts (tally->counts);

      g_string_append_printf (lines, "%sN=%u, %s", i > 0 ? "\n" : "", tally->size, counts);
    }

  return g_strconcat (lines->str, tallies->len > MOST_SIZES_NAMED ? "\n…" : "", NULL);
}

/**
 * nq_narrate_marking:
 *
 * Returns: (transfer full): as in “40 boards: 38 good, 1 repeat, 1 with attacks.”, on a line for
 * each size if there are several, and what is missing
 */
char *
nq_narrate_marking (const NqMarking *marking)
{
  char *summary = marking->tallies->len > 1 ? narrate_tallies (marking->tallies)
                                            : narrate_counts (marking->counts);

  return marking->missing != NULL ? nq_join_sentences (summary, narrate_missing (marking->missing))
                                  : summary;
}

char *
nq_narrate_mark (NqMark mark)
{
  if (mark.grade == NQ_GRADE_REPEAT)
    return g_strdup_printf (_ ("Repeats board %s"), nq_digits (mark.original + 1).text);

  if (mark.grade == NQ_GRADE_WRONG_SIZE)
    return g_strdup (_ ("Wrong size"));

  return g_strdup (mark.grade == NQ_GRADE_GOOD       ? _ ("Good")
                   : mark.grade == NQ_GRADE_ATTACKED ? _ ("Has attacks")
                                                     : _ ("Unfinished"));
}

char *
nq_narrate_passed_over (guint n_files)
{
  return g_strdup_printf (nq_ngettext ("Passed over %s file of source code or binary data.",
                                       "Passed over %s files of source code or binary data.",
                                       n_files),
                          nq_digits (n_files).text);
}
