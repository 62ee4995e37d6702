/* Forward checking. Every open row keeps its safe squares, and the row with the fewest is
 * filled next. A square is refused if a queen there would leave some row with none.
 */

#include "nq-bits.h"
#include "nq-method.h"

typedef struct
{
  guint size;
  NqSearchState state;
  NqSearchStats stats;
  NqStep step;
  NqPath path;
  guint64 open_rows;
  guint64 safe[NQ_MAX_BACKTRACK_SIZE]; /* of the open rows */
} Fewest;

static NqSquare
get_square (const NqPathLevel *level)
{
  return (NqSquare){ level->line, level->place };
}

static guint64
get_untried (const NqPathLevel *level)
{
  return level->options & ~nq_bits_below (level->place);
}

static void
add_queen (Fewest *self, NqSquare queen)
{
  self->open_rows ^= nq_bit (queen.row);
  for (guint row = 0; row < self->size; row++)
    self->safe[row] &= ~nq_bits_attacked_in_row (queen, row);
}

/* Starting over at each take-back keeps the state small, and a timeline holds many. */
static void
recompute_safe_squares (Fewest *self)
{
  self->open_rows = nq_bits_below (self->size);
  for (guint row = 0; row < self->size; row++)
    self->safe[row] = nq_bits_below (self->size);

  for (guint depth = 0; depth < self->path.depth; depth++)
    add_queen (self, get_square (&self->path.levels[depth]));
}

/* Among equals, the topmost. */
static void
open_tightest_row (Fewest *self)
{
  guint best = nq_bits_first (self->open_rows);

  for (guint row = best + 1; row < self->size; row++)
    if (nq_bits_contain (self->open_rows, row) &&
        nq_bits_count (self->safe[row]) < nq_bits_count (self->safe[best]))
      best = row;

  self->path.levels[self->path.depth] = (NqPathLevel){ .line = best, .options = self->safe[best] };
}

static gboolean
find_blocked_row (const Fewest *self, NqSquare queen, guint *blocked)
{
  for (guint row = 0; row < self->size; row++)
    if (row != queen.row && nq_bits_contain (self->open_rows, row) &&
        (self->safe[row] & ~nq_bits_attacked_in_row (queen, row)) == 0)
      {
        *blocked = row;
        return TRUE;
      }

  return FALSE;
}

static void
pass_square (Fewest *self, NqPathLevel *level)
{
  level->place++;
  self->step.dead_end = get_untried (level) == 0;
  if (self->step.dead_end && self->path.depth == 0)
    self->state = NQ_SEARCH_EXHAUSTED;
}

static void
try_next_square (Fewest *self, NqPathLevel *level)
{
  level->place = nq_bits_first (get_untried (level));
  self->stats.tries++;
  self->step = (NqStep){
    .kind = NQ_STEP_PLACE,
    .square = get_square (level),
    .n_options = nq_bits_count (level->options),
    .reason = NQ_REASON_FEWEST_OPTIONS,
    .ruled_out = NQ_RULED_OUT_ALL,
  };

  if (find_blocked_row (self, self->step.square, &self->step.blocked_line))
    {
      self->step.kind = NQ_STEP_FAIL_BLOCKING;
      pass_square (self, level);
      return;
    }

  self->stats.placements++;
  add_queen (self, self->step.square);
  if (++self->path.depth == self->size)
    self->state = NQ_SEARCH_SOLVED;
  else
    open_tightest_row (self);
}

static void
take_back (Fewest *self)
{
  NqPathLevel *level = &self->path.levels[--self->path.depth];

  self->stats.backtracks++;
  self->step = (NqStep){
    .kind = NQ_STEP_TAKE_BACK,
    .square = get_square (level),
    .blocked_line = level[1].line,
    .ruled_out = NQ_RULED_OUT_ALL,
  };
  recompute_safe_squares (self);
  pass_square (self, level);
}

static void
init (gpointer data, const NqSearchOptions *options)
{
  Fewest *self = data;

  self->size = options->size;
  recompute_safe_squares (self);
  open_tightest_row (self);
}

static NqSearchState
advance (gpointer data, guint64 budget)
{
  Fewest *self = data;

  for (; self->state == NQ_SEARCH_RUNNING && budget > 0; budget--)
    {
      NqPathLevel *level = &self->path.levels[self->path.depth];

      if (get_untried (level) != 0)
        try_next_square (self, level);
      else
        take_back (self);
    }

  return self->state;
}

static void
leave_solution (gpointer data)
{
  Fewest *self = data;

  self->state = NQ_SEARCH_RUNNING;
  take_back (self);
  self->step.blocked_line = self->size;
}

static NqSearchStats
get_stats (gconstpointer self)
{
  return ((const Fewest *) self)->stats;
}

static NqStep
get_step (gconstpointer self)
{
  return ((const Fewest *) self)->step;
}

static void
get_path (gconstpointer self, NqPath *path)
{
  *path = ((const Fewest *) self)->path;
}

const NqMethod nq_method_fewest = {
  .id = "fewest",
  .name = N_ ("Fewest Options First"),
  .summary = N_ ("Fills the line with the fewest safe squares, and checks ahead."),
  .mark = { 4, TRUE, 0x1A5FB4, 0x99C1F1 },
  .max_size = NQ_MAX_BACKTRACK_SIZE,
  .searches = TRUE,
  .chooses_lines = TRUE,
  .slice = 1 << 10,
  .state_size = sizeof (Fewest),
  .init = init,
  .advance = advance,
  .leave_solution = leave_solution,
  .get_stats = get_stats,
  .get_step = get_step,
  .get_path = get_path,
};
