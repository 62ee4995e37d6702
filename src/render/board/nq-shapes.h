#pragma once

#include <cairo.h>

#include "nq-viewport.h"

void nq_trace_queen (cairo_t *cr, NqPoint centre, double cell);
void nq_trace_circle (cairo_t *cr, NqPoint centre, double radius);
void nq_trace_lock (cairo_t *cr, NqPoint centre, double height);
void nq_trace_rounded_rectangle (cairo_t *cr, cairo_rectangle_t area, double radius);
