/* Sentences about hints and puzzles. Each function returns a new string. */

#include "nq-narrate-hint.h"

#include "nq-i18n.h"
#include "nq-narrate-search.h"

char *
nq_narrate_outlook (NqOutlook outlook)
{
  if (outlook == NQ_OUTLOOK_UNDECIDED)
    return g_strdup (_ ("Whether this position can be finished was not decided in time."));

  return g_strdup (outlook == NQ_OUTLOOK_COMPLETABLE ? _ ("This position can be finished.")
                                                     : _ ("This position cannot be finished."));
}

static char *
narrate_line (NqTightLine line)
{
  gboolean row = line.kind == NQ_FILL_ROWS;

  if (line.n_options == 0)
    return g_strdup_printf (row ? _ ("Row %u has no safe square left.")
                                : _ ("Column %u has no safe square left."),
                            line.number + 1);

  if (line.n_options == 1)
    return g_strdup_printf (row ? _ ("Row %u has one safe square left.")
                                : _ ("Column %u has one safe square left."),
                            line.number + 1);

  return g_strdup_printf (
      row ? nq_ngettext ("No move is forced. Look at row %u, which has %u safe square.",
                         "No move is forced. Look at row %u, which has %u safe squares.",
                         line.n_options)
          : nq_ngettext ("No move is forced. Look at column %u, which has %u safe square.",
                         "No move is forced. Look at column %u, which has %u safe squares.",
                         line.n_options),
      line.number + 1, line.n_options);
}

static char *
narrate_take_back (const NqHint *hint)
{
  guint n_more = hint->n_take_backs - 1;
  char *advice = g_strdup_printf (hint->advice == NQ_ADVICE_TAKE_BACK_QUEEN
                                      ? _ ("Take back the queen on row %u, column %u.")
                                      : _ ("Take back the cross on row %u, column %u."),
                                  hint->square.row + 1, hint->square.column + 1);

  if (n_more == 0)
    return advice;

  return nq_join_sentences (
      advice,
      g_strdup_printf (
          nq_ngettext ("%u more must go after it.", "%u more must go after it.", n_more), n_more));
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

/**
 * nq_narrate_hint:
 * @board: the unsolved one that @hint is about
 */
char *
nq_narrate_hint (const NqHint *hint, NqHintLevel level, const NqBoard *board)
{
  if (hint->advice == NQ_ADVICE_NONE)
    return narrate_no_way_back (hint, board);

  if (hint->outlook == NQ_OUTLOOK_UNDECIDED)
    return nq_join_sentences (nq_narrate_outlook (hint->outlook), narrate_take_back (hint));

  if (level == NQ_HINT_LINE)
    return narrate_line (hint->tightest);

  if (level == NQ_HINT_SQUARE)
    return hint->advice != NQ_ADVICE_PLACE
               ? narrate_take_back (hint)
               : g_strdup_printf (_ ("Place a queen on row %u, column %u."), hint->square.row + 1,
                                  hint->square.column + 1);

  if (hint->tightest.found && hint->tightest.n_options == 0)
    return nq_join_sentences (nq_narrate_outlook (hint->outlook), narrate_line (hint->tightest));

  return nq_narrate_outlook (hint->outlook);
}

char *
nq_narrate_new_puzzle (const NqBoard *puzzle, NqDifficulty difficulty)
{
  guint to_go = nq_board_count_queens_to_go (puzzle);

  return g_strdup_printf (
      difficulty == NQ_DIFFICULTY_EASY
          ? nq_ngettext ("An easy puzzle: there is exactly one way to add %u queen.",
                         "An easy puzzle: there is exactly one way to add %u queens.", to_go)
          : nq_ngettext ("A hard puzzle: there is exactly one way to add %u queen.",
                         "A hard puzzle: there is exactly one way to add %u queens.", to_go),
      to_go);
}

char *
nq_narrate_no_puzzle (NqPuzzleId id)
{
  return g_strdup_printf (id.difficulty == NQ_DIFFICULTY_EASY
                              ? _ ("The %u×%u board has no easy puzzle.")
                              : _ ("The %u×%u board has no hard puzzle."),
                          id.size, id.size);
}
