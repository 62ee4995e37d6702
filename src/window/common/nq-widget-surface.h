#pragma once

#include <gtk/gtk.h>

#include "nq-canvas.h"

NqSurface nq_widget_get_surface (GtkWidget *widget, cairo_t *cr);
NqSurface nq_widget_begin_drawing (GtkWidget *widget, GtkSnapshot *snapshot);
void nq_widget_follow_style (GtkWidget *widget);
double nq_widget_get_font_size (GtkWidget *widget);
