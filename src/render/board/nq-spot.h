#pragma once

#include "nq-attacks.h"

/**
 * NqSpotKind:
 * @NQ_SPOT_SQUARE: on the board itself
 * @NQ_SPOT_ENTRY: a square's entry in a matrix
 * @NQ_SPOT_LINE: a line's entry in an array
 */
typedef enum
{
  NQ_SPOT_NONE,
  NQ_SPOT_SQUARE,
  NQ_SPOT_ENTRY,
  NQ_SPOT_LINE,
} NqSpotKind;

/**
 * NqSpot:
 * @square: for a line, any square on it
 *
 * What the user is pointing at, which other views then light too.
 */
typedef struct
{
  NqSpotKind kind;
  NqSquare square;
  NqLine line;
} NqSpot;

/* The same for all squares of a line, and from 0 up for the lines of each kind. */
static inline guint
nq_square_number_line (NqSquare square, NqLine line, guint size)
{
  return line == NQ_LINE_ROW       ? square.row
         : line == NQ_LINE_COLUMN  ? square.column
         : line == NQ_LINE_FALLING ? square.row + size - 1 - square.column
                                   : square.row + square.column;
}
