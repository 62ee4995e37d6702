/* Runs any method behind one interface, and transposes it where it is to fill columns. */

#include "nq-search.h"

#include "nq-attacks.h"

/* From a position a repair looks at every cross of its row, and takes about so much longer. */
#define REPAIR_SLOWDOWN 32

#define SLICES_OF_QUICK_SEARCH 32

struct _NqSearch
{
  NqSearchOptions options;
  NqSearchState state;
  guint64 n_solutions;
  gboolean starts_attacked;
  gpointer data; /* the method's own */
};

/* A position may be lost or full before any step. */
static NqSearchState
judge_start (NqSearch *self)
{
  g_autoptr (NqAttacks) attacks = nq_attacks_new (self->options.start);

  self->starts_attacked = nq_attacks_get_verdict (attacks) == NQ_VERDICT_ATTACKED;
  if (self->starts_attacked)
    return NQ_SEARCH_EXHAUSTED;
  if (nq_attacks_get_verdict (attacks) == NQ_VERDICT_SOLVED)
    return NQ_SEARCH_SOLVED;

  return self->options.method->advance (self->data, 0);
}

/**
 * nq_search_new:
 * @options: with a size and a position that its method takes
 *
 * Returns: (transfer full): a search that has taken no step yet
 */
NqSearch *
nq_search_new (NqSearchOptions options)
{
  NqSearch *self;

  g_return_val_if_fail (options.size >= 1, NULL);
  g_return_val_if_fail (options.size <= options.method->max_size, NULL);
  g_return_val_if_fail (options.start == NULL || options.method->takes_position, NULL);
  g_return_val_if_fail (options.start == NULL || options.size <= NQ_MAX_PLAY_SIZE, NULL);

  if (!nq_method_has_tree (options.method))
    options.fill = NQ_FILL_ROWS;

  self = g_new0 (NqSearch, 1);
  self->options = options;
  self->data = g_malloc0 (options.method->state_size);
  options.method->init (self->data, &options);

  if (options.start != NULL)
    {
      nq_board_ref (options.start);
      self->state = judge_start (self);
      self->n_solutions = self->state == NQ_SEARCH_SOLVED;
    }

  return self;
}

/**
 * nq_search_new_at_node:
 * @options: of a tree search
 * @stats: its figures once it has placed @node, with only the solutions before that
 *
 * Returns: (transfer full): the search at that step, without having taken those before
 */
NqSearch *
nq_search_new_at_node (NqSearchOptions options, const NqNodeAddress *node, NqSearchStats stats)
{
  NqSearch *self = nq_search_new (options);

  if (node->depth == 0)
    return self;

  options.method->go_to_node (self->data, node, stats);
  self->n_solutions = stats.solutions;
  nq_search_advance (self, 0);

  return self;
}

NqSearch *
nq_search_copy (const NqSearch *self)
{
  NqSearch *copy = g_memdup2 (self, sizeof *self);

  copy->data = g_memdup2 (self->data, self->options.method->state_size);
  if (self->options.method->unshare != NULL)
    self->options.method->unshare (copy->data);
  if (self->options.start != NULL)
    nq_board_ref (self->options.start);

  return copy;
}

void
nq_search_free (NqSearch *self)
{
  if (self->options.method->clear != NULL)
    self->options.method->clear (self->data);
  g_clear_pointer (&self->options.start, nq_board_unref);
  g_free (self->data);
  g_free (self);
}

/**
 * nq_search_advance:
 *
 * Takes exactly @budget steps, or fewer if the search ends first.
 *
 * Returns: the state after them
 */
NqSearchState
nq_search_advance (NqSearch *self, guint64 budget)
{
  if (self->state != NQ_SEARCH_RUNNING)
    return self->state;

  self->state = self->options.method->advance (self->data, budget);
  self->n_solutions += self->state == NQ_SEARCH_SOLVED;

  return self->state;
}

/**
 * nq_search_starts_attacked:
 *
 * Returns: whether its starting queens attack each other. It then has no step, and no tree
 */
gboolean
nq_search_starts_attacked (const NqSearch *self)
{
  return self->starts_attacked;
}

/**
 * nq_search_can_go_on:
 *
 * Returns: whether there is another step. Only a tree search has any after a solution
 */
gboolean
nq_search_can_go_on (const NqSearch *self)
{
  if (self->state != NQ_SEARCH_SOLVED)
    return self->state == NQ_SEARCH_RUNNING;

  return nq_method_has_tree (self->options.method) &&
         nq_search_options_count_levels (self->options) > 0;
}

/**
 * nq_search_has_gone_on:
 *
 * Returns: whether it has been taken past a solution
 */
gboolean
nq_search_has_gone_on (const NqSearch *self)
{
  return self->n_solutions > (self->state == NQ_SEARCH_SOLVED ? 1 : 0);
}

/**
 * nq_search_go_on:
 *
 * Takes exactly @budget steps, past any solutions, or fewer if there are no more.
 */
void
nq_search_go_on (NqSearch *self, guint64 budget)
{
  guint64 goal = nq_search_count_steps (self) + budget;

  while (nq_search_count_steps (self) < goal && nq_search_can_go_on (self))
    {
      if (self->state == NQ_SEARCH_SOLVED)
        {
          self->options.method->leave_solution (self->data);
          self->state = NQ_SEARCH_RUNNING;
        }
      nq_search_advance (self, goal - nq_search_count_steps (self));
    }
}

/**
 * nq_search_passes_filter:
 *
 * Returns: whether the last step is of that kind. A solution, or the end, is of every kind
 */
gboolean
nq_search_passes_filter (const NqSearch *self, NqStepFilter filter)
{
  NqStep step = nq_search_get_step (self);
  gboolean places = step.kind == NQ_STEP_PLACE || step.kind == NQ_STEP_PLACE_ATTACKED ||
                    step.kind == NQ_STEP_REPAIR || step.kind == NQ_STEP_SCATTER;
  gboolean is_stuck = step.dead_end || step.kind == NQ_STEP_RESTART || (places && step.fails_test);

  return filter == NQ_STEPS_ALL || self->state != NQ_SEARCH_RUNNING ||
         (places && filter != NQ_STEPS_DEAD_ENDS) || (is_stuck && filter != NQ_STEPS_PLACEMENTS);
}

/**
 * nq_search_is_quick:
 *
 * One starting queen can turn a moment of backtracking into years. So where no method has been
 * named, the search gets this trial, and the completion engine takes over if it fails. The trial is
 * counted in steps, and ends the same on every machine.
 *
 * Returns: whether it is a tree search that ends within a few hundredths of a second
 */
gboolean
nq_search_is_quick (NqSearchOptions options, NqProgress progress)
{
  g_autoptr (NqSearch) search = NULL;

  if (!nq_method_has_tree (options.method))
    return FALSE;

  search = nq_search_new (options);
  for (guint i = 0; i < SLICES_OF_QUICK_SEARCH && nq_progress_report (progress, 0, 0); i++)
    if (nq_search_advance (search, nq_search_get_slice (search)) != NQ_SEARCH_RUNNING)
      return TRUE;

  return FALSE;
}

guint64
nq_search_get_slice (const NqSearch *self)
{
  const NqMethod *method = self->options.method;

  if (self->options.start != NULL && method == &nq_method_min_conflicts)
    return method->slice / REPAIR_SLOWDOWN;

  return method->slice;
}

/**
 * nq_search_approach_node:
 * @self: (inout): a tree search that will reach @node, and has not yet
 *
 * Advances by a slice, or to the very step that tries @node if that comes first.
 *
 * Returns: whether it is there
 */
gboolean
nq_search_approach_node (NqSearch **self, const NqNodeAddress *node)
{
  guint64 slice = nq_search_get_slice (*self);

  for (guint64 budget = slice; budget > 0; budget /= 2)
    {
      NqSearch *ahead = nq_search_copy (*self);

      nq_search_go_on (ahead, budget);
      if (nq_search_has_reached (ahead, node))
        {
          nq_search_free (ahead);
          continue;
        }

      nq_search_free (*self);
      *self = ahead;
      if (budget == slice)
        return FALSE;
    }

  /* The slice is a power of two, so halving has found the last step before. */
  nq_search_go_on (*self, 1);

  return TRUE;
}

NqSearchOptions
nq_search_get_options (const NqSearch *self)
{
  return self->options;
}

NqSearchState
nq_search_get_state (const NqSearch *self)
{
  return self->state;
}

NqSearchStats
nq_search_get_stats (const NqSearch *self)
{
  NqSearchStats stats = self->options.method->get_stats (self->data);

  stats.solutions = self->n_solutions;

  return stats;
}

guint64
nq_search_count_steps (const NqSearch *self)
{
  return nq_search_stats_count_steps (nq_search_get_stats (self));
}

NqStep
nq_search_get_step (const NqSearch *self)
{
  NqStep step = self->options.method->get_step (self->data);

  step.square = nq_square_on_line (self->options.fill, step.square.row, step.square.column);
  if (step.kind == NQ_STEP_FAIL_ATTACKED && self->options.start != NULL &&
      nq_board_has_cross (self->options.start, step.square))
    step.kind = NQ_STEP_FAIL_CROSSED;

  return step;
}

static NqBoard *
dup_placed_queens (const NqSearch *self)
{
  NqSquare queens[NQ_MAX_BACKTRACK_SIZE];
  NqPath path;

  if (self->options.method->dup_board != NULL)
    return self->options.method->dup_board (self->data);

  nq_search_get_path (self, &path);
  for (guint i = 0; i < path.depth; i++)
    queens[i] = nq_square_on_line (self->options.fill, path.levels[i].line, path.levels[i].place);

  return nq_board_new (self->options.size, (NqSquares){ queens, path.depth });
}

/**
 * nq_search_dup_board:
 *
 * Returns: (transfer full): the queens that it has placed, on its starting position
 */
NqBoard *
nq_search_dup_board (const NqSearch *self)
{
  g_autoptr (NqBoard) placed = dup_placed_queens (self);

  if (self->options.start == NULL)
    return g_steal_pointer (&placed);

  return nq_board_add_queens (self->options.start, nq_board_get_queens (placed));
}

/**
 * nq_search_get_path:
 * @self: a tree search
 */
void
nq_search_get_path (const NqSearch *self, NqPath *path)
{
  self->options.method->get_path (self->data, path);
}

/**
 * nq_path_get_state:
 *
 * A tree search tries the places of each line in rising order, so it meets the nodes in
 * lexicographic order, and its path alone tells which it has met.
 */
NqNodeState
nq_path_get_state (const NqPath *self, const NqNodeAddress *node)
{
  for (guint level = 0; level < node->depth; level++)
    if (level == self->depth || self->levels[level].place != node->places[level])
      return self->levels[level].place > node->places[level] ? NQ_NODE_BEHIND : NQ_NODE_AHEAD;

  return NQ_NODE_HERE;
}

/**
 * nq_path_get_end:
 *
 * Returns: the node of the last queen that stands
 */
NqNodeAddress
nq_path_get_end (const NqPath *self)
{
  NqNodeAddress end = { self->depth };

  for (guint level = 0; level < self->depth; level++)
    end.places[level] = (guint8) self->levels[level].place;

  return end;
}

/**
 * nq_search_has_reached:
 * @self: a tree search
 *
 * Returns: whether it has made the try that @node stands for
 */
gboolean
nq_search_has_reached (const NqSearch *self, const NqNodeAddress *node)
{
  NqPath path;

  nq_search_get_path (self, &path);

  return nq_path_get_state (&path, node) != NQ_NODE_AHEAD;
}

/**
 * nq_search_dup_conflict_history:
 *
 * Returns: (transfer full) (nullable) (element-type NqConflictCount): of a method that repairs,
 *   the count after each start and each repair
 */
GArray *
nq_search_dup_conflict_history (const NqSearch *self)
{
  if (!nq_method_repairs (self->options.method))
    return NULL;

  return g_array_copy (self->options.method->get_conflict_history (self->data));
}
