/* Sentences about hints. Each function returns a new string. */

#include "nq-narrate-hint.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-narrate-search.h"

/* Says why there is no completion to give. */
char *
nq_narrate_outlook (NqOutlook outlook)
{
  g_return_val_if_fail (outlook != NQ_OUTLOOK_COMPLETABLE, NULL);

  return g_strdup (outlook == NQ_OUTLOOK_UNDECIDED
                       ? _ ("Whether this position can be finished was not decided in time.")
                       : _ ("This position cannot be finished."));
}

static char *
narrate_empty_line (NqTightLine line)
{
  return g_strdup_printf (line.kind == NQ_FILL_ROWS ? _ ("Row %u has no safe square left.")
                                                    : _ ("Column %u has no safe square left."),
                          line.number + 1);
}

static char *
narrate_take_back (const NqHint *hint)
{
  gboolean queen = hint->advice == NQ_ADVICE_TAKE_BACK_QUEEN;
  char *advice = g_strdup_printf (queen ? _ ("Take back the queen on row %u, column %u.")
                                        : _ ("Take back the cross on row %u, column %u."),
                                  hint->square.row + 1, hint->square.column + 1);
  guint n_more = hint->n_take_backs - 1;

  if (n_more == 0)
    return advice;

  return nq_join_sentences (
      advice,
      g_strdup_printf (nq_ngettext ("Then %u more has to go.", "Then %u more have to go.", n_more),
                       n_more));
}

static char *
name_square (NqSquare square)
{
  /* Translators: a square, in the middle of a sentence */
  return g_strdup_printf (_ ("row %u, column %u"), square.row + 1, square.column + 1);
}

static char *
narrate_only_square (const NqDeduction *step, const NqBoard *board)
{
  guint size = nq_board_get_size (board);
  gboolean has_cross = FALSE;
  char *sentence = g_strdup_printf (
      step->kind == NQ_FILL_ROWS ? _ ("Row %u has one safe square left, in column %u.")
                                 : _ ("Column %u has one safe square left, in row %u."),
      step->line + 1, nq_square_get_place (step->square, step->kind) + 1);

  if (size == 1)
    return sentence;

  for (guint place = 0; place < size; place++)
    has_cross |= nq_board_has_cross (board, nq_square_on_line (step->kind, step->line, place));

  return nq_join_sentences (sentence,
                            g_strdup (has_cross ? _ ("The others are attacked or crossed out.")
                                                : _ ("The others are attacked.")));
}

static char *
narrate_reason (const NqDeduction *step, const NqBoard *board)
{
  g_autofree char *square = name_square (step->square);
  g_autofree char *first = name_square (step->forced[0]);
  g_autofree char *second = name_square (step->forced[1]);
  /* Translators: a line, in the middle of a sentence */
  g_autofree char *line =
      g_strdup_printf (step->kind == NQ_FILL_ROWS ? _ ("row %u") : _ ("column %u"), step->line + 1);

  if (step->rule == NQ_RULE_ONLY_SQUARE)
    return narrate_only_square (step, board);
  if (step->rule == NQ_RULE_BLOCKER)
    return g_strdup_printf (
        step->n_open == 2
            ? _ ("A queen on %s would attack both safe squares of %s, so cross it out.")
            : _ ("A queen on %s would attack all three safe squares of %s, so cross it out."),
        square, line);
  if (step->n_forced == 1)
    return g_strdup_printf (
        _ ("A queen on %s would force one on %s, leaving %s no safe square. So cross it out."),
        square, first, line);

  return g_strdup_printf (
      _ ("A queen on %s would force one on %s and then on %s, leaving %s no safe square. So cross it out."),
      square, first, second, line);
}

static char *
narrate_no_way_back (const NqHint *hint, const NqBoard *board)
{
  guint size = nq_board_get_size (board);

  if (hint->outlook == NQ_OUTLOOK_UNDECIDED)
    return nq_narrate_outlook (hint->outlook);

  if (nq_board_get_givens (board).length == 0)
    return nq_narrate_no_solution (size);

  return nq_join_sentences (
      nq_narrate_outlook (hint->outlook),
      g_strdup (_ ("No way was found to finish even the locked queens alone.")));
}

static char *
narrate_where (const NqHint *hint)
{
  gboolean row = hint->kind == NQ_FILL_ROWS;
  char *look =
      g_strdup_printf (row ? _ ("Look at row %u.") : _ ("Look at column %u."), hint->line + 1);

  if (hint->outlook != NQ_OUTLOOK_COMPLETABLE)
    return nq_join_sentences (nq_narrate_outlook (hint->outlook), look);
  if (hint->reason.rule == NQ_RULE_NONE)
    return nq_join_sentences (g_strdup (_ ("No move is forced.")), look);
  if (hint->reason.rule == NQ_RULE_SUPPOSE)
    look = nq_join_sentences (look, g_strdup (_ ("What would a queen there force?")));

  return nq_join_sentences (look, g_strdup (_ ("Press Hint again for the reason.")));
}

/**
 * nq_narrate_hint:
 * @board: the unsolved one that @hint is about
 */
char *
nq_narrate_hint (const NqHint *hint, NqHintLevel level, const NqBoard *board)
{
  if (hint->advice == NQ_ADVICE_NONE)
    return narrate_no_way_back (hint, board);
  if (level == NQ_HINT_WHERE)
    return narrate_where (hint);
  if (hint->reason.rule != NQ_RULE_NONE)
    return narrate_reason (&hint->reason, board);
  if (hint->advice == NQ_ADVICE_PLACE)
    return g_strdup_printf (
        _ ("No rule decides it, but a solution has a queen on row %u, column %u."),
        hint->square.row + 1, hint->square.column + 1);
  if (hint->tightest.found && hint->tightest.n_options == 0)
    return nq_join_sentences (narrate_empty_line (hint->tightest), narrate_take_back (hint));

  return narrate_take_back (hint);
}

/**
 * nq_narrate_blocked_line:
 *
 * Returns: (nullable): the verdict, if the queens attack every square of a row or column
 */
char *
nq_narrate_blocked_line (const NqBoard *board)
{
  g_autoptr (NqBoard) uncrossed =
      nq_board_new (nq_board_get_size (board), nq_board_get_queens (board));
  NqTightLine line = nq_find_tightest_line (uncrossed);

  if (!line.found || line.n_options > 0)
    return NULL;

  return g_strdup_printf (line.kind == NQ_FILL_ROWS
                              ? _ ("No attacks, but row %u has no safe square left.")
                              : _ ("No attacks, but column %u has no safe square left."),
                          line.number + 1);
}
