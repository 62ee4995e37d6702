/* Counts the pairs of a stored key and a query that have no bit in common.
 *
 * A block tests hundreds of stored keys against a query at once. To need fewer such tests, the
 * stored keys that have some bit are set apart, and meet only the queries without it; and so on
 * with the next bit, in both parts. Blocks know nothing of the high word, so its bits come first.
 * The low bits follow, the commonest first.
 */

#include "nq-block.h"
#include "nq-kernels.h"
#include "nq-split.h"

/* With fewer queries, setting keys apart costs more than it saves. */
#define FEWEST_QUERIES_TO_SPLIT 256

#define QUERIES_PER_BATCH 128
#define TESTS_PER_REPORT (1 << 20)

typedef struct
{
  const NqMatch *match;
  NqJoinSpace *space;
  NqProgress progress;
  guint n_words; /* that are still needed once the high word has been split by */
  guint64 sum;
  gsize n_tests;
  gboolean given_up;
} Matcher;

void
NQ_KERNEL (nq_filter_keys) (const NqKeys *keys, NqKey bits, guint n_words, NqKeys *kept)
{
  nq_keep_keys_without (keys, (NqSplit){ NQ_WORD_LOW, bits.words[NQ_WORD_LOW], n_words }, kept);
  if (bits.words[NQ_WORD_HIGH] != 0)
    nq_keep_keys_without (kept, (NqSplit){ NQ_WORD_HIGH, bits.words[NQ_WORD_HIGH], n_words }, kept);
}

static inline gsize
count_queries (const NqKeys *queries)
{
  gsize count = 0;

  for (guint list = 0; list < NQ_N_QUERY_LISTS; list++)
    count += queries[list].length;

  return count;
}

static inline NqKey
get_marks (const NqKeys *keys, gsize index)
{
  return (NqKey){ { 0, keys->words[NQ_WORD_HIGH][index], keys->words[NQ_WORD_SIDES][index] } };
}

/* Credits the prefixes of each pair with the block that begins at @first, and counts the pairs. */
NQ_ALWAYS_INLINE guint64
credit_pairs (NqPrefixTotals *prefixes,
              const NqBlock *block,
              NqChunks chunks,
              NqKeys stored,
              gsize first,
              NqKeys queries,
              guint weight)
{
  guint64 n_pairs = 0;

  for (gsize start = 0; start < queries.length; start += QUERIES_PER_BATCH)
    {
      guint32 sets[(QUERIES_PER_BATCH + 1) * NQ_BLOCK_LANES];
      guint32 places[G_N_ELEMENTS (sets)];
      gsize n_sets =
          nq_block_list_partners (block, chunks, queries.words[NQ_WORD_LOW] + start,
                                  MIN (queries.length - start, QUERIES_PER_BATCH), sets, places);

      for (gsize i = 0; i < n_sets; i++)
        {
          NqKey query = get_marks (&queries, start + places[i] / NQ_BLOCK_LANES);

          for (guint32 set = sets[i]; set != 0; set &= set - 1, n_pairs++)
            {
              gsize partner =
                  (gsize) __builtin_ctz (set) * NQ_BLOCK_LANES + places[i] % NQ_BLOCK_LANES;

              nq_prefix_totals_credit (prefixes, query, get_marks (&stored, first + partner),
                                       weight);
            }
        }
    }

  return n_pairs;
}

NQ_ALWAYS_INLINE void
match_block (Matcher *self,
             NqChunks chunks,
             const NqKeys *stored,
             gsize first,
             const NqKeys *queries)
{
  NqPrefixTotals *prefixes = self->space->prefixes;
  NqBlock block;

  nq_block_fill (&block, chunks, stored->words[NQ_WORD_LOW] + first,
                 MIN (stored->length - first, NQ_BLOCK_KEYS));
  for (guint list = 0; list < NQ_N_QUERY_LISTS; list++)
    {
      guint weight = self->match->weights[list];

      if (queries[list].length > 0 && prefixes != NULL)
        self->sum +=
            weight * credit_pairs (prefixes, &block, chunks, *stored, first, queries[list], weight);
      else if (queries[list].length > 0)
        self->sum +=
            weight * nq_block_count_pairs (&block, chunks, queries[list].words[NQ_WORD_LOW],
                                           queries[list].length);
    }
}

static __attribute__ ((noinline)) void
match_blocks (Matcher *self, const NqKeys *stored, const NqKeys *queries)
{
  for (gsize i = 0; i < stored->length && !self->given_up; i += NQ_BLOCK_KEYS)
    {
      if (self->space->layout.n_low_bits <= NQ_SHORT_WORD_BITS)
        match_block (self, NQ_SHORT_CHUNKS, stored, i, queries);
      else
        match_block (self, NQ_LONG_CHUNKS, stored, i, queries);

      self->n_tests += count_queries (queries);
      if (self->n_tests >= TESTS_PER_REPORT)
        {
          self->n_tests = 0;
          self->given_up = !nq_progress_report (self->progress, 0, 0);
        }
    }
}

/* Splitting by a low bit only saves time, so any key may be put back. The keys of a partly filled
 * last block are, if the last block of @rest has room for them.
 */
static void
put_back_remainder (NqKeys *rest, NqKeys *taken, guint n_words)
{
  gsize n_odd = taken->length % NQ_BLOCK_KEYS;
  gsize n_other = rest->length % NQ_BLOCK_KEYS;

  if (n_other == 0 || n_odd + n_other > NQ_BLOCK_KEYS)
    return;

  taken->length -= n_odd;
  for (guint word = 0; word < n_words; word++)
    memcpy (rest->words[word] + rest->length, taken->words[word] + taken->length,
            n_odd * sizeof (guint32));
  rest->length += n_odd;
}

/* Returns 0 if none is left. */
static guint32
take_best_bit (NqBitScores *scores)
{
  guint32 best = 0;

  for (guint bit = 0; bit < 32; bit++)
    best = MAX (best, scores->of_bit[bit] * 32 + bit);
  scores->of_bit[best % 32] = 0;

  return best < 32 ? 0 : 1U << best % 32;
}

static const NqKeys *
keep_queries_without (Matcher *self, guint level, const NqKeys *queries, NqSplit split)
{
  for (guint list = 0; list < NQ_N_QUERY_LISTS; list++)
    nq_keep_keys_without (&queries[list], split, &self->space->queries[level][list]);

  return self->space->queries[level];
}

static void
split_by_low_bits (Matcher *self,
                   guint level,
                   NqBitScores scores,
                   NqKeys *stored,
                   const NqKeys *queries)
{
  while (stored->length > NQ_BLOCK_KEYS && queries[0].length >= FEWEST_QUERIES_TO_SPLIT &&
         !self->given_up)
    {
      NqKeys *taken = &self->space->stored[level];
      NqSplit split = { NQ_WORD_LOW, take_best_bit (&scores), self->n_words };

      if (split.bits == 0)
        break;

      nq_take_keys_with (stored, split, taken);
      put_back_remainder (stored, taken, split.n_words);

      /* The other bits are rarer still. */
      if (taken->length == 0)
        break;

      split_by_low_bits (self, level + 1, scores, taken,
                         keep_queries_without (self, level, queries, split));
    }

  if (count_queries (queries) > 0)
    match_blocks (self, stored, queries);
}

static void
split_by_high_bits (Matcher *self, guint level, guint32 bits, NqKeys *stored, const NqKeys *queries)
{
  while (bits != 0 && stored->length > 0 && count_queries (queries) > 0 && !self->given_up)
    {
      NqKeys *taken = &self->space->stored[level];
      NqSplit split = { NQ_WORD_HIGH, bits & -bits };

      bits ^= split.bits;
      split.n_words = bits != 0 ? self->space->n_words : self->n_words;
      nq_take_keys_with (stored, split, taken);
      if (taken->length > 0)
        split_by_high_bits (self, level + 1, bits, taken,
                            keep_queries_without (self, level, queries, split));
    }

  split_by_low_bits (self, level, self->space->layout.scores, stored, queries);
}

guint64
NQ_KERNEL (nq_match_keys) (const NqMatch *match, NqJoinSpace *space, NqProgress progress)
{
  Matcher self = { match, space, progress, space->prefixes != NULL ? NQ_N_MARKED_WORDS : 1 };
  guint32 high_bits = (1U << space->layout.n_high_bits) - 1;

  split_by_high_bits (&self, 0, high_bits & ~match->unused_bits.words[NQ_WORD_HIGH], match->stored,
                      match->queries);

  return self.sum;
}
