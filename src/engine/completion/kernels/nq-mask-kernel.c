/* The two steps that the mask search takes at every node, for all lines at once.
 *
 * Subtracting 1 from every field of a word borrows a field's guard only if that field is empty. So
 * a few operations find the lines with no option, or take the first option from every line.
 */

#include "nq-bits.h"
#include "nq-kernels.h"
#include "nq-vector.h"

/* A set of lines, as their guards. */
typedef struct
{
  guint32 words[NQ_MOST_MASK_WORDS];
  guint64 used_words;
} Lines;

static inline void
set_lines (Lines *self, gsize word, NqVector guards)
{
  nq_vector_store (&self->words[word], guards);
  self->used_words |= (guint64) nq_vector_find_nonzero (guards) << word;
}

static inline guint
take_line (Lines *self)
{
  guint word = nq_bits_first (self->used_words);
  guint32 guards = self->words[word];

  self->words[word] = guards & (guards - 1);
  self->used_words &= self->used_words - (self->words[word] == 0);

  return 32 * word + nq_bits_first (guards);
}

static inline NqVector
decrement (const NqMaskTables *tables, gsize word, NqVector options)
{
  return (options | nq_vector_load (&tables->guards[word])) -
         nq_vector_load (&tables->lowest[word]);
}

static inline NqVector
drop_first (const NqMaskTables *tables, gsize word, NqVector options)
{
  return options & decrement (tables, word, options);
}

static inline NqVector
find_empty (const NqMaskTables *tables, gsize word, NqVector options)
{
  return nq_vector_load (&tables->guards[word]) & ~decrement (tables, word, options);
}

static inline guint32
get_options (const NqMaskTables *tables, const guint32 *position, guint line)
{
  return position[line / 32] & tables->fields[line];
}

/* Adds what attacks both the first and the last option of each of @lines. */
NQ_ALWAYS_INLINE void
add_common_attacks (const NqMaskTables *tables,
                    const guint32 *position,
                    Lines *lines,
                    gsize n_words,
                    NqVector *excluded)
{
  while (lines->used_words != 0)
    {
      guint line = take_line (lines);
      guint32 options = get_options (tables, position, line);
      const guint16 *squares = &tables->squares[line - line % 32];
      const guint32 *first = &tables->attacks[squares[nq_bits_first (options)] * n_words];
      const guint32 *last = &tables->attacks[squares[31 ^ __builtin_clz (options)] * n_words];

      for (gsize word = 0; word < n_words; word += NQ_LANES)
        excluded[word / NQ_LANES] |= nq_vector_load (&first[word]) & nq_vector_load (&last[word]);
    }
}

static void
note_dead_end (NqMaskTables *tables, const guint32 *position)
{
  Lines empty;

  empty.used_words = 0;
  for (gsize word = 0; word < tables->n_words; word += NQ_LANES)
    set_lines (&empty, word, find_empty (tables, word, nq_vector_load (&position[word])));

  while (empty.used_words != 0)
    {
      float *ease = &tables->ease[take_line (&empty)];

      *ease /= 1 + *ease;
    }
}

/* When a line is down to one option or two, whatever attacks all of them is excluded. Each round
 * applies that rule to every line that the round before has changed.
 */
NQ_ALWAYS_INLINE gboolean
propagate (NqMaskTables *tables,
           const guint32 *before,
           const guint32 *first_excluded,
           guint32 *after,
           gsize n_words)
{
  NqVector excluded[NQ_MOST_MASK_WORDS / NQ_LANES];
  Lines narrowed;

  for (gsize word = 0; word < n_words; word += NQ_LANES)
    excluded[word / NQ_LANES] = nq_vector_load (&first_excluded[word]);

  for (;; before = after)
    {
      NqVector empty = { 0 };

      narrowed.used_words = 0;
      for (gsize word = 0; word < n_words; word += NQ_LANES)
        {
          NqVector old = nq_vector_load (&before[word]);
          NqVector options = old & ~excluded[word / NQ_LANES];
          NqVector beyond_two = drop_first (tables, word, drop_first (tables, word, options));

          empty |= find_empty (tables, word, options);
          set_lines (&narrowed, word,
                     find_empty (tables, word, beyond_two) &
                         ~find_empty (tables, word, old ^ options));
          nq_vector_store (&after[word], options);
        }

      if (nq_vector_find_nonzero (empty) != 0)
        {
          note_dead_end (tables, after);
          return FALSE;
        }

      if (narrowed.used_words == 0)
        return TRUE;

      add_common_attacks (tables, after, &narrowed, n_words, excluded);
    }
}

/* A constant number of words keeps what is excluded in registers. */
gboolean
NQ_KERNEL (nq_propagate_masks) (NqMaskTables *tables,
                                const guint32 *before,
                                const guint32 *excluded,
                                guint32 *after)
{
  switch (tables->n_words)
    {
    case 16:
      return propagate (tables, before, excluded, after, 16);
    case 32:
      return propagate (tables, before, excluded, after, 32);
    case 48:
      return propagate (tables, before, excluded, after, 48);
    default:
      return propagate (tables, before, excluded, after, NQ_MOST_MASK_WORDS);
    }
}

/* Lower for a tighter line, with 16 bits free for a name. Positive floats are in the order of their
 * bits. */
static inline guint64
rank_line (const NqMaskTables *tables, const guint32 *position, guint line)
{
  guint n_options = nq_bits_count (get_options (tables, position, line));
  float looseness = (float) (n_options * n_options) * tables->ease[line];
  guint32 rank;

  memcpy (&rank, &looseness, sizeof rank);

  return (guint64) rank << 16;
}

/* The lines with two options, or failing that with more. */
static void
find_candidates (const NqMaskTables *tables, const guint32 *position, Lines *lines)
{
  lines->used_words = 0;
  for (gboolean any = FALSE; any <= TRUE && lines->used_words == 0; any++)
    for (gsize word = 0; word < tables->n_words; word += NQ_LANES)
      {
        NqVector beyond_one = drop_first (tables, word, nq_vector_load (&position[word]));
        NqVector too_many = any ? nq_vector_fill (0) : drop_first (tables, word, beyond_one);

        set_lines (lines, word,
                   find_empty (tables, word, too_many) & ~find_empty (tables, word, beyond_one));
      }
}

/* The option of the tightest line whose other line is tightest. */
int
NQ_KERNEL (nq_choose_by_masks) (const NqMaskTables *tables, const guint32 *position)
{
  guint64 best = G_MAXUINT64;
  Lines candidates;
  guint line;

  find_candidates (tables, position, &candidates);
  if (candidates.used_words == 0)
    return -1;

  while (candidates.used_words != 0)
    {
      line = take_line (&candidates);
      best = MIN (best, rank_line (tables, position, line) | line);
    }

  line = (guint16) best;
  best = G_MAXUINT64;
  for (guint32 options = get_options (tables, position, line); options != 0; options &= options - 1)
    {
      guint bit = line - line % 32 + nq_bits_first (options);

      best = MIN (best, rank_line (tables, position, tables->crossing[bit]) | tables->squares[bit]);
    }

  return (guint16) best;
}
