#pragma once

#include "nq-squares.h"

typedef struct
{
  double x;
  double y;
} NqPoint;

/**
 * NqViewport:
 * @corner: its top left, in squares from that of the board
 * @span: how many squares it is across
 *
 * The square part of a board that is in view. It never leaves the board.
 */
typedef struct
{
  guint size;
  NqPoint corner;
  double span;
} NqViewport;

NqViewport nq_viewport_whole (guint size);

gboolean nq_viewport_can_zoom_in (const NqViewport *self);
gboolean nq_viewport_is_zoomed (const NqViewport *self);

void nq_viewport_zoom (NqViewport *self, double factor, NqPoint fixed);
void nq_viewport_pan (NqViewport *self, NqPoint distance);
void nq_viewport_centre (NqViewport *self, NqSquare square);
void nq_viewport_reveal (NqViewport *self, NqSquare square);
