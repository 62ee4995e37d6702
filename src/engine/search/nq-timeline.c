/* Rewinding: keeps copies of a search at evenly spread steps, to replay from. */

#include "nq-timeline.h"

struct _NqTimeline
{
  GPtrArray *checkpoints; /* from step 0 up; the last is the furthest, however near the others */
  guint64 spacing;
  NqSearch *extra_checkpoint;
};

static NqSearch *
get_checkpoint (const NqTimeline *self, guint index)
{
  return g_ptr_array_index (self->checkpoints, index);
}

static guint64
get_gap_before (const NqTimeline *self, guint index)
{
  return nq_search_count_steps (get_checkpoint (self, index)) -
         nq_search_count_steps (get_checkpoint (self, index - 1));
}

NqTimeline *
nq_timeline_new (NqSearchOptions options)
{
  NqTimeline *self = g_new0 (NqTimeline, 1);
  NqSearch *start = nq_search_new (options);

  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_search_free);
  self->spacing = nq_search_get_slice (start) / 2;
  g_ptr_array_add (self->checkpoints, start);

  return self;
}

void
nq_timeline_free (NqTimeline *self)
{
  g_ptr_array_unref (self->checkpoints);
  g_clear_pointer (&self->extra_checkpoint, nq_search_free);
  g_free (self);
}

/* Spreads the checkpoints evenly over a run that has outgrown them, with room for as many again. */
static void
thin_out (NqTimeline *self)
{
  self->spacing =
      nq_search_count_steps (nq_timeline_get_furthest (self)) / (NQ_MAX_CHECKPOINTS / 2) + 1;

  for (guint i = 1; i + 1 < self->checkpoints->len;)
    {
      if (get_gap_before (self, i) < self->spacing)
        g_ptr_array_remove_index (self->checkpoints, i);
      else
        i++;
    }
}

/**
 * nq_timeline_record:
 * @search: the same search, at any step
 *
 * Makes the timeline reach as far as @search.
 */
void
nq_timeline_record (NqTimeline *self, const NqSearch *search)
{
  guint last = self->checkpoints->len - 1;

  if (nq_search_count_steps (search) <= nq_search_count_steps (get_checkpoint (self, last)))
    return;

  if (last > 0 && get_gap_before (self, last) < self->spacing)
    g_ptr_array_remove_index (self->checkpoints, last);

  g_ptr_array_add (self->checkpoints, nq_search_copy (search));
  if (self->checkpoints->len >= NQ_MAX_CHECKPOINTS)
    thin_out (self);
}

/**
 * nq_timeline_set_extra_checkpoint:
 * @search: the same search, at a step that has been reached
 *
 * Keeps one extra checkpoint, so that the steps just after it are quick to reach again.
 */
void
nq_timeline_set_extra_checkpoint (NqTimeline *self, const NqSearch *search)
{
  g_clear_pointer (&self->extra_checkpoint, nq_search_free);
  self->extra_checkpoint = nq_search_copy (search);
}

const NqSearch *
nq_timeline_get_furthest (const NqTimeline *self)
{
  return get_checkpoint (self, self->checkpoints->len - 1);
}

typedef gboolean (*IsPastFunc) (const NqSearch *search, gconstpointer target);

static const NqSearch *
find_latest (const NqTimeline *self, IsPastFunc is_past, gconstpointer target)
{
  guint low = 0;
  guint high = self->checkpoints->len;
  const NqSearch *latest;

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (is_past (get_checkpoint (self, middle), target))
        high = middle;
      else
        low = middle;
    }

  latest = get_checkpoint (self, low);
  if (self->extra_checkpoint != NULL && !is_past (self->extra_checkpoint, target) &&
      nq_search_count_steps (self->extra_checkpoint) > nq_search_count_steps (latest))
    return self->extra_checkpoint;

  return latest;
}

static gboolean
is_past_step (const NqSearch *search, gconstpointer step)
{
  return nq_search_count_steps (search) > *(const guint64 *) step;
}

static gboolean
is_past_node (const NqSearch *search, gconstpointer node)
{
  return nq_search_has_reached (search, node);
}

/**
 * nq_timeline_find_step:
 *
 * Returns: (transfer none): the latest checkpoint that is not past @step
 */
const NqSearch *
nq_timeline_find_step (const NqTimeline *self, guint64 step)
{
  return find_latest (self, is_past_step, &step);
}

/**
 * nq_timeline_find_node:
 * @node: not the root
 *
 * Returns: (transfer none): the latest checkpoint that has not reached @node
 */
const NqSearch *
nq_timeline_find_node (const NqTimeline *self, const NqNodeAddress *node)
{
  return find_latest (self, is_past_node, node);
}
