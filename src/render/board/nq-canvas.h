#pragma once

#include <pango/pangocairo.h>

#include "nq-board-layout.h"
#include "nq-palette.h"

/* In pixels. On a smaller square a crown is a smudge, and a dot is clearer. */
#define NQ_SMALLEST_CELL_FOR_CROWN 10

/* On a smaller square a badge would hide its queen, and a figure could not be read. */
#define NQ_SMALLEST_CELL_FOR_BADGE 20
#define NQ_SMALLEST_CELL_FOR_FIGURES 26

/* Of the tint on a line that is being worked on. */
#define NQ_BAND_ALPHA 0.22

/**
 * NqSurface:
 * @fonts: gives the font
 * @pixel_scale: pixels in a unit of @cr; 0 where the picture is to hold only vectors
 *
 * What any drawing is made on.
 */
typedef struct
{
  cairo_t *cr;
  const NqPalette *palette;
  PangoContext *fonts;
  double pixel_scale;
} NqSurface;

typedef struct
{
  cairo_t *cr;
  const NqPalette *palette;
  PangoContext *fonts;
  double pixel_scale;
  const NqBoardLayout *layout;
  gboolean leaves_room_above; /* queens are small and low, under a figure */
} NqCanvas;

typedef void (*NqMarkFunc) (const NqCanvas *canvas, NqPoint centre);

void nq_canvas_mark (const NqCanvas *self, NqMarkFunc mark, NqSquare square);
void nq_canvas_mark_all (const NqCanvas *self, NqMarkFunc mark, NqSquares squares);
void nq_canvas_rule_out_all (const NqCanvas *self, NqSquares squares);
void nq_canvas_dot_all (const NqCanvas *self, NqSquares squares);

void nq_mark_queen (const NqCanvas *canvas, NqPoint centre);
void nq_mark_ring (const NqCanvas *canvas, NqPoint centre);
void nq_mark_small_ring (const NqCanvas *canvas, NqPoint centre);
void nq_mark_cross (const NqCanvas *canvas, NqPoint centre);
void nq_mark_tried (const NqCanvas *canvas, NqPoint centre);
void nq_mark_trial_frame (const NqCanvas *canvas, NqPoint centre);
void nq_mark_lock (const NqCanvas *canvas, NqPoint centre);

void nq_canvas_fading_queen (const NqCanvas *self, NqSquare square, double presence);
void nq_canvas_loose_queen (const NqCanvas *self, NqPoint centre, double scale, double alpha);
void nq_canvas_hollow_queen (const NqCanvas *self, NqSquare square, NqColor color);
void nq_canvas_link (const NqCanvas *self, NqSquare from, NqSquare to);
void nq_canvas_ray (const NqCanvas *self, NqSquare from, NqSquare to, NqColor color);
void
nq_canvas_tint (const NqCanvas *self, NqSquare first, NqSquare last, NqColor color, double alpha);
void nq_canvas_outline (const NqCanvas *self, NqSquare first, NqSquare last, NqColor color);

void nq_canvas_trace_frame (const NqCanvas *self);

void nq_trace_queen (cairo_t *cr, NqPoint centre, double cell);
void nq_trace_circle (cairo_t *cr, NqPoint centre, double radius);
void nq_trace_lock (cairo_t *cr, NqPoint centre, double height);
void nq_trace_rounded_rectangle (cairo_t *cr, cairo_rectangle_t area, double radius);
