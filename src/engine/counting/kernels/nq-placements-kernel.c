/* Filters lists of placements: a test and a pack for each vector, with no branch for a lane. */

#include "nq-kernels.h"
#include "nq-vector.h"

/* A word with these bits in each row. */
#define IN_EACH_ROW(bits) ((bits) *0x11111111U)

typedef enum
{
  TEST_DIAGONALS,
  TEST_ALL_LINES,
  TEST_RANK,
} Test;

/* The bits are added to each placement that passes. */
typedef struct
{
  Test test;
  NqAttacked attack;
  guint32 least_rank;
  guint32 column_bits;
  guint32 rank_bits;
} Filter;

/* Sets the top bit of some row if the words agree in any: taking 1 from a row of 0 borrows. */
static inline NqVector
compare_rows (NqVector columns, guint32 attacked)
{
  NqVector difference = columns ^ attacked;

  return (difference - IN_EACH_ROW (1)) & ~difference;
}

NQ_ALWAYS_INLINE NqLaneMask
find_passing (Filter filter, NqLaneMask present, NqVector columns, NqVector ranks)
{
  NqVector hits;

  /* A rank that is too low leaves a negative difference. */
  if (filter.test == TEST_RANK)
    return nq_vector_find_apart (present, ranks - filter.least_rank, nq_vector_fill (1U << 31));

  hits =
      compare_rows (columns, filter.attack.falling) | compare_rows (columns, filter.attack.rising);
  if (filter.test == TEST_ALL_LINES)
    hits |= compare_rows (columns, filter.attack.column);

  return nq_vector_find_apart (present, hits, nq_vector_fill (IN_EACH_ROW (8)));
}

NQ_ALWAYS_INLINE void
append_lanes (NqPlacements from, gsize index, NqLaneMask present, Filter filter, NqPlacements *to)
{
  NqVector columns = nq_vector_load (from.columns + index);
  NqVector ranks = nq_vector_load (from.ranks + index);
  NqLaneMask passing = find_passing (filter, present, columns, ranks);
  NqVector order = nq_vector_plan_packing (passing);

  nq_vector_store (to->columns + to->length, nq_vector_pack (columns, order) | filter.column_bits);
  nq_vector_store (to->ranks + to->length, nq_vector_pack (ranks, order) | filter.rank_bits);
  to->length += nq_lanes_count (passing);
}

/* Works on copies of the lists' structs, which can stay in registers while vectors are stored. */
NQ_ALWAYS_INLINE void
append_passing (NqPlacements from, Filter filter, NqPlacements *to)
{
  NqPlacements out = *to;
  gsize i = 0;

  for (; i + NQ_LANES <= from.length; i += NQ_LANES)
    append_lanes (from, i, nq_lanes_first (NQ_LANES), filter, &out);
  if (i < from.length)
    append_lanes (from, i, nq_lanes_first ((guint) (from.length - i)), filter, &out);

  to->length = out.length;
}

void
NQ_KERNEL (nq_add_queen) (const NqPlacements *from,
                          NqAttacked attack,
                          guint32 column_bits,
                          guint32 rank_bits,
                          NqPlacements *to)
{
  append_passing (*from, (Filter){ TEST_ALL_LINES, attack, 0, column_bits, rank_bits }, to);
}

void
NQ_KERNEL (nq_keep_safe) (const NqPlacements *from, NqAttacked attack, NqPlacements *to)
{
  append_passing (*from, (Filter){ TEST_DIAGONALS, attack }, to);
}

void
NQ_KERNEL (nq_keep_ranks) (const NqPlacements *from, guint32 least, NqPlacements *to)
{
  append_passing (*from, (Filter){ TEST_RANK, .least_rank = least }, to);
}
