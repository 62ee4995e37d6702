#pragma once

#include <pango/pangocairo.h>

#include "nq-viewport.h"

PangoLayout *nq_text_new (PangoContext *fonts, double size, PangoWeight weight);
void nq_text_show (cairo_t *cr, PangoLayout *self, const char *text, NqPoint point, NqPoint anchor);
void
nq_text_show_number (cairo_t *cr, PangoLayout *self, guint64 number, NqPoint point, NqPoint anchor);
void nq_text_show_paragraph (cairo_t *cr,
                             PangoContext *fonts,
                             double size,
                             const char *text,
                             NqPoint corner,
                             double width,
                             PangoAlignment alignment);

#define NQ_ANCHOR_CENTRE ((NqPoint){ 0.5, 0.5 })
