/* Forward checking. Every open row keeps its safe squares, and the row with the fewest is
 * filled next. A square is refused if a queen there would leave some row with none.
 */

#include "nq-bits.h"
#include "nq-method.h"

typedef struct
{
  NqSearchState state;
  NqSearchStats stats;
  NqStep step;
  NqPath path;
  NqNodeBoard root;
  NqNodeBoard node; /* the end of the path */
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

/* Starting over at each take-back keeps the state small, and a timeline holds many. */
static void
recompute_safe_squares (Fewest *self)
{
  self->node = self->root;
  for (guint depth = 0; depth < self->path.depth; depth++)
    nq_node_board_place (&self->node, self->path.levels[depth].line, self->path.levels[depth].place,
                         &self->node);
}

static void
open_tightest_row (Fewest *self)
{
  guint row = nq_node_board_find_tightest_line (&self->node);

  self->path.levels[self->path.depth] =
      (NqPathLevel){ .line = row, .options = self->node.safe[row] };
}

static gboolean
find_blocked_row (const NqNodeBoard *node, NqSquare queen, guint *blocked)
{
  for (guint64 left = node->open_lines & ~nq_bit (queen.row); left != 0; left &= left - 1)
    {
      guint row = nq_bits_first (left);

      if ((node->safe[row] & ~nq_bits_attacked_in_row (queen, row)) == 0)
        {
          *blocked = row;
          return TRUE;
        }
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

  if (find_blocked_row (&self->node, self->step.square, &self->step.blocked_line))
    {
      self->step.kind = NQ_STEP_FAIL_BLOCKING;
      pass_square (self, level);
      return;
    }

  self->stats.placements++;
  self->path.depth++;
  nq_node_board_place (&self->node, level->line, level->place, &self->node);
  if (self->node.open_lines == 0)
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

  nq_node_board_init (&self->root, options);
  self->node = self->root;
  if (self->root.open_lines == 0)
    return;

  open_tightest_row (self);
  if (self->path.levels[0].options == 0)
    self->state = NQ_SEARCH_EXHAUSTED;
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
  self->step.blocked_line = self->root.size;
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

static void
go_to_node (gpointer data, const NqNodeAddress *node, NqSearchStats stats)
{
  Fewest *self = data;

  for (guint depth = 0; depth < node->depth; depth++)
    {
      self->path.levels[depth].place = node->places[depth];
      try_next_square (self, &self->path.levels[depth]);
    }
  self->stats = stats;
}

/* A queen attacks three squares of another row at most. */
static gboolean
can_be_blocked (guint64 safe)
{
  for (guint i = 0; i < 3; i++)
    safe &= safe - 1;

  return safe == 0;
}

static NqBranching
branch (const NqNodeBoard *node)
{
  guint row = nq_node_board_find_tightest_line (node);
  NqBranching branching = { row, node->safe[row], node->safe[row] };

  for (guint64 others = node->open_lines ^ nq_bit (row); others != 0; others &= others - 1)
    {
      guint other = nq_bits_first (others);
      guint64 blocking = G_MAXUINT64;

      if (!can_be_blocked (node->safe[other]))
        continue;

      /* The squares of the row that attack every safe square of the other. */
      for (guint64 left = node->safe[other]; left != 0; left &= left - 1)
        blocking &= nq_bits_attacked_in_row ((NqSquare){ other, nq_bits_first (left) }, row);
      branching.placed &= ~blocking;
    }

  return branching;
}

const NqMethod nq_method_fewest = {
  .id = "fewest",
  .name = N_ ("Fewest Options First"),
  .summary = N_ ("Fills the line with the fewest safe squares, and checks ahead."),
  .max_size = NQ_MAX_BACKTRACK_SIZE,
  .searches = TRUE,
  .takes_position = TRUE,
  .chooses_lines = TRUE,
  .slice = 1 << 10,
  .state_size = sizeof (Fewest),
  .init = init,
  .advance = advance,
  .leave_solution = leave_solution,
  .get_stats = get_stats,
  .get_step = get_step,
  .get_path = get_path,
  .go_to_node = go_to_node,
  .branch = branch,
};
