/* Tests one placement, the query, against a few hundred stored ones of the other class at once.
 *
 * A block has a set, with a bit for each stored placement, for every way to fill two rows of the
 * queries: the placements that attack neither square. A byte of a query's word picks one of those
 * sets, and the AND of the two to four that it picks is its partners.
 */

#include "nq-kernels.h"
#include "nq-key-set.h"

#define N_DIAGONALS (2 * NQ_MOST_LINES)
#define MOST_TABLES (NQ_MOST_LISTED_ROWS / 2)

#define QUERIES_PER_BATCH 128
#define LANES_PER_BATCH 512
#define MOST_WAITING_LANES (LANES_PER_BATCH + (QUERIES_PER_BATCH + 1) * NQ_BLOCK_LANES)

typedef struct
{
  NqKeySet tables[MOST_TABLES][256];
} Block;

/* For each diagonal of the colour, the stored placements that leave it free. */
typedef struct
{
  NqKeySet falling[N_DIAGONALS];
  NqKeySet rising[N_DIAGONALS];
} Diagonals;

/* Those through the first column of a row. Each further column of the class has the next ones. */
typedef struct
{
  NqKeySet *falling;
  NqKeySet *rising;
} RowDiagonals;

/* Lanes of sets of partners that are not empty, each with the pair that its bit 0 stands for. */
typedef struct
{
  guint32 lanes[MOST_WAITING_LANES];
  guint32 first_pairs[MOST_WAITING_LANES];
  gsize length;
} Waiting;

static inline RowDiagonals
find_row_diagonals (Diagonals *diagonals, const NqQueenClass *class, guint row_index)
{
  guint row = class->rows[row_index];

  return (RowDiagonals){ diagonals->falling + (class->size - 1 - row + class->parity) / 2,
                         diagonals->rising + (row + class->parity) / 2 };
}

/* @bits has, for each of the four bits of a row's column, the placements in which it is set. */
static inline void
close_diagonals (RowDiagonals diagonals, const NqKeySet *bits)
{
  const NqKeySet low[] = { ~bits[1] & ~bits[0], ~bits[1] & bits[0], bits[1] & ~bits[0],
                           bits[1] & bits[0] };
  const NqKeySet high[] = { ~bits[3] & ~bits[2], ~bits[3] & bits[2], bits[3] & ~bits[2],
                            bits[3] & bits[2] };

#pragma GCC unroll 14
  for (guint column = 0; column < NQ_MOST_LINES; column++)
    {
      NqKeySet elsewhere = ~(high[column / 4] & low[column % 4]);

      diagonals.falling[column] &= elsewhere;
      diagonals.rising[column] &= elsewhere;
    }
}

/* The lower half of an index is the column in the first of the two rows. */
static inline void
fill_table (NqKeySet *table, Diagonals *diagonals, const NqSide *queries, guint row_index)
{
  const RowDiagonals first = find_row_diagonals (diagonals, queries->class, row_index);
  const guint n_columns = (queries->class->size + 1 - queries->class->parity) / 2;
  NqKeySet safe[NQ_MOST_LINES];
  RowDiagonals second;

  for (guint column = 0; column < NQ_MOST_LINES; column++)
    table[column] = safe[column] = first.falling[column] & first.rising[column];
  if (row_index + 1 == queries->n_open)
    return;

  second = find_row_diagonals (diagonals, queries->class, row_index + 1);
  for (guint other = 0; other < n_columns; other++)
    {
      NqKeySet other_safe = second.falling[other] & second.rising[other];

#pragma GCC unroll 14
      for (guint column = 0; column < NQ_MOST_LINES && column < n_columns; column++)
        table[other << NQ_COLUMN_BITS | column] = safe[column] & other_safe;
    }
}

static void
fill_block (Block *self,
            const NqSide *stored,
            const NqSide *queries,
            const guint32 *words,
            gsize n_words)
{
  NqKeySet bits[32];
  NqKeySet all = nq_key_set_load_bits (bits, words, n_words);
  Diagonals diagonals;

  /* The words that fill up a group have no column in their first row. */
  all &= ~(bits[0] & bits[1] & bits[2] & bits[3]);
  for (guint i = 0; i < N_DIAGONALS; i++)
    diagonals.falling[i] = diagonals.rising[i] = all;

  for (guint i = 0; i < stored->n_open; i++)
    close_diagonals (find_row_diagonals (&diagonals, stored->class, i),
                     &bits[(gsize) NQ_COLUMN_BITS * i]);

  /* This is what a query with no open rows looks up. */
  self->tables[0][0] = all;
  for (guint i = 0; i < queries->n_open; i += 2)
    fill_table (self->tables[i / 2], &diagonals, queries, i);
}

static inline guint
count_tables (const NqSide *queries)
{
  return (queries->n_open + 1) / 2;
}

NQ_ALWAYS_INLINE NqKeySet
find_partners (const Block *block, guint n_tables, guint32 query)
{
  NqKeySet partners = ~(NqKeySet){ 0 };

#pragma GCC unroll 4
  for (guint i = 0; i < n_tables; i++)
    partners &= nq_key_set_look_up (block->tables[i], query, 8 * i, 8);

  return partners;
}

/* Takes the first pair out of each waiting lane, and keeps the lanes that have more. */
static void
hand_over_pairs (Waiting *waiting, NqPairsFunc *func, gpointer data)
{
  const gsize n_pairs = waiting->length;
  guint32 pairs[MOST_WAITING_LANES];
  gsize n_kept = 0;

  nq_vector_store (waiting->lanes + n_pairs, nq_vector_fill (0));
  for (gsize i = 0; i < n_pairs; i += NQ_LANES)
    {
      NqVector lanes = nq_vector_load (waiting->lanes + i);
      NqVector first_pairs = nq_vector_load (waiting->first_pairs + i);
      NqVector rest = lanes & (lanes - 1);
      NqLaneMask kept = nq_vector_find_nonzero (rest);
      NqVector order = nq_vector_plan_packing (kept);

      nq_vector_store (pairs + i, first_pairs + nq_vector_find_bit (lanes ^ rest) * NQ_BLOCK_LANES);
      nq_vector_store (waiting->lanes + n_kept, nq_vector_pack (rest, order));
      nq_vector_store (waiting->first_pairs + n_kept, nq_vector_pack (first_pairs, order));
      n_kept += nq_lanes_count (kept);
    }

  waiting->length = n_kept;
  func (pairs, n_pairs, data);
}

/* Tests a batch of queries, from that of @first_pair on. */
NQ_ALWAYS_INLINE void
list_lanes (const Block *block,
            guint n_tables,
            const NqSide *queries,
            guint32 first_pair,
            Waiting *waiting)
{
  const gsize first = first_pair >> NQ_PAIR_SHIFT;
  const gsize end = MIN (first + QUERIES_PER_BATCH, queries->placements.length);
  const guint32 *words = queries->placements.columns;
  const guint32 open_rows = nq_placement_mask_rows (queries->n_open);
  NqVector pair = nq_vector_fill (first_pair);
  gsize length = waiting->length;

#pragma GCC unroll 2
  for (gsize i = first; i < end; i++, pair += 1U << NQ_PAIR_SHIFT)
    length += nq_key_set_list_lanes (find_partners (block, n_tables, words[i] & open_rows), pair,
                                     waiting->lanes + length, waiting->first_pairs + length);

  waiting->length = length;
}

/* Each number of tables gets a loop of its own. */
#define CALL_WITH_TABLES(func, block, queries, ...)                                                \
  (count_tables (queries) <= 1   ? func (block, 1, queries, __VA_ARGS__)                           \
   : count_tables (queries) == 2 ? func (block, 2, queries, __VA_ARGS__)                           \
   : count_tables (queries) == 3 ? func (block, 3, queries, __VA_ARGS__)                           \
                                 : func (block, 4, queries, __VA_ARGS__))

void
NQ_KERNEL (nq_list_pairs) (const NqSide *stored,
                           const NqSide *queries,
                           NqPairsFunc *func,
                           gpointer data)
{
  Block block;
  Waiting waiting;

  waiting.length = 0;
  for (guint32 i = 0; i < stored->placements.length; i += NQ_BLOCK_KEYS)
    {
      fill_block (&block, stored, queries, stored->placements.columns + i,
                  MIN (stored->placements.length - i, NQ_BLOCK_KEYS));
      for (guint32 query = 0; query < queries->placements.length; query += QUERIES_PER_BATCH)
        {
          CALL_WITH_TABLES (list_lanes, &block, queries, query << NQ_PAIR_SHIFT | i, &waiting);
          while (waiting.length >= LANES_PER_BATCH)
            hand_over_pairs (&waiting, func, data);
        }
    }

  while (waiting.length > 0)
    hand_over_pairs (&waiting, func, data);
}

NQ_ALWAYS_INLINE void
count_lanes (const Block *block, guint n_tables, const NqSide *queries, NqGroups groups)
{
  gsize i = 0;

  for (gsize group = 0; group < groups.n_query_groups; group++)
    {
      NqKeySet counts = { 0 };

#pragma GCC unroll 2
      for (; i < groups.query_ends[group]; i++)
        counts += nq_key_set_count_bytes (find_partners (block, n_tables, groups.queries[i]));

      counts = nq_key_set_add_bytes (counts);
      memcpy (groups.counts + group * NQ_BLOCK_LANES, &counts, sizeof counts);
    }
}

guint
NQ_KERNEL (nq_count_pairs) (const NqSide *stored,
                            const NqSide *queries,
                            const NqGroups *groups,
                            gsize first)
{
  const guint32 *group_words = groups->stored + first * NQ_STORED_GROUP_LENGTH;
  guint32 words[NQ_BLOCK_KEYS];
  Block block;

  /* Each group gets a lane. */
  for (gsize i = 0; i < NQ_STORED_GROUP_LENGTH; i++)
    for (gsize lane = 0; lane < NQ_BLOCK_LANES; lane++)
      words[i * NQ_BLOCK_LANES + lane] = group_words[lane * NQ_STORED_GROUP_LENGTH + i];

  fill_block (&block, stored, queries, words, NQ_BLOCK_KEYS);
  CALL_WITH_TABLES (count_lanes, &block, queries, *groups);

  return NQ_BLOCK_LANES;
}
