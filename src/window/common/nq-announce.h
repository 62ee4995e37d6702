#pragma once

#include <gtk/gtk.h>

void nq_announce (GtkWindow *window, const char *text);
void nq_name_icon_buttons (GtkWidget *widget);
