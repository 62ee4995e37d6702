/* The marks that pictures of a board are made of. Each leaves out what is not in view. */

#include "nq-canvas.h"

#include <math.h>

/* In pixels. */
#define LARGEST_CORNER_RADIUS 10
#define SMALLEST_RING_RADIUS 4.5
#define SMALLEST_OUTLINE 10
#define SMALLEST_CELL_FOR_DOTS 14
#define LARGEST_STAMPED_CELL 48

static double
get_ring_radius (const NqCanvas *self)
{
  return MAX (SMALLEST_RING_RADIUS, 0.45 * self->layout->cell);
}

static double
get_corner_radius (const NqCanvas *self)
{
  if (self->palette->grid_lines || self->layout->zoomed)
    return 0;

  return MIN (LARGEST_CORNER_RADIUS, self->layout->cell / 6);
}

static void
use_attack_pen (const NqCanvas *self)
{
  nq_set_source_color (self->cr, self->palette->attack, 1);
  cairo_set_line_width (self->cr, CLAMP (0.045 * self->layout->cell, 1.5, 6));
}

void
nq_canvas_mark (const NqCanvas *self, NqMarkFunc mark, NqSquare square)
{
  if (nq_board_layout_shows (self->layout, square))
    mark (self, nq_board_layout_get_centre (self->layout, square));
}

/* Copying pixels is many times faster than filling the same outline again. */
static void
stamp_all (const NqCanvas *self, NqMarkFunc mark, NqSquares squares)
{
  double scale = self->pixel_scale;
  double side = ceil (MAX (self->layout->cell, 3 * SMALLEST_RING_RADIUS));
  int n_pixels = (int) ceil (side * scale);
  cairo_surface_t *stamp = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, n_pixels, n_pixels);
  NqCanvas on_stamp = *self;

  cairo_surface_set_device_scale (stamp, scale, scale);
  on_stamp.cr = cairo_create (stamp);
  mark (&on_stamp, (NqPoint){ side / 2, side / 2 });
  cairo_destroy (on_stamp.cr);

  for (guint i = 0; i < squares.length; i++)
    if (nq_board_layout_shows (self->layout, squares.items[i]))
      {
        NqPoint centre = nq_board_layout_get_centre (self->layout, squares.items[i]);

        cairo_set_source_surface (self->cr, stamp, round ((centre.x - side / 2) * scale) / scale,
                                  round ((centre.y - side / 2) * scale) / scale);
        cairo_paint (self->cr);
      }

  cairo_surface_destroy (stamp);
}

void
nq_canvas_mark_all (const NqCanvas *self, NqMarkFunc mark, NqSquares squares)
{
  if (self->pixel_scale > 0 && self->layout->cell <= LARGEST_STAMPED_CELL && squares.length > 0)
    {
      stamp_all (self, mark, squares);
      return;
    }

  for (guint i = 0; i < squares.length; i++)
    nq_canvas_mark (self, mark, squares.items[i]);
}

static void
mark_dot (const NqCanvas *canvas, NqPoint centre)
{
  nq_trace_circle (canvas->cr, centre, MAX (1.8, 0.045 * canvas->layout->cell));
  nq_set_source_color (canvas->cr, canvas->palette->dot, 1);
  cairo_fill (canvas->cr);
}

/**
 * nq_canvas_rule_out_all:
 * @squares: in reading order. They may be most of the board
 *
 * Gives them one quiet tone, whatever their colour. Where there is room, a hairline parts them.
 */
void
nq_canvas_rule_out_all (const NqCanvas *self, NqSquares squares)
{
  const NqBoardLayout *layout = self->layout;
  double gap = layout->cell >= SMALLEST_CELL_FOR_DOTS ? 1 : 0;

  cairo_save (self->cr);
  nq_canvas_trace_frame (self);
  cairo_clip (self->cr);
  nq_set_source_color (self->cr, self->palette->ruled_out, 1);
  squares = nq_board_layout_keep_visible_rows (layout, squares);

  /* Without hairlines, neighbours in a row are filled at one stroke. */
  for (guint i = 0, length; i < squares.length; i += length)
    {
      NqSquare first = squares.items[i];
      NqPoint corner = nq_board_layout_get_corner (layout, first);

      for (length = 1; gap == 0 && i + length < squares.length &&
                       nq_square_equal (squares.items[i + length],
                                        (NqSquare){ first.row, first.column + length });)
        length++;

      if (gap > 0 && !nq_board_layout_shows (layout, first))
        continue;
      cairo_rectangle (self->cr, round (corner.x) + gap, round (corner.y) + gap,
                       round (corner.x + length * layout->cell) - round (corner.x) - gap,
                       round (corner.y + layout->cell) - round (corner.y) - gap);
    }
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

/**
 * nq_canvas_dot_all:
 *
 * Rules out @squares, which are attacked, and gives each a dot where one fits.
 */
void
nq_canvas_dot_all (const NqCanvas *self, NqSquares squares)
{
  nq_canvas_rule_out_all (self, squares);
  if (self->layout->cell >= SMALLEST_CELL_FOR_DOTS)
    nq_canvas_mark_all (self, mark_dot, nq_board_layout_keep_visible_rows (self->layout, squares));
}

static void
trace_piece (const NqCanvas *self, NqPoint centre, double scale)
{
  double cell = self->layout->cell;

  if (self->leaves_room_above)
    {
      centre.y += 0.17 * cell;
      scale *= 0.68;
    }

  if (cell >= NQ_SMALLEST_CELL_FOR_CROWN)
    nq_trace_queen (self->cr, centre, scale * cell);
  else
    nq_trace_circle (self->cr, centre, MAX (1.2, 0.42 * scale * cell));
}

void
nq_mark_queen (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_loose_queen (canvas, centre, 1, 1);
}

void
nq_mark_ring (const NqCanvas *canvas, NqPoint centre)
{
  use_attack_pen (canvas);
  nq_trace_circle (canvas->cr, centre, get_ring_radius (canvas));
  cairo_stroke (canvas->cr);
}

void
nq_mark_small_ring (const NqCanvas *canvas, NqPoint centre)
{
  use_attack_pen (canvas);
  nq_trace_circle (canvas->cr, centre, MAX (2.5, 0.24 * canvas->layout->cell));
  cairo_stroke (canvas->cr);
}

void
nq_mark_cross (const NqCanvas *canvas, NqPoint centre)
{
  double arm = MAX (0.16 * canvas->layout->cell, MIN (3, 0.35 * canvas->layout->cell));

  cairo_save (canvas->cr);
  cairo_move_to (canvas->cr, centre.x - arm, centre.y - arm);
  cairo_line_to (canvas->cr, centre.x + arm, centre.y + arm);
  cairo_move_to (canvas->cr, centre.x + arm, centre.y - arm);
  cairo_line_to (canvas->cr, centre.x - arm, centre.y + arm);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (canvas->cr, MAX (1, 0.045 * canvas->layout->cell));
  nq_set_source_color (canvas->cr, canvas->palette->dot, 1);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

void
nq_mark_trial_frame (const NqCanvas *canvas, NqPoint centre)
{
  double side = 0.62 * canvas->layout->cell;
  double dash = side / 6;

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, centre.x - side / 2, centre.y - side / 2, side, side);
  cairo_set_dash (canvas->cr, &dash, 1, dash / 2);
  cairo_set_line_width (canvas->cr, MAX (1, 0.03 * canvas->layout->cell));
  nq_set_source_color (canvas->cr, canvas->palette->cursor, 1);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

/* In the corner that neither the queen nor its ring reaches. */
void
nq_mark_lock (const NqCanvas *canvas, NqPoint centre)
{
  double cell = canvas->layout->cell;
  double height = MAX (0.2 * cell, MIN (8, 0.36 * cell));
  double inset = 0.47 * cell - height / 2;

  if (cell < NQ_SMALLEST_CELL_FOR_CROWN)
    return;

  nq_trace_lock (canvas->cr, (NqPoint){ centre.x + inset + height / 16, centre.y + inset }, height);
  nq_set_source_color (canvas->cr, canvas->palette->queen, 1);
  cairo_fill (canvas->cr);
}

/**
 * nq_canvas_fading_queen:
 * @presence: from 0, absent, to 1, standing
 */
void
nq_canvas_fading_queen (const NqCanvas *self, NqSquare square, double presence)
{
  if (nq_board_layout_shows (self->layout, square))
    nq_canvas_loose_queen (self, nq_board_layout_get_centre (self->layout, square),
                           0.6 + 0.4 * presence, presence);
}

/**
 * nq_canvas_loose_queen:
 *
 * Draws a queen that is on no square, or not yet.
 */
void
nq_canvas_loose_queen (const NqCanvas *self, NqPoint centre, double scale, double alpha)
{
  trace_piece (self, centre, scale);
  nq_set_source_color (self->cr, self->palette->queen, alpha);
  cairo_fill (self->cr);
}

/* The fill covers the inner half of the stroke, and the seams between the queen's parts. */
static void
draw_hollow_queen (const NqCanvas *self, NqPoint centre, double scale, NqColor color)
{
  cairo_save (self->cr);
  trace_piece (self, centre, scale);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (self->cr, MAX (2.5, 0.058 * scale * self->layout->cell));
  nq_set_source_color (self->cr, color, 1);
  cairo_stroke_preserve (self->cr);
  nq_set_source_color (self->cr, self->palette->paper, 1);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

/* Where a queen has been. */
void
nq_mark_tried (const NqCanvas *canvas, NqPoint centre)
{
  draw_hollow_queen (canvas, centre, 0.45, canvas->palette->dot);
}

/**
 * nq_canvas_hollow_queen:
 *
 * Draws a queen that does not stand: one that is tried, suggested or gone.
 */
void
nq_canvas_hollow_queen (const NqCanvas *self, NqSquare square, NqColor color)
{
  if (nq_board_layout_shows (self->layout, square))
    draw_hollow_queen (self, nq_board_layout_get_centre (self->layout, square), 0.94, color);
}

/* Narrows [*from, *to], fractions of a line, to where it is between @low and @high on one axis. */
static void
clip_line (double start, double end, double low, double high, double *from, double *to)
{
  double at_low;
  double at_high;

  if (start == end)
    {
      *to = start >= low && start <= high ? *to : -1;
      return;
    }

  at_low = (low - start) / (end - start);
  at_high = (high - start) / (end - start);
  *from = MAX (*from, MIN (at_low, at_high));
  *to = MIN (*to, MAX (at_low, at_high));
}

/* Draws the part of a line between the fractions @first and @last that is in view. */
static void
stroke_part (const NqCanvas *self, NqPoint start, NqPoint end, double first, double last)
{
  const NqBoardLayout *layout = self->layout;

  /* Cairo's coordinates are fixed point, and a far end would overflow them. */
  clip_line (start.x, end.x, layout->frame.x - 8, layout->frame.x + layout->side + 8, &first,
             &last);
  clip_line (start.y, end.y, layout->frame.y - 8, layout->frame.y + layout->side + 8, &first,
             &last);
  if (first >= last)
    return;

  cairo_move_to (self->cr, start.x + first * (end.x - start.x),
                 start.y + first * (end.y - start.y));
  cairo_line_to (self->cr, start.x + last * (end.x - start.x), start.y + last * (end.y - start.y));
  cairo_stroke (self->cr);
}

/**
 * nq_canvas_link:
 *
 * Joins the rings of two queens. Rings on adjacent squares touch, so there the line reaches a
 * little way into them to be seen.
 */
void
nq_canvas_link (const NqCanvas *self, NqSquare from, NqSquare to)
{
  NqPoint start = nq_board_layout_get_centre (self->layout, from);
  NqPoint end = nq_board_layout_get_centre (self->layout, to);
  double first = MIN (get_ring_radius (self) / hypot (end.x - start.x, end.y - start.y), 0.39);

  use_attack_pen (self);
  stroke_part (self, start, end, first, 1 - first);
}

/**
 * nq_canvas_ray:
 *
 * Draws a thin line from the queen on @from to the middle of another square that she attacks.
 */
void
nq_canvas_ray (const NqCanvas *self, NqSquare from, NqSquare to, NqColor color)
{
  NqPoint start = nq_board_layout_get_centre (self->layout, from);
  NqPoint end = nq_board_layout_get_centre (self->layout, to);

  nq_set_source_color (self->cr, color, 1);
  cairo_set_line_width (self->cr, CLAMP (0.028 * self->layout->cell, 1, 4));
  stroke_part (self, start, end,
               0.42 * self->layout->cell / hypot (end.x - start.x, end.y - start.y), 1);
}

/* Cuts a block of squares down to the view, with one square to spare so that its edge is hidden. */
static gboolean
locate_block (const NqCanvas *self, NqSquare first, NqSquare last, cairo_rectangle_t *area)
{
  const NqBoardLayout *layout = self->layout;
  double top = MAX (first.row, layout->first.row - 1.0);
  double left = MAX (first.column, layout->first.column - 1.0);
  double bottom = MIN (last.row, layout->last.row + 1.0) + 1;
  double right = MIN (last.column, layout->last.column + 1.0) + 1;

  *area = (cairo_rectangle_t){ layout->origin.x + left * layout->cell,
                               layout->origin.y + top * layout->cell, (right - left) * layout->cell,
                               (bottom - top) * layout->cell };

  return left < right && top < bottom;
}

static void
widen (double *start, double *length, double least)
{
  *start -= MAX (0, least - *length) / 2;
  *length = MAX (*length, least);
}

/**
 * nq_canvas_tint:
 * @first: the top left of a block of squares
 * @last: its bottom right
 */
void
nq_canvas_tint (const NqCanvas *self, NqSquare first, NqSquare last, NqColor color, double alpha)
{
  cairo_rectangle_t area;

  if (!locate_block (self, first, last, &area))
    return;

  widen (&area.x, &area.width, 2);
  widen (&area.y, &area.height, 2);

  cairo_save (self->cr);
  cairo_rectangle (self->cr, area.x, area.y, area.width, area.height);
  cairo_clip (self->cr);
  nq_canvas_trace_frame (self);
  nq_set_source_color (self->cr, color, alpha);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

void
nq_canvas_outline (const NqCanvas *self, NqSquare first, NqSquare last, NqColor color)
{
  double width = CLAMP (round (0.05 * self->layout->cell), 2, 5);
  cairo_rectangle_t area;

  if (!locate_block (self, first, last, &area))
    return;

  widen (&area.x, &area.width, SMALLEST_OUTLINE);
  widen (&area.y, &area.height, SMALLEST_OUTLINE);
  area = (cairo_rectangle_t){ area.x + width / 2, area.y + width / 2, area.width - width,
                              area.height - width };

  nq_trace_rounded_rectangle (self->cr, area, MAX (0, get_corner_radius (self) - width / 2));
  nq_set_source_color (self->cr, color, 1);
  cairo_set_line_width (self->cr, width);
  cairo_stroke (self->cr);
}

void
nq_canvas_trace_frame (const NqCanvas *self)
{
  const NqBoardLayout *layout = self->layout;
  cairo_rectangle_t area = { layout->frame.x, layout->frame.y, layout->side, layout->side };

  nq_trace_rounded_rectangle (self->cr, area, get_corner_radius (self));
}
