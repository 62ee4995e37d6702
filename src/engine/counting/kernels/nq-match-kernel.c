/* Counts the pairs of a stored key and a query that have no bit in common.
 *
 * A block tests hundreds of stored keys against a query at once. To need fewer such tests, the
 * stored keys that have some bit are set apart, and meet only the queries without it; and so on
 * with the next bit, in both parts. Blocks know nothing of the high word, so its bits come first.
 */

#include "nq-block.h"
#include "nq-kernels.h"

/* With fewer queries, setting keys apart costs more than it saves. */
#define FEWEST_QUERIES_TO_SPLIT 64

#define TESTS_PER_POLL (1 << 20)

typedef struct
{
  const NqMatchPlan *plan;
  guint64 bits[NQ_MATCH_DEPTH]; /* in the order of splitting */
  guint n_high_bits;
  guint n_bits;
  guint64 n_pairs;
  gsize n_tests;
  gboolean ended;
} Match;

static inline NqVector
load_bits (NqKeys keys, gsize index, guint64 bits, gboolean wide)
{
  return (nq_vector_load (keys.low + index) & (guint32) bits) | (wide ? nq_vector_load (keys.high + index) & (guint32) (bits >> 32) : nq_vector_fill (0));
}

static inline void
append_lanes (NqKeys *keys, NqVector low, NqVector high, NqLaneMask lanes, gboolean wide)
{
  NqVector order = nq_vector_plan_packing (lanes);

  nq_vector_store (keys->low + keys->length, nq_vector_pack (low, order));
  if (wide)
    nq_vector_store (keys->high + keys->length, nq_vector_pack (high, order));
  keys->length += nq_lanes_count (lanes);
}

static inline __attribute__ ((always_inline)) void
take (NqKeys *keys, guint64 bits, gboolean wide, NqKeys *taken)
{
  const NqKeys in = *keys;
  NqKeys rest = { in.low, in.high };
  NqKeys out;

  nq_keys_reserve (taken, in.length);
  out = *taken;

  for (gsize i = 0; i < in.length; i += NQ_LANES)
    {
      NqVector low = nq_vector_load (in.low + i);
      NqVector high = wide ? nq_vector_load (in.high + i) : nq_vector_fill (G_MAXUINT32);
      NqLaneMask present = nq_lanes_first ((guint) MIN (in.length - i, NQ_LANES));
      NqLaneMask having = nq_vector_find_zero ((~low & (guint32) bits) | (~high & (guint32) (bits >> 32)));

      append_lanes (&out, low, high, present & having, wide);
      append_lanes (&rest, low, high, present & ~having, wide);
    }

  keys->length = rest.length;
  taken->length = out.length;
}

static inline __attribute__ ((always_inline)) void
sift (const NqKeys *keys, guint64 bits, gboolean wide, NqKeys *kept)
{
  const NqKeys in = *keys;
  NqKeys out;
  gsize i = 0;

  kept->length = 0;
  nq_keys_reserve (kept, in.length);
  out = *kept;

  for (; i + NQ_LANES <= in.length; i += NQ_LANES)
    append_lanes (&out, nq_vector_load (in.low + i), nq_vector_load (in.high + i), nq_vector_find_zero (load_bits (in, i, bits, wide)), wide);
  if (i < in.length)
    append_lanes (&out, nq_vector_load (in.low + i), nq_vector_load (in.high + i), nq_lanes_first ((guint) (in.length - i)) & nq_vector_find_zero (load_bits (in, i, bits, wide)), wide);

  kept->length = out.length;
}

void
NQ_KERNEL (nq_take_keys) (NqKeys *keys, guint64 bits, NqKeys *taken)
{
  take (keys, bits, TRUE, taken);
}

void
NQ_KERNEL (nq_sift_keys) (const NqKeys *keys, guint64 bits, NqKeys *kept)
{
  sift (keys, bits, TRUE, kept);
}

static __attribute__ ((noinline)) void
match_blocks (Match *self, const NqKeys *stored, const NqKeys *queries)
{
  NqBlock block;

  for (gsize i = 0; i < stored->length && !self->ended; i += NQ_BLOCK_KEYS)
    {
      nq_block_fill (&block, stored->low + i, MIN (stored->length - i, NQ_BLOCK_KEYS));
      self->n_pairs += nq_block_count_pairs (&block, queries->low, queries->length);

      self->n_tests += queries->length;
      if (self->n_tests >= TESTS_PER_POLL)
        {
          self->n_tests = 0;
          self->ended = !self->plan->keep_going (self->plan->data);
        }
    }
}

/* A key need not be set apart by a bit of its low word, so none is that would cost another block. */
static void
even_out (NqKeys *rest, NqKeys *taken)
{
  gsize n_odd = taken->length % NQ_BLOCK_KEYS;
  gsize n_other = rest->length % NQ_BLOCK_KEYS;

  if (n_other == 0 || n_odd + n_other > NQ_BLOCK_KEYS)
    return;

  taken->length -= n_odd;
  memcpy (rest->low + rest->length, taken->low + taken->length, n_odd * sizeof (guint32));
  rest->length += n_odd;
}

static void
match_from (Match *self, guint level, NqKeys *stored, const NqKeys *queries)
{
  for (; level < self->n_bits && stored->length > 0 && queries->length > 0 && !self->ended; level++)
    {
      NqKeys *taken = &self->plan->space->stored[level];
      NqKeys *kept = &self->plan->space->queries[level];
      guint64 bit = self->bits[level];

      taken->length = 0;
      if (level < self->n_high_bits)
        {
          take (stored, bit, TRUE, taken);
          sift (queries, bit, TRUE, kept);
        }
      else if (stored->length > NQ_BLOCK_KEYS && queries->length >= FEWEST_QUERIES_TO_SPLIT)
        {
          take (stored, bit, FALSE, taken);
          even_out (stored, taken);
          if (taken->length > 0)
            sift (queries, bit, FALSE, kept);
        }
      else
        break;

      if (taken->length > 0)
        match_from (self, level + 1, taken, kept);
    }

  if (queries->length > 0)
    match_blocks (self, stored, queries);
}

/* From the centre outwards, because the longest diagonals are the most used. */
static void
order_bits (Match *self)
{
  guint side = self->plan->side;

  for (guint i = 0; i < 2 * (2 * side - 1); i++)
    {
      guint distance = (i + 2) / 4;
      guint32 diagonal = 1U << ((i & 2) != 0 ? side - 1 + distance : side - 1 - distance);
      guint64 bit = (i & 1) != 0 ? nq_key_new (side, diagonal, 0) : nq_key_new (side, 0, diagonal);

      if ((bit & self->plan->idle) != 0 || (bit <= G_MAXUINT32 && distance > side / 2))
        continue;

      self->bits[self->n_bits++] = bit;
      self->n_high_bits += bit > G_MAXUINT32;
    }
}

guint64
NQ_KERNEL (nq_match_keys) (const NqMatchPlan *plan, NqKeys *stored, const NqKeys *queries)
{
  Match self = { plan };

  order_bits (&self);
  match_from (&self, 0, stored, queries);

  return self.n_pairs;
}
