/* How many queens stand on each column and diagonal, for Min-Conflicts.
 *
 * A huge board is read at random places, so its speed is that of the cache. One bit for each
 * line fits there, where a counter would not; the few lines with more queens are listed apart.
 */

#include "nq-line-counts.h"

#define BLOCK NQ_LINE_COUNTS_PADDING
#define N_LINES 3

typedef struct
{
  guint32 numbers[N_LINES];
} Lines;

static Lines
get_lines (const NqLineCounts *self, NqSquare square)
{
  return (Lines){ { square.column, nq_line_counts_number_falling (self, square),
                    nq_line_counts_number_rising (self, square) } };
}

static gsize
count_words (gsize size)
{
  return 5 * size / 64 + 1;
}

void
nq_line_counts_init (NqLineCounts *self, guint size)
{
  *self = (NqLineCounts){
    .size = size,
    .columns = g_new0 (guint32, size + NQ_LINE_COUNTS_PADDING),
    .taken = g_new0 (guint64, count_words (size)),
    .surplus = g_array_new (FALSE, FALSE, sizeof (guint32)),
  };
}

/* Gives a bytewise copy its own arrays. */
void
nq_line_counts_unshare (NqLineCounts *self)
{
  self->columns =
      g_memdup2 (self->columns, (self->size + NQ_LINE_COUNTS_PADDING) * sizeof (guint32));
  self->taken = g_memdup2 (self->taken, count_words (self->size) * sizeof (guint64));
  self->surplus = g_array_copy (self->surplus);
}

void
nq_line_counts_clear (NqLineCounts *self)
{
  g_clear_pointer (&self->columns, g_free);
  g_clear_pointer (&self->taken, g_free);
  g_clear_pointer (&self->surplus, g_array_unref);
}

static guint
count_on_line (const NqLineCounts *self, guint32 line)
{
  guint count = 1;

  if (!nq_line_counts_is_taken (self, line))
    return 0;

  for (guint i = 0; i < self->surplus->len; i++)
    count += g_array_index (self->surplus, guint32, i) == line;

  return count;
}

/**
 * nq_line_counts_count_attackers:
 * @square: an empty one
 *
 * Returns: the queens on its column and its diagonals
 */
guint
nq_line_counts_count_attackers (const NqLineCounts *self, NqSquare square)
{
  Lines lines = get_lines (self, square);
  guint count = 0;

  for (guint i = 0; i < N_LINES; i++)
    count += count_on_line (self, lines.numbers[i]);

  return count;
}

gboolean
nq_line_counts_is_attacked (const NqLineCounts *self, guint row)
{
  /* The queen is on each of its own lines. */
  return nq_line_counts_count_attackers (self, (NqSquare){ row, self->columns[row] }) > N_LINES;
}

void
nq_line_counts_add (NqLineCounts *self, NqSquare square)
{
  Lines lines = get_lines (self, square);

  self->columns[square.row] = square.column;
  for (guint i = 0; i < N_LINES; i++)
    {
      guint32 line = lines.numbers[i];

      if (nq_line_counts_is_taken (self, line))
        {
          self->n_pairs += count_on_line (self, line);
          g_array_append_val (self->surplus, line);
        }
      self->taken[line / 64] |= nq_bit (line % 64);
    }
}

static void
remove_from_line (NqLineCounts *self, guint32 line)
{
  self->n_pairs -= count_on_line (self, line) - 1;

  for (guint i = 0; i < self->surplus->len; i++)
    if (g_array_index (self->surplus, guint32, i) == line)
      {
        g_array_remove_index_fast (self->surplus, i);
        return;
      }

  self->taken[line / 64] &= ~nq_bit (line % 64);
}

void
nq_line_counts_remove (NqLineCounts *self, NqSquare square)
{
  Lines lines = get_lines (self, square);

  for (guint i = 0; i < N_LINES; i++)
    remove_from_line (self, lines.numbers[i]);
}

/**
 * nq_line_counts_find_best_column:
 * @except: a square of an empty row, on a board with other columns
 * @start: (nullable): a board whose crosses are left out. If all are, the column is that of @except
 *
 * Returns: the column of another square of that row with the fewest attackers,
 *   picked at random among equals
 */
guint
nq_line_counts_find_best_column (const NqLineCounts *self,
                                 NqSquare except,
                                 const NqBoard *start,
                                 NqRandom *random)
{
  guint n_words = (self->size + 63) / 64;
  guint word = nq_random_below (random, n_words);
  guint fewest = G_MAXUINT;
  guint n_equal = 0;
  guint best = except.column;

  for (guint left = n_words; left > 0 && fewest > 0;
       left--, word = word + 1 < n_words ? word + 1 : 0)
    {
      /* Only an unused column can do better than one attacker. */
      if (fewest == 1 && self->taken[word] == G_MAXUINT64)
        continue;

      for (guint32 column = 64 * word; column < MIN (64 * word + 64, self->size); column++)
        {
          NqSquare square = { except.row, column };
          guint count = nq_line_counts_count_attackers (self, square);

          if (column == except.column || count > fewest)
            continue;
          if (start != NULL && nq_board_has_cross (start, square))
            continue;

          n_equal = count < fewest ? 1 : n_equal + 1;
          fewest = count;
          if (nq_random_below (random, n_equal) == 0)
            best = column;
        }
    }

  return best;
}

static inline gboolean
shares_a_line (guint32 row, guint32 column, NqSquare square)
{
  return (column == square.column) | (column + row == square.column + square.row) |
         (column - row == square.column - square.row);
}

/* A loop of fixed length and without branches, which the compiler turns into vector code. */
static gboolean
may_hold_attacker (const NqLineCounts *self, guint32 first_row, NqSquare square)
{
  const guint32 *columns = &self->columns[first_row];
  gboolean found = FALSE;

  for (guint32 i = 0; i < BLOCK; i++)
    found |= shares_a_line (first_row + i, columns[i], square);

  return found;
}

/**
 * nq_line_counts_list_attackers:
 * @square: of an empty row
 * @n_rows: the rows from here on are empty too
 * @rows: (element-type guint32): gets the rows whose queens attack @square
 */
void
nq_line_counts_list_attackers (const NqLineCounts *self,
                               NqSquare square,
                               guint n_rows,
                               GArray *rows)
{
  guint wanted = rows->len + nq_line_counts_count_attackers (self, square);

  for (guint32 first = 0; first < n_rows && rows->len < wanted; first += BLOCK)
    {
      if (!may_hold_attacker (self, first, square))
        continue;

      for (guint32 row = first; row < MIN (first + BLOCK, n_rows); row++)
        if (row != square.row && shares_a_line (row, self->columns[row], square))
          g_array_append_val (rows, row);
    }
}
