/* Deciding whether a board can be completed is NP-complete (Gent, Jefferson and Nightingale).
 *
 * Each node picks a square: either a queen goes there, or it is excluded. The square is on the row
 * or column with the fewest options. Lines that have often run out of options count as having
 * fewer, which leads the search to the core of a conflict.
 *
 * A few short random probes come first. They finish a board with many completions at once, where
 * the complete search could take for ever to undo one early mistake. That search then uses the
 * bound of nq-bound.c, unless the open squares are too sparse to compete for diagonals.
 *
 * Where the bound is not used, the rest is left to two searches with much cheaper nodes: that of
 * nq-mask-search.c, and on a small board that of nq-sweep.c.
 */

#include "nq-completion.h"

#include <string.h>

#include "nq-bound.h"
#include "nq-completion-problem.h"
#include "nq-mask-search.h"
#include "nq-random.h"
#include "nq-sweep.h"

#define N_PROBES 8
#define NODES_PER_LINE_IN_PROBE 3

/* With fewer open rows, searching is cheaper than the bound. */
#define FEWEST_ROWS_FOR_BOUND 22
#define BOUND_ROUNDS 4

#define WORK_PER_NODE 200

/* Before a sweep is prepared, the mask search gets about as much work as that preparing takes.
 * Before the sweep is run, it gets a quarter of the sweep's estimated work.
 */
#define WORK_BEFORE_SWEEP 4000
#define SWEEP_TO_MASKS 4

typedef struct
{
  NqCompletionProblem problem;
  const NqPosition *solution;
  gboolean can_sweep;

  NqEffort *effort;
  guint64 work;
  guint64 next_report;
  gboolean given_up;

  gboolean probing;
  guint nodes_left_in_probe;
  NqRandom random;

  float failures[NQ_LINES_PER_KIND];   /* for each open line, 1 + its dead ends */
  float tightness[NQ_LINE_FILLED + 1]; /* by number of options */

  /* Each has room for all squares. */
  guint16 *indices;
  NqOpenSquare *open_squares;
} Search;

static guint
count_open_rows (const Search *self, const NqPosition *position)
{
  return self->problem.n_open_lines / 2 - position->n_queens;
}

/* The positions from the root down are one array, so the child is the next in memory. */
static NqPosition *
copy_to_child (const Search *self, NqPosition *position)
{
  return memcpy ((char *) position + self->problem.position_size, position,
                 self->problem.position_size);
}

static gboolean
must_give_up (Search *self)
{
  const NqEffort *effort = self->effort;

  if (self->work >= self->next_report)
    {
      self->next_report = self->work + NQ_WORK_PER_MS;
      self->given_up |= !nq_progress_report (effort->progress, 0, 0);
    }
  self->given_up |= self->work >= effort->work;

  return self->given_up;
}

static gboolean
must_stop (Search *self)
{
  self->work += WORK_PER_NODE;

  return must_give_up (self) || (self->probing && self->nodes_left_in_probe-- == 0);
}

static float
rate_line (const Search *self, const NqPosition *position, guint open_line)
{
  return self->failures[open_line] * self->tightness[position->n_options[open_line]];
}

static guint
choose_line (const Search *self, const NqPosition *position)
{
  float best = -1;
  guint chosen = 0;

  for (guint open_line = 0; open_line < self->problem.n_open_lines; open_line++)
    if (rate_line (self, position, open_line) > best)
      {
        best = rate_line (self, position, open_line);
        chosen = open_line;
      }

  return chosen;
}

/* With weights, the square that is likeliest to be in a completion. Without, the square of the
 * best-rated line whose other line rates best. */
static guint16
choose_square (Search *self, const NqPosition *position, const NqWeights *weights)
{
  const NqCompletionProblem *problem = &self->problem;
  guint open_line = choose_line (self, position);
  guint n_options =
      weights != NULL
          ? nq_completion_problem_list_open (problem, position, self->indices)
          : nq_completion_problem_list_options (problem, position, open_line, self->indices);
  double best = -1;
  guint16 chosen = 0;

  for (guint i = 0; i < n_options; i++)
    {
      guint16 square = self->indices[i];
      double merit = weights != NULL
                         ? nq_weights_of_square (weights, problem->squares.items[square])
                         : (double) rate_line (
                               self, position,
                               nq_completion_problem_get_other_line (problem, square, open_line));

      if (self->probing)
        merit *= 1 + nq_random_below (&self->random, 1000) / 1000.0;

      if (merit > best)
        {
          best = merit;
          chosen = square;
        }
    }

  return chosen;
}

/* Also fills @self's indices with the number that each of those squares has in the problem. */
static NqOpenSquares
list_open_squares (Search *self, const NqPosition *position)
{
  NqOpenSquares open_squares = { self->open_squares, nq_completion_problem_list_open (
                                                         &self->problem, position, self->indices) };

  for (guint i = 0; i < open_squares.length; i++)
    open_squares.items[i] = self->problem.squares.items[self->indices[i]];

  return open_squares;
}

/* Returns FALSE at a dead end. */
static gboolean
apply_bound (Search *self, NqPosition *position, NqWeights *weights)
{
  NqOpenSquares open_squares = list_open_squares (self, position);
  double least_weights[NQ_MAX_PLAY_SIZE];
  guint n_excluded = 0;

  if (!nq_weights_refine (weights, open_squares, BOUND_ROUNDS, least_weights, &self->work))
    return FALSE;

  for (guint i = 0; i < open_squares.length; i++)
    if (nq_weights_of_square (weights, open_squares.items[i]) <
        least_weights[open_squares.items[i].lines[NQ_LINE_ROW]])
      self->indices[n_excluded++] = self->indices[i];

  return nq_completion_problem_exclude (&self->problem, position, self->indices, n_excluded);
}

static NqOutlook
note_dead_end (Search *self, const NqPosition *position)
{
  self->failures[position->failed_line]++;

  return NQ_OUTLOOK_IMPOSSIBLE;
}

/* Where a search that can pause must do so, to report or to give up. */
static guint64
get_next_pause (const Search *self)
{
  return MIN (self->next_report, self->effort->work);
}

static NqOutlook
run_masks (Search *self, NqMaskSearch *masks, guint64 allowance)
{
  guint64 end = self->work + MIN (allowance, G_MAXUINT64 - self->work);
  NqOutlook outlook = NQ_OUTLOOK_UNDECIDED;

  while (outlook == NQ_OUTLOOK_UNDECIDED && self->work < end && !must_give_up (self))
    outlook = nq_mask_search_advance (masks, &self->work, MIN (get_next_pause (self), end));

  return outlook;
}

static NqOutlook
run_sweep (Search *self, NqSweep *sweep)
{
  NqOutlook outlook = NQ_OUTLOOK_UNDECIDED;

  while (outlook == NQ_OUTLOOK_UNDECIDED && !must_give_up (self))
    outlook = nq_sweep_advance (sweep, &self->work, get_next_pause (self));

  return outlook;
}

/* Either search can be far the faster, but only the sweep's work can be foreseen. So the masks get
 * a share of that first. */
static NqOutlook
finish (Search *self, NqPosition *position, NqOpenSquares open_squares, NqMaskSearch *masks)
{
  NqOutlook outlook = run_masks (self, masks, self->can_sweep ? WORK_BEFORE_SWEEP : G_MAXUINT64);
  g_autoptr (NqSweep) sweep = NULL;
  gboolean swept = FALSE;

  if (outlook == NQ_OUTLOOK_UNDECIDED && !self->given_up)
    {
      sweep = nq_sweep_new (open_squares, &self->work);
      outlook = run_masks (self, masks, nq_sweep_estimate_work (sweep) / SWEEP_TO_MASKS);
      swept = outlook == NQ_OUTLOOK_UNDECIDED;
      if (swept)
        outlook = run_sweep (self, sweep);
    }

  if (outlook != NQ_OUTLOOK_COMPLETABLE)
    return outlook;

  for (guint i = 0; i < open_squares.length; i++)
    if (swept ? nq_sweep_has_queen (sweep, open_squares.items[i])
              : nq_mask_search_has_queen (masks, i))
      position->queens[position->n_queens++] = self->indices[i];
  self->solution = position;

  return outlook;
}

static NqOutlook
explore (Search *self, NqPosition *position, const NqWeights *inherited)
{
  g_autofree NqWeights *own = NULL;

  for (;;)
    {
      NqWeights *weights = NULL;
      NqPosition *child;
      NqOutlook outlook;
      guint16 square;

      if (inherited != NULL && count_open_rows (self, position) >= FEWEST_ROWS_FOR_BOUND)
        {
          weights = own = own != NULL ? own : g_memdup2 (inherited, sizeof *own);
          if (!apply_bound (self, position, weights))
            return NQ_OUTLOOK_IMPOSSIBLE;
        }

      if (count_open_rows (self, position) == 0)
        {
          self->solution = position;
          return NQ_OUTLOOK_COMPLETABLE;
        }

      if (must_stop (self))
        return NQ_OUTLOOK_UNDECIDED;

      if (weights == NULL && !self->probing)
        {
          NqOpenSquares open_squares = list_open_squares (self, position);
          g_autoptr (NqMaskSearch) masks = nq_mask_search_new (open_squares, &self->work);

          if (masks != NULL)
            return finish (self, position, open_squares, masks);
        }

      square = choose_square (self, position, weights);
      child = copy_to_child (self, position);
      outlook = nq_completion_problem_place (&self->problem, child, square)
                    ? explore (self, child, weights)
                    : note_dead_end (self, child);
      if (outlook != NQ_OUTLOOK_IMPOSSIBLE)
        return outlook;

      if (!nq_completion_problem_exclude (&self->problem, position, &square, 1))
        return note_dead_end (self, position);
    }
}

static NqOutlook
probe (Search *self, NqPosition *root)
{
  guint n_probes = self->effort->doubtful ? 1 : N_PROBES;
  NqOutlook outlook = NQ_OUTLOOK_UNDECIDED;

  self->probing = TRUE;
  for (guint i = 0; i < n_probes && outlook == NQ_OUTLOOK_UNDECIDED && !self->given_up; i++)
    {
      self->nodes_left_in_probe = NODES_PER_LINE_IN_PROBE * self->problem.n_open_lines;
      outlook = explore (self, copy_to_child (self, root), NULL);
    }
  self->probing = FALSE;

  return outlook;
}

static NqOutlook
decide (Search *self, NqPosition *root)
{
  NqOutlook outlook = nq_completion_problem_start (&self->problem, root) ? probe (self, root)
                                                                         : NQ_OUTLOOK_IMPOSSIBLE;
  guint n_rows = count_open_rows (self, root);
  NqWeights weights;

  if (outlook != NQ_OUTLOOK_UNDECIDED || self->given_up)
    return outlook;

  if (3 * nq_completion_problem_list_open (&self->problem, root, self->indices) < n_rows * n_rows)
    return explore (self, root, NULL);

  nq_weights_init (&weights);

  return explore (self, root, &weights);
}

static NqBoard *
dup_completion (const Search *self, const NqBoard *board)
{
  NqSquares standing = nq_board_get_queens (board);
  NqSquare queens[NQ_MAX_PLAY_SIZE];
  guint size = nq_board_get_size (board);

  memcpy (queens, standing.items, standing.length * sizeof (NqSquare));
  for (guint i = 0; i < self->solution->n_queens; i++)
    queens[standing.length + i] =
        nq_open_square_get_square (self->problem.squares.items[self->solution->queens[i]]);

  return nq_board_new_full (size, (NqSquares){ queens, size }, nq_board_get_givens (board),
                            nq_board_get_crosses (board), NULL);
}

static NqOutlook
solve_problem (Search *self, const NqBoard *board, NqBoard **completion)
{
  g_autofree guint16 *indices = g_new (guint16, self->problem.squares.length + 1);
  g_autofree NqOpenSquare *open_squares = g_new (NqOpenSquare, self->problem.squares.length);
  g_autofree NqPosition *positions =
      g_malloc_n (self->problem.n_open_lines / 2 + 2, self->problem.position_size);
  NqOutlook outlook;

  self->indices = indices;
  self->open_squares = open_squares;
  for (guint open_line = 0; open_line < self->problem.n_open_lines; open_line++)
    self->failures[open_line] = 1;
  for (guint n_options = 1; n_options <= self->problem.n_open_lines / 2; n_options++)
    self->tightness[n_options] = 1 / (float) (n_options * n_options);

  outlook = decide (self, positions);
  if (outlook == NQ_OUTLOOK_COMPLETABLE && completion != NULL)
    *completion = dup_completion (self, board);

  return outlook;
}

/**
 * nq_complete:
 * @board: of a size up to %NQ_MAX_PLAY_SIZE
 * @effort: (inout): loses the work that was done
 * @completion: (out) (optional) (transfer full): if there is one, @board with the missing queens
 *
 * Returns: whether some solution keeps the queens of @board and avoids its crosses
 */
NqOutlook
nq_complete (const NqBoard *board, NqEffort *effort, NqBoard **completion)
{
  guint size = nq_board_get_size (board);
  Search self = { .can_sweep = size <= NQ_MAX_SWEEP_SIZE,
                  .effort = effort,
                  .random = { effort->seed },
                  .work = WORK_PER_NODE + (guint64) size * size };
  NqOutlook outlook = NQ_OUTLOOK_IMPOSSIBLE;

  g_return_val_if_fail (size <= NQ_MAX_PLAY_SIZE, NQ_OUTLOOK_UNDECIDED);

  if (nq_completion_problem_init (&self.problem, board))
    outlook = solve_problem (&self, board, completion);

  nq_completion_problem_clear (&self.problem);
  effort->work -= MIN (effort->work, self.work);

  return outlook;
}
