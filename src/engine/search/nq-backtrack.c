/* Backtracking: one queen in each row, columns from left to right, and back at a dead end.
 *
 * The textbook tests one square at a time. Here a mask gives a row's safe squares at
 * once, and the failed tries in between are never made, yet the figures are the
 * textbook's: a row is left only after all of its squares were tried, so
 *
 *   tries = size × backtracks + the squares up to each standing queen + next_column
 *
 * and the inner loop has nothing to count but backtracks. Where there are vectors, a kernel counts
 * those of a whole subtree, provided that it holds no solution.
 *
 * From a position, the rows that have a starting queen are passed over. So a depth is not always
 * the number of its row.
 */

#include "nq-bits.h"
#include "nq-kernels.h"
#include "nq-method.h"

/* Subtrees with fewer rows do not fill the kernel's vectors, and those with more seldom fit it. */
#define FEWEST_ROWS_OF_SUBTREE 8
#define MOST_ROWS_OF_SUBTREE 16

/* Where solutions are close together, the kernel would meet one in most subtrees. */
#define BACKTRACKS_BEFORE_KERNEL 2000

/**
 * Row:
 * @free_columns: the columns with no queen above this row
 * @falling: the squares attacked from the upper left
 * @rising: the squares attacked from the upper right
 * @safe: the safe squares, from this row's queen or its next try onwards
 *
 * One row as masks, with bit 0 for the leftmost column.
 */
typedef struct
{
  guint64 free_columns;
  guint64 falling;
  guint64 rising;
  guint64 safe;
} Row;

typedef struct
{
  NqSearchState state;
  guint size;
  guint n_levels;    /* how many queens there are to place */
  guint depth;       /* how many of those stand */
  guint next_column; /* the next square to try, in the open row below those */
  guint64 backtracks;
  guint64 n_solutions_left; /* backtracks from a full board, which has no row to try */
  guint64 backtracks_at_solution;
  NqSubtreeKernel *count_subtree; /* or %NULL */
  gboolean has_start;

  /* By depth */
  Row rows[NQ_MAX_BACKTRACK_SIZE + 1];
  guint8 lines[NQ_MAX_BACKTRACK_SIZE + 1];    /* the row's number; the size after the last */
  guint64 allowed[NQ_MAX_BACKTRACK_SIZE + 1]; /* the squares that the position leaves it */
} Backtrack;

static inline guint64
lowest_bit (guint64 mask)
{
  return mask & -mask;
}

/* The row that follows once @row, at @depth, has a queen on its first safe square. */
static inline Row
row_below (const Backtrack *self, Row row, gsize depth, gboolean has_start)
{
  guint n_passed = has_start ? self->lines[depth + 1] - self->lines[depth] - 1U : 0;
  guint64 queen = lowest_bit (row.safe);
  Row below = {
    .free_columns = row.free_columns ^ queen,
    .falling = (row.falling | queen) << 1 << n_passed,
    .rising = (row.rising | queen) >> 1 >> n_passed,
  };

  below.safe = below.free_columns & ~(below.falling | below.rising);
  if (has_start)
    below.safe &= self->allowed[depth + 1];

  return below;
}

static void
init (gpointer data, const NqSearchOptions *options)
{
  Backtrack *self = data;
  NqSimd simd = nq_simd_get_best ();
  NqNodeBoard root;

  self->size = options->size;
  self->has_start = options->start != NULL;
  if (simd != NQ_SIMD_NONE && self->size <= NQ_MAX_SUBTREE_SIZE && !self->has_start)
    self->count_subtree = nq_kernels_get (simd)->count_subtree;

  nq_node_board_init (&root, options);
  for (guint64 left = root.open_lines; left != 0; left &= left - 1)
    {
      self->lines[self->n_levels] = (guint8) nq_bits_first (left);
      self->allowed[self->n_levels++] = root.safe[nq_bits_first (left)];
    }
  self->lines[self->n_levels] = (guint8) self->size;

  self->rows[0].free_columns = nq_bits_below (self->size);
  self->rows[0].safe = self->allowed[0];
}

/* @column is a safe square of the first empty row, and the next to be tried. */
static void
place (Backtrack *self, guint column)
{
  Row *row = &self->rows[self->depth];

  row->safe &= G_MAXUINT64 << column;
  row[1] = row_below (self, *row, self->depth, self->has_start);
  self->next_column = 0;
  if (++self->depth == self->n_levels)
    self->state = NQ_SEARCH_SOLVED;
}

static void
take_back (Backtrack *self)
{
  Row *row = &self->rows[--self->depth];

  self->next_column = nq_bits_first (row->safe) + 1;
  row->safe &= row->safe - 1;
  self->backtracks++;
}

static void
notice_exhaustion (Backtrack *self)
{
  if (self->depth == 0 && self->next_column == self->size)
    self->state = NQ_SEARCH_EXHAUSTED;
}

static void
take_one_step (Backtrack *self)
{
  if (self->next_column == self->size)
    take_back (self);
  else if (self->rows[self->depth].safe >> self->next_column & 1)
    place (self, self->next_column);
  else
    self->next_column++;

  notice_exhaustion (self);
}

/* The backtracks from @row on, at @depth, or 0 if they must be made one by one. */
static inline guint64
count_subtree (const Backtrack *self, Row row, guint depth, guint64 most)
{
  guint n_rows = self->size - depth;

  if (n_rows < FEWEST_ROWS_OF_SUBTREE || n_rows > MOST_ROWS_OF_SUBTREE)
    return 0;

  return self->count_subtree ((guint32) row.free_columns, (guint32) row.falling,
                              (guint32) row.rising, (guint32) row.safe, most);
}

/* Runs until the end, or until just after @allowed more backtracks. */
G_ALWAYS_INLINE static inline void
advance_by_masks (Backtrack *self, guint64 allowed, gboolean with_kernel, gboolean has_start)
{
  const Row *full = &self->rows[self->n_levels];
  Row *top = &self->rows[self->depth];
  Row row = *top;
  guint64 left = allowed;

  for (;;)
    {
      while (row.safe != 0)
        {
          guint64 n_skipped =
              with_kernel ? count_subtree (self, row, (guint) (top - self->rows), left - 1) : 0;

          left -= n_skipped;
          if (n_skipped > 0)
            break;

          *top = row;
          row = row_below (self, row, (gsize) (top - self->rows), has_start);
          top++;
        }

      if (top == full || top == self->rows || left == 1)
        break;

      row = *--top;
      row.safe &= row.safe - 1;
      left--;
    }

  *top = row;
  self->depth = (guint) (top - self->rows);
  self->backtracks += allowed - left;
  self->next_column = 0;

  if (self->depth == self->n_levels)
    self->state = NQ_SEARCH_SOLVED;
  else if (self->depth == 0)
    self->next_column = self->size;
  else
    take_back (self);

  notice_exhaustion (self);
}

/* Of the queen at @depth, which stands. */
static guint
get_column (const Backtrack *self, guint depth)
{
  return nq_bits_first (self->rows[depth].safe);
}

static NqSearchStats
get_stats (gconstpointer data)
{
  const Backtrack *self = data;
  NqSearchStats stats = {
    .tries = (self->backtracks - self->n_solutions_left) * self->size + self->next_column,
    .placements = self->backtracks + self->depth,
    .backtracks = self->backtracks,
  };

  for (guint depth = 0; depth < self->depth; depth++)
    stats.tries += get_column (self, depth) + 1;

  return stats;
}

static NqSearchState
advance (gpointer data, guint64 budget)
{
  Backtrack *self = data;
  /* A backtrack stands for size + 1 steps, and the standing queens for at most this many. */
  guint64 margin = (guint64) self->size * (self->size + 1);

  while (self->state == NQ_SEARCH_RUNNING && budget > 2 * margin)
    {
      guint64 before = nq_search_stats_count_steps (get_stats (self));
      guint64 allowed = (budget - margin) / (self->size + 1);

      if (self->has_start)
        advance_by_masks (self, allowed, FALSE, TRUE);
      else if (self->count_subtree != NULL &&
               self->backtracks - self->backtracks_at_solution >= BACKTRACKS_BEFORE_KERNEL)
        advance_by_masks (self, allowed, TRUE, FALSE);
      else
        advance_by_masks (self, MIN (allowed, BACKTRACKS_BEFORE_KERNEL), FALSE, FALSE);
      budget -= nq_search_stats_count_steps (get_stats (self)) - before;
    }

  for (; self->state == NQ_SEARCH_RUNNING && budget > 0; budget--)
    take_one_step (self);

  return self->state;
}

static void
leave_solution (gpointer data)
{
  Backtrack *self = data;

  self->state = NQ_SEARCH_RUNNING;
  self->n_solutions_left++;
  self->backtracks_at_solution = self->backtracks;
  take_back (self);
  notice_exhaustion (self);
}

static guint64
get_options (const Backtrack *self, guint depth)
{
  const Row *row = &self->rows[depth];

  return row->free_columns & ~(row->falling | row->rising) & self->allowed[depth];
}

/* The last step is not stored. If the square before the next try is safe, its queen has just been
 * taken back; otherwise it has just been tried and found attacked. */
static NqStep
get_step (gconstpointer data)
{
  const Backtrack *self = data;
  guint depth = self->depth;

  if (self->next_column > 0)
    return (NqStep){
      .kind = nq_bits_contain (get_options (self, depth), self->next_column - 1)
                  ? NQ_STEP_TAKE_BACK
                  : NQ_STEP_FAIL_ATTACKED,
      .square = { self->lines[depth], self->next_column - 1 },
      .blocked_line = self->lines[depth + 1],
      .dead_end = self->next_column == self->size,
      .ruled_out = NQ_RULED_OUT_PASSED,
    };

  if (depth == 0)
    return (NqStep){ .kind = NQ_STEP_NONE };

  return (NqStep){
    .kind = NQ_STEP_PLACE,
    .square = { self->lines[depth - 1], get_column (self, depth - 1) },
    .ruled_out = NQ_RULED_OUT_PASSED,
  };
}

static void
get_path (gconstpointer data, NqPath *path)
{
  const Backtrack *self = data;

  path->depth = self->depth;
  for (guint depth = 0; depth <= self->depth; depth++)
    path->levels[depth] = (NqPathLevel){
      .line = self->lines[depth],
      .place = depth < self->depth ? get_column (self, depth) : self->next_column,
      .options = get_options (self, depth),
    };
}

static void
go_to_node (gpointer data, const NqNodeAddress *node, NqSearchStats stats)
{
  Backtrack *self = data;

  for (guint depth = 0; depth < node->depth; depth++)
    place (self, node->places[depth]);
  self->backtracks = stats.backtracks;
  self->n_solutions_left = stats.solutions;
}

static NqBranching
branch (const NqNodeBoard *node)
{
  guint line = nq_bits_first (node->open_lines);

  return (NqBranching){ line, nq_bits_below (node->size), node->safe[line] };
}

static gboolean
count_levels (const NqNodeBoard *node, guint64 most, NqLevelCounts *counts)
{
  guint n_levels = nq_bits_count (node->open_lines);

  if (!nq_kernels_get (nq_simd_get_best ())->count_levels (node, most, counts))
    return FALSE;

  for (guint depth = 0; depth < n_levels; depth++)
    counts->tries += counts->nodes[depth] * node->size;
  counts->solutions = counts->nodes[n_levels];

  return TRUE;
}

const NqMethod nq_method_backtrack = {
  .id = "backtrack",
  .name = N_ ("Backtracking"),
  .summary = N_ ("Takes the first safe square, and goes back at a dead end."),
  .max_size = NQ_MAX_BACKTRACK_SIZE,
  .searches = TRUE,
  .takes_position = TRUE,
  .slice = NQ_STEPS_PER_SLICE,
  .state_size = sizeof (Backtrack),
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
