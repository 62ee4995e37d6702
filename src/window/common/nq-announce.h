#pragma once

#include <gtk/gtk.h>

void nq_announce (GtkWindow *window, const char *text);
void nq_mend_spoken_names (GtkWidget *widget);
