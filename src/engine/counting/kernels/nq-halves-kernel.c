/* Half boards from quadrants. A left and a right quadrant make a half if they fill its rows
 * between them and share no diagonal. The half's key is the union of their keys.
 */

#include "nq-kernels.h"
#include "nq-vector.h"

/* The ways to choose half of the largest quadrant's rows. */
#define MOST_ROW_SETS 1716
G_STATIC_ASSERT (NQ_LARGEST_SIDE == 13);

/* Where the keys of each vector of placements are: how many came before, and which lanes were kept.
 */
#define INDEX_STARTS 0
#define INDEX_LANES 1

#define ENTRIES_PER_CACHE_LINE 16

/* Adds the diagonals of one direction to the words of a vector of keys. */
NQ_ALWAYS_INLINE void
lay_out (NqVector *words, NqVector diagonals, NqDirectionLayout layout, guint n_words)
{
  words[NQ_WORD_LOW] |= NQ_MOVE_FIELD (diagonals, layout.low[0]);
  if (n_words > NQ_WORD_HIGH)
    {
      words[NQ_WORD_LOW] |= NQ_MOVE_FIELD (diagonals, layout.low[1]);
      words[NQ_WORD_HIGH] |= NQ_MOVE_FIELD (diagonals, layout.high);
    }
}

/* The placements are sorted by their rows, so those that rank too low are at the two ends. */
static inline guint32
find_first_placement (const NqHalfPlan *plan, const NqQuadrants *quadrants)
{
  return quadrants->starts[plan->least_rank] / NQ_LANES * NQ_LANES;
}

/* Makes the keys of the placements that keep off the closed diagonals, and their index. */
NQ_ALWAYS_INLINE void
make_keys (const NqHalfPlan *plan,
           const NqQuadrants *quadrants,
           gboolean is_right,
           guint n_words,
           NqJoinSpace *space)
{
  const guint32 first = find_first_placement (plan, quadrants);
  const guint32 length = quadrants->starts[(1U << plan->side) - plan->least_rank];
  const guint offset = is_right ? plan->offset : 0;
  const guint rising_shift = plan->offset - offset;
  const guint32 closed_rising = (guint32) (plan->closed_rising >> offset);
  const guint32 closed_falling = (guint32) (plan->closed_falling >> offset);

  /* The rising diagonals that cross both quadrants have low numbers, and the falling ones high. */
  const guint32 low_numbers = (1U << plan->side) - 1;

  /* A diagonal that rises from the bottom half falls from the top one. */
  const NqDirectionLayout rising_layout = space->layout.directions[plan->is_bottom];
  const NqDirectionLayout falling_layout = space->layout.directions[!plan->is_bottom];
  const NqQuadrants in = *quadrants;
  NqKeys *keys = &space->quadrants[is_right];
  NqKeys *index = &space->indexes[is_right];
  NqKeys out;
  NqKeys index_out;

  keys->length = index->length = 0;
  nq_keys_reserve (keys, length);
  nq_keys_reserve (index, length / NQ_LANES + 1);
  out = *keys;
  index_out = *index;

  for (gsize i = first; i <= length; i += NQ_LANES)
    {
      NqVector rising = nq_vector_load (in.rising + i);
      NqVector falling = nq_vector_load (in.falling + i);
      NqLaneMask open = nq_vector_find_apart (
          nq_vector_find_apart (nq_lanes_first (NQ_LANES), rising, nq_vector_fill (closed_rising)),
          falling, nq_vector_fill (closed_falling));
      NqVector order = nq_vector_plan_packing (open);
      NqVector words[NQ_N_MARKED_WORDS] = { 0 };

      for (guint word = NQ_WORD_HIGH; word < n_words && n_words == NQ_N_MARKED_WORDS; word++)
        words[word] = nq_vector_pack (nq_vector_load (in.marks[word - NQ_WORD_HIGH] + i), order);

      rising = nq_vector_pack (rising >> rising_shift, order);
      falling = nq_vector_pack (falling << offset, order);
      lay_out (words, rising, rising_layout, n_words);
      lay_out (words, falling, falling_layout, n_words);
      for (guint word = 0; word < n_words; word++)
        nq_vector_store (out.words[word] + out.length, words[word]);
      nq_vector_store (out.words[NQ_WORD_CROSSING] + out.length,
                       (rising & low_numbers) | (falling & ~low_numbers));

      index_out.words[INDEX_STARTS][i / NQ_LANES] = (guint32) out.length;
      index_out.words[INDEX_LANES][i / NQ_LANES] = open;
      out.length += nq_lanes_count (open);
    }
}

static inline guint32
count_keys_before (const NqKeys *index, guint32 placement)
{
  guint32 vector = placement / NQ_LANES;

  return index->words[INDEX_STARTS][vector] +
         nq_lanes_count (index->words[INDEX_LANES][vector] & nq_lanes_first (placement % NQ_LANES));
}

typedef struct
{
  guint32 start;
  guint32 length;
} Range;

/* The keys of two quadrants that fill the rows between them. */
typedef struct
{
  Range ranges[2];
  gboolean is_tie;
} Pairing;

static inline Range
find_keys_of_rows (const NqHalfPlan *plan,
                   const NqQuadrants *quadrants,
                   const NqKeys *index,
                   guint32 rows)
{
  guint32 start = quadrants->starts[rows];
  guint32 end = quadrants->starts[rows + 1];

  /* With no diagonal closed, every placement has a key. */
  if (plan->closed_rising == 0)
    return (Range){ start - find_first_placement (plan, quadrants), end - start };

  start = count_keys_before (index, start);

  return (Range){ start, count_keys_before (index, end) - start };
}

/* Appends the union of each of a few keys with each of many that shares no diagonal with it. */
NQ_ALWAYS_INLINE void
combine (NqKeys few,
         Range few_range,
         NqKeys many,
         Range many_range,
         NqKey extra_key,
         guint n_words,
         NqKeys *halves)
{
  const gsize few_end = few_range.start + few_range.length;
  const guint many_end = many_range.start + many_range.length;
  NqKeys out;

  nq_keys_reserve (halves, (gsize) few_range.length * many_range.length);
  out = *halves;

  for (guint i = many_range.start; i < many_end; i += NQ_LANES)
    {
      NqVector crossing = nq_vector_load (many.words[NQ_WORD_CROSSING] + i);
      NqLaneMask present = nq_lanes_first (many_end - i);
      NqVector words[NQ_N_MARKED_WORDS];

      for (guint word = 0; word < n_words; word++)
        words[word] = nq_vector_load (many.words[word] + i) | extra_key.words[word];

      for (gsize j = few_range.start; j < few_end; j++)
        {
          NqLaneMask apart = nq_vector_find_apart (present, crossing,
                                                   nq_vector_fill (few.words[NQ_WORD_CROSSING][j]));
          NqVector order = nq_vector_plan_packing (apart);

          for (guint word = 0; word < n_words; word++)
            nq_vector_store (out.words[word] + out.length,
                             nq_vector_pack (words[word], order) | few.words[word][j]);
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
               Pairing *restrict pairings)
{
  const guint32 last = plan->rows - plan->least_rank;
  guint n_pairings = 0;

  for (guint32 rows = (1U << left->n_queens) - 1; rows <= last; rows = get_next_set (rows))
    {
      const guint32 rank = nq_rank_lines (rows, plan->side);
      Pairing pairing = { .is_tie = rank == plan->least_rank && plan->ties != NULL };

      if ((rows & ~plan->rows) != 0 || rank < plan->least_rank)
        continue;

      pairing.ranges[0] = find_keys_of_rows (plan, left, &space->indexes[0], rows);
      pairing.ranges[1] = find_keys_of_rows (plan, right, &space->indexes[1], plan->rows ^ rows);
      pairings[n_pairings] = pairing;
      n_pairings += MIN (pairing.ranges[0].length, pairing.ranges[1].length) > 0;
    }

  return n_pairings;
}

NQ_ALWAYS_INLINE void
make_halves (const NqHalfPlan *plan,
             const NqQuadrants *left,
             const NqQuadrants *right,
             guint n_words,
             NqJoinSpace *space,
             NqKeys *halves)
{
  Pairing pairings[MOST_ROW_SETS];
  guint n_pairings;

  for (guint rows = 0; rows < 1U << plan->side; rows += ENTRIES_PER_CACHE_LINE)
    {
      __builtin_prefetch (&left->starts[rows]);
      __builtin_prefetch (&right->starts[rows]);
    }

  make_keys (plan, left, FALSE, n_words, space);
  make_keys (plan, right, TRUE, n_words, space);
  n_pairings = plan_pairings (plan, left, right, space, pairings);

  for (guint i = 0; i < n_pairings; i++)
    {
      const Range *ranges = pairings[i].ranges;
      guint more = ranges[1].length > ranges[0].length;

      combine (space->quadrants[!more], ranges[!more], space->quadrants[more], ranges[more],
               plan->extra_key, n_words, pairings[i].is_tie ? plan->ties : halves);
    }
}

void
NQ_KERNEL (nq_make_halves) (const NqHalfPlan *plan,
                            const NqQuadrants *left,
                            const NqQuadrants *right,
                            NqJoinSpace *space,
                            NqKeys *halves)
{
  if (space->n_words == 1)
    make_halves (plan, left, right, 1, space, halves);
  else if (space->n_words == 2)
    make_halves (plan, left, right, 2, space, halves);
  else
    make_halves (plan, left, right, NQ_N_MARKED_WORDS, space, halves);
}
