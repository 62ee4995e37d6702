#pragma once

#include <gtk/gtk.h>

void nq_present_dialog (gpointer dialog);
void nq_close_after_dialog (GtkWindow *window);
void nq_widget_show_message (GtkWidget *widget, const char *text);
void nq_show_alert (GtkWidget *widget, const char *heading, const char *body);
