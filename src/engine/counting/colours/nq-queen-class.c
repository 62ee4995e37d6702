/* A class of queens, and what a queen of its own colour attacks in its rows. */

#include "nq-queen-class.h"

#include <string.h>

#include "nq-bits.h"

/* Enters a square into a word whose rows all begin as NQ_NO_COLUMN. */
static guint32
enter_square (const NqQueenClass *self, guint32 word, guint row_index, guint column)
{
  guint32 index = column < self->size ? column / 2 : NQ_NO_COLUMN;

  return word ^ (index ^ NQ_NO_COLUMN) << NQ_COLUMN_BITS * row_index;
}

/* What a queen of the same colour attacks in the first @n_rows rows. */
NqAttacked
nq_queen_class_find_attacked (const NqQueenClass *self, guint n_rows, guint row, guint column)
{
  NqAttacked attack = { G_MAXUINT32, G_MAXUINT32, G_MAXUINT32 };

  /* A column left of the board wraps round to a large number. */
  for (guint i = 0; i < n_rows; i++)
    {
      attack.falling = enter_square (self, attack.falling, i, column + self->rows[i] - row);
      attack.rising = enter_square (self, attack.rising, i, column - self->rows[i] + row);
      if (column % 2 == self->parity)
        attack.column = enter_square (self, attack.column, i, column);
    }

  return attack;
}

/* No longer allows the squares that a queen of the same colour attacks. */
void
nq_queen_class_keep_off (NqQueenClass *self, guint row, guint column)
{
  for (guint i = 0; i < self->n_rows; i++)
    for (guint64 attacked = nq_bits_attacked_in_row ((NqSquare){ row, column }, self->rows[i]);
         attacked != 0; attacked &= attacked - 1)
      if (nq_bits_first (attacked) % 2 == self->parity)
        self->allowed[i] &= ~(1U << nq_bits_first (attacked) / 2);
}

/* Whether both have the same placements, with the same ranks. */
gboolean
nq_queen_class_equal (const NqQueenClass *self, const NqQueenClass *other)
{
  if (self->ranks != other->ranks || self->other_columns != other->other_columns ||
      self->n_rows != other->n_rows)
    return FALSE;

  return memcmp (self->rows, other->rows, self->n_rows * sizeof *self->rows) == 0 &&
         memcmp (self->allowed, other->allowed, self->n_rows * sizeof *self->allowed) == 0;
}
