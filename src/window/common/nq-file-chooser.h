#pragma once

#include <gtk/gtk.h>

typedef void (*NqFileChosenFunc) (gpointer owner, GStrv paths);

void nq_choose_file (GtkWindow *window,
                     const char *title,
                     const char *suggested_name,
                     NqFileChosenFunc chosen,
                     gpointer owner);
char *nq_get_local_path (GtkWindow *window, GFile *file);
GStrv nq_get_local_paths (GtkWindow *window, const GSList *files);
