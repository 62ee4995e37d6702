/* What nq-join.c and its two kernels share. */

#pragma once

#include "nq-key-layout.h"
#include "nq-prefix-totals.h"
#include "nq-progress.h"
#include "nq-quadrants.h"

/* Past this size, the halves of one set of columns would take gigabytes. */
#define NQ_LARGEST_JOIN (2 * NQ_LARGEST_SIDE)

/**
 * NqHalfPlan:
 * @side: the rows of a half, and the columns of a quadrant
 * @offset: the first column of the right quadrant
 * @rows: those to fill. Row 0 is the one at the board's edge, for either half
 * @closed_rising: diagonals to keep off, numbered as in #NqQuadrants but over the whole width
 * @extra_key: that of a queen on a middle line, which is added to each half
 * @least_rank: a half is left out if the rows of its left quadrant rank lower
 * @ties: (nullable): where the halves of just that rank go
 */
typedef struct
{
  guint side;
  guint offset;
  gboolean is_bottom;
  guint32 rows;
  guint64 closed_rising;
  guint64 closed_falling;
  NqKey extra_key;
  guint32 least_rank;
  NqKeys *ties;
} NqHalfPlan;

/* The rank of an edge, as nq-join.c explains it: the smaller of a set of a quadrant's rows or
 * columns and its complement. Bit 0 is the outermost line.
 */
static inline guint32
nq_rank_lines (guint32 lines, guint side)
{
  return MIN (lines, lines ^ ((1U << side) - 1));
}

/* Two lists of queries can share the work of storing keys. */
#define NQ_N_QUERY_LISTS 2

/* One level for each bit of the low and the high word. */
#define NQ_MATCH_DEPTH 48

/**
 * NqJoinSpace:
 * @n_words: how many words of each key are in use
 * @prefixes: (nullable): where each pair of keys is credited, if they are marked
 *
 * What the kernels work with: one set of columns, and lists that a thread keeps from call to call.
 */
typedef struct
{
  NqKeyLayout layout;
  guint n_words;
  NqPrefixTotals *prefixes;

  NqKeys quadrants[2];
  NqKeys indexes[2];
  NqKeys stored[NQ_MATCH_DEPTH];
  NqKeys queries[NQ_MATCH_DEPTH][NQ_N_QUERY_LISTS];
} NqJoinSpace;

static inline void
nq_join_space_clear (NqJoinSpace *self)
{
  g_free (self->prefixes);
  for (gsize i = 0; i < G_N_ELEMENTS (self->quadrants); i++)
    {
      nq_keys_clear (&self->quadrants[i]);
      nq_keys_clear (&self->indexes[i]);
    }

  for (gsize i = 0; i < NQ_MATCH_DEPTH; i++)
    {
      nq_keys_clear (&self->stored[i]);
      for (gsize list = 0; list < NQ_N_QUERY_LISTS; list++)
        nq_keys_clear (&self->queries[i][list]);
    }
}

/**
 * NqMatch:
 * @stored: is overwritten; the match is fastest if this is the longest list
 * @queries: a list that is not needed stays empty
 * @weights: what a pair is worth, for each list of queries
 * @unused_bits: bits of a key that the stored keys or the queries never have
 */
typedef struct
{
  NqKeys *stored;
  NqKeys queries[NQ_N_QUERY_LISTS];
  guint weights[NQ_N_QUERY_LISTS];
  NqKey unused_bits;
} NqMatch;

/* Appends the key of each half that a left and a right quadrant make. */
typedef void NqHalvesKernel (const NqHalfPlan *plan,
                             const NqQuadrants *left,
                             const NqQuadrants *right,
                             NqJoinSpace *space,
                             NqKeys *halves);

/* Makes @kept the keys that have none of @bits. */
typedef void NqFilterKernel (const NqKeys *keys, NqKey bits, guint n_words, NqKeys *kept);

/* Adds up the pairs of keys with no bit in common, or too few if @progress gives up. */
typedef guint64 NqMatchKernel (const NqMatch *match, NqJoinSpace *space, NqProgress progress);
