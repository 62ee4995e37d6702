#pragma once

#include "nq-bits.h"
#include "nq-board.h"
#include "nq-random.h"

/**
 * NqLineCounts:
 * @columns: of each row's queen. Its owner may use the entries of empty rows as it likes
 * @n_pairs: of queens that attack each other
 *
 * A board with at most one queen in each row, and how many stand on each column
 * and diagonal. It is made for boards with few conflicts.
 */
typedef struct
{
  guint size;
  guint32 *columns;
  guint n_pairs;

  /*< private >*/
  guint64 *taken;  /* a bit for each column, each falling and each rising diagonal */
  GArray *surplus; /* such a line's number, once for each queen beyond its first */
} NqLineCounts;

/* So many entries past the end of the columns may be read. */
#define NQ_LINE_COUNTS_PADDING 256

void nq_line_counts_init (NqLineCounts *self, guint size);
void nq_line_counts_unshare (NqLineCounts *self);
void nq_line_counts_clear (NqLineCounts *self);

void nq_line_counts_add (NqLineCounts *self, NqSquare square);
void nq_line_counts_remove (NqLineCounts *self, NqSquare square);

guint nq_line_counts_count_attackers (const NqLineCounts *self, NqSquare square);
gboolean nq_line_counts_is_attacked (const NqLineCounts *self, guint row);
guint nq_line_counts_find_best_column (const NqLineCounts *self,
                                       NqSquare except,
                                       const NqBoard *start,
                                       NqRandom *random);
void nq_line_counts_list_attackers (const NqLineCounts *self,
                                    NqSquare square,
                                    guint n_rows,
                                    GArray *rows);

static inline guint32
nq_line_counts_number_falling (const NqLineCounts *self, NqSquare square)
{
  return 2 * self->size - 1 + square.column - square.row;
}

static inline guint32
nq_line_counts_number_rising (const NqLineCounts *self, NqSquare square)
{
  return 3 * self->size + square.column + square.row;
}

static inline gboolean
nq_line_counts_is_taken (const NqLineCounts *self, guint32 line)
{
  return nq_bits_contain (self->taken[line / 64], line % 64);
}

static inline gboolean
nq_line_counts_has_free_diagonals (const NqLineCounts *self, NqSquare square)
{
  return !(nq_line_counts_is_taken (self, nq_line_counts_number_falling (self, square)) |
           nq_line_counts_is_taken (self, nq_line_counts_number_rising (self, square)));
}

/* Inlined by force, because GCC drops the call to a function that does nothing but prefetch. */
G_ALWAYS_INLINE static inline void
nq_line_counts_fetch_lines (const NqLineCounts *self, NqSquare square)
{
  __builtin_prefetch (&self->taken[square.column / 64]);
  __builtin_prefetch (&self->taken[nq_line_counts_number_falling (self, square) / 64]);
  __builtin_prefetch (&self->taken[nq_line_counts_number_rising (self, square) / 64]);
}
