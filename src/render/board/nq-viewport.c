/* Zooming and panning, in units of squares. */

#include "nq-viewport.h"

#define SMALLEST_SPAN 4

NqViewport
nq_viewport_whole (guint size)
{
  return (NqViewport){ .size = size, .span = size };
}

gboolean
nq_viewport_can_zoom_in (const NqViewport *self)
{
  return self->span > SMALLEST_SPAN;
}

gboolean
nq_viewport_is_zoomed (const NqViewport *self)
{
  return self->span < self->size;
}

/**
 * nq_viewport_zoom:
 * @factor: above 1 to come closer
 * @fixed: the point that stays where it is, in squares from the board's corner
 */
void
nq_viewport_zoom (NqViewport *self, double factor, NqPoint fixed)
{
  double span = MAX (self->span / factor, SMALLEST_SPAN);
  double shift;

  /* Rounding must not leave the view a hair short of the whole. */
  if (span > 0.999 * self->size)
    span = self->size;

  shift = 1 - span / self->span;
  self->span = span;
  nq_viewport_pan (
      self, (NqPoint){ (fixed.x - self->corner.x) * shift, (fixed.y - self->corner.y) * shift });
}

void
nq_viewport_pan (NqViewport *self, NqPoint distance)
{
  self->corner.x = CLAMP (self->corner.x + distance.x, 0, self->size - self->span);
  self->corner.y = CLAMP (self->corner.y + distance.y, 0, self->size - self->span);
}

void
nq_viewport_centre (NqViewport *self, NqSquare square)
{
  nq_viewport_pan (self, (NqPoint){ square.column + 0.5 - self->span / 2 - self->corner.x,
                                    square.row + 0.5 - self->span / 2 - self->corner.y });
}

static double
measure_overhang (double start, double span, guint32 line)
{
  return line < start ? line - start : MAX (0, line + 1 - (start + span));
}

/**
 * nq_viewport_reveal:
 *
 * Brings @square into view: to the edge if it lies just outside, else to the middle.
 */
void
nq_viewport_reveal (NqViewport *self, NqSquare square)
{
  NqPoint overhang = { measure_overhang (self->corner.x, self->span, square.column),
                       measure_overhang (self->corner.y, self->span, square.row) };

  if (MAX (ABS (overhang.x), ABS (overhang.y)) > 2)
    nq_viewport_centre (self, square);
  else
    nq_viewport_pan (self, overhang);
}
