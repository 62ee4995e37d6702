#pragma once

#include <gtk/gtk.h>

void nq_set_template (GtkWidgetClass *widget_class, const char *name);
