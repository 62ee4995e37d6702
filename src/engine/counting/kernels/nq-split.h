/* Divides a list of keys by some bits of one word. */

#pragma once

#include "nq-keys.h"
#include "nq-vector.h"

/**
 * NqSplit:
 * @n_words: how many words of each key are carried on
 */
typedef struct
{
  NqWord word;
  guint32 bits;
  guint n_words;
} NqSplit;

NQ_ALWAYS_INLINE void
nq_append_lanes (NqKeys *keys, const NqVector *words, guint n_words, NqLaneMask lanes)
{
  NqVector order = nq_vector_plan_packing (lanes);

  for (guint word = 0; word < n_words; word++)
    nq_vector_store (keys->words[word] + keys->length, nq_vector_pack (words[word], order));
  keys->length += nq_lanes_count (lanes);
}

NQ_ALWAYS_INLINE void
nq_split_lanes (NqKeys in,
                const guint32 *tested,
                gsize index,
                NqLaneMask present,
                NqSplit split,
                NqKeys *without,
                NqKeys *with)
{
  NqLaneMask clear =
      nq_vector_find_apart (present, nq_vector_load (tested + index), nq_vector_fill (split.bits));
  NqVector words[NQ_N_MARKED_WORDS];

  for (guint word = 0; word < split.n_words; word++)
    words[word] = nq_vector_load (in.words[word] + index);

  nq_append_lanes (without, words, split.n_words, clear);
  if (with != NULL)
    nq_append_lanes (with, words, split.n_words, present ^ clear);
}

/* Works on copies of the lists' structs, which can stay in registers while vectors are stored. */
NQ_ALWAYS_INLINE void
nq_split_words (const NqKeys *keys, NqSplit split, NqKeys *without, NqKeys *with)
{
  const NqKeys in = *keys;
  const guint32 *tested = keys->words[split.word];
  NqKeys clear = *without;
  NqKeys set = with != NULL ? *with : clear;
  gsize i = 0;

  clear.length = set.length = 0;
  for (; i + NQ_LANES <= in.length; i += NQ_LANES)
    nq_split_lanes (in, tested, i, nq_lanes_first (NQ_LANES), split, &clear,
                    with != NULL ? &set : NULL);
  if (i < in.length)
    nq_split_lanes (in, tested, i, nq_lanes_first ((guint) (in.length - i)), split, &clear,
                    with != NULL ? &set : NULL);

  without->length = clear.length;
  if (with != NULL)
    with->length = set.length;
}

/* Each number of words gets a loop of its own. */
NQ_ALWAYS_INLINE void
nq_split (const NqKeys *keys, NqSplit split, NqKeys *without, NqKeys *with)
{
  if (split.n_words == 1)
    nq_split_words (keys, (NqSplit){ split.word, split.bits, 1 }, without, with);
  else if (split.n_words == 2)
    nq_split_words (keys, (NqSplit){ split.word, split.bits, 2 }, without, with);
  else
    nq_split_words (keys, (NqSplit){ split.word, split.bits, NQ_N_MARKED_WORDS }, without, with);
}

/* Makes @kept the keys that have none of the bits. It may be @keys itself. */
static void
nq_keep_keys_without (const NqKeys *keys, NqSplit split, NqKeys *kept)
{
  const NqKeys in = *keys;

  kept->length = 0;
  if (in.length == 0)
    return;

  nq_keys_reserve (kept, in.length);
  nq_split (&in, split, kept, NULL);
}

/* Moves the keys that have any of the bits to @taken. */
static void
nq_take_keys_with (NqKeys *keys, NqSplit split, NqKeys *taken)
{
  NqKeys out;

  taken->length = 0;
  nq_keys_reserve (taken, keys->length);
  out = *taken;
  nq_split (keys, split, keys, &out);
  taken->length = out.length;
}
