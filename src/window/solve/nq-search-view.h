#pragma once

#include <gtk/gtk.h>

#include "nq-solve-mode.h"

#define NQ_TYPE_SEARCH_VIEW (nq_search_view_get_type ())

G_DECLARE_FINAL_TYPE (NqSearchView, nq_search_view, NQ, SEARCH_VIEW, GtkWidget)

void nq_search_view_set_mode (NqSearchView *self, NqSolveMode *mode);
