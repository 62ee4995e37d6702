/* Counts the pairs of a stored key and a query that have no bit in common.
 *
 * A block tests hundreds of stored keys against a query at once. To need fewer such tests, the
 * stored keys that have some bit are set apart, and meet only the queries without it; and so on
 * with the next bit, in both parts. Blocks know nothing of the high word, so its bits come first.
 */

#include "nq-block.h"
#include "nq-kernels.h"

/* With fewer queries, setting keys apart costs more than it saves. */
#define FEWEST_QUERIES_TO_SPLIT 256

#define N_LOW_BITS_TRIED 14

#define TESTS_PER_REPORT (1 << 20)

typedef struct
{
  const NqMatchPlan *plan;
  const NqMatch *match;
  guint64 bits[NQ_MATCH_DEPTH]; /* in the order of splitting */
  guint n_high_bits;
  guint n_bits;
  guint64 sum;
  gsize n_tests;
  gboolean given_up;
} Matcher;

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
find_clear (NqLaneMask lanes, NqVector low, NqVector high, guint64 bits, Words words)
{
  if (words != LOW_ONLY)
    lanes = nq_vector_find_apart (lanes, high, nq_vector_fill ((guint32) (bits >> 32)));

  return words != LOW_ONLY && (guint32) bits == 0
             ? lanes
             : nq_vector_find_apart (lanes, low, nq_vector_fill ((guint32) bits));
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

/* With @rest, moves the keys that have any of @bits. Without, copies those that have none. */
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
  NqLaneMask clear = find_clear (present, low, high, bits, words);

  append_lanes (out, low, high, rest != NULL ? present ^ clear : clear, words);
  if (rest != NULL)
    append_lanes (rest, low, high, clear, words);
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

void
NQ_KERNEL (nq_filter_keys) (const NqKeys *keys, guint64 bits, NqKeys *kept)
{
  kept->length = 0;
  split (*keys, bits, BOTH, kept, NULL);
}

/* Moves the keys that have @bit to @taken. */
NQ_ALWAYS_INLINE void
take_keys_with (NqKeys *keys, guint64 bit, Words words, NqKeys *taken)
{
  NqKeys rest = { keys->low, keys->high };

  taken->length = 0;
  split (*keys, bit, words, taken, &rest);
  keys->length = rest.length;
}

NQ_ALWAYS_INLINE void
keep_queries_without (const NqKeys *queries, guint64 bit, Words words, NqKeys *kept)
{
  for (guint list = 0; list < NQ_N_QUERY_LISTS; list++)
    {
      kept[list].length = 0;
      split (queries[list], bit, words, &kept[list], NULL);
    }
}

static inline gsize
count_queries (const NqKeys *queries)
{
  gsize count = 0;

  for (guint list = 0; list < NQ_N_QUERY_LISTS; list++)
    count += queries[list].length;

  return count;
}

static __attribute__ ((noinline)) void
match_blocks (Matcher *self, const NqKeys *stored, const NqKeys *queries)
{
  NqBlock block;

  for (gsize i = 0; i < stored->length && !self->given_up; i += NQ_BLOCK_KEYS)
    {
      nq_block_fill (&block, stored->low + i, MIN (stored->length - i, NQ_BLOCK_KEYS));
      for (guint list = 0; list < NQ_N_QUERY_LISTS; list++)
        if (queries[list].length > 0)
          self->sum += self->match->weights[list] *
                       nq_block_count_pairs (&block, queries[list].low, queries[list].length);

      self->n_tests += count_queries (queries);
      if (self->n_tests >= TESTS_PER_REPORT)
        {
          self->n_tests = 0;
          self->given_up = !nq_progress_report (self->plan->progress, 0, 0);
        }
    }
}

/* Splitting by a low bit only saves time, so any key may be put back. The keys of a partly filled
 * last block are, if the last block of @rest has room for them.
 */
static void
put_back_remainder (NqKeys *rest, NqKeys *taken)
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
match_from (Matcher *self, guint level, NqKeys *stored, const NqKeys *queries)
{
  for (;
       level < self->n_bits && stored->length > 0 && count_queries (queries) > 0 && !self->given_up;
       level++)
    {
      NqKeys *taken = &self->plan->space->stored[level];
      NqKeys *kept = self->plan->space->queries[level];
      guint64 bit = self->bits[level];

      if (level + 1 < self->n_high_bits)
        {
          take_keys_with (stored, bit, BOTH, taken);
          keep_queries_without (queries, bit, BOTH, kept);
        }
      else if (level < self->n_high_bits)
        {
          take_keys_with (stored, bit, BOTH_TO_LOW, taken);
          keep_queries_without (queries, bit, BOTH_TO_LOW, kept);
        }
      else
        {
          if (stored->length <= NQ_BLOCK_KEYS || count_queries (queries) < FEWEST_QUERIES_TO_SPLIT)
            break;

          take_keys_with (stored, bit, LOW_ONLY, taken);
          put_back_remainder (stored, taken);

          /* The bits after this one are rarer still. */
          if (taken->length == 0)
            break;

          keep_queries_without (queries, bit, LOW_ONLY, kept);
        }

      match_from (self, level + 1, taken, kept);
    }

  if (count_queries (queries) > 0)
    match_blocks (self, stored, queries);
}

/* How many of a block's worth of keys, from all over the list, have each bit of the low word. */
static void
sample_bits (const NqKeys *keys, guint *counts)
{
  NqKeySet keys_with_bit[32];

  for (gsize i = 0; i < 32; i++)
    memcpy (&keys_with_bit[i], keys->low + i * (keys->length - NQ_BLOCK_LANES) / 31,
            sizeof *keys_with_bit);

  nq_transpose (keys_with_bit);
  for (guint bit = 0; bit < 32; bit++)
    counts[bit] = nq_key_set_count (keys_with_bit[bit]);
}

/* Picks the bits that are commonest among both keys and queries, since they save the most tests. */
static void
choose_low_bits (Matcher *self, const NqKeys *stored, const NqKeys *queries)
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
choose_bits (Matcher *self, const NqKeys *stored, const NqKeys *queries)
{
  guint32 all = nq_key_get_reaching (self->plan->side);
  guint64 high =
      nq_key_new (self->plan->side, all, all) & ~self->match->unused_bits & ~(guint64) G_MAXUINT32;

  for (; high != 0; high &= high - 1)
    self->bits[self->n_bits++] = high & -high;
  self->n_high_bits = self->n_bits;

  if (stored->length >> self->n_high_bits > NQ_BLOCK_KEYS &&
      queries[0].length >= FEWEST_QUERIES_TO_SPLIT)
    choose_low_bits (self, stored, queries);
}

guint64
NQ_KERNEL (nq_match_keys) (const NqMatchPlan *plan, const NqMatch *match)
{
  Matcher self = { plan, match };

  choose_bits (&self, match->stored, match->queries);
  match_from (&self, 0, match->stored, match->queries);

  return self.sum;
}
