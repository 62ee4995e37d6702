/* Outlines, added to the current path for the caller to fill or stroke. */

#pragma once

#include <cairo.h>

#include "nq-board-layout.h"

void nq_trace_queen (cairo_t *cr, NqPoint centre, double cell);
void nq_trace_circle (cairo_t *cr, NqPoint centre, double radius);
void nq_trace_rounded_square (cairo_t *cr, NqPoint corner, double side, double radius);
