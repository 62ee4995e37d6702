/* Half boards from quadrants. A left and a right quadrant make a half if they fill its rows
 * between them and share no diagonal. Every diagonal that runs through both also reaches the
 * other half, so their keys tell that, and the half's key is the union of the two.
 */

#include "nq-kernels.h"
#include "nq-vector.h"

/* The ways to choose half of the largest quadrant's rows. */
#define MOST_ROW_SETS 1716
G_STATIC_ASSERT (NQ_LARGEST_JOIN / 2 == 13);

/* Makes the keys of the placements that keep off the closed diagonals. @index leads from a
 * placement to its key: for each vector of placements, its low word is how many keys came before,
 * and its high word is which lanes were kept.
 */
NQ_ALWAYS_INLINE void
make_keys (const NqHalfPlan *plan,
           const NqQuadrants *quadrants,
           guint offset,
           NqKeys *keys,
           NqKeys *index)
{
  /* The placements are sorted by their rows, so those that rank too low are at the two ends. */
  const guint32 first = quadrants->starts[plan->least_rank] / NQ_LANES * NQ_LANES;
  const guint32 length = quadrants->starts[(1U << plan->side) - plan->least_rank];
  const guint32 closed_rising = (guint32) (plan->closed_rising >> offset);
  const guint32 closed_falling = (guint32) (plan->closed_falling >> offset);
  const guint32 reaching = nq_key_get_reaching (plan->side);
  const guint n_central = nq_key_count_central (plan->side);
  const guint rising_shift = plan->offset - offset;

  /* A diagonal that rises from the bottom half falls from the top one. */
  const guint rising_place = plan->is_bottom ? 16 : 0;
  const guint falling_place = 16 - rising_place;
  guint32 n_keys = 0;
  NqKeys out;
  NqKeys index_out;

  keys->length = index->length = 0;
  nq_keys_reserve (keys, length);
  nq_keys_reserve (index, length / NQ_LANES + 1);
  out = *keys;
  index_out = *index;

  for (guint32 i = first; i <= length; i += NQ_LANES)
    {
      NqVector rising = nq_vector_load (quadrants->rising + i);
      NqVector falling = nq_vector_load (quadrants->falling + i);
      NqLaneMask open = nq_vector_find_apart (
          nq_vector_find_apart (nq_lanes_first (NQ_LANES), rising, nq_vector_fill (closed_rising)),
          falling, nq_vector_fill (closed_falling));
      NqVector order = nq_vector_plan_packing (open);

      rising = nq_vector_pack (rising >> rising_shift, order);
      falling = nq_vector_pack (falling << offset & reaching, order);
      nq_vector_store (out.low + n_keys, NQ_KEY_LOW (rising, n_central) << rising_place |
                                             NQ_KEY_LOW (falling, n_central) << falling_place);
      nq_vector_store (out.high + n_keys, NQ_KEY_HIGH (rising, n_central) << rising_place |
                                              NQ_KEY_HIGH (falling, n_central) << falling_place);

      index_out.low[i / NQ_LANES] = n_keys;
      index_out.high[i / NQ_LANES] = open;
      n_keys += nq_lanes_count (open);
    }
}

static inline guint32
count_keys_before (const NqKeys *index, guint32 placement)
{
  guint32 vector = placement / NQ_LANES;

  return index->low[vector] +
         nq_lanes_count (index->high[vector] & nq_lanes_first (placement % NQ_LANES));
}

typedef struct
{
  guint32 start;
  guint32 length;
} Range;

/* The keys of two quadrants that fill the rows between them. */
typedef struct
{
  Range left;
  Range right;
  gboolean is_tie;
} Pairing;

static inline Range
find_keys_of_rows (const NqQuadrants *quadrants, const NqKeys *index, guint32 rows)
{
  guint32 start = count_keys_before (index, quadrants->starts[rows]);

  return (Range){ start, count_keys_before (index, quadrants->starts[rows + 1]) - start };
}

static inline NqKeys
get_keys (const NqKeys *keys, Range range)
{
  return (NqKeys){ keys->low + range.start, keys->high + range.start, range.length };
}

/* Appends the union of each key of @few with each key of @many that shares no bit with it. */
NQ_ALWAYS_INLINE void
combine (NqKeys few, NqKeys many, guint64 extra_key, gboolean wide, NqKeys *halves)
{
  NqKeys out;

  nq_keys_reserve (halves, few.length * many.length);
  out = *halves;

  for (guint i = 0; i < many.length; i += NQ_LANES)
    {
      NqVector low = nq_vector_load (many.low + i) | (guint32) extra_key;
      NqVector high = nq_vector_load (many.high + i) | (guint32) (extra_key >> 32);
      NqLaneMask present = nq_lanes_first ((guint) many.length - i);

      for (guint j = 0; j < few.length; j++)
        {
          NqVector other_low = nq_vector_fill (few.low[j]);
          NqVector other_high = nq_vector_fill (wide ? few.high[j] : 0);
          NqLaneMask apart = nq_vector_find_apart (
              wide ? nq_vector_find_apart (present, high, other_high) : present, low, other_low);
          NqVector order = nq_vector_plan_packing (apart);

          nq_vector_store (out.low + out.length, nq_vector_pack (low, order) | other_low);
          if (wide)
            nq_vector_store (out.high + out.length, nq_vector_pack (high, order) | other_high);
          out.length += nq_lanes_count (apart);
        }
    }

  halves->length = out.length;
}

/* The next larger number with as many bits. */
static inline guint32
get_next_set (guint32 set)
{
  guint32 carried = set + (set & -set);

  return set == 0 ? G_MAXUINT32 : carried | (set ^ carried) >> 2 >> __builtin_ctz (set);
}

/* This is kept apart from combining, so that the processor can overlap its cache misses. */
static guint
plan_pairings (const NqHalfPlan *plan,
               const NqQuadrants *left,
               const NqQuadrants *right,
               const NqJoinSpace *space,
               Pairing *pairings)
{
  guint n_pairings = 0;

  for (guint32 rows = (1U << left->n_queens) - 1; rows <= plan->rows; rows = get_next_set (rows))
    {
      const guint32 rank = nq_rank_lines (rows, plan->side);
      Pairing pairing = { .is_tie = rank == plan->least_rank && plan->ties != NULL };

      if ((rows & ~plan->rows) != 0 || rank < plan->least_rank)
        continue;

      pairing.left = find_keys_of_rows (left, &space->indexes[0], rows);
      pairing.right = find_keys_of_rows (right, &space->indexes[1], plan->rows ^ rows);
      pairings[n_pairings] = pairing;
      n_pairings += MIN (pairing.left.length, pairing.right.length) > 0;
    }

  return n_pairings;
}

NQ_ALWAYS_INLINE void
combine_all (const NqHalfPlan *plan,
             const Pairing *pairings,
             guint n_pairings,
             const NqJoinSpace *space,
             gboolean wide,
             NqKeys *halves)
{
  for (guint i = 0; i < n_pairings; i++)
    {
      NqKeys sides[] = { get_keys (&space->quadrants[0], pairings[i].left),
                         get_keys (&space->quadrants[1], pairings[i].right) };
      guint more = sides[1].length > sides[0].length;

      combine (sides[!more], sides[more], plan->extra_key, wide,
               pairings[i].is_tie ? plan->ties : halves);
    }
}

void
NQ_KERNEL (nq_make_halves) (const NqHalfPlan *plan,
                            const NqQuadrants *left,
                            const NqQuadrants *right,
                            NqJoinSpace *space,
                            NqKeys *halves)
{
  Pairing pairings[MOST_ROW_SETS];
  guint n_pairings;

  make_keys (plan, left, 0, &space->quadrants[0], &space->indexes[0]);
  make_keys (plan, right, plan->offset, &space->quadrants[1], &space->indexes[1]);
  n_pairings = plan_pairings (plan, left, right, space, pairings);

  if (nq_key_count_central (plan->side) > 0)
    combine_all (plan, pairings, n_pairings, space, TRUE, halves);
  else
    combine_all (plan, pairings, n_pairings, space, FALSE, halves);
}
