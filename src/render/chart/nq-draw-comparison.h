#pragma once

#include "nq-canvas.h"
#include "nq-comparison.h"

/* A regular polygon, turned from having a corner at the top. No two look alike in one colour. */
typedef struct
{
  guint n_corners;
  double turns;
  NqColor on_light;
  NqColor on_dark;
} NqComparedMark;

/* In the order of nq_compared. */
extern const NqComparedMark nq_compared_marks[NQ_N_COMPARED];

gboolean nq_comparison_find_run (const NqComparison *comparison,
                                 cairo_rectangle_t area,
                                 NqPoint point,
                                 guint *method,
                                 guint *size);
void
nq_draw_compared_mark (const NqSurface *surface, guint method, NqPoint centre, gboolean hollow);
void nq_draw_comparison (const NqSurface *surface,
                         cairo_rectangle_t area,
                         const NqComparison *comparison);
