#pragma once

#include <gtk/gtk.h>

typedef void (*NqFileChosenFunc) (gpointer owner, GStrv paths);

void nq_choose_to_open (GtkWindow *window,
                        const char *title,
                        GtkFileChooserAction action,
                        NqFileChosenFunc chosen);
void nq_choose_to_save (GtkWindow *window,
                        const char *title,
                        const char *suggested_name,
                        NqFileChosenFunc chosen,
                        gpointer owner);
GStrv nq_get_local_paths (GtkWindow *window, const GSList *files);
