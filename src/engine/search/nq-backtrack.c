/* The textbook tests one square at a time. Here a mask gives a row's safe squares at
 * once, and the failed tries in between are never made, yet the figures are the
 * textbook's: a row is left only after all of its squares were tried, so
 *
 *   tries = size × backtracks + the squares up to each standing queen + next_column
 *
 * and the inner loop has nothing to count but backtracks.
 */

#include "nq-backtrack.h"

#include "nq-bits.h"
#include "nq-method.h"

static inline guint64
lowest_bit (guint64 mask)
{
  return mask & -mask;
}

/* The row that follows once @row has a queen on its first safe square. */
static inline NqBacktrackRow
row_below (NqBacktrackRow row)
{
  guint64 queen = lowest_bit (row.safe);
  NqBacktrackRow below = {
    .free_columns = row.free_columns ^ queen,
    .falling = (row.falling | queen) << 1,
    .rising = (row.rising | queen) >> 1,
  };

  below.safe = below.free_columns & ~(below.falling | below.rising);

  return below;
}

/**
 * nq_backtrack_init:
 *
 * Starts on an empty board.
 */
void
nq_backtrack_init (NqBacktrack *self, guint size)
{
  g_return_if_fail (size >= 1 && size <= NQ_MAX_BACKTRACK_SIZE);

  *self = (NqBacktrack){ .state = NQ_SEARCH_RUNNING, .size = size };
  self->rows[0].free_columns = nq_bits_below (size);
  self->rows[0].safe = self->rows[0].free_columns;
}

/* @column is a safe square of the first empty row, and the next to be tried. */
static void
place (NqBacktrack *self, guint column)
{
  NqBacktrackRow *row = &self->rows[self->depth];

  row->safe &= G_MAXUINT64 << column;
  row[1] = row_below (*row);
  self->next_column = 0;
  if (++self->depth == self->size)
    self->state = NQ_SEARCH_SOLVED;
}

static void
take_back (NqBacktrack *self)
{
  NqBacktrackRow *row = &self->rows[--self->depth];

  self->next_column = nq_bits_first (row->safe) + 1;
  row->safe &= row->safe - 1;
  self->backtracks++;
}

static void
notice_exhaustion (NqBacktrack *self)
{
  if (self->depth == 0 && self->next_column == self->size)
    self->state = NQ_SEARCH_EXHAUSTED;
}

static void
take_one_step (NqBacktrack *self)
{
  if (self->next_column == self->size)
    take_back (self);
  else if (self->rows[self->depth].safe >> self->next_column & 1)
    place (self, self->next_column);
  else
    self->next_column++;

  notice_exhaustion (self);
}

/* Runs until the end, or until just after @allowed more backtracks. */
static void
sprint (NqBacktrack *self, guint64 allowed)
{
  NqBacktrackRow *top = &self->rows[self->depth];
  NqBacktrackRow row = *top;
  guint64 left = allowed;

  for (;;)
    {
      while (row.safe != 0)
        {
          *top++ = row;
          row = row_below (row);
        }

      if (row.free_columns == 0 || top == self->rows || left == 1)
        break;

      row = *--top;
      row.safe &= row.safe - 1;
      left--;
    }

  *top = row;
  self->depth = (guint) (top - self->rows);
  self->backtracks += allowed - left;
  self->next_column = 0;

  if (self->depth == self->size)
    self->state = NQ_SEARCH_SOLVED;
  else if (self->depth == 0)
    self->next_column = self->size;
  else
    take_back (self);

  notice_exhaustion (self);
}

static guint64
count_steps (const NqBacktrack *self)
{
  return nq_search_stats_count_steps (nq_backtrack_get_stats (self));
}

/**
 * nq_backtrack_advance:
 *
 * Takes exactly @budget steps, or fewer if the search ends first.
 *
 * Returns: the state after them
 */
NqSearchState
nq_backtrack_advance (NqBacktrack *self, guint64 budget)
{
  /* A backtrack stands for size + 1 steps, and the standing queens for at most this many. */
  guint64 margin = (guint64) self->size * (self->size + 1);

  while (self->state == NQ_SEARCH_RUNNING && budget > 2 * margin)
    {
      guint64 before = count_steps (self);

      sprint (self, (budget - margin) / (self->size + 1));
      budget -= count_steps (self) - before;
    }

  for (; self->state == NQ_SEARCH_RUNNING && budget > 0; budget--)
    take_one_step (self);

  return self->state;
}

/**
 * get_column:
 * @row: less than the depth
 *
 * Returns: the column of that row's queen
 */
static guint
get_column (const NqBacktrack *self, guint row)
{
  return nq_bits_first (self->rows[row].safe);
}

NqSearchStats
nq_backtrack_get_stats (const NqBacktrack *self)
{
  NqSearchStats stats = {
    .tries = self->backtracks * self->size + self->next_column,
    .placements = self->backtracks + self->depth,
    .backtracks = self->backtracks,
  };

  for (guint row = 0; row < self->depth; row++)
    stats.tries += get_column (self, row) + 1;

  return stats;
}

static guint64
get_options (const NqBacktrackRow *row)
{
  return row->free_columns & ~(row->falling | row->rising);
}

static gpointer
create (const NqSearchOptions *options)
{
  NqBacktrack *self = g_new0 (NqBacktrack, 1);

  nq_backtrack_init (self, options->size);

  return self;
}

static gpointer
copy (gconstpointer self)
{
  return g_memdup2 (self, sizeof (NqBacktrack));
}

static NqSearchState
advance (gpointer self, guint64 budget)
{
  return nq_backtrack_advance (self, budget);
}

static NqSearchStats
get_stats (gconstpointer self)
{
  return nq_backtrack_get_stats (self);
}

/* A square that has just been passed was attacked, or else it had the queen that was taken back. */
static NqStep
get_step (gconstpointer data)
{
  const NqBacktrack *self = data;
  guint row = self->depth;

  if (self->next_column > 0)
    return (NqStep){
      .kind = nq_bits_contain (get_options (&self->rows[row]), self->next_column - 1)
                  ? NQ_STEP_TAKE_BACK
                  : NQ_STEP_FAIL_ATTACKED,
      .square = { row, self->next_column - 1 },
      .blocked_line = row + 1,
      .dead_end = self->next_column == self->size,
      .ruled_out = NQ_RULED_OUT_PASSED,
    };

  if (row == 0)
    return (NqStep){ .kind = NQ_STEP_NONE };

  return (NqStep){
    .kind = NQ_STEP_PLACE,
    .square = { row - 1, get_column (self, row - 1) },
    .ruled_out = NQ_RULED_OUT_PASSED,
  };
}

static void
get_path (gconstpointer data, NqPath *path)
{
  const NqBacktrack *self = data;

  path->depth = self->depth;
  for (guint row = 0; row <= self->depth; row++)
    path->levels[row] = (NqPathLevel){
      .line = row,
      .place = row < self->depth ? get_column (self, row) : self->next_column,
      .options = get_options (&self->rows[row]),
    };
}

const NqMethod nq_method_backtrack = {
  .id = "backtrack",
  .name = N_ ("Backtracking"),
  .summary = N_ ("Takes the first safe square, and goes back at a dead end."),
  .max_size = NQ_MAX_BACKTRACK_SIZE,
  .searches = TRUE,
  .slice = NQ_STEPS_PER_SLICE,
  .create = create,
  .copy = copy,
  .free = g_free,
  .advance = advance,
  .get_stats = get_stats,
  .get_step = get_step,
  .get_path = get_path,
};
