/* Sentences about hints and puzzles. Each function returns a new string. */

#include "nq-narrate-hint.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"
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
narrate_reason (const NqDeduction *step)
{
  g_autofree char *square = name_square (step->square);
  g_autofree char *first = name_square (step->forced[0]);
  g_autofree char *second = name_square (step->forced[1]);
  /* Translators: a line, in the middle of a sentence */
  g_autofree char *line =
      g_strdup_printf (step->kind == NQ_FILL_ROWS ? _ ("row %u") : _ ("column %u"), step->line + 1);

  if (step->rule == NQ_RULE_ONLY_SQUARE)
    return g_strdup_printf (step->kind == NQ_FILL_ROWS
                                ? _ ("Row %u has one safe square left, in column %u.")
                                : _ ("Column %u has one safe square left, in row %u."),
                            step->line + 1, nq_square_get_place (step->square, step->kind) + 1);
  if (step->rule == NQ_RULE_BLOCKER)
    return g_strdup_printf (
        step->n_emptied == 2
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

/**
 * nq_narrate_hint:
 * @board: the unsolved one that @hint is about
 */
char *
nq_narrate_hint (const NqHint *hint, NqHintLevel level, const NqBoard *board)
{
  if (hint->reason.rule != NQ_RULE_NONE)
    return narrate_reason (&hint->reason);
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

static const struct
{
  const char *name;
  const char *make;
  const char *none;
  const char *nearest;
} difficulties[NQ_N_DIFFICULTIES] = {
  [NQ_DIFFICULTY_EASY] = { N_ ("Easy puzzle"), N_ ("New Easy Puzzle"),
                           N_ ("This size has no easy puzzle."), N_ ("It has easy ones.") },
  [NQ_DIFFICULTY_MEDIUM] = { N_ ("Medium puzzle"), N_ ("New Medium Puzzle"),
                             N_ ("This size has no medium puzzle."), N_ ("It has medium ones.") },
  [NQ_DIFFICULTY_TRICKY] = { N_ ("Tricky puzzle"), N_ ("New Tricky Puzzle"),
                             N_ ("This size has no tricky puzzle."), N_ ("It has tricky ones.") },
  [NQ_DIFFICULTY_HARD] = { N_ ("Hard puzzle"), N_ ("New Hard Puzzle"),
                           N_ ("This size has no hard puzzle.") },
};

const char *
nq_name_puzzle (NqDifficulty difficulty)
{
  return _ (difficulties[difficulty].name);
}

/* The label of a button. */
const char *
nq_name_new_puzzle (NqDifficulty difficulty)
{
  return _ (difficulties[difficulty].make);
}

char *
nq_narrate_new_puzzle (const NqBoard *puzzle)
{
  guint to_go = nq_board_count_queens_to_go (puzzle);

  return g_strdup_printf (nq_ngettext ("There is exactly one way to add %u queen.",
                                       "There is exactly one way to add %u queens.", to_go),
                          to_go);
}

char *
nq_narrate_no_puzzle (NqPuzzleId id)
{
  if (id.size == 2 || id.size == 3)
    return g_strdup_printf (_ ("The %u×%u board has no solution, and so no puzzle."), id.size,
                            id.size);

  return g_strdup (_ (difficulties[id.difficulty].none));
}

const char *
nq_narrate_nearest_difficulty (NqDifficulty difficulty)
{
  return _ (difficulties[difficulty].nearest);
}

/**
 * nq_narrate_check:
 *
 * Returns: the verdict, which also tells of a row or column that has run out of squares
 */
char *
nq_narrate_check (const NqAttacks *attacks)
{
  const NqBoard *board = nq_attacks_get_board (attacks);
  g_autoptr (NqBoard) uncrossed =
      nq_board_new (nq_board_get_size (board), nq_board_get_queens (board));
  NqTightLine line = nq_find_tightest_line (uncrossed);

  if (line.found && line.n_options == 0)
    return g_strdup_printf (line.kind == NQ_FILL_ROWS
                                ? _ ("No attacks, but row %u has no safe square left.")
                                : _ ("No attacks, but column %u has no safe square left."),
                            line.number + 1);

  line = nq_find_tightest_line (board);
  if (line.found && line.n_options == 0)
    return g_strdup_printf (
        line.kind == NQ_FILL_ROWS
            ? _ ("No attacks, but every safe square of row %u is crossed out.")
            : _ ("No attacks, but every safe square of column %u is crossed out."),
        line.number + 1);

  return nq_narrate_verdict (attacks);
}
