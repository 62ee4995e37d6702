/* Hill climbing with random restarts, as in Russell and Norvig. From a random queen in each row, it
 * makes the move within a row that leaves the fewest attacking pairs, ties at random. Where none
 * leaves fewer, it may take one that leaves as many, a limited number of times in a row.
 */

#include "nq-bits.h"
#include "nq-method.h"
#include "nq-random.h"
#include "nq-restart.h"

#define MOST NQ_MAX_HILL_CLIMB_SIZE

/* How many queens stand on each line. */
typedef struct
{
  guint8 columns[MOST];
  guint8 falling[2 * MOST];
  guint8 rising[2 * MOST];
  guint n_pairs;
} Lines;

typedef struct
{
  NqSearchState state;
  NqSearchStats stats;
  NqStep step;
  NqRandom random;
  NqSearchOptions options; /* the search that has this state keeps their position alive */
  guint64 open_rows;
  guint64 uncrossed[MOST];

  guint32 columns[MOST];
  Lines lines;
  guint n_sideways; /* in a row */
  GArray *history;
} HillClimb;

static inline guint
count_queens_on_lines (const Lines *lines, NqSquare square)
{
  return (guint) lines->columns[square.column] + lines->falling[MOST + square.row - square.column] +
         lines->rising[square.row + square.column];
}

static void
add_queen (Lines *lines, NqSquare square)
{
  lines->n_pairs += count_queens_on_lines (lines, square);
  lines->columns[square.column]++;
  lines->falling[MOST + square.row - square.column]++;
  lines->rising[square.row + square.column]++;
}

static void
remove_queen (Lines *lines, NqSquare square)
{
  lines->columns[square.column]--;
  lines->falling[MOST + square.row - square.column]--;
  lines->rising[square.row + square.column]--;
  lines->n_pairs -= count_queens_on_lines (lines, square);
}

static void
record_conflicts (HillClimb *self)
{
  NqConflictCount count = { nq_search_stats_count_steps (self->stats), self->lines.n_pairs };

  g_array_append_val (self->history, count);
  if (count.n_pairs == 0)
    self->state = NQ_SEARCH_SOLVED;
}

static void
scatter (HillClimb *self)
{
  const NqBoard *start = self->options.start;
  NqSquares standing = start != NULL ? nq_board_get_queens (start) : NQ_NO_SQUARES;
  guint n_open = nq_bits_count (self->open_rows);

  self->lines = (Lines){ 0 };
  for (guint i = 0; i < standing.length; i++)
    add_queen (&self->lines, standing.items[i]);

  for (guint64 left = self->open_rows; left != 0; left &= left - 1)
    {
      guint row = nq_bits_first (left);

      self->columns[row] = nq_random_pick_bit (&self->random, self->uncrossed[row]);
      add_queen (&self->lines, (NqSquare){ row, self->columns[row] });
    }

  self->n_sideways = 0;
  self->stats.placements += n_open;
  self->stats.tries += n_open;
  self->stats.tries_within_steps += n_open - 1;
  self->step = (NqStep){ .kind = NQ_STEP_SCATTER };
  record_conflicts (self);
}

/* Returns the pairs that the best move leaves, or G_MAXUINT if no queen can move. */
static guint
find_best_move (HillClimb *self, NqSquare *move)
{
  NqSquare best[MOST * MOST];
  guint n_best = 0;
  guint fewest = G_MAXUINT;

  for (guint64 rows = self->open_rows; rows != 0; rows &= rows - 1)
    {
      NqSquare from = { nq_bits_first (rows), self->columns[nq_bits_first (rows)] };
      guint64 others = self->uncrossed[from.row] & ~nq_bit (from.column);
      /* She is on three of her own lines, and on none of another square of her row. */
      guint without = self->lines.n_pairs + 3 - count_queens_on_lines (&self->lines, from);

      self->stats.tries += nq_bits_count (others);
      self->stats.tries_within_steps += nq_bits_count (others);
      for (; others != 0; others &= others - 1)
        {
          NqSquare to = { from.row, nq_bits_first (others) };
          guint n_pairs = without + count_queens_on_lines (&self->lines, to);

          n_best = n_pairs < fewest ? 0 : n_best;
          fewest = MIN (fewest, n_pairs);
          best[n_best] = to;
          n_best += n_pairs == fewest;
        }
    }

  if (n_best > 0)
    *move = best[nq_random_below (&self->random, n_best)];

  return fewest;
}

static void
climb (HillClimb *self)
{
  NqSquare to = { 0 };
  guint n_pairs = find_best_move (self, &to);
  NqSquare from = { to.row, self->columns[to.row] };

  self->n_sideways = n_pairs == self->lines.n_pairs ? self->n_sideways + 1 : 0;
  if (n_pairs > self->lines.n_pairs || self->n_sideways > self->options.sideways)
    {
      self->stats.restarts++;
      self->step = (NqStep){ .kind = NQ_STEP_RESTART };
      self->state = nq_judge_restart (self->options.size, self->options.start, self->stats);
      return;
    }

  remove_queen (&self->lines, from);
  add_queen (&self->lines, to);
  self->columns[to.row] = to.column;
  self->stats.repairs++;
  self->step = (NqStep){ .kind = NQ_STEP_REPAIR, .square = to, .from = from };
  record_conflicts (self);
}

static void
init (gpointer data, const NqSearchOptions *options)
{
  HillClimb *self = data;
  NqNodeBoard root;

  nq_node_board_init (&root, options);
  self->options = *options;
  self->random = (NqRandom){ options->seed };
  self->open_rows = root.open_lines;
  self->history = g_array_new (FALSE, FALSE, sizeof (NqConflictCount));
  for (guint row = 0; row < options->size; row++)
    self->uncrossed[row] = nq_node_board_get_uncrossed (&root, row);

  if (options->start != NULL && nq_position_has_crossed_out_row (options->start))
    self->state = NQ_SEARCH_EXHAUSTED;
}

static void
unshare (gpointer data)
{
  HillClimb *self = data;

  self->history = g_array_copy (self->history);
}

static void
clear (gpointer self)
{
  g_array_unref (((HillClimb *) self)->history);
}

static NqSearchState
advance (gpointer data, guint64 budget)
{
  HillClimb *self = data;

  for (; self->state == NQ_SEARCH_RUNNING && budget > 0; budget--)
    {
      if (self->step.kind == NQ_STEP_NONE || self->step.kind == NQ_STEP_RESTART)
        scatter (self);
      else
        climb (self);
    }

  return self->state;
}

static NqSearchStats
get_stats (gconstpointer self)
{
  return ((const HillClimb *) self)->stats;
}

static NqStep
get_step (gconstpointer self)
{
  return ((const HillClimb *) self)->step;
}

static NqBoard *
dup_board (gconstpointer data)
{
  const HillClimb *self = data;
  NqSquare squares[MOST];
  NqSquares queens = { squares, 0 };

  for (guint64 left = self->open_rows; left != 0 && self->step.kind != NQ_STEP_NONE;
       left &= left - 1)
    squares[queens.length++] =
        (NqSquare){ nq_bits_first (left), self->columns[nq_bits_first (left)] };

  return nq_board_new (self->options.size, queens);
}

static GArray *
get_conflict_history (gconstpointer self)
{
  return ((const HillClimb *) self)->history;
}

const NqMethod nq_method_hill_climb = {
  .id = "hill-climb",
  .name = N_ ("Hill Climbing"),
  .summary = N_ ("Starts at random, makes the best move, and starts afresh when stuck."),
  .max_size = NQ_MAX_HILL_CLIMB_SIZE,
  .searches = TRUE,
  .takes_seed = TRUE,
  .takes_position = TRUE,
  .weighs_all_moves = TRUE,
  .slice = 1 << 9,
  .state_size = sizeof (HillClimb),
  .init = init,
  .unshare = unshare,
  .clear = clear,
  .advance = advance,
  .get_stats = get_stats,
  .get_step = get_step,
  .dup_board = dup_board,
  .get_conflict_history = get_conflict_history,
};
