/* A search's whole tree as the user moves about in it: a view, a cursor, and the jobs that fill in
 * what those need. Each job works for a frame or two and brings back a better tree, so the view
 * never waits, and nothing is lost when it moves on. The steps of the search change only the path.
 */

#include "nq-tree-explorer.h"

#include <math.h>

#define FIRST_ROUND (10 * G_TIME_SPAN_MILLISECOND)
#define ROUND (30 * G_TIME_SPAN_MILLISECOND)

/* In pixels. */
#define LEAST_CURSOR_WIDTH 14

/* Doubling the zoom so often goes from the whole to single nodes. A larger tree zooms faster. */
#define MOST_DOUBLINGS 40

typedef struct
{
  NqSearch *search;
  NqTree *tree; /* NULL in the first round; then the better one */
  NqTreeRequest request;
  double steps_per_second;
  gboolean is_done;

  NqWorker *worker;
  gint64 deadline;
} Task;

static void refine (NqTreeExplorer *self);

static gboolean
has_time_cb (double fraction, guint64 n_found, gpointer data)
{
  const Task *task = data;

  return g_get_monotonic_time () < task->deadline && !nq_worker_is_cancelled (task->worker);
}

static void
refine_in_worker (NqWorker *worker, gpointer data)
{
  Task *task = data;
  NqSearchOptions options = nq_search_get_options (task->search);
  g_autoptr (NqTree) old = task->tree;

  if (old != NULL && task->steps_per_second == 0 && !nq_tree_is_exact (old))
    task->steps_per_second = nq_measure_steps_per_second (options);

  task->worker = worker;
  task->deadline = g_get_monotonic_time () + (old != NULL ? ROUND : FIRST_ROUND);
  if (old == NULL)
    old = nq_tree_new (options);

  task->tree =
      nq_tree_refine (old, &task->request, (NqProgress){ has_time_cb, task }, &task->is_done);
  if (task->steps_per_second == 0 && !nq_tree_is_exact (task->tree))
    task->is_done = FALSE;
}

static void
task_clear (gpointer data)
{
  Task *task = data;

  nq_search_free (task->search);
  g_clear_pointer (&task->tree, nq_tree_unref);
}

/* Returns whether the view has moved. */
static gboolean
follow (NqTreeExplorer *self)
{
  NqNodeAddress end = nq_path_get_end (&self->path);
  NqTreeView before = self->view;
  guint index;

  if (self->follows_cursor && nq_tree_explorer_find_cursor (self, &index))
    nq_tree_view_fit (&self->view, self->tree, index, MIN (0.5, LEAST_CURSOR_WIDTH / self->width));
  else if (self->follows_search)
    nq_tree_view_reveal (&self->view, self->tree, nq_tree_find (self->tree, &end));

  return before.left != self->view.left || before.span != self->view.span ||
         memcmp (&before.anchor, &self->view.anchor, sizeof before.anchor) != 0;
}

static void
refined_cb (gpointer owner, gpointer data)
{
  NqTreeExplorer *self = owner;
  Task *task = data;
  g_autoptr (NqTree) old = self->tree;

  self->tree = g_steal_pointer (&task->tree);
  self->steps_per_second = task->steps_per_second;
  if (old != NULL)
    nq_tree_view_change_tree (&self->view, old, self->tree);

  if (follow (self) || self->is_outdated || !task->is_done)
    refine (self);
  self->changed (self->owner);
}

static void
refine (NqTreeExplorer *self)
{
  static const NqTaskKind kind = { sizeof (Task), refine_in_worker, task_clear };
  Task task = {
    .request = { self->view, self->width, { self->cursor, nq_path_get_end (&self->path) } },
    .steps_per_second = self->steps_per_second
  };

  self->is_outdated = self->job != NULL;
  if (self->job != NULL || self->search == NULL || self->width == 0)
    return;

  task.search = nq_search_copy (self->search);
  task.tree = self->tree != NULL ? nq_tree_ref (self->tree) : NULL;
  nq_job_start (&self->job, &kind, &task, (NqJobListener){ self, refined_cb });
}

void
nq_tree_explorer_clear (NqTreeExplorer *self)
{
  nq_job_cancel (&self->job);
  g_clear_pointer (&self->tree, nq_tree_unref);
  g_clear_pointer (&self->search, nq_search_free);
  *self =
      (NqTreeExplorer){ self->changed, self->owner, .view = NQ_WHOLE_TREE, .width = self->width };
}

static gboolean
have_same_tree (const NqSearch *a, const NqSearch *b)
{
  NqSearchOptions first = nq_search_get_options (a);
  NqSearchOptions second = nq_search_get_options (b);

  return first.method == second.method && first.size == second.size && first.fill == second.fill &&
         first.start == second.start;
}

/**
 * nq_tree_explorer_set_search:
 * @search: (nullable): one with a tree, at the step that is shown. The view follows it
 *
 * Returns: whether that is news
 */
gboolean
nq_tree_explorer_set_search (NqTreeExplorer *self, const NqSearch *search)
{
  gboolean is_same =
      search != NULL && self->search != NULL && have_same_tree (search, self->search);
  gboolean tells_of_solution;

  if (is_same && nq_search_count_steps (search) == nq_search_count_steps (self->search))
    return FALSE;

  if (!is_same)
    nq_tree_explorer_clear (self);
  if (search == NULL)
    return TRUE;

  g_clear_pointer (&self->search, nq_search_free);
  self->search = nq_search_copy (search);
  nq_search_get_path (search, &self->path);
  self->follows_search = TRUE;
  self->follows_cursor = FALSE;

  if (self->tree == NULL)
    {
      refine (self);
      return TRUE;
    }

  /* The walks of an estimate may have missed it. */
  tells_of_solution =
      nq_search_get_state (search) == NQ_SEARCH_SOLVED && !nq_tree_is_exact (self->tree);
  if (follow (self) || tells_of_solution)
    refine (self);

  return TRUE;
}

/**
 * nq_tree_explorer_set_width:
 * @width: of the view in pixels, or 0 while it is not on screen. Then no job runs
 */
void
nq_tree_explorer_set_width (NqTreeExplorer *self, double width)
{
  if (width == self->width)
    return;

  self->width = width;
  if (width == 0)
    nq_job_cancel (&self->job);
  refine (self);
}

static void
zoom (NqTreeExplorer *self, double factor, double at)
{
  double haste = MAX (1, log2 (nq_tree_get_node (self->tree, 0)->tally.leaves) / MOST_DOUBLINGS);

  nq_tree_view_zoom (&self->view, self->tree, pow (factor, haste), at);
}

static void
end_move (NqTreeExplorer *self)
{
  self->follows_search = self->follows_cursor = FALSE;
  refine (self);
}

/**
 * nq_tree_explorer_zoom:
 * @at: the point that stays where it is, from 0 at the left of the view to 1
 */
void
nq_tree_explorer_zoom (NqTreeExplorer *self, double factor, double at)
{
  zoom (self, factor, at);
  end_move (self);
}

/**
 * nq_tree_explorer_zoom_at_target:
 * @at_cursor: else the target is where the search is
 *
 * Zooms at the target if it is in view, and then keeps it there. Otherwise it zooms in the middle.
 */
void
nq_tree_explorer_zoom_at_target (NqTreeExplorer *self, double factor, gboolean at_cursor)
{
  NqNodeAddress target = at_cursor ? self->cursor : nq_path_get_end (&self->path);
  double at;
  gboolean is_in_view =
      nq_tree_view_locate (&self->view, self->tree, nq_tree_find (self->tree, &target), &at);

  zoom (self, factor, is_in_view ? at : 0.5);
  self->follows_search = is_in_view && !at_cursor;
  self->follows_cursor = FALSE;
  refine (self);
}

void
nq_tree_explorer_pan (NqTreeExplorer *self, double distance)
{
  nq_tree_view_pan (&self->view, self->tree, distance);
  end_move (self);
}

void
nq_tree_explorer_show_whole (NqTreeExplorer *self)
{
  self->view = NQ_WHOLE_TREE;
  end_move (self);
}

/**
 * nq_tree_explorer_find_cursor:
 *
 * Returns: whether its node is stored. If not, it will be after the next job
 */
gboolean
nq_tree_explorer_find_cursor (const NqTreeExplorer *self, guint *index)
{
  *index = nq_tree_find (self->tree, &self->cursor);

  return nq_tree_get_node (self->tree, *index)->depth == self->cursor.depth;
}

/* The places of the children of the cursor's ancestor at @depth. They may not be stored yet. */
static guint64
list_children (const NqTreeExplorer *self, guint depth)
{
  NqSearchOptions options = self->tree->options;
  NqNodeBoard board;

  nq_node_board_init (&board, &options);
  for (guint level = 0; level < depth; level++)
    nq_node_board_place (&board, options.method->branch (&board).line, self->cursor.places[level],
                         &board);

  return board.open_lines != 0 ? options.method->branch (&board).placed : 0;
}

static gboolean
find_target (const NqTreeExplorer *self, NqCursorMove move, NqNodeAddress *target)
{
  guint depth = self->cursor.depth;
  guint64 places;

  *target = move == NQ_TO_SEARCH ? nq_path_get_end (&self->path) : self->cursor;
  if (move == NQ_TO_SEARCH)
    return TRUE;

  if (move == NQ_TO_CHILD)
    {
      places = list_children (self, depth);
      if (places != 0)
        target->places[target->depth++] = (guint8) nq_bits_first (places);
      return places != 0;
    }

  if (depth == 0)
    return FALSE;

  if (move == NQ_TO_PARENT)
    {
      target->depth--;
      return TRUE;
    }

  places = list_children (self, depth - 1);
  places &= move == NQ_TO_NEXT ? ~nq_bits_below (target->places[depth - 1] + 1U)
                               : nq_bits_below (target->places[depth - 1]);
  if (places != 0)
    target->places[depth - 1] =
        (guint8) (move == NQ_TO_NEXT ? nq_bits_first (places) : nq_bits_last (places));

  return places != 0;
}

void
nq_tree_explorer_set_cursor (NqTreeExplorer *self, const NqNodeAddress *node)
{
  self->cursor = *node;
  self->follows_search = FALSE;
  self->follows_cursor = TRUE;
  follow (self);
  refine (self);
}

/**
 * nq_tree_explorer_move_cursor:
 * @hides_ahead: the nodes that are still to come are not there
 *
 * Moves it to its parent, its first child or a sibling, and brings that into view.
 *
 * Returns: whether there is such a node
 */
gboolean
nq_tree_explorer_move_cursor (NqTreeExplorer *self, NqCursorMove move, gboolean hides_ahead)
{
  NqNodeAddress target;

  if (!find_target (self, move, &target))
    return FALSE;
  if (hides_ahead && nq_path_get_state (&self->path, &target) == NQ_NODE_AHEAD)
    return FALSE;

  nq_tree_explorer_set_cursor (self, &target);

  return TRUE;
}
