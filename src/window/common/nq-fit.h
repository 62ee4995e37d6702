#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_FIT (nq_fit_get_type ())

G_DECLARE_FINAL_TYPE (NqFit, nq_fit, NQ, FIT, GtkWidget)

gboolean nq_fit_shrinks (NqFit *self, int width, int height);
