/* Counts the pairs of a stored key and a query that have no bit in common.
 *
 * A block tests hundreds of stored keys against a query at once. To need fewer such tests, the
 * stored keys that have some bit are set apart, and meet only the queries without it; and so on
 * with the next bit, in both parts. Blocks know nothing of the high word, so its bits come first.
 */

#include "nq-block.h"
#include "nq-kernels.h"

/* With fewer queries, setting keys apart costs more than it saves. */
#define FEWEST_QUERIES_TO_SPLIT 128

#define N_LOW_BITS_TRIED 14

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

/* Which words of a key a pass looks at, and which it keeps. Each case gets a loop of its own. */
typedef enum
{
  LOW_ONLY,
  BOTH_TO_LOW,
  BOTH,
} Words;

static inline NqVector
load_high (NqKeys keys, gsize index, Words words)
{
  return words == LOW_ONLY ? nq_vector_fill (0) : nq_vector_load (keys.high + index);
}

static inline NqLaneMask
find_clear (NqVector low, NqVector high, guint64 bits, Words words)
{
  return nq_vector_find_zero (words == LOW_ONLY
                                  ? low & (guint32) bits
                                  : (low & (guint32) bits) | (high & (guint32) (bits >> 32)));
}

static inline void
append_lanes (NqKeys *keys, NqVector low, NqVector high, NqLaneMask lanes, Words words)
{
  NqVector order = nq_vector_plan_packing (lanes);

  nq_vector_store (keys->low + keys->length, nq_vector_pack (low, order));
  if (words == BOTH)
    nq_vector_store (keys->high + keys->length, nq_vector_pack (high, order));
  keys->length += nq_lanes_count (lanes);
}

/* With @rest, moves the keys that have all of @bits. Without, copies those that have none. */
NQ_ALWAYS_INLINE void
split_lanes (NqKeys in,
             gsize index,
             NqLaneMask present,
             guint64 bits,
             Words words,
             NqKeys *out,
             NqKeys *rest)
{
  NqVector low = nq_vector_load (in.low + index);
  NqVector high = load_high (in, index, words);
  NqLaneMask chosen = present & (rest != NULL ? find_clear (~low, ~high, bits, words)
                                              : find_clear (low, high, bits, words));

  append_lanes (out, low, high, chosen, words);
  if (rest != NULL)
    append_lanes (rest, low, high, present ^ chosen, words);
}

NQ_ALWAYS_INLINE void
split (NqKeys in, guint64 bits, Words words, NqKeys *target, NqKeys *rest)
{
  NqKeys out;
  gsize i = 0;

  /* A copy can stay in registers while vectors are stored. */
  nq_keys_reserve (target, in.length);
  out = *target;

  for (; i + NQ_LANES <= in.length; i += NQ_LANES)
    split_lanes (in, i, nq_lanes_first (NQ_LANES), bits, words, &out, rest);
  if (i < in.length)
    split_lanes (in, i, nq_lanes_first ((guint) (in.length - i)), bits, words, &out, rest);

  target->length = out.length;
}

NQ_ALWAYS_INLINE void
take (NqKeys *keys, guint64 bits, Words words, NqKeys *taken)
{
  NqKeys rest = { keys->low, keys->high };

  split (*keys, bits, words, taken, &rest);
  keys->length = rest.length;
}

NQ_ALWAYS_INLINE void
sift (const NqKeys *keys, guint64 bits, Words words, NqKeys *kept)
{
  kept->length = 0;
  split (*keys, bits, words, kept, NULL);
}

void
NQ_KERNEL (nq_take_keys) (NqKeys *keys, guint64 bits, NqKeys *taken)
{
  take (keys, bits, BOTH, taken);
}

void
NQ_KERNEL (nq_sift_keys) (const NqKeys *keys, guint64 bits, NqKeys *kept)
{
  sift (keys, bits, BOTH, kept);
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

/* A key need not be set apart by a bit of its low word, so none is that would cost another block.
 */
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
      if (level + 1 < self->n_high_bits)
        {
          take (stored, bit, BOTH, taken);
          sift (queries, bit, BOTH, kept);
        }
      else if (level < self->n_high_bits)
        {
          take (stored, bit, BOTH_TO_LOW, taken);
          sift (queries, bit, BOTH_TO_LOW, kept);
        }
      else
        {
          if (stored->length <= NQ_BLOCK_KEYS || queries->length < FEWEST_QUERIES_TO_SPLIT)
            break;

          take (stored, bit, LOW_ONLY, taken);
          even_out (stored, taken);

          /* The bits after this one are rarer still. */
          if (taken->length == 0)
            break;

          sift (queries, bit, LOW_ONLY, kept);
        }

      match_from (self, level + 1, taken, kept);
    }

  if (queries->length > 0)
    match_blocks (self, stored, queries);
}

/* How many of a block's worth of keys, from all over the list, have each bit of the low word. */
static void
sample_bits (const NqKeys *keys, guint *counts)
{
  NqKeySet users[32];

  for (gsize i = 0; i < NQ_BLOCK_KEYS; i++)
    users[i / NQ_BLOCK_LANES][i % NQ_BLOCK_LANES] = keys->low[i * keys->length / NQ_BLOCK_KEYS];

  nq_transpose (users);
  for (guint bit = 0; bit < 32; bit++)
    counts[bit] = nq_key_set_count (users[bit]);
}

/* A bit saves the more tests, the more pairs it rules out. */
static void
choose_low_bits (Match *self, const NqKeys *stored, const NqKeys *queries)
{
  guint in_stored[32];
  guint in_queries[32];
  guint ranks[32];

  sample_bits (stored, in_stored);
  sample_bits (queries, in_queries);
  for (guint bit = 0; bit < 32; bit++)
    ranks[bit] = in_stored[bit] * in_queries[bit] * 32 + bit;

  for (guint i = 0; i < N_LOW_BITS_TRIED; i++)
    {
      guint best = 0;

      for (guint bit = 0; bit < 32; bit++)
        best = MAX (best, ranks[bit]);
      ranks[best % 32] = 0;
      self->bits[self->n_bits++] = 1U << best % 32;
    }
}

static void
choose_bits (Match *self, const NqKeys *stored, const NqKeys *queries)
{
  guint32 all = nq_key_get_reaching (self->plan->side);
  guint64 high =
      nq_key_new (self->plan->side, all, all) & ~self->plan->idle & ~(guint64) G_MAXUINT32;

  for (; high != 0; high &= high - 1)
    self->bits[self->n_bits++] = high & -high;
  self->n_high_bits = self->n_bits;

  if (stored->length >> self->n_high_bits > NQ_BLOCK_KEYS &&
      queries->length >= FEWEST_QUERIES_TO_SPLIT)
    choose_low_bits (self, stored, queries);
}

guint64
NQ_KERNEL (nq_match_keys) (const NqMatchPlan *plan, NqKeys *stored, const NqKeys *queries)
{
  Match self = { plan };

  choose_bits (&self, stored, queries);
  match_from (&self, 0, stored, queries);

  return self.n_pairs;
}
