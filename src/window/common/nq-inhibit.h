#pragma once

#include <gtk/gtk.h>

void nq_inhibit (GtkWindow *window,
                 const char *key,
                 GtkApplicationInhibitFlags flags,
                 const char *reason);
