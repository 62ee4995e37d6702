/* Sentences about a program's bug and its false claims. Each function returns a new string. */

#include "nq-narrate-cause.h"

#include "nq-i18n.h"
#include "nq-narrate-marking.h"
#include "nq-number.h"

static char *
narrate_untested_lines (guint lines)
{
  static const char *const sentences[NQ_N_LINES] = {
    [NQ_LINE_ROW] = N_ ("The safety test misses the row."),
    [NQ_LINE_COLUMN] = N_ ("The safety test misses the column."),
    [NQ_LINE_FALLING] = N_ ("The safety test misses the ↘ diagonal."),
    [NQ_LINE_RISING] = N_ ("The safety test misses the ↗ diagonal."),
  };
  char *first;

  if (lines == (1U << NQ_LINE_FALLING | 1U << NQ_LINE_RISING))
    return g_strdup (_ ("The safety test misses both diagonals."));

  first = g_strdup (_ (sentences[__builtin_ctz (lines)]));
  lines &= lines - 1;

  return lines != 0 ? nq_join_sentences (first, g_strdup (_ (sentences[__builtin_ctz (lines)])))
                    : first;
}

static char *
narrate_untested_pairing (NqCause cause)
{
  static const char *const sentences[NQ_N_PAIRINGS][2] = {
    [NQ_PAIRING_WITH_FIRST] = { N_ ("The safety test skips the queen of the first row."),
                                N_ ("The safety test skips the queen of the first column.") },
    [NQ_PAIRING_WITHOUT_FIRST] = { N_ ("The safety test looks only at the queen of the first row."),
                                   N_ ("The safety test looks only at the queen of the first column.") },
    [NQ_PAIRING_ADJACENT] = { N_ ("The safety test skips the queen of the previous row."),
                              N_ ("The safety test skips the queen of the previous column.") },
    [NQ_PAIRING_DISTANT] = { N_ ("The safety test looks only at the queen of the previous row."),
                             N_ ("The safety test looks only at the queen of the previous column.") },
  };

  return g_strdup (_ (sentences[cause.pairing][cause.fill]));
}

static char *
narrate_gap (NqCause cause)
{
  gboolean of_row = cause.fill == NQ_FILL_ROWS;
  guint last = nq_board_get_size (cause.example) - 1;
  NqSquare end = nq_square_on_line (cause.fill, cause.line, cause.gap == NQ_GAP_AFTER ? last : 0);

  if (cause.gap == NQ_GAP_SCATTERED)
    return g_strdup_printf (of_row ? _ ("Part of row %u is never tried.")
                                   : _ ("Part of column %u is never tried."),
                            cause.line + 1);

  if (cause.place == (cause.gap == NQ_GAP_AFTER ? last - 1 : 1))
    return g_strdup_printf (_ ("Row %u, column %u is never tried."), end.row + 1, end.column + 1);

  return g_strdup_printf (cause.gap == NQ_GAP_AFTER
                              ? (of_row ? _ ("Row %u is never tried to the right of column %u.")
                                        : _ ("Column %u is never tried below row %u."))
                              : (of_row ? _ ("Row %u is never tried to the left of column %u.")
                                        : _ ("Column %u is never tried above row %u.")),
                          cause.line + 1, cause.place + 1);
}

static char *
narrate_true_total (guint size, NqTotal total)
{
  if (total.state == NQ_TOTAL_UNKNOWN)
    return g_strdup_printf (_ ("N=%u has solutions."), size);

  return g_strdup_printf (
      nq_ngettext ("N=%u has %s solution.", "N=%u has %s solutions.", total.value), size,
      nq_digits (total.value).text);
}

static char *
narrate_wrong_total (const NqHomework *homework)
{
  guint n_boards = homework->reading->boards->len;
  char *claim =
      g_strdup_printf (nq_ngettext ("It prints %s board, and claims %s.",
                                    "It prints %s boards, and claims %s.", n_boards),
                       nq_digits (n_boards).text, nq_digits (homework->claims.total).text);

  if (homework->true_total.state == NQ_TOTAL_UNKNOWN || homework->marking->by_family)
    return claim;

  return nq_join_sentences (claim, narrate_true_total (homework->size, homework->true_total));
}

/**
 * nq_narrate_cause:
 *
 * Returns: (transfer full) (nullable): %NULL if there is none
 */
char *
nq_narrate_cause (const NqHomework *homework)
{
  switch (homework->cause.kind)
    {
    case NQ_CAUSE_NONE:
      break;
    case NQ_CAUSE_ATTACK_NOT_TESTED:
      return homework->cause.lines != 0 ? narrate_untested_lines (homework->cause.lines)
                                        : narrate_untested_pairing (homework->cause);
    case NQ_CAUSE_QUEENS_LEFT_ON:
      return g_strdup (_ ("A queen is placed, but never taken off again."));
    case NQ_CAUSE_ONE_SHARED_BOARD:
      return g_strdup (_ ("The same board was stored each time: store a copy."));
    case NQ_CAUSE_STOPS_A_ROW_EARLY:
      return g_strdup (homework->cause.fill == NQ_FILL_ROWS
                           ? _ ("The last row stays empty: the base case comes one too soon.")
                           : _ ("The last column stays empty: the base case comes one too soon."));
    case NQ_CAUSE_FALSE_NO_SOLUTION:
      return nq_join_sentences (
          narrate_true_total (homework->claims.denied_size, homework->true_total),
          g_strdup (_ ("The search gives up too soon.")));
    case NQ_CAUSE_WRONG_TOTAL:
      return narrate_wrong_total (homework);
    case NQ_CAUSE_DISTINCT_ONLY:
      return nq_join_sentences (
          g_strdup (_ (
              "These are only the distinct solutions, without their rotations and mirror images.")),
          narrate_true_total (homework->size, homework->true_total));
    case NQ_CAUSE_SQUARES_NEVER_TRIED:
      return narrate_gap (homework->cause);
    }

  return NULL;
}

/**
 * nq_narrate_claims:
 *
 * Returns: (transfer full) (nullable): whether it is right that there is no solution, or else that
 * its total is wrong
 */
char *
nq_narrate_claims (const NqHomework *homework)
{
  guint size = homework->claims.denied_size;

  if (homework->denies_falsely)
    return g_strdup_printf (_ ("It says that N=%u has no solution, which is wrong."), size);
  if (homework->has_wrong_total)
    return g_strdup_printf (_ ("Its total of %s is wrong."),
                            nq_digits (homework->claims.total).text);

  return size > 0 && !nq_size_has_solutions (size)
             ? g_strdup_printf (_ ("It says that N=%u has no solution, which is right."), size)
             : NULL;
}

char *
nq_narrate_homework (const NqHomework *homework)
{
  char *claims = nq_narrate_claims (homework);

  if (homework->reading->boards->len == 0)
    return claims;

  return claims != NULL ? nq_join_sentences (nq_narrate_marking (homework->marking), claims)
                        : nq_narrate_marking (homework->marking);
}

/* The size, the figures and the cause together, for a list of files. */
char *
nq_narrate_homework_in_brief (const NqHomework *homework)
{
  g_autofree char *figures = nq_narrate_homework (homework);
  g_autofree char *cause = nq_narrate_cause (homework);

  if (homework->size == 0 || homework->reading->boards->len == 0)
    return g_strjoin ("\n", figures, cause, NULL);

  return g_strdup_printf ("N=%u, %s%s%s", homework->size, figures, cause != NULL ? " " : "",
                          cause != NULL ? cause : "");
}
