/* One pass of the sweep. Boards keep their order, so every instruction set finds the same
 * completion with the same work.
 */

#include "nq-kernels.h"
#include "nq-vector.h"

typedef struct
{
  NqVector straight;
  NqVector falling;
  NqVector rising;
  NqVector untried;
  NqVector trail;
} Boards;

static inline Boards
load (const NqSweepStack *stack, guint index)
{
  return (Boards){ nq_vector_load (&stack->straight[index]),
                   nq_vector_load (&stack->falling[index]), nq_vector_load (&stack->rising[index]),
                   nq_vector_load (&stack->untried[index]), nq_vector_load (&stack->trail[index]) };
}

/* Returns the index after them. */
static inline guint
store_some (NqSweepStack *stack, guint index, Boards boards, NqLaneMask wanted)
{
  NqVector order = nq_vector_plan_packing (wanted);

  nq_vector_store (&stack->straight[index], nq_vector_pack (boards.straight, order));
  nq_vector_store (&stack->falling[index], nq_vector_pack (boards.falling, order));
  nq_vector_store (&stack->rising[index], nq_vector_pack (boards.rising, order));
  nq_vector_store (&stack->untried[index], nq_vector_pack (boards.untried, order));
  nq_vector_store (&stack->trail[index], nq_vector_pack (boards.trail, order));

  return index + nq_lanes_count (wanted);
}

static inline Boards
move_on (Boards boards, NqSweepLine line)
{
  boards.falling <<= nq_vector_fill (line.gap);
  boards.rising >>= nq_vector_fill (line.gap);
  boards.untried =
      (line.open & ~(boards.straight | boards.falling | boards.rising)) | line.past_end;

  return boards;
}

void
NQ_KERNEL (nq_sweep_batch) (NqSweepStack *stack, const NqSweepLine *line)
{
  guint end = stack->length;
  guint n_parents = end - MIN (end, NQ_SWEEP_BATCH);
  guint n_children = stack[1].length;
  NqSweepLine lines[1 + NQ_SWEEP_LOOK_AHEAD];

  /* A copy cannot be changed by the stores below, so the loop need not read it again. */
  memcpy (lines, line, sizeof lines);

  for (guint i = n_parents; i < end; i += NQ_LANES)
    {
      NqLaneMask present = nq_lanes_first (end - i);
      Boards parents = load (stack, i);
      NqVector queens = parents.untried & -parents.untried;
      Boards children = { parents.straight | queens, parents.falling | queens,
                          parents.rising | queens, .trail = parents.trail };
      Boards ahead;
      NqVector fewest;

      if (lines[0].is_traced)
        children.trail = children.trail << NQ_SWEEP_CODE_BITS | NQ_SWEEP_CODE (queens);

      ahead = children = move_on (children, lines[1]);
      fewest = children.untried;
      for (guint j = 2; j <= NQ_SWEEP_LOOK_AHEAD; j++)
        {
          ahead = move_on (ahead, lines[j]);
          fewest = nq_vector_min (fewest, ahead.untried);
        }

      parents.untried ^= queens;
      n_children =
          store_some (&stack[1], n_children, children, present & nq_vector_find_nonzero (fewest));
      n_parents = store_some (stack, n_parents, parents,
                              present & nq_vector_find_nonzero (parents.untried));
    }

  stack->length = n_parents;
  stack[1].length = n_children;
}
