#pragma once

#include <gtk/gtk.h>

#include "nq-solve-mode.h"

#define NQ_TYPE_CHART (nq_chart_get_type ())

G_DECLARE_DERIVABLE_TYPE (NqChart, nq_chart, NQ, CHART, GtkWidget)

/**
 * NqChartClass:
 * @update: (nullable): the mode has changed, or the chart has come on screen
 * @measure: (nullable): returns the least height of its drawing at that width
 * @point_at: (nullable): returns whether a click there does something, and may give a tooltip
 * @click: is called only where it does
 * @find_spot: (nullable): returns what a point stands for on the board
 *
 * Lengths and points are in the units of the drawing, which grow with the chart's width.
 */
struct _NqChartClass
{
  GtkWidgetClass parent_class;

  void (*update) (NqChart *self);
  double (*measure) (NqChart *self, double width);
  void (*draw) (NqChart *self, const NqSurface *surface);
  gboolean (*point_at) (NqChart *self, NqPoint point, char **tooltip);
  void (*click) (NqChart *self, NqPoint point);
  NqSpot (*find_spot) (NqChart *self, NqPoint point);
};

NqSolveMode *nq_chart_get_mode (NqChart *self);
cairo_rectangle_t nq_chart_get_area (NqChart *self);
void nq_chart_scroll_to (NqChart *self, double top, double bottom, double whole_height);
void nq_chart_describe (NqChart *self, const char *text);
