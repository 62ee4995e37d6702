/* Every hint leads towards one solution, its goal, and the next hint keeps that goal unless it
 * finds a nearer one. So hints that are followed cannot go round in a circle, even where the
 * search is left undecided.
 */

#include "nq-hint.h"

/* Finding what to take back runs many completion searches: the limits for one, and for all. */
#define WORK_PER_SEARCH ((guint64) 20 * NQ_WORK_PER_MS)
#define WORK_FOR_TAKE_BACK ((guint64) 500 * NQ_WORK_PER_MS)

/* A queen or a cross that the user put on the board. */
typedef struct
{
  NqSquare square;
  gboolean is_queen;
  gboolean kept;
} Mark;

/* The search for the solution that takes back the fewest marks. */
typedef struct
{
  const NqBoard *board;
  Mark *marks;
  guint n_marks;
  NqEffort effort;
  NqBoard *goal;
  guint n_wrong_marks; /* the marks that the goal contradicts */
} GoalSearch;

static gboolean
agrees_with (Mark mark, const NqBoard *solution)
{
  return nq_board_has_queen (solution, mark.square) == mark.is_queen;
}

static guint
count_wrong_marks (const GoalSearch *self, const NqBoard *solution)
{
  guint count = 0;

  for (guint i = 0; i < self->n_marks; i++)
    count += !agrees_with (self->marks[i], solution);

  return count;
}

static void
list_marks (GoalSearch *self)
{
  NqSquares queens = nq_board_get_queens (self->board);
  NqSquares crosses = nq_board_get_crosses (self->board);

  self->marks = g_new (Mark, queens.length + crosses.length + 1);
  for (guint i = 0; i < queens.length; i++)
    if (!nq_board_has_given (self->board, queens.items[i]))
      self->marks[self->n_marks++] = (Mark){ queens.items[i], TRUE };

  for (guint i = 0; i < crosses.length; i++)
    self->marks[self->n_marks++] = (Mark){ crosses.items[i], FALSE };
}

static void
keep_all (GoalSearch *self, gboolean kept)
{
  for (guint i = 0; i < self->n_marks; i++)
    self->marks[i].kept = kept;
}

static void
consider (GoalSearch *self, NqBoard *solution)
{
  guint n_wrong_marks = count_wrong_marks (self, solution);

  if (self->goal != NULL && n_wrong_marks >= self->n_wrong_marks)
    return;

  nq_board_replace (&self->goal, solution);
  self->n_wrong_marks = n_wrong_marks;
}

static gboolean
has_work_left (GoalSearch *self)
{
  if (!nq_progress_report (self->effort.progress, 0, 0))
    self->effort.work = 0;

  return self->effort.work > 0;
}

/* Whether the givens and the kept marks have a completion. */
static gboolean
try_kept (GoalSearch *self, guint64 work)
{
  NqSquares givens = nq_board_get_givens (self->board);
  g_autoptr (GArray) queens = nq_squares_to_array (givens);
  g_autoptr (GArray) crosses = nq_squares_to_array (NQ_NO_SQUARES);
  g_autoptr (NqBoard) board = NULL;
  g_autoptr (NqBoard) completion = NULL;
  NqEffort effort = self->effort;

  for (guint i = 0; i < self->n_marks; i++)
    if (self->marks[i].kept)
      g_array_append_val (self->marks[i].is_queen ? queens : crosses, self->marks[i].square);

  board = nq_board_new_full (nq_board_get_size (self->board), nq_squares_from_array (queens),
                             givens, nq_squares_from_array (crosses), NULL);
  effort.work = work;
  if (nq_complete (board, &effort, &completion) == NQ_OUTLOOK_COMPLETABLE)
    consider (self, completion);
  self->effort.work -= MIN (self->effort.work, work - effort.work + self->n_marks);

  return completion != NULL;
}

/* Tries each way to drop @count more of the marks from @first on. */
static gboolean
try_dropping (GoalSearch *self, guint count, guint first)
{
  gboolean found = FALSE;

  if (count == 0)
    return try_kept (self, WORK_PER_SEARCH);

  for (guint i = first; i + count <= self->n_marks && !found && has_work_left (self); i++)
    {
      self->marks[i].kept = FALSE;
      found = try_dropping (self, count - 1, i + 1);
      self->marks[i].kept = TRUE;
    }

  return found;
}

/* From the givens up, keeps each mark that still leaves a completion. */
static void
keep_greedily (GoalSearch *self)
{
  keep_all (self, FALSE);
  for (guint i = 0; i < self->n_marks && has_work_left (self); i++)
    {
      self->marks[i].kept = TRUE;
      self->marks[i].kept = try_kept (self, WORK_PER_SEARCH);
    }
}

static void
find_nearest_goal (GoalSearch *self, guint64 work_for_givens)
{
  keep_all (self, FALSE);
  if (self->goal == NULL && !try_kept (self, work_for_givens))
    return;

  self->effort.work = WORK_FOR_TAKE_BACK;
  keep_all (self, TRUE);
  if (self->n_wrong_marks <= 1 || try_dropping (self, 1, 0))
    return;

  self->effort.work = 2 * (guint64) WORK_FOR_TAKE_BACK;
  keep_greedily (self);

  self->effort.work = WORK_FOR_TAKE_BACK;
  keep_all (self, TRUE);
  for (guint count = 2; count < self->n_wrong_marks; count++)
    try_dropping (self, count, 0);
}

static void
advise_going_on (NqHint *self, const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (self->goal);

  self->outlook = NQ_OUTLOOK_COMPLETABLE;
  self->reason = nq_deduce (board);
  if (self->reason.rule != NQ_RULE_NONE)
    {
      self->advice =
          self->reason.rule == NQ_RULE_ONLY_SQUARE ? NQ_ADVICE_PLACE : NQ_ADVICE_CROSS_OUT;
      self->square = self->reason.square;
      return;
    }
  for (guint i = 0; i < queens.length && self->tightest.found; i++)
    if (nq_square_get_line (queens.items[i], self->tightest.kind) == self->tightest.number)
      {
        self->advice = NQ_ADVICE_PLACE;
        self->square = queens.items[i];
      }
}

static void
advise_taking_back (NqHint *self, const GoalSearch *search)
{
  self->n_take_backs = search->n_wrong_marks;
  for (guint i = 0; i < search->n_marks && self->advice == NQ_ADVICE_NONE; i++)
    if (!agrees_with (search->marks[i], self->goal))
      {
        self->advice =
            search->marks[i].is_queen ? NQ_ADVICE_TAKE_BACK_QUEEN : NQ_ADVICE_TAKE_BACK_CROSS;
        self->square = search->marks[i].square;
      }
}

/* A supposition is looked for where it begins, and any other rule on the line that it is about. */
static void
choose_line (NqHint *self)
{
  NqRule rule = self->reason.rule;

  if (rule == NQ_RULE_ONLY_SQUARE || rule == NQ_RULE_BLOCKER)
    self->kind = self->reason.kind;
  else
    self->kind = self->advice == NQ_ADVICE_PLACE ? self->tightest.kind : NQ_FILL_ROWS;

  self->line =
      rule == NQ_RULE_BLOCKER ? self->reason.line : nq_square_get_line (self->square, self->kind);
}

static gboolean
keeps_givens (const NqBoard *solution, const NqBoard *board)
{
  NqSquares givens = nq_board_get_givens (board);

  for (guint i = 0; i < givens.length; i++)
    if (!nq_board_has_queen (solution, givens.items[i]))
      return FALSE;

  return nq_board_get_size (solution) == nq_board_get_size (board);
}

/**
 * nq_hint_new:
 * @last_goal: (nullable): that of the hint before, or any other solution
 * @effort: for deciding the position. Finding a take-back has a limit of its own
 *
 * Returns: (transfer full): whether @board can be finished, and what to do next
 */
NqHint *
nq_hint_new (NqBoard *board, NqBoard *last_goal, NqEffort effort)
{
  NqHint *self = g_new0 (NqHint, 1);
  GoalSearch search = { .board = board, .effort = effort };
  guint64 work = effort.work;
  g_autoptr (NqBoard) completion = NULL;

  self->tightest = nq_find_tightest_line (board);
  list_marks (&search);
  if (last_goal != NULL && keeps_givens (last_goal, board))
    consider (&search, last_goal);

  if (search.goal == NULL || search.n_wrong_marks > 0)
    self->outlook = nq_complete (board, &effort, &completion);

  if (completion != NULL)
    consider (&search, completion);
  else if (self->outlook != NQ_OUTLOOK_COMPLETABLE && search.n_marks > 0)
    find_nearest_goal (&search, work);

  self->goal = search.goal;
  if (self->goal != NULL && search.n_wrong_marks == 0)
    advise_going_on (self, board);
  else if (self->goal != NULL)
    advise_taking_back (self, &search);
  choose_line (self);

  g_free (search.marks);

  return self;
}

void
nq_hint_free (NqHint *self)
{
  nq_board_replace (&self->goal, NULL);
  g_free (self);
}
