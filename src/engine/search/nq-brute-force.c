/* Brute force: a queen in every row, in the order of backtracking, and a test of each full board.
 * Every board is really made, so it takes the time that its figures say.
 */

#include "nq-bits.h"
#include "nq-method.h"

/* The lines that have a queen, as seen from one row. */
typedef struct
{
  guint32 columns;
  guint32 falling;
  guint32 rising;
  gboolean has_attack;
} Taken;

typedef struct
{
  NqSearchState state;
  guint size;
  guint n_levels;
  guint depth;
  guint64 tries;
  guint64 backtracks;

  /* By depth */
  guint lines[NQ_MAX_BRUTE_FORCE_SIZE + 1];  /* the size after the last */
  guint places[NQ_MAX_BRUTE_FORCE_SIZE + 1]; /* of each queen, and then of the next try */
  guint64 uncrossed[NQ_MAX_BRUTE_FORCE_SIZE + 1];
  guint64 safe_at_start[NQ_MAX_BRUTE_FORCE_SIZE];
  Taken taken[NQ_MAX_BRUTE_FORCE_SIZE + 1];
} BruteForce;

static void
init (gpointer data, const NqSearchOptions *options)
{
  BruteForce *self = data;
  NqNodeBoard root;

  nq_node_board_init (&root, options);
  self->size = options->size;
  for (guint64 left = root.open_lines; left != 0; left &= left - 1, self->n_levels++)
    {
      guint line = nq_bits_first (left);

      self->lines[self->n_levels] = line;
      self->uncrossed[self->n_levels] = nq_node_board_get_uncrossed (&root, line);
      self->safe_at_start[self->n_levels] = root.safe[line];
    }
  self->lines[self->n_levels] = self->size;
}

/* @taken with the queen of that depth. Her attacks are noted now, and matter on the full board. */
static inline Taken
add_queen (const BruteForce *self, Taken taken, guint depth)
{
  guint32 column = 1U << self->places[depth];
  guint32 falling = column << (self->size - self->lines[depth]);
  guint32 rising = column << self->lines[depth];
  guint64 attacks = (taken.columns & column) | (taken.falling & falling) | (taken.rising & rising) |
                    (~self->safe_at_start[depth] & column);

  return (Taken){ taken.columns | column, taken.falling | falling, taken.rising | rising,
                  taken.has_attack | (attacks != 0) };
}

static inline void
place (BruteForce *self)
{
  guint depth = self->depth++;

  self->taken[depth + 1] = add_queen (self, self->taken[depth], depth);
  self->places[depth + 1] = 0;
  if (self->depth == self->n_levels && !self->taken[self->depth].has_attack)
    self->state = NQ_SEARCH_SOLVED;
}

static inline void
pass_square (BruteForce *self)
{
  if (++self->places[self->depth] == self->size && self->depth == 0)
    self->state = NQ_SEARCH_EXHAUSTED;
}

static inline void
take_back (BruteForce *self)
{
  self->depth--;
  self->backtracks++;
  pass_square (self);
}

static NqSearchState
advance (gpointer data, guint64 budget)
{
  BruteForce *self = data;

  for (; self->state == NQ_SEARCH_RUNNING && budget > 0; budget--)
    {
      if (self->depth == self->n_levels || self->places[self->depth] == self->size)
        {
          take_back (self);
          continue;
        }

      self->tries++;
      if (nq_bits_contain (self->uncrossed[self->depth], self->places[self->depth]))
        place (self);
      else
        pass_square (self);
    }

  return self->state;
}

static void
leave_solution (gpointer data)
{
  BruteForce *self = data;

  self->state = NQ_SEARCH_RUNNING;
  take_back (self);
}

/* The path is a number, with a digit for each row. It says how many boards came before. */
static guint64
count_boards (const BruteForce *self)
{
  guint64 count = 0;

  for (guint depth = 0; depth < self->n_levels; depth++)
    {
      guint64 passed = depth <= self->depth ? nq_bits_below (self->places[depth]) : 0;

      count = count * nq_bits_count (self->uncrossed[depth]) +
              nq_bits_count (self->uncrossed[depth] & passed);
    }

  return count + (self->depth == self->n_levels);
}

static NqSearchStats
get_stats (gconstpointer data)
{
  const BruteForce *self = data;

  return (NqSearchStats){
    .tries = self->tries,
    .placements = self->backtracks + self->depth,
    .backtracks = self->backtracks,
    .boards = count_boards (self),
  };
}

static NqStep
get_step (gconstpointer data)
{
  const BruteForce *self = data;
  guint depth = self->depth;
  guint next = self->places[depth];

  if (next > 0 && !nq_bits_contain (self->uncrossed[depth], next - 1))
    return (NqStep){
      .kind = NQ_STEP_FAIL_CROSSED,
      .square = { self->lines[depth], next - 1 },
      .dead_end = next == self->size,
    };

  if (next > 0)
    return (NqStep){
      .kind = NQ_STEP_TAKE_BACK,
      .square = { self->lines[depth], next - 1 },
      .blocked_line = self->lines[depth + 1],
      .dead_end = next == self->size,
      .fails_test = depth + 1 == self->n_levels && self->taken[depth + 1].has_attack,
    };

  if (depth == 0)
    return (NqStep){ .kind = NQ_STEP_NONE };

  return (NqStep){
    .kind = NQ_STEP_PLACE,
    .square = { self->lines[depth - 1], self->places[depth - 1] },
    .fails_test = depth == self->n_levels && self->taken[depth].has_attack,
    .reason = NQ_REASON_NEXT,
  };
}

static void
get_path (gconstpointer data, NqPath *path)
{
  const BruteForce *self = data;

  path->depth = self->depth;
  for (guint depth = 0; depth <= self->depth; depth++)
    path->levels[depth] =
        (NqPathLevel){ self->lines[depth], self->places[depth], self->uncrossed[depth] };
}

static void
go_to_node (gpointer data, const NqNodeAddress *node, NqSearchStats stats)
{
  BruteForce *self = data;

  for (guint depth = 0; depth < node->depth; depth++)
    {
      self->places[depth] = node->places[depth];
      place (self);
    }
  self->tries = stats.tries;
  self->backtracks = stats.backtracks;
}

static NqBranching
branch (const NqNodeBoard *node)
{
  guint line = nq_bits_first (node->open_lines);

  return (NqBranching){ line, nq_bits_below (node->size),
                        nq_node_board_get_uncrossed (node, line) };
}

/* All nodes of a level have as many children, and the solutions are those of backtracking. */
static gboolean
count_levels (const NqNodeBoard *node, guint64 most, NqLevelCounts *counts)
{
  NqLevelCounts pruned = { 0 };
  guint depth = 0;

  counts->nodes[0] = 1;
  for (guint64 left = node->open_lines; left != 0; left &= left - 1, depth++)
    {
      guint n_children = nq_bits_count (nq_node_board_get_uncrossed (node, nq_bits_first (left)));

      counts->tries += counts->nodes[depth] * node->size;
      counts->leaves[depth] = n_children == 0 ? counts->nodes[depth] : 0;
      counts->nodes[depth + 1] = counts->nodes[depth] * n_children;
    }
  counts->leaves[depth] = counts->nodes[depth];

  if (!node->has_attack)
    nq_method_backtrack.count_levels (node, G_MAXUINT64, &pruned);
  counts->solutions = pruned.solutions;

  return TRUE;
}

const NqMethod nq_method_brute_force = {
  .id = "brute-force",
  .name = N_ ("Brute Force"),
  .summary = N_ ("Puts a queen in every row, and tests only the full board."),
  .max_size = NQ_MAX_BRUTE_FORCE_SIZE,
  .searches = TRUE,
  .takes_position = TRUE,
  .tests_full_boards = TRUE,
  .slice = 1 << 18,
  .state_size = sizeof (BruteForce),
  .init = init,
  .advance = advance,
  .leave_solution = leave_solution,
  .get_stats = get_stats,
  .get_step = get_step,
  .get_path = get_path,
  .go_to_node = go_to_node,
  .branch = branch,
  .count_levels = count_levels,
};
