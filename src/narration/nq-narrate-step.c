/* One sentence or two for each kind of step. Rows and columns each get whole sentences of their
 * own, because other languages cannot swap the one word for the other.
 */

#include "nq-narrate-step.h"

#include "nq-attacks.h"
#include "nq-i18n.h"
#include "nq-narrate-repair.h"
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
  if (facts->step.fails_test)
    return g_strdup_printf (
        _ ("That was no solution, so the queen on row %u, column %u is taken back."), facts->row,
        facts->column);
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

  if (facts->step.reason == NQ_REASON_NEXT)
    return g_strdup_printf (
        facts->step.fails_test
            ? _ ("A queen on row %u, column %u fills the board. It is tested, and has attacks.")
            : _ ("A queen is placed on row %u, column %u."),
        facts->row, facts->column);

  if (facts->step.reason == NQ_REASON_FEWEST_OPTIONS)
    return nq_join_sentences (
        narrate_choice_of_line (facts),
        g_strdup_printf (_ ("A queen is placed on row %u, column %u."), facts->row, facts->column));

  return g_strdup_printf (_ ("Row %u, column %u is safe, so a queen is placed there."), facts->row,
                          facts->column);
}

static char *
narrate_failure (const StepFacts *facts)
{
  if (facts->step.kind == NQ_STEP_FAIL_CROSSED)
    return g_strdup_printf (_ ("Row %u, column %u is crossed out."), facts->row, facts->column);
  if (facts->step.kind == NQ_STEP_FAIL_BLOCKING)
    return narrate_blocking (facts);

  return facts->names_lines ? narrate_shared_lines (facts) : narrate_attacked (facts);
}

/* A placement ends on the call, and a take-back begins with its return. */
static char *
narrate_recursion (const StepFacts *facts, const NqSearch *search, NqLanguage language)
{
  const NqMethod *method = nq_search_get_options (search).method;
  gboolean has_program = nq_method_has_program (method);
  g_autofree char *call = method->chooses_lines
                              ? g_strdup ("place()")
                              : g_strdup_printf ("place(%u)", facts->line - facts->first + 1);
  g_autofree char *value = nq_language_spell (language, "false");
  g_autofree char *flag = nq_language_spell (language, "find_all");
  gboolean leaves_solution = facts->step.blocked_line == nq_board_get_size (facts->board);

  if (facts->step.kind == NQ_STEP_PLACE)
    /* Translators: here and below, the first %s is a call in a program, such as “place(2)” */
    return nq_join_sentences (narrate_placement (facts),
                              g_strdup_printf (_ ("Then %s is called."), call));

  if (!has_program)
    return nq_join_sentences (g_strdup_printf (_ ("%s returns."), call), narrate_take_back (facts));

  if (leaves_solution)
    /* Translators: a variable, a call and a value, as in “With find_all set, place(8) returns
     * False” */
    return g_strdup_printf (
        _ ("With %s set, %s returns %s, and the queen on row %u, column %u is taken back."), flag,
        call, value, facts->row, facts->column);

  return g_strdup_printf (
      _ ("%s has nothing left to try and returns %s, so the queen on row %u, column %u is taken back."),
      call, value, facts->row, facts->column);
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
    case NQ_STEP_FAIL_CROSSED:
    case NQ_STEP_FAIL_BLOCKING:
      return narrate_failure (facts);
    case NQ_STEP_TAKE_BACK:
      return narrate_take_back (facts);
    case NQ_STEP_REPAIR:
    case NQ_STEP_RESTART:
    case NQ_STEP_SCATTER:
      return nq_narrate_local_step (search, facts->board, facts->first);
    }

  g_assert_not_reached ();
}

static StepFacts
gather_facts (NqStep step, NqFill fill, const NqBoard *board, NqWording wording)
{
  guint first = wording.from_zero ? 0 : 1;

  return (StepFacts){
    .step = step,
    .board = board,
    .by_rows = fill == NQ_FILL_ROWS,
    .names_lines = wording.names_lines,
    .first = first,
    .row = step.square.row + first,
    .column = step.square.column + first,
    .line = nq_square_get_line (step.square, fill) + first,
  };
}

/**
 * nq_narrate_failed_try:
 * @step: one that fails, which no search need have taken
 */
char *
nq_narrate_failed_try (NqStep step, NqFill fill, const NqBoard *board, NqWording wording)
{
  StepFacts facts = gather_facts (step, fill, board, wording);

  return narrate_failure (&facts);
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
  NqSearchOptions options = nq_search_get_options (search);
  StepFacts facts = gather_facts (step, options.fill, board, wording);
  gboolean names_call = wording.names_calls && nq_method_has_tree (options.method) &&
                        (step.kind == NQ_STEP_PLACE || step.kind == NQ_STEP_TAKE_BACK);
  char *action = names_call ? narrate_recursion (&facts, search, wording.language)
                            : narrate_action (&facts, search);
  NqSearchState state = nq_search_get_state (search);

  if (step.kind == NQ_STEP_NONE)
    return action;

  if (state == NQ_SEARCH_EXHAUSTED || state == NQ_SEARCH_GIVEN_UP)
    return nq_join_sentences (action, n_solutions > 0
                                          ? nq_narrate_last_solution (n_solutions)
                                          : nq_narrate_search_failed (search, facts.first));

  if (state == NQ_SEARCH_SOLVED && n_solutions > 1)
    return nq_join_sentences (
        action, g_strdup_printf (_ ("That is solution %s."), nq_digits (n_solutions).text));

  if (state == NQ_SEARCH_SOLVED)
    return nq_join_sentences (action, nq_board_is_solution (board)
                                          ? g_strdup (_ ("The board is solved."))
                                          : nq_narrate_failed_check ());

  return step.dead_end ? nq_join_sentences (action, narrate_dead_end (&facts)) : action;
}
