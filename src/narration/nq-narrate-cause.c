/* Sentences about a program's bug and its false claims. Each function returns a new string. */

#include "nq-narrate-cause.h"

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-published.h"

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
narrate_true_total (guint size)
{
  NqTotal total = nq_get_known_total (size, NQ_SUBSET_ALL);

  if (total.state == NQ_TOTAL_UNKNOWN)
    return g_strdup_printf (_ ("N=%u has solutions."), size);

  return g_strdup_printf (
      nq_ngettext ("N=%u has %s solution.", "N=%u has %s solutions.", total.value), size,
      nq_digits (total.value).text);
}

static char *
narrate_wrong_total (const NqHomework *homework)
{
  NqClaim claim = g_array_index (homework->false_claims, NqClaim, 0);
  guint n_boards = homework->answers->len;
  char *sentence;

  if (homework->size == 0 || n_boards == 0)
    return nq_join_sentences (g_strdup (_ ("It counts wrongly.")), narrate_true_total (claim.size));

  sentence = g_strdup_printf (nq_ngettext ("It prints %s board, and claims %s.",
                                           "It prints %s boards, and claims %s.", n_boards),
                              nq_digits (n_boards).text, nq_digits (claim.total).text);

  return homework->marking->by_family
             ? sentence
             : nq_join_sentences (sentence, narrate_true_total (claim.size));
}

static char *
narrate_wrong_size (const NqHomework *homework)
{
  NqSource source = g_array_index (homework->sources, NqSource, 0);

  return g_strdup_printf (_ ("It solves N=%u, where N=%u is wanted."), source.own_size,
                          source.size_in_force);
}

static char *
narrate_false_denial (const NqHomework *homework)
{
  const NqClaim *claim = &g_array_index (homework->false_claims, NqClaim, 0);

  while (claim->total != 0)
    claim++;

  return nq_join_sentences (narrate_true_total (claim->size),
                            g_strdup (homework->answers->len > 0
                                          ? _ ("The search does not report that it found some.")
                                          : _ ("The search gives up too soon.")));
}

/**
 * nq_narrate_cause:
 *
 * Returns: (transfer full) (nullable): %NULL if there is none
 */
char *
nq_narrate_cause (const NqHomework *homework)
{
  NqCauseKind kind = homework->cause.kind;
  gboolean ends_too_soon = kind == NQ_CAUSE_FALSE_NO_SOLUTION || kind == NQ_CAUSE_FIRST_ONLY;

  if (ends_too_soon && homework->wrong_step.keeps_marks)
    return g_strdup (_ ("A queen is taken back, but her marks are not undone."));

  switch (kind)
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
      return narrate_false_denial (homework);
    case NQ_CAUSE_FIRST_ONLY:
      return nq_join_sentences (g_strdup (_ ("The search stops at its first solution.")),
                                narrate_true_total (homework->size));
    case NQ_CAUSE_WRONG_SIZE:
      return narrate_wrong_size (homework);
    case NQ_CAUSE_WRONG_TOTAL:
      return narrate_wrong_total (homework);
    case NQ_CAUSE_DISTINCT_ONLY:
      return nq_join_sentences (
          g_strdup (_ (
              "There is only one solution of each family, without its rotations and mirror images.")),
          narrate_true_total (homework->size));
    case NQ_CAUSE_SQUARES_NEVER_TRIED:
      return narrate_gap (homework->cause);
    }

  return NULL;
}

char *
nq_narrate_claim (NqClaim claim, gboolean is_true)
{
  if (claim.is_denial || (claim.total == 0 && is_true))
    return g_strdup_printf (is_true ? _ ("It says that N=%u has no solution, which is right.")
                                    : _ ("It says that N=%u has no solution, which is wrong."),
                            claim.size);

  return g_strdup_printf (is_true ? _ ("Its total of %s for N=%u is right.")
                                  : _ ("Its total of %s for N=%u is wrong."),
                          nq_digits (claim.total).text, claim.size);
}

/* Rows and columns count from 1, whatever the text counts from. */
char *
nq_narrate_wrong_step (const NqHomework *homework)
{
  NqWrongStep step = homework->wrong_step;

  return g_strdup_printf (
      step.kind == NQ_WRONG_STEP_ATTACKED_SQUARE
          ? _ ("Line %u places a queen on row %u, column %u, which the queen on row %u, column %u attacks.")
          : _ ("Line %u takes back the queen on row %u, column %u, although row %u, column %u is safe and was never tried."),
      nq_find_line (homework->reading->text, step.move.origin), step.move.square.row + 1,
      step.move.square.column + 1, step.other.row + 1, step.other.column + 1);
}

/* %NQ_LINES_TO_PRINT follow it. */
const char *
nq_narrate_what_to_print (void)
{
  return _ (
      "To find out why, print these two lines, with your own numbers, wherever a queen is placed and taken back:");
}
