#pragma once

#include <gtk/gtk.h>

void nq_hide_controls_at_rest (GtkWindow *window);
