/* Chooses where each diagonal goes in the keys of one set of columns.
 *
 * Matching must split the lists by every bit of the high word, and a split pays only if both
 * halves often have the bit. So the diagonals that do not fit the low word are chosen to be the
 * busiest. A queen is taken to be equally likely on each row of its half.
 */

#include "nq-key-layout.h"

#include "nq-bits.h"

typedef struct
{
  guint first;
  guint end;
} Span;

typedef struct
{
  guint32 scores[32]; /* the squares that the top has on each diagonal, times the bottom's */
  Span shared;
  Span high;
} Direction;

/* How many of @columns are among the @count that end at @last. */
static guint
count_columns (guint32 columns, guint last, guint count)
{
  return nq_bits_count ((guint64) columns << count >> (last + 1) & nq_bits_below (count));
}

/* The diagonals that begin in a half with @left columns, and lead right into the other. */
static Direction
survey (guint size, guint32 left, guint n_left_rows, guint32 right, guint n_right_rows)
{
  const guint side = size / 2;
  Direction self = { 0 };
  guint32 shared = 0;
  guint busiest = 0;

  for (guint i = 0; i < 2 * side - 1; i++)
    {
      self.scores[i] = count_columns (left, i + n_left_rows - side, n_left_rows) *
                       count_columns (right, i + size - side, n_right_rows);
      shared |= (guint32) (self.scores[i] > 0) << i;
      busiest = self.scores[i] > self.scores[busiest] ? i : busiest;
    }

  if (shared != 0)
    self.shared = (Span){ nq_bits_first (shared), g_bit_storage (shared) };
  self.high = (Span){ busiest, busiest };

  return self;
}

/* Adds the busiest diagonal that is next to a high span. */
static void
widen_high_span (Direction *directions)
{
  guint *best = NULL;
  guint32 best_score = 0;
  gboolean best_is_end = FALSE;

  for (Direction *self = directions; self < directions + 2; self++)
    for (gboolean is_end = FALSE; is_end <= TRUE; is_end++)
      {
        guint *limit = is_end ? &self->high.end : &self->high.first;
        gboolean has_room = *limit != (is_end ? self->shared.end : self->shared.first);

        if (has_room && (best == NULL || self->scores[*limit - !is_end] > best_score))
          {
            best = limit;
            best_score = self->scores[*limit - !is_end];
            best_is_end = is_end;
          }
      }

  *best = best_is_end ? *best + 1 : *best - 1;
}

static NqField
append_field (guint *n_bits, guint first, guint end)
{
  NqField field = { (guint32) (nq_bits_below (end) & ~nq_bits_below (first)), first, *n_bits % 32 };

  *n_bits += end - first;

  return field;
}

/**
 * nq_key_layout_init:
 * @top_columns: a bit for each column of the board; the bottom half has the others
 * @has_middle_row: whether one of those others has its queen between the halves
 */
void
nq_key_layout_init (NqKeyLayout *self, guint size, guint32 top_columns, gboolean has_middle_row)
{
  const guint side = size / 2;
  const guint32 bottom_columns = ~top_columns & (guint32) nq_bits_below (size);
  const guint n_bottom_rows = side + (has_middle_row ? 1 : 0);
  Direction directions[] = { survey (size, bottom_columns, n_bottom_rows, top_columns, side),
                             survey (size, top_columns, side, bottom_columns, n_bottom_rows) };
  guint n_bits = 0;
  guint n_low_bits;

  for (guint i = 0; i < 2; i++)
    n_bits += directions[i].shared.end - directions[i].shared.first;

  n_low_bits = n_bits <= NQ_SHORT_WORD_BITS ? NQ_SHORT_WORD_BITS : NQ_LONG_WORD_BITS;
  for (; n_bits > n_low_bits; n_bits--)
    widen_high_span (directions);

  *self = (NqKeyLayout){ 0 };
  for (guint i = 0; i < 2; i++)
    {
      const Direction *direction = &directions[i];
      NqDirectionLayout *layout = &self->directions[i];
      guint bit = self->n_low_bits;

      /* With no high span, one field will do. */
      Span high = direction->high.first < direction->high.end
                      ? direction->high
                      : (Span){ direction->shared.end, direction->shared.end };

      layout->low[0] = append_field (&self->n_low_bits, direction->shared.first, high.first);
      layout->low[1] = append_field (&self->n_low_bits, high.end, direction->shared.end);
      layout->high = append_field (&self->n_high_bits, high.first, high.end);
      for (guint32 left = layout->low[0].mask | layout->low[1].mask; left != 0; left &= left - 1)
        self->scores.of_bit[bit++] = direction->scores[nq_bits_first (left)];
    }
}

NqKey
nq_key_layout_make_key (const NqKeyLayout *self, guint32 rising, guint32 falling)
{
  NqKey key = { 0 };

  for (guint i = 0; i < 2; i++)
    {
      const NqDirectionLayout *layout = &self->directions[i];
      guint32 diagonals = i == 0 ? rising : falling;

      key.words[NQ_WORD_LOW] |=
          NQ_MOVE_FIELD (diagonals, layout->low[0]) | NQ_MOVE_FIELD (diagonals, layout->low[1]);
      key.words[NQ_WORD_HIGH] |= NQ_MOVE_FIELD (diagonals, layout->high);
    }

  return key;
}
