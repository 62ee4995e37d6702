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
