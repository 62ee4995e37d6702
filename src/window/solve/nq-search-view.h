#pragma once

#include <gtk/gtk.h>

#include "nq-solve-mode.h"

#define NQ_TYPE_SEARCH_VIEW (nq_search_view_get_type ())

/**
 * NqSearchView:
 *
 * The tree of a tree search, or the plot of Min-Conflicts. A click goes to the
 * step under it. In a scrolled window, it keeps the end of the path in view.
 */
G_DECLARE_FINAL_TYPE (NqSearchView, nq_search_view, NQ, SEARCH_VIEW, GtkWidget)

void nq_search_view_show (NqSearchView *self, NqSolveMode *mode);
