#pragma once

#include <gtk/gtk.h>

#include "nq-board.h"

GdkTexture *nq_render_thumbnail (GtkWidget *widget, NqBoard *board, int side);
