/* Deciding whether a board can be completed is NP-complete (Gent, Jefferson and Nightingale).
 *
 * Each node picks a square: either a queen goes there, or it is struck off. It is a square of
 * the row or column with the fewest, where lines that have often run empty count as tighter,
 * which leads the search to the core of a conflict.
 *
 * A few short random dives come first. They finish a roomy board at once, where one early
 * mistake would cost the complete search for ever. That search then uses the bound of
 * nq-bound.c, unless the open squares are too sparse to compete for diagonals.
 */

#include "nq-completion.h"

#include <string.h>

#include "nq-bound.h"
#include "nq-completion-problem.h"
#include "nq-random.h"

#define N_DIVES 8
#define NODES_PER_DUTY_IN_DIVE 3

/* With fewer open rows, searching is cheaper than the bound. */
#define FEWEST_ROWS_FOR_BOUND 22
#define BOUND_ROUNDS 4

#define WORK_PER_NODE 200

typedef struct
{
  NqCompletionProblem field;
  gsize position_size;
  const NqPosition *solution;

  NqEffort *effort;
  guint64 work;
  guint64 next_poll;
  gboolean given_up;

  gboolean diving;
  guint nodes_left_in_dive;
  NqRandom random;

  float blame[NQ_LINES_PER_KIND];    /* by duty */
  float tightness[NQ_DUTY_DONE + 1]; /* by number of options */

  /* Each has room for all squares. */
  guint16 *indices;
  NqOpenSquare *openings;
} Search;

static guint
count_open_rows (const Search *self, const NqPosition *position)
{
  return self->field.n_duties / 2 - position->n_queens;
}

/* The positions on the way down lie one after another. */
static NqPosition *
copy_to_child (const Search *self, NqPosition *position)
{
  return memcpy ((char *) position + self->position_size, position, self->position_size);
}

static gboolean
must_stop (Search *self)
{
  const NqEffort *effort = self->effort;

  self->work += WORK_PER_NODE;
  if (self->work >= self->next_poll)
    {
      self->next_poll = self->work + NQ_WORK_PER_MS;
      self->given_up |= !nq_progress_report (effort->progress, 0, 0);
    }
  self->given_up |= self->work >= effort->work;

  return self->given_up || (self->diving && self->nodes_left_in_dive-- == 0);
}

static float
rate_duty (const Search *self, const NqPosition *position, guint duty)
{
  return self->blame[duty] * self->tightness[position->n_options[duty]];
}

static guint
choose_duty (const Search *self, const NqPosition *position)
{
  float best = -1;
  guint chosen = 0;

  for (guint duty = 0; duty < self->field.n_duties; duty++)
    if (rate_duty (self, position, duty) > best)
      {
        best = rate_duty (self, position, duty);
        chosen = duty;
      }

  return chosen;
}

/* With weights, the likeliest of all. Else where the tightest line meets a tight one. */
static guint16
choose_square (Search *self, const NqPosition *position, const NqWeights *weights)
{
  const NqCompletionProblem *field = &self->field;
  guint duty = choose_duty (self, position);
  guint n_options = weights != NULL
                        ? nq_completion_problem_list_open (field, position, self->indices)
                        : nq_completion_problem_list_options (field, position, duty, self->indices);
  double best = -1;
  guint16 chosen = 0;

  for (guint i = 0; i < n_options; i++)
    {
      guint16 square = self->indices[i];
      double merit =
          weights != NULL
              ? nq_weights_of_square (weights, field->squares.items[square])
              : (double) rate_duty (self, position,
                                    nq_completion_problem_get_other_duty (field, square, duty));

      if (self->diving)
        merit *= 1 + nq_random_below (&self->random, 1000) / 1000.0;

      if (merit > best)
        {
          best = merit;
          chosen = square;
        }
    }

  return chosen;
}

/* Returns FALSE at a dead end. */
static gboolean
apply_bound (Search *self, NqPosition *position, NqWeights *weights)
{
  NqOpenSquares openings = { self->openings, nq_completion_problem_list_open (
                                                 &self->field, position, self->indices) };
  double least_weights[NQ_MAX_PLAY_SIZE];
  guint n_struck = 0;

  for (guint i = 0; i < openings.length; i++)
    openings.items[i] = self->field.squares.items[self->indices[i]];

  if (!nq_weights_refine (weights, openings, BOUND_ROUNDS, least_weights, &self->work))
    return FALSE;

  for (guint i = 0; i < openings.length; i++)
    if (nq_weights_of_square (weights, openings.items[i]) <
        least_weights[openings.items[i].lines[NQ_LINE_ROW]])
      self->indices[n_struck++] = self->indices[i];

  return nq_completion_problem_strike (&self->field, position, self->indices, n_struck);
}

static NqOutlook
blame_dead_end (Search *self, const NqPosition *position)
{
  self->blame[position->failed_duty]++;

  return NQ_OUTLOOK_IMPOSSIBLE;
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

      square = choose_square (self, position, weights);
      child = copy_to_child (self, position);
      outlook = nq_completion_problem_place (&self->field, child, square)
                    ? explore (self, child, weights)
                    : blame_dead_end (self, child);
      if (outlook != NQ_OUTLOOK_IMPOSSIBLE)
        return outlook;

      if (!nq_completion_problem_strike (&self->field, position, &square, 1))
        return blame_dead_end (self, position);
    }
}

static NqOutlook
dive (Search *self, NqPosition *root)
{
  NqOutlook outlook = NQ_OUTLOOK_UNDECIDED;

  self->diving = TRUE;
  for (guint i = 0; i < N_DIVES && outlook == NQ_OUTLOOK_UNDECIDED && !self->given_up; i++)
    {
      self->nodes_left_in_dive = NODES_PER_DUTY_IN_DIVE * self->field.n_duties;
      outlook = explore (self, copy_to_child (self, root), NULL);
    }
  self->diving = FALSE;

  return outlook;
}

static NqOutlook
decide (Search *self, NqPosition *root)
{
  NqOutlook outlook =
      nq_completion_problem_start (&self->field, root) ? dive (self, root) : NQ_OUTLOOK_IMPOSSIBLE;
  guint n_rows = count_open_rows (self, root);
  NqWeights weights;

  if (outlook != NQ_OUTLOOK_UNDECIDED || self->given_up)
    return outlook;

  if (3 * nq_completion_problem_list_open (&self->field, root, self->indices) < n_rows * n_rows)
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
        nq_open_square_get_square (self->field.squares.items[self->solution->queens[i]]);

  return nq_board_new_full (size, (NqSquares){ queens, size }, nq_board_get_givens (board),
                            nq_board_get_crosses (board));
}

static NqOutlook
search_field (Search *self, const NqBoard *board, NqBoard **completion)
{
  gsize position_size = nq_completion_problem_get_position_size (&self->field);
  g_autofree guint16 *indices = g_new (guint16, self->field.squares.length + 1);
  g_autofree NqOpenSquare *openings = g_new (NqOpenSquare, self->field.squares.length);
  g_autofree NqPosition *positions = g_malloc_n (self->field.n_duties / 2 + 2, position_size);
  NqOutlook outlook;

  self->position_size = position_size;
  self->indices = indices;
  self->openings = openings;
  for (guint duty = 0; duty < self->field.n_duties; duty++)
    self->blame[duty] = 1;
  for (guint n_options = 1; n_options <= self->field.n_duties / 2; n_options++)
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
  Search self = { .effort = effort,
                  .random = { effort->seed },
                  .work = WORK_PER_NODE + (guint64) size * size };
  NqOutlook outlook = NQ_OUTLOOK_IMPOSSIBLE;

  g_return_val_if_fail (size <= NQ_MAX_PLAY_SIZE, NQ_OUTLOOK_UNDECIDED);

  if (nq_completion_problem_init (&self.field, board))
    outlook = search_field (&self, board, completion);

  nq_completion_problem_clear (&self.field);
  effort->work -= MIN (effort->work, self.work);

  return outlook;
}
