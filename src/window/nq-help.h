#pragma once

#include <gtk/gtk.h>

void nq_show_help (GtkWindow *parent);
void nq_show_shortcuts (GtkWindow *parent);
void nq_show_about (GtkWindow *parent);
