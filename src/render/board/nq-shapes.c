/* Outlines, added to the current path for the caller to fill or stroke. */

#include "nq-canvas.h"

/* The queen is drawn on a square of side 100 around the origin. */
#define QUEEN_UNITS 100.0
#define PEARL_RADIUS 4.8

static void
trace_crown (cairo_t *cr)
{
  static const NqPoint tips[] = {
    { -30, -17 }, { -16, -26.5 }, { 0, -30 }, { 16, -26.5 }, { 30, -17 }
  };
  static const NqPoint notches[] = { { -15.5, 2 }, { -5.5, -1 }, { 5.5, -1 }, { 15.5, 2 } };

  cairo_move_to (cr, -19.5, 19);
  for (gsize i = 0; i < G_N_ELEMENTS (tips); i++)
    {
      /* A tip keeps some width, so that its pearl stays attached on a small square. */
      cairo_line_to (cr, tips[i].x - 1, tips[i].y);
      cairo_line_to (cr, tips[i].x + 1, tips[i].y);
      if (i < G_N_ELEMENTS (notches))
        cairo_line_to (cr, notches[i].x, notches[i].y);
    }
  cairo_line_to (cr, 19.5, 19);
  cairo_curve_to (cr, 8, 16, -8, 16, -19.5, 19);
  cairo_close_path (cr);

  for (gsize i = 0; i < G_N_ELEMENTS (tips); i++)
    nq_trace_circle (cr, tips[i], PEARL_RADIUS);
}

static void
trace_foot (cairo_t *cr)
{
  cairo_move_to (cr, -19.5, 22.5);
  cairo_curve_to (cr, -8, 19.5, 8, 19.5, 19.5, 22.5);
  cairo_line_to (cr, 22.5, 29);
  cairo_curve_to (cr, 23.3, 31, 22.5, 32, 20.5, 32);
  cairo_line_to (cr, -20.5, 32);
  cairo_curve_to (cr, -22.5, 32, -23.3, 31, -22.5, 29);
  cairo_close_path (cr);
}

/**
 * nq_trace_queen:
 * @cell: the side of its square. The queen stays within 0.4 of that from @centre
 */
void
nq_trace_queen (cairo_t *cr, NqPoint centre, double cell)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, cell / QUEEN_UNITS, cell / QUEEN_UNITS);
  trace_crown (cr);
  trace_foot (cr);
  cairo_restore (cr);
}

void
nq_trace_circle (cairo_t *cr, NqPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

/* A padlock, about three quarters as wide as it is high. */
void
nq_trace_lock (cairo_t *cr, NqPoint centre, double height)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, height / 16, height / 16);
  nq_trace_rounded_rectangle (cr, (cairo_rectangle_t){ -6, -1.5, 12, 9.5 }, 1.8);
  cairo_move_to (cr, -4.4, 0);
  cairo_arc (cr, 0, -3.6, 4.4, G_PI, 2 * G_PI);
  cairo_line_to (cr, 4.4, 0);
  cairo_line_to (cr, 2.4, 0);
  cairo_arc_negative (cr, 0, -3.6, 2.4, 2 * G_PI, G_PI);
  cairo_line_to (cr, -2.4, 0);
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
nq_trace_rounded_rectangle (cairo_t *cr, cairo_rectangle_t area, double radius)
{
  double left = area.x + radius;
  double top = area.y + radius;
  double right = area.x + area.width - radius;
  double bottom = area.y + area.height - radius;

  /* Cairo has faster ways to fill and clip what it knows to be a rectangle. */
  if (radius < 0.5)
    {
      cairo_rectangle (cr, area.x, area.y, area.width, area.height);
      return;
    }

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
