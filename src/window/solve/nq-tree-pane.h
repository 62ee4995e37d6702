#pragma once

#include <adwaita.h>

#define NQ_TYPE_TREE_PANE (nq_tree_pane_get_type ())

G_DECLARE_FINAL_TYPE (NqTreePane, nq_tree_pane, NQ, TREE_PANE, AdwBin)

GtkWidget *nq_tree_pane_get_chart (NqTreePane *self);
