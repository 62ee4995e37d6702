/* Counts the solutions that a half turn leaves the same, by filling only the top half of the board.
 * Each queen also takes the column and the diagonals of its image. A unit is a square of the top
 * row and one of the second.
 */

#include "nq-bits.h"
#include "nq-count-part.h"

/* Only rows with so many under them still to fill report progress, which keeps that off the hot
 * path. */
#define ROWS_PER_REPORT 8

typedef struct
{
  NqCountPart part;
  guint size;
  gboolean mirrors; /* without pins, the left half of the top row stands for the right half too */
  guint32 allowed[NQ_MAX_BROWSE_SIZE];
} HalfTurn;

typedef struct
{
  guint size;
  guint32 allowed[NQ_MAX_BROWSE_SIZE];
  NqProgress progress;
  gboolean given_up;
} Search;

/* A diagonal's bit is column − row + size − 1 if it falls, and column + row if it rises. */
static guint64
count_below (Search *self, guint row, guint64 columns, guint64 falling, guint64 rising)
{
  guint last = self->size - 1;
  guint n_left = self->size / 2 - row;
  guint64 safe = self->allowed[row] & ~(columns | falling >> (last - row) | rising >> row);
  guint64 total = 0;

  /* Two columns are left for the last row. */
  if (n_left == 1)
    return (guint64) (safe != 0) + ((safe & (safe - 1)) != 0);
  if (n_left == ROWS_PER_REPORT)
    self->given_up = self->given_up || !nq_progress_report (self->progress, 0, 0);

  for (; safe != 0 && !self->given_up; safe &= safe - 1)
    {
      guint64 queen = safe & -safe;
      guint64 image = nq_bit (last - nq_bits_first (safe));

      total += count_below (self, row + 1, columns | queen | image,
                            falling | queen << (last - row) | image << row,
                            rising | queen << row | image << (last - row));
    }

  return total;
}

static gboolean
count_unit (const NqCountPart *part,
            guint unit,
            gpointer *scratch,
            NqProgress progress,
            guint64 *value)
{
  const HalfTurn *self = (const HalfTurn *) part;
  Search search = { self->size, .progress = progress };
  gboolean has_middle = self->size % 2 == 0 || self->allowed[self->size / 2] != 0;

  memcpy (search.allowed, self->allowed, sizeof search.allowed);
  search.allowed[0] &= (guint32) nq_bit (unit / self->size);
  search.allowed[1] &= (guint32) nq_bit (unit % self->size);
  *value = has_middle ? count_below (&search, 0, 0, 0, 0) * (self->mirrors ? 2 : 1) : 0;

  return !search.given_up;
}

/**
 * nq_half_turn_part_new:
 * @pins: of size 4 or more
 */
NqCountPart *
nq_half_turn_part_new (NqBoard *pins)
{
  HalfTurn *self = g_new0 (HalfTurn, 1);

  self->size = nq_board_get_size (pins);
  self->mirrors = nq_board_is_empty (pins);
  self->part = (NqCountPart){ .n_units = self->size * (self->mirrors ? self->size / 2 : self->size),
                              .count_unit = count_unit,
                              .free = g_free };
  nq_selection_mask_rows ((NqSelection){ pins, .symmetric = TRUE }, self->allowed);

  return &self->part;
}
