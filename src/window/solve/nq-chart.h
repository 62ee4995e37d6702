#pragma once

#include <gtk/gtk.h>

#include "nq-solve-mode.h"

#define NQ_TYPE_CHART (nq_chart_get_type ())

G_DECLARE_DERIVABLE_TYPE (NqChart, nq_chart, NQ, CHART, GtkWidget)

/**
 * NqChartClass:
 * @main_height: if not 0, it is drawn a little smaller if it then needs no scrolling. A wide and
 * low one shrinks further, down to its usual size, to show so much of its drawing
 * @update: (nullable): the mode has changed, or the chart has come on screen
 * @measure: (nullable): returns the least height of its drawing at that width
 * @point_at: (nullable): returns whether a click there does something, and may give a tooltip
 * @click: is called only where it does
 *
 * Lengths and points are in the units of the drawing, which grow with the chart's width.
 */
struct _NqChartClass
{
  GtkWidgetClass parent_class;

  double main_height;

  void (*update) (NqChart *self);
  double (*measure) (NqChart *self, double width);
  void (*draw) (NqChart *self, const NqSurface *surface);
  gboolean (*point_at) (NqChart *self, NqPoint point, char **tooltip);
  void (*click) (NqChart *self, NqPoint point);
};

NqSolveMode *nq_chart_get_mode (NqChart *self);
cairo_rectangle_t nq_chart_get_area (NqChart *self);
void nq_chart_scroll_to (NqChart *self, double top, double bottom, double whole_height);
void nq_chart_describe (NqChart *self, const char *text);
