#pragma once

#include "nq-window.h"

GtkApplication *start_application (void);
NqWindow *open_window (GtkApplication *application);
void close_window (NqWindow *window);
void wait_for_frame (NqWindow *window);
void activate (NqWindow *window, const char *detailed_action);
GtkWidget *find_widget (gpointer parent, GType type);
