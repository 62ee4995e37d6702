/* NqImageNumbers finds, for the families in view, which number each image has among all solutions.
 */

#include "nq-image-numbers.h"

/* Far more than a screen holds. */
#define MOST_FAMILIES_KEPT 5000

static void
answered_cb (gpointer owner, const NqAnswer *answer)
{
  NqImageNumbers *self = owner;

  if (!answer->complete)
    return;

  if (g_hash_table_size (self->numbers) >= MOST_FAMILIES_KEPT)
    g_hash_table_remove_all (self->numbers);
  g_hash_table_insert (self->numbers, g_steal_pointer (&self->asked),
                       g_memdup2 (answer->image_numbers, sizeof answer->image_numbers));

  self->cache->changed (self->cache->owner);
}

/**
 * nq_image_numbers_new:
 * @cache: of a list of families. It outlives this, and its owner hears of each answer
 */
NqImageNumbers *
nq_image_numbers_new (NqSolutionCache *cache)
{
  NqImageNumbers *self = g_new0 (NqImageNumbers, 1);

  self->cache = cache;
  self->numbers = nq_board_map_new (g_free);

  return self;
}

void
nq_image_numbers_free (NqImageNumbers *self)
{
  nq_query_end (&self->query);
  nq_board_replace (&self->asked, NULL);
  g_hash_table_unref (self->numbers);
  g_free (self);
}

/**
 * nq_image_numbers_follow_view:
 *
 * Starts on the first family in view that has no numbers yet, unless it is at work.
 */
void
nq_image_numbers_follow_view (NqImageNumbers *self)
{
  const NqSolutionCache *cache = self->cache;

  for (gint64 slot = cache->wanted.first;
       slot < cache->wanted.end && !nq_query_is_open (&self->query); slot++)
    {
      NqBoard *first = nq_solution_cache_get_solution (cache, slot);

      if (first == NULL || g_hash_table_contains (self->numbers, first))
        continue;

      nq_board_replace (&self->asked, first);
      nq_query_ask (&self->query, cache->counter,
                    (NqQuestion){ NQ_ASK_IMAGE_NUMBERS,
                                  { cache->selection.pins },
                                  first,
                                  .most_seconds = NQ_FEW_SECONDS },
                    answered_cb, self);
    }
}

/**
 * nq_image_numbers_get:
 *
 * Returns: (nullable): by #NqSymmetry, with 0 for a number that would take long to count
 */
const guint64 *
nq_image_numbers_get (const NqImageNumbers *self, const NqBoard *first)
{
  return g_hash_table_lookup (self->numbers, first);
}
