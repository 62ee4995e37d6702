#include "nq-search.h"

#include "nq-backtrack.h"

struct _NqSearch
{
  NqFill fill;
  NqBacktrack backtrack; /* always by rows: filling by columns is its transpose */
};

/**
 * nq_search_new:
 * @size: up to %NQ_MAX_BACKTRACK_SIZE
 *
 * Returns: (transfer full): a backtracking search that has taken no step yet
 */
NqSearch *
nq_search_new (guint size, NqFill fill)
{
  NqSearch *self = g_new0 (NqSearch, 1);

  self->fill = fill;
  nq_backtrack_init (&self->backtrack, size);

  return self;
}

NqSearch *
nq_search_copy (const NqSearch *self)
{
  return g_memdup2 (self, sizeof *self);
}

void
nq_search_free (NqSearch *self)
{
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
  return nq_backtrack_advance (&self->backtrack, budget);
}

guint
nq_search_get_size (const NqSearch *self)
{
  return self->backtrack.size;
}

NqSearchState
nq_search_get_state (const NqSearch *self)
{
  return self->backtrack.state;
}

NqSearchStats
nq_search_get_stats (const NqSearch *self)
{
  return nq_backtrack_get_stats (&self->backtrack);
}

/**
 * nq_search_dup_board:
 *
 * Returns: (transfer full): the queens that stand now
 */
NqBoard *
nq_search_dup_board (const NqSearch *self)
{
  NqSquare queens[NQ_MAX_BACKTRACK_SIZE];

  for (guint line = 0; line < self->backtrack.depth; line++)
    queens[line] =
        nq_square_on_line (self->fill, line, nq_backtrack_get_column (&self->backtrack, line));

  return nq_board_new (self->backtrack.size, (NqSquares){ queens, self->backtrack.depth });
}
