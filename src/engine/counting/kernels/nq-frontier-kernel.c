/* A backtracker that advances a vector of partial boards at a time, with no branch on any of them.
 *
 * Each open row has a small stack of boards that are waiting for their next queen in that row. A
 * pass takes a batch off one stack and gives each board its lowest untried square. Boards with
 * squares left go back; their children go on the next row's stack, unless one of the rows just
 * below has no square for them. Going down whenever a batch is full keeps the vectors full and
 * the stacks in the cache.
 */

#include "nq-kernels.h"
#include "nq-vector.h"

#define BATCH 256

/* How many rows below a new queen are checked for a safe square. Once only the second number of
 * rows is left, all are.
 */
#define ROWS_LOOKED_AHEAD 3
#define MOST_ROWS_COVERED 5

#define CAPACITY (2 * BATCH + 16)
#define PASSES_PER_REPORT 2048

typedef struct
{
  guint32 free_columns[CAPACITY];
  guint32 falling[CAPACITY];
  guint32 rising[CAPACITY];
  guint32 untried[CAPACITY];
  guint length;
} Stack;

typedef struct
{
  NqVector free_columns;
  NqVector falling;
  NqVector rising;
  NqVector untried;
} Boards;

typedef struct
{
  const NqOpenRow *rows;
  guint n_rows;
  NqProgress progress;
  guint n_passes;
  guint64 total;
  Stack stacks[];
} Frontier;

static inline Boards
load (const Stack *stack, guint index)
{
  return (Boards){ nq_vector_load (&stack->free_columns[index]),
                   nq_vector_load (&stack->falling[index]), nq_vector_load (&stack->rising[index]),
                   nq_vector_load (&stack->untried[index]) };
}

/* Returns the index after them. */
static inline guint
store_some (Stack *stack, guint index, Boards boards, NqLaneMask wanted)
{
  NqVector order = nq_vector_plan_packing (wanted);

  nq_vector_store (&stack->free_columns[index], nq_vector_pack (boards.free_columns, order));
  nq_vector_store (&stack->falling[index], nq_vector_pack (boards.falling, order));
  nq_vector_store (&stack->rising[index], nq_vector_pack (boards.rising, order));
  nq_vector_store (&stack->untried[index], nq_vector_pack (boards.untried, order));

  return index + nq_lanes_count (wanted);
}

/* Finds the boards that have a square in each of the next @n_ahead rows. If those are the
 * last, each free column must have a square among them too.
 */
NQ_ALWAYS_INLINE NqLaneMask
find_viable (Boards boards,
             const NqVector *allowed,
             const NqVector *gaps,
             guint n_ahead,
             gboolean last)
{
  NqVector fewest = boards.untried;
  NqVector covered = boards.untried;

  for (guint i = 1; i < n_ahead; i++)
    {
      NqVector safe;

      boards.falling <<= gaps[i];
      boards.rising >>= gaps[i];
      safe = boards.free_columns & allowed[i] & ~(boards.falling | boards.rising);
      fewest = nq_vector_min (fewest, safe);
      covered |= safe;
    }

  return nq_vector_find_nonzero (fewest) &
         ~(last ? nq_vector_find_nonzero (covered ^ boards.free_columns) : 0);
}

/* Inlined with constants for its last two arguments, which unrolls the look ahead. */
NQ_ALWAYS_INLINE void
pass_looking_ahead (Frontier *self, guint depth, guint n_ahead, gboolean last)
{
  Stack *stack = &self->stacks[depth];
  guint end = stack->length;
  guint n_parents = end - MIN (end, BATCH);
  guint n_children = stack[1].length;
  NqVector allowed[MOST_ROWS_COVERED];
  NqVector gaps[MOST_ROWS_COVERED];

  for (guint i = 0; i < n_ahead; i++)
    {
      allowed[i] = nq_vector_fill (self->rows[depth + 1 + i].allowed);
      gaps[i] = nq_vector_fill (self->rows[depth + 1 + i].gap);
    }

  for (guint i = n_parents; i < end; i += NQ_LANES)
    {
      NqLaneMask present = nq_lanes_first (end - i);
      Boards parents = load (stack, i);
      NqVector queens = parents.untried & -parents.untried;
      Boards children = { parents.free_columns ^ queens, (parents.falling | queens) << gaps[0],
                          (parents.rising | queens) >> gaps[0] };
      NqLaneMask viable;

      children.untried = children.free_columns & allowed[0] & ~(children.falling | children.rising);
      viable = present & find_viable (children, allowed, gaps, n_ahead, last);
      if (n_ahead == 1)
        self->total += nq_lanes_count (viable);
      else
        n_children = store_some (&stack[1], n_children, children, viable);

      parents.untried ^= queens;
      n_parents = store_some (stack, n_parents, parents,
                              present & nq_vector_find_nonzero (parents.untried));
    }

  stack->length = n_parents;
  stack[1].length = n_children;
}

static void
pass (Frontier *self, guint depth)
{
  switch (self->n_rows - 1 - depth)
    {
    case 1:
      pass_looking_ahead (self, depth, 1, TRUE);
      break;
    case 2:
      pass_looking_ahead (self, depth, 2, TRUE);
      break;
    case 3:
      pass_looking_ahead (self, depth, 3, TRUE);
      break;
    case 4:
      pass_looking_ahead (self, depth, 4, TRUE);
      break;
    case MOST_ROWS_COVERED:
      pass_looking_ahead (self, depth, MOST_ROWS_COVERED, TRUE);
      break;
    default:
      pass_looking_ahead (self, depth, ROWS_LOOKED_AHEAD, FALSE);
    }
}

/* Works a stack down until it has fewer than @least boards. */
static gboolean
work_down (Frontier *self, guint depth, guint least)
{
  while (self->stacks[depth].length >= least)
    {
      pass (self, depth);
      if (!work_down (self, depth + 1, BATCH))
        return FALSE;

      if (++self->n_passes % PASSES_PER_REPORT == 0 &&
          !nq_progress_report (self->progress, 0, self->total))
        return FALSE;
    }

  return TRUE;
}

gboolean
NQ_KERNEL (nq_count_frontier) (const NqOpenRow *rows,
                               guint n_rows,
                               NqPartial start,
                               NqProgress progress,
                               guint64 *total)
{
  g_autofree Frontier *self = g_malloc0 (sizeof (Frontier) + n_rows * sizeof (Stack));
  Stack *first = &self->stacks[0];

  g_return_val_if_fail (n_rows >= 2, FALSE);

  self->rows = rows;
  self->n_rows = n_rows;
  self->progress = progress;
  first->free_columns[0] = start.free_columns;
  first->falling[0] = start.falling;
  first->rising[0] = start.rising;
  first->untried[0] = start.free_columns & rows[0].allowed & ~(start.falling | start.rising);
  first->length = first->untried[0] != 0;

  for (guint depth = 0; depth < n_rows; depth++)
    if (!work_down (self, depth, 1))
      return FALSE;

  *total = self->total;

  return TRUE;
}
