#pragma once

#include <gtk/gtk.h>

void nq_container_class_init (GtkWidgetClass *widget_class);
