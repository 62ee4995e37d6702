/* NqPlotChart draws the conflicts of a method that repairs, over its steps. A click goes to a step.
 */

#include "nq-plot-chart.h"

#include "nq-draw-plot.h"

#define TALLEST_PLOT 324

struct _NqPlotChart
{
  NqChart parent_instance;
};

G_DEFINE_FINAL_TYPE (NqPlotChart, nq_plot_chart, NQ_TYPE_CHART)

static cairo_rectangle_t
get_area (NqChart *chart)
{
  cairo_rectangle_t area = nq_chart_get_area (chart);

  area.height = MIN (area.height, TALLEST_PLOT);

  return area;
}

static void
nq_plot_chart_draw (NqChart *chart, const NqSurface *surface)
{
  NqSolveMode *mode = nq_chart_get_mode (chart);

  nq_draw_plot (surface, get_area (chart), nq_solve_mode_get_conflict_history (mode),
                nq_search_stats_count_steps (nq_solve_mode_get_stats (mode)));
}

static gboolean
find_step (NqChart *chart, NqPoint point, guint64 *step)
{
  NqSolveMode *mode = nq_chart_get_mode (chart);
  const GArray *history = nq_solve_mode_get_conflict_history (mode);

  if (history == NULL || !nq_solve_mode_can_watch (mode))
    return FALSE;

  return nq_plot_find_step (history, get_area (chart), point, step);
}

static gboolean
nq_plot_chart_point_at (NqChart *chart, NqPoint point, char **tooltip)
{
  guint64 step;

  return find_step (chart, point, &step);
}

static void
nq_plot_chart_click (NqChart *chart, NqPoint point)
{
  guint64 step;

  if (find_step (chart, point, &step))
    nq_solve_mode_go_to_step (nq_chart_get_mode (chart), step);
}

static void
nq_plot_chart_class_init (NqPlotChartClass *klass)
{
  NqChartClass *chart_class = NQ_CHART_CLASS (klass);

  chart_class->draw = nq_plot_chart_draw;
  chart_class->point_at = nq_plot_chart_point_at;
  chart_class->click = nq_plot_chart_click;
}

static void
nq_plot_chart_init (NqPlotChart *self)
{
}
