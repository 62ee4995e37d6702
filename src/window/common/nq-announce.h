#pragma once

#include <gtk/gtk.h>

void nq_announce (GtkWindow *window, const char *text);
void nq_announce_after_pause (GtkWindow *window, const char *text);
void nq_announce_focus_when_active (GtkWindow *window);
