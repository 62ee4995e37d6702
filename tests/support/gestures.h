#pragma once

#include <gtk/gtk.h>

guint pick (GRand *random, gsize n_choices);
void make_gesture (GtkWidget *window, GRand *random);
void drop_text (GtkWidget *window, const char *text);
gboolean answer_dialog (GtkWindow *window, GRand *random);
