#pragma once

#include <gtk/gtk.h>

#include "nq-tree-explorer.h"
#include "nq-viewport.h"

#define NQ_TYPE_TREE_CHART (nq_tree_chart_get_type ())

G_DECLARE_FINAL_TYPE (NqTreeChart, nq_tree_chart, NQ, TREE_CHART, GtkWidget)

void nq_tree_chart_point_at (NqTreeChart *self, const NqPoint *point);
void nq_tree_chart_click (NqTreeChart *self, NqPoint point);
void nq_tree_chart_zoom_at (NqTreeChart *self, double factor, double x);
void nq_tree_chart_pan (NqTreeChart *self, double distance);

void nq_tree_chart_zoom_in (NqTreeChart *self);
void nq_tree_chart_zoom_out (NqTreeChart *self);
void nq_tree_chart_show_whole (NqTreeChart *self);
void nq_tree_chart_move_cursor (NqTreeChart *self, NqCursorMove move);
void nq_tree_chart_go_to_cursor (NqTreeChart *self);
