/* One sentence or two for each kind of step. Rows and columns each get whole sentences of their
 * own, because other languages cannot swap the one word for the other.
 */

#include "nq-narrate-step.h"

#include "nq-attacks.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-sentences.h"

/* With rows and columns counted from 1. */
typedef struct
{
  NqStep step;
  const NqBoard *board;
  gboolean by_rows;
  guint row;
  guint column;
  guint line;
} Telling;

static char *
narrate_attacked (const Telling *t)
{
  NqAttack attack = { 0 };

  nq_board_find_attack_from (t->board, t->step.square, &attack);

  if (attack.line == NQ_LINE_COLUMN)
    return g_strdup_printf (
        _ ("Row %u, column %u is attacked along the column by the queen in row %u."), t->row,
        t->column, attack.to.row + 1);

  if (attack.line == NQ_LINE_ROW)
    return g_strdup_printf (
        _ ("Row %u, column %u is attacked along the row by the queen in column %u."), t->row,
        t->column, attack.to.column + 1);

  if (t->by_rows)
    return g_strdup_printf (_ ("Row %u, column %u is attacked diagonally by the queen in row %u."),
                            t->row, t->column, attack.to.row + 1);

  return g_strdup_printf (_ ("Row %u, column %u is attacked diagonally by the queen in column %u."),
                          t->row, t->column, attack.to.column + 1);
}

static char *
narrate_starving (const Telling *t)
{
  return g_strdup_printf (
      t->by_rows ? _ ("A queen on row %u, column %u would leave row %u no safe square.")
                 : _ ("A queen on row %u, column %u would leave column %u no safe square."),
      t->row, t->column, t->step.blocked_line + 1);
}

static char *
narrate_take_back (const Telling *t)
{
  return g_strdup_printf (
      t->by_rows ? _ ("Row %u is a dead end, so the queen on row %u, column %u is taken back.")
                 : _ ("Column %u is a dead end, so the queen on row %u, column %u is taken back."),
      t->step.blocked_line + 1, t->row, t->column);
}

static char *
narrate_dead_end (const Telling *t)
{
  return g_strdup_printf (t->by_rows ? _ ("Row %u has nothing left to try: a dead end.")
                                     : _ ("Column %u has nothing left to try: a dead end."),
                          t->line);
}

static char *
narrate_choice_of_line (const Telling *t)
{
  guint n_options = t->step.n_options;

  if (t->by_rows)
    return g_strdup_printf (nq_ngettext ("Row %u has %u safe square, and no row has fewer.",
                                         "Row %u has %u safe squares, and no row has fewer.",
                                         n_options),
                            t->line, n_options);

  return g_strdup_printf (nq_ngettext ("Column %u has %u safe square, and no column has fewer.",
                                       "Column %u has %u safe squares, and no column has fewer.",
                                       n_options),
                          t->line, n_options);
}

static char *
narrate_formula (const Telling *t)
{
  NqSquares queens = nq_board_get_queens (t->board);

  if (t->row > 1 && queens.items[t->row - 2].column + 2 == t->step.square.column)
    return g_strdup_printf (_ ("Row %u gets column %u, a knight’s move from the queen above."),
                            t->row, t->column);

  return g_strdup_printf (
      t->column % 2 == 0 ? _ ("Row %u gets column %u: the formula takes the even columns first.")
                         : _ ("Row %u gets column %u: the formula takes the odd columns last."),
      t->row, t->column);
}

static char *
narrate_placement (const Telling *t)
{
  if (t->step.reason == NQ_REASON_FORMULA)
    return narrate_formula (t);

  if (t->step.reason == NQ_REASON_FEWEST_OPTIONS)
    return nq_join_sentences (
        narrate_choice_of_line (t),
        g_strdup_printf (_ ("A queen is placed on row %u, column %u."), t->row, t->column));

  return g_strdup_printf (_ ("Row %u, column %u is safe, so a queen is placed there."), t->row,
                          t->column);
}

static char *
narrate_repair (const Telling *t)
{
  g_autofree guint32 *counts = nq_board_count_attackers_along_row (t->board, t->step.square.row);
  guint before = counts[t->step.from.column];

  if (nq_square_equal (t->step.from, t->step.square))
    return g_strdup_printf (
        nq_ngettext (
            "The queen in row %u has %u conflict, but stays: every other square has more.",
            "The queen in row %u has %u conflicts, but stays: every other square has more.",
            before),
        t->row, before);

  return g_strdup_printf (
      nq_ngettext (
          "The queen in row %u had %u conflict on column %u, and moves to column %u, with %u.",
          "The queen in row %u had %u conflicts on column %u, and moves to column %u, with %u.",
          before),
      t->row, before, t->step.from.column + 1, t->column, counts[t->step.square.column]);
}

static char *
narrate_action (const Telling *t, const NqSearch *search)
{
  switch (t->step.kind)
    {
    case NQ_STEP_NONE:
      return nq_narrate_search_ready (nq_board_get_size (t->board));
    case NQ_STEP_PLACE:
      return narrate_placement (t);
    case NQ_STEP_PLACE_ATTACKED:
      return g_strdup_printf (
          _ ("No unused column is safe in row %u, so its queen goes on column %u for now."), t->row,
          t->column);
    case NQ_STEP_FAIL_ATTACKED:
      return narrate_attacked (t);
    case NQ_STEP_FAIL_STARVING:
      return narrate_starving (t);
    case NQ_STEP_TAKE_BACK:
      return narrate_take_back (t);
    case NQ_STEP_REPAIR:
      return narrate_repair (t);
    case NQ_STEP_RESTART:
      return g_strdup (nq_search_get_state (search) == NQ_SEARCH_RUNNING
                           ? _ ("Repairs have stopped helping, so the search starts afresh.")
                           : _ ("Repairs have stopped helping, and a complete search fails too."));
    }

  g_assert_not_reached ();
}

/**
 * nq_narrate_step:
 * @board: that of @search
 *
 * Returns: (transfer full): what the last step did and why, and how the search ended if it did
 */
char *
nq_narrate_step (const NqSearch *search, const NqBoard *board)
{
  NqStep step = nq_search_get_step (search);
  gboolean by_rows = nq_search_get_options (search).fill == NQ_FILL_ROWS;
  Telling telling = {
    .step = step,
    .board = board,
    .by_rows = by_rows,
    .row = step.square.row + 1,
    .column = step.square.column + 1,
    .line = (by_rows ? step.square.row : step.square.column) + 1,
  };
  char *action = narrate_action (&telling, search);

  if (nq_search_get_state (search) == NQ_SEARCH_EXHAUSTED)
    return nq_join_sentences (action, nq_narrate_no_solution (nq_board_get_size (board)));

  if (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    return nq_join_sentences (action, nq_board_is_solution (board)
                                          ? g_strdup (_ ("The board is solved."))
                                          : nq_narrate_failed_check ());

  return step.dead_end ? nq_join_sentences (action, narrate_dead_end (&telling)) : action;
}
