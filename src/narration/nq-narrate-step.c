/* One sentence or two for each kind of step. Rows and columns each get whole sentences of their
 * own, because other languages cannot swap the one word for the other.
 */

#include "nq-narrate-step.h"

#include "nq-attacks.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-number.h"

/* What the sentences are made from, with rows and columns counted from `first`. */
typedef struct
{
  NqStep step;
  const NqBoard *board;
  gboolean by_rows;
  gboolean names_lines;
  guint first;
  guint row;
  guint column;
  guint line;
} StepFacts;

/* Returns NULL if @queen does not attack the square. */
static char *
name_shared_line (const StepFacts *facts, NqSquare queen)
{
  NqSquare square = facts->step.square;
  guint line = (facts->by_rows ? queen.row : queen.column) + facts->first;

  if (queen.column == square.column || queen.row == square.row)
    /* Translators: this and the next five complete “Row 5, column 4 shares …” */
    return g_strdup_printf (
        facts->by_rows ? _ ("a column with row %u") : _ ("a row with column %u"), line);
  if (queen.row + square.column == square.row + queen.column)
    return g_strdup_printf (
        facts->by_rows ? _ ("a ↘ diagonal with row %u") : _ ("a ↘ diagonal with column %u"), line);
  if (queen.row + queen.column == square.row + square.column)
    return g_strdup_printf (
        facts->by_rows ? _ ("a ↗ diagonal with row %u") : _ ("a ↗ diagonal with column %u"), line);

  return NULL;
}

/* The queens that stand have different lines, so there are three at most. */
static char *
narrate_shared_lines (const StepFacts *facts)
{
  NqSquares queens = nq_board_get_queens (facts->board);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *all = NULL;
  char *line;

  for (guint i = 0; i < queens.length; i++)
    if ((line = name_shared_line (facts, queens.items[i])) != NULL)
      g_ptr_array_add (lines, line);

  if (lines->len >= 3)
    all = g_strdup_printf (_ ("%s, %s and %s"), (char *) lines->pdata[0], (char *) lines->pdata[1],
                           (char *) lines->pdata[2]);
  else if (lines->len == 2)
    all = g_strdup_printf (_ ("%s and %s"), (char *) lines->pdata[0], (char *) lines->pdata[1]);
  else if (lines->len == 1)
    all = g_strdup (lines->pdata[0]);
  else
    return g_strdup_printf (_ ("Row %u, column %u is attacked."), facts->row, facts->column);

  return g_strdup_printf (_ ("Row %u, column %u shares %s."), facts->row, facts->column, all);
}

static char *
narrate_attacked (const StepFacts *facts)
{
  NqAttack attack = { 0 };

  nq_board_find_attack_from (facts->board, facts->step.square, &attack);

  if (attack.line == NQ_LINE_COLUMN)
    return g_strdup_printf (
        _ ("Row %u, column %u is attacked along the column by the queen in row %u."), facts->row,
        facts->column, attack.to.row + facts->first);

  if (attack.line == NQ_LINE_ROW)
    return g_strdup_printf (
        _ ("Row %u, column %u is attacked along the row by the queen in column %u."), facts->row,
        facts->column, attack.to.column + facts->first);

  if (facts->by_rows)
    return g_strdup_printf (_ ("Row %u, column %u is attacked diagonally by the queen in row %u."),
                            facts->row, facts->column, attack.to.row + facts->first);

  return g_strdup_printf (_ ("Row %u, column %u is attacked diagonally by the queen in column %u."),
                          facts->row, facts->column, attack.to.column + facts->first);
}

static char *
narrate_blocking (const StepFacts *facts)
{
  return g_strdup_printf (
      facts->by_rows ? _ ("A queen on row %u, column %u would leave row %u no safe square.")
                     : _ ("A queen on row %u, column %u would leave column %u no safe square."),
      facts->row, facts->column, facts->step.blocked_line + facts->first);
}

static char *
narrate_take_back (const StepFacts *facts)
{
  if (facts->step.blocked_line == nq_board_get_size (facts->board))
    return g_strdup_printf (
        _ ("To find another solution, the queen on row %u, column %u is taken back."), facts->row,
        facts->column);
  return g_strdup_printf (
      facts->by_rows
          ? _ ("Row %u is a dead end, so the queen on row %u, column %u is taken back.")
          : _ ("Column %u is a dead end, so the queen on row %u, column %u is taken back."),
      facts->step.blocked_line + facts->first, facts->row, facts->column);
}

static char *
narrate_dead_end (const StepFacts *facts)
{
  return g_strdup_printf (facts->by_rows ? _ ("Row %u has nothing left to try: a dead end.")
                                         : _ ("Column %u has nothing left to try: a dead end."),
                          facts->line);
}

static char *
narrate_choice_of_line (const StepFacts *facts)
{
  guint n_options = facts->step.n_options;

  if (facts->by_rows)
    return g_strdup_printf (nq_ngettext ("Row %u has %u safe square, and no row has fewer.",
                                         "Row %u has %u safe squares, and no row has fewer.",
                                         n_options),
                            facts->line, n_options);

  return g_strdup_printf (nq_ngettext ("Column %u has %u safe square, and no column has fewer.",
                                       "Column %u has %u safe squares, and no column has fewer.",
                                       n_options),
                          facts->line, n_options);
}

static char *
narrate_formula (const StepFacts *facts)
{
  NqSquares queens = nq_board_get_queens (facts->board);

  if (facts->step.square.row > 0 &&
      queens.items[facts->step.square.row - 1].column + 2 == facts->step.square.column)
    return g_strdup_printf (_ ("Row %u gets column %u, a knight’s move from the queen above."),
                            facts->row, facts->column);

  if (facts->first == 0)
    return g_strdup_printf (
        facts->column % 2 == 1
            ? _ ("Row %u gets column %u: the formula takes the odd columns first.")
            : _ ("Row %u gets column %u: the formula takes the even columns last."),
        facts->row, facts->column);

  return g_strdup_printf (
      facts->column % 2 == 0
          ? _ ("Row %u gets column %u: the formula takes the even columns first.")
          : _ ("Row %u gets column %u: the formula takes the odd columns last."),
      facts->row, facts->column);
}

static char *
narrate_placement (const StepFacts *facts)
{
  if (facts->step.reason == NQ_REASON_FORMULA)
    return narrate_formula (facts);

  if (facts->step.reason == NQ_REASON_FEWEST_OPTIONS)
    return nq_join_sentences (
        narrate_choice_of_line (facts),
        g_strdup_printf (_ ("A queen is placed on row %u, column %u."), facts->row, facts->column));

  return g_strdup_printf (_ ("Row %u, column %u is safe, so a queen is placed there."), facts->row,
                          facts->column);
}

static char *
narrate_repair (const StepFacts *facts)
{
  g_autofree guint32 *counts =
      nq_board_count_attackers_along_row (facts->board, facts->step.square.row);
  guint before = counts[facts->step.from.column];

  if (nq_square_equal (facts->step.from, facts->step.square))
    return g_strdup_printf (
        nq_ngettext (
            "The queen in row %u has %u conflict, but stays: every other square has more.",
            "The queen in row %u has %u conflicts, but stays: every other square has more.",
            before),
        facts->row, before);

  return g_strdup_printf (
      nq_ngettext (
          "The queen in row %u had %u conflict on column %u, and moves to column %u, with %u.",
          "The queen in row %u had %u conflicts on column %u, and moves to column %u, with %u.",
          before),
      facts->row, before, facts->step.from.column + facts->first, facts->column,
      counts[facts->step.square.column]);
}

static char *
narrate_restart (NqSearchState state)
{
  if (state == NQ_SEARCH_RUNNING)
    return g_strdup (_ ("Repairs have stopped helping, so the search starts afresh."));
  if (state == NQ_SEARCH_GIVEN_UP)
    return g_strdup (_ ("Repairs have stopped helping once more."));

  return g_strdup (_ ("Repairs have stopped helping, and a complete search fails too."));
}

static char *
narrate_action (const StepFacts *facts, const NqSearch *search)
{
  switch (facts->step.kind)
    {
    case NQ_STEP_NONE:
      return nq_narrate_search_start (search, facts->first);
    case NQ_STEP_PLACE:
      return narrate_placement (facts);
    case NQ_STEP_PLACE_ATTACKED:
      return g_strdup_printf (
          _ ("No unused column is safe in row %u, so its queen goes on column %u for now."),
          facts->row, facts->column);
    case NQ_STEP_FAIL_ATTACKED:
      return facts->names_lines ? narrate_shared_lines (facts) : narrate_attacked (facts);
    case NQ_STEP_FAIL_CROSSED:
      return g_strdup_printf (_ ("Row %u, column %u is crossed out."), facts->row, facts->column);
    case NQ_STEP_FAIL_BLOCKING:
      return narrate_blocking (facts);
    case NQ_STEP_TAKE_BACK:
      return narrate_take_back (facts);
    case NQ_STEP_REPAIR:
      return narrate_repair (facts);
    case NQ_STEP_RESTART:
      return narrate_restart (nq_search_get_state (search));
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
nq_narrate_step (const NqSearch *search, const NqBoard *board, NqWording wording)
{
  NqStep step = nq_search_get_step (search);
  guint64 n_solutions = nq_search_get_stats (search).solutions;
  guint first = wording.from_zero ? 0 : 1;
  gboolean by_rows = nq_search_get_options (search).fill == NQ_FILL_ROWS;
  StepFacts facts = {
    .step = step,
    .board = board,
    .by_rows = by_rows,
    .names_lines = wording.names_lines,
    .first = first,
    .row = step.square.row + first,
    .column = step.square.column + first,
    .line = (by_rows ? step.square.row : step.square.column) + first,
  };
  char *action = narrate_action (&facts, search);
  NqSearchState state = nq_search_get_state (search);

  if (step.kind == NQ_STEP_NONE)
    return action;

  if (state == NQ_SEARCH_EXHAUSTED || state == NQ_SEARCH_GIVEN_UP)
    return nq_join_sentences (action, n_solutions > 0 ? nq_narrate_last_solution (n_solutions)
                                                      : nq_narrate_search_failed (search, first));

  if (state == NQ_SEARCH_SOLVED && n_solutions > 1)
    return nq_join_sentences (
        action, g_strdup_printf (_ ("That is solution %s."), nq_digits (n_solutions).text));

  if (state == NQ_SEARCH_SOLVED)
    return nq_join_sentences (action, nq_board_is_solution (board)
                                          ? g_strdup (_ ("The board is solved."))
                                          : nq_narrate_failed_check ());

  return step.dead_end ? nq_join_sentences (action, narrate_dead_end (&facts)) : action;
}
