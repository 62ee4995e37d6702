#pragma once

#include <gtk/gtk.h>

#include "nq-canvas.h"

const NqPalette *nq_widget_get_palette (GtkWidget *widget);
GdkRGBA nq_color_to_rgba (NqColor color);
NqSurface nq_widget_get_surface (GtkWidget *widget, cairo_t *cr);
NqSurface nq_widget_begin_drawing (GtkWidget *widget, GtkSnapshot *snapshot);
void nq_widget_follow_style (GtkWidget *widget);
double nq_widget_get_font_size (GtkWidget *widget);
