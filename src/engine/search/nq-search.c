/* Runs any method behind one interface, and transposes it where it is to fill columns. */

#include "nq-search.h"

struct _NqSearch
{
  NqSearchOptions options;
  NqSearchState state;
  guint64 n_solutions;
  gpointer data; /* the method's own */
};

/**
 * nq_search_new:
 * @options: with a size that its method takes
 *
 * Returns: (transfer full): a search that has taken no step yet
 */
NqSearch *
nq_search_new (NqSearchOptions options)
{
  NqSearch *self;

  g_return_val_if_fail (options.size >= 1, NULL);
  g_return_val_if_fail (options.size <= options.method->max_size, NULL);

  if (!nq_method_has_tree (options.method))
    options.fill = NQ_FILL_ROWS;

  self = g_new0 (NqSearch, 1);
  self->options = options;
  self->data = g_malloc0 (options.method->state_size);
  options.method->init (self->data, &options);

  return self;
}

NqSearch *
nq_search_copy (const NqSearch *self)
{
  NqSearch *copy = g_memdup2 (self, sizeof *self);

  copy->data = g_memdup2 (self->data, self->options.method->state_size);
  if (self->options.method->unshare != NULL)
    self->options.method->unshare (copy->data);

  return copy;
}

void
nq_search_free (NqSearch *self)
{
  if (self->options.method->clear != NULL)
    self->options.method->clear (self->data);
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
 * nq_search_can_go_on:
 *
 * Returns: whether there is another step. Only a tree search has any after a solution
 */
gboolean
nq_search_can_go_on (const NqSearch *self)
{
  return self->state == NQ_SEARCH_RUNNING ||
         (self->state == NQ_SEARCH_SOLVED && nq_method_has_tree (self->options.method));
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
                    step.kind == NQ_STEP_REPAIR;
  gboolean is_stuck = step.dead_end || step.kind == NQ_STEP_RESTART;

  return filter == NQ_STEPS_ALL || self->state != NQ_SEARCH_RUNNING ||
         (places && filter != NQ_STEPS_DEAD_ENDS) || (is_stuck && filter != NQ_STEPS_PLACEMENTS);
}

guint64
nq_search_get_slice (const NqSearch *self)
{
  return self->options.method->slice;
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

  return step;
}

NqBoard *
nq_search_dup_board (const NqSearch *self)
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
 * nq_search_get_path:
 * @self: a tree search
 */
void
nq_search_get_path (const NqSearch *self, NqPath *path)
{
  self->options.method->get_path (self->data, path);
}

/**
 * nq_path_has_reached:
 *
 * A tree search tries the places of each line in rising order, so it meets the
 * nodes in lexicographic order, and its path alone tells which it has met.
 *
 * Returns: whether the search has made the try that @node stands for
 */
gboolean
nq_path_has_reached (const NqPath *self, const NqNodeAddress *node)
{
  for (guint level = 0; level < node->depth; level++)
    if (level == self->depth || self->levels[level].place != node->places[level])
      return self->levels[level].place > node->places[level];

  return TRUE;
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

  return nq_path_has_reached (&path, node);
}

/**
 * nq_search_dup_conflict_history:
 *
 * Returns: (transfer full) (nullable) (element-type NqConflictCount): of a method that repairs,
 *   the count after each greedy start and each repair
 */
GArray *
nq_search_dup_conflict_history (const NqSearch *self)
{
  if (!nq_method_repairs (self->options.method))
    return NULL;

  return g_array_copy (self->options.method->get_conflict_history (self->data));
}
