#pragma once

#include <gtk/gtk.h>

#include "nq-canvas.h"

NqSurface nq_widget_begin_drawing (GtkWidget *widget, GtkSnapshot *snapshot);
void nq_widget_follow_style (GtkWidget *widget);
