#pragma once

#include <gtk/gtk.h>

void nq_widget_show_message (GtkWidget *widget, const char *text);
void nq_show_alert (GtkWidget *widget, const char *heading, const char *body);
