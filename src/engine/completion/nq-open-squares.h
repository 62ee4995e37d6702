#pragma once

#include "nq-attacks.h"
#include "nq-limits.h"

/* Lines of each kind are numbered from 0 to less than this. */
#define NQ_LINES_PER_KIND (2 * NQ_MAX_PLAY_SIZE)

/**
 * NqOpenSquare:
 * @lines: the number of each of its four lines, by #NqLine
 *
 * A square that is neither attacked nor crossed out.
 */
typedef struct
{
  guint8 lines[NQ_N_LINES];
} NqOpenSquare;

G_STATIC_ASSERT (NQ_LINES_PER_KIND <= 256);

typedef struct
{
  NqOpenSquare *items;
  guint length;
} NqOpenSquares;

static inline NqOpenSquare
nq_open_square_at (NqSquare square)
{
  return (NqOpenSquare){ {
      [NQ_LINE_ROW] = (guint8) square.row,
      [NQ_LINE_COLUMN] = (guint8) square.column,
      [NQ_LINE_FALLING] = (guint8) (square.column + NQ_MAX_PLAY_SIZE - square.row),
      [NQ_LINE_RISING] = (guint8) (square.column + square.row),
  } };
}

static inline NqSquare
nq_open_square_get_square (NqOpenSquare self)
{
  return (NqSquare){ self.lines[NQ_LINE_ROW], self.lines[NQ_LINE_COLUMN] };
}

/**
 * NqTakenLines:
 *
 * Which lines hold a queen.
 */
typedef struct
{
  guint8 flags[NQ_N_LINES][NQ_LINES_PER_KIND];
} NqTakenLines;

static inline gboolean
nq_taken_lines_attack (const NqTakenLines *self, NqOpenSquare square)
{
  return self->flags[0][square.lines[0]] | self->flags[1][square.lines[1]] |
         self->flags[2][square.lines[2]] | self->flags[3][square.lines[3]];
}

static inline void
nq_taken_lines_set (NqTakenLines *self, NqOpenSquare queen, gboolean taken)
{
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    self->flags[line][queen.lines[line]] = (guint8) taken;
}

gboolean
nq_list_open_squares (const NqBoard *board, NqTakenLines *taken, NqOpenSquares *open_squares);

/**
 * NqTightLine:
 * @found: %FALSE if the board is full, or has an attack
 * @n_options: its squares that are safe and not crossed out
 * @first_option: the first of those, if there is one
 *
 * The empty row or column with the fewest options; among equals, the first row.
 */
typedef struct
{
  gboolean found;
  NqFill kind;
  guint number;
  guint n_options;
  NqSquare first_option;
} NqTightLine;

NqTightLine nq_find_tightest_line (const NqBoard *board);
