/* What counting by colours shares with its two kernels. */

#pragma once

#include "nq-queen-class.h"

/**
 * NqPlacements:
 * @columns: the word of each, in rising order. So they are sorted by the queen of the last row
 * @ranks: of the set of columns of each
 * @capacity: a whole vector may be read from or written to any place up to this
 *
 * Ways to fill the rows of a class. Begin with it zeroed.
 */
typedef struct
{
  guint32 *columns;
  guint32 *ranks;
  gsize length;
  gsize capacity;
} NqPlacements;

/**
 * NqSide:
 * @n_open: how many rows, from the first, are still to be tested against the other side. In the
 *   rest all placements agree, and the other side's keep clear of those queens
 * @placements: borrowed
 *
 * Some placements of one class, which are to be paired with some of the other.
 */
typedef struct
{
  const NqQueenClass *class;
  guint n_open;
  NqPlacements placements;
} NqSide;

/* A pair of placements is one word: the index of the query above that of the stored one. */
#define NQ_PAIR_SHIFT 16
#define NQ_MOST_PAIRED (1 << NQ_PAIR_SHIFT)

/* May overwrite @pairs. */
typedef void NqPairsFunc (guint32 *pairs, gsize n_pairs, gpointer data);

/* A stored group fills a lane. Each byte of that counts up to 8 partners for every query. */
#define NQ_STORED_GROUP_LENGTH 32
#define NQ_QUERY_GROUP_LENGTH (G_MAXUINT8 / 8)

/**
 * NqGroups:
 * @stored: groups of %NQ_STORED_GROUP_LENGTH placements, filled up with words of all ones. After
 *   the last come %NQ_MOST_LANES empty ones
 * @query_ends: for each group of @queries, where it ends
 * @counts: has room for %NQ_MOST_LANES numbers for each of those
 *
 * The placements of two sides, in groups that each have one rank.
 */
typedef struct
{
  guint32 *stored;
  guint32 *stored_ranks;
  gsize n_stored_groups;

  guint32 *queries;
  guint32 *query_ranks;
  guint32 *query_ends;
  gsize n_query_groups;

  guint32 *counts;
} NqGroups;

/* Appends those of @from that a queen of their class does not attack, with its bits added. */
typedef void NqAddQueenKernel (const NqPlacements *from,
                               NqAttacked attack,
                               guint32 column_bits,
                               guint32 rank_bits,
                               NqPlacements *to);

/* Appends those of @from that a queen of the other class does not attack. */
typedef void NqKeepSafeKernel (const NqPlacements *from, NqAttacked attack, NqPlacements *to);

/* Appends those of @from whose rank is at least @least. */
typedef void NqKeepRanksKernel (const NqPlacements *from, guint32 least, NqPlacements *to);

/* Gives @func, in batches, all pairs with no attack. Neither side may pass %NQ_MOST_PAIRED. */
typedef void
NqListPairsKernel (const NqSide *stored, const NqSide *queries, NqPairsFunc *func, gpointer data);

/* Counts such pairs for a few stored groups from @first on, and returns how many groups it took.
 * @groups gets their counts with the first group of queries, then with the second, and so on. */
typedef guint NqCountPairsKernel (const NqSide *stored,
                                  const NqSide *queries,
                                  const NqGroups *groups,
                                  gsize first);
