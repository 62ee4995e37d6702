#pragma once

#include <gtk/gtk.h>

void nq_container_class_init (GtkWidgetClass *widget_class);
int nq_get_minimum_size (GtkWidget *widget, GtkOrientation orientation, int for_size);
void nq_place_child (GtkWidget *child, GtkAllocation place);
void nq_call_after_layout (gpointer widget, GSourceFunc function);
void nq_set_css_class (gpointer widget, const char *name, gboolean on);
void nq_button_reserve_labels (GtkWidget *button, const char *first, const char *second);
void nq_menu_button_defer_model (GtkMenuButton *button, GMenuModel *menu);
