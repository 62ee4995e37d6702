#pragma once

#include "nq-bits.h"
#include "nq-random.h"
#include "nq-squares.h"

/**
 * NqTally:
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
} NqTally;

/* So many entries past the end of the columns may be read. */
#define NQ_TALLY_PADDING 256

void nq_tally_init (NqTally *self, guint size);
void nq_tally_init_copy (NqTally *self, const NqTally *other);
void nq_tally_clear (NqTally *self);

void nq_tally_add (NqTally *self, NqSquare square);
void nq_tally_remove (NqTally *self, NqSquare square);

guint nq_tally_count_attackers (const NqTally *self, NqSquare square);
gboolean nq_tally_is_attacked (const NqTally *self, guint row);
guint nq_tally_find_best_column (const NqTally *self, NqSquare except, NqRandom *random);
void nq_tally_list_attackers (const NqTally *self, NqSquare square, guint n_rows, GArray *rows);

static inline guint32
nq_tally_number_falling (const NqTally *self, NqSquare square)
{
  return 2 * self->size - 1 + square.column - square.row;
}

static inline guint32
nq_tally_number_rising (const NqTally *self, NqSquare square)
{
  return 3 * self->size + square.column + square.row;
}

static inline gboolean
nq_tally_is_taken (const NqTally *self, guint32 line)
{
  return nq_bits_contain (self->taken[line / 64], line % 64);
}

static inline gboolean
nq_tally_has_free_diagonals (const NqTally *self, NqSquare square)
{
  return !(nq_tally_is_taken (self, nq_tally_number_falling (self, square)) |
           nq_tally_is_taken (self, nq_tally_number_rising (self, square)));
}

/* Inlined by force, because GCC drops the call to a function that does nothing but prefetch. */
G_ALWAYS_INLINE static inline void
nq_tally_fetch_lines (const NqTally *self, NqSquare square)
{
  __builtin_prefetch (&self->taken[square.column / 64]);
  __builtin_prefetch (&self->taken[nq_tally_number_falling (self, square) / 64]);
  __builtin_prefetch (&self->taken[nq_tally_number_rising (self, square) / 64]);
}
