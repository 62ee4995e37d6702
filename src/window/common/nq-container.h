#pragma once

#include <gtk/gtk.h>

void nq_container_class_init (GtkWidgetClass *widget_class);
int nq_get_minimum_size (GtkWidget *widget, GtkOrientation orientation, int for_size);
void nq_place_child (GtkWidget *child, GtkAllocation place);
void nq_reserve_labels (GtkButton *button, const char *const *labels);
