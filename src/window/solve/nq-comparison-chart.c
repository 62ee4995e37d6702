/* NqComparisonChart draws what each method costs at each size. A click on a run makes that run. */

#include "nq-comparison-chart.h"

#include "nq-draw-comparison.h"
#include "nq-narrate-comparison.h"

#define LEAST_HEIGHT 400

struct _NqComparisonChart
{
  NqChart parent_instance;

  NqComparison comparison;
};

G_DEFINE_FINAL_TYPE (NqComparisonChart, nq_comparison_chart, NQ_TYPE_CHART)

static void
nq_comparison_chart_update (NqChart *chart)
{
  NqComparisonChart *self = NQ_COMPARISON_CHART (chart);
  g_autoptr (GString) table = g_string_new (NULL);
  NqSlidePlan shown;

  nq_solve_mode_fill_slide_plan (nq_chart_get_mode (chart), &shown);
  self->comparison = shown.comparison;

  for (guint i = 0; i < NQ_N_COMPARED; i++)
    {
      g_autofree char *line =
          nq_narrate_whole_run (nq_compared[i], self->comparison.size, self->comparison.chosen[i]);

      g_string_append_printf (table, "%s\n", line);
    }
  nq_chart_describe (chart, table->str);
}

static double
nq_comparison_chart_measure (NqChart *chart, double width)
{
  return LEAST_HEIGHT;
}

static void
nq_comparison_chart_draw (NqChart *chart, const NqSurface *surface)
{
  nq_draw_comparison (surface, nq_chart_get_area (chart), &NQ_COMPARISON_CHART (chart)->comparison);
}

static gboolean
nq_comparison_chart_point_at (NqChart *chart, NqPoint point, char **tooltip)
{
  const NqComparison *comparison = &NQ_COMPARISON_CHART (chart)->comparison;
  guint method;
  guint size;

  if (!nq_comparison_find_run (comparison, nq_chart_get_area (chart), point, &method, &size))
    return FALSE;

  *tooltip = nq_narrate_whole_run (nq_compared[method], size, comparison->runs[size][method]);

  return TRUE;
}

static void
nq_comparison_chart_click (NqChart *chart, NqPoint point)
{
  const NqComparison *comparison = &NQ_COMPARISON_CHART (chart)->comparison;
  NqSolveMode *mode = nq_chart_get_mode (chart);
  guint method;
  guint size;

  nq_comparison_find_run (comparison, nq_chart_get_area (chart), point, &method, &size);
  if (nq_compared[method].method->takes_seed)
    nq_solve_mode_set_seed (mode, comparison->runs[size][method].seed);
  nq_solve_mode_set_method (mode, nq_compared[method].method->id);
  nq_solve_mode_set_sideways (mode, nq_compared[method].sideways);
  gtk_widget_activate_action (GTK_WIDGET (chart), "win.size", "u", size);

  /* Disabled where the method does not take that size, or its position. */
  gtk_widget_activate_action (GTK_WIDGET (chart), "win.solve", NULL);
}

static void
nq_comparison_chart_class_init (NqComparisonChartClass *klass)
{
  NqChartClass *chart_class = NQ_CHART_CLASS (klass);

  chart_class->update = nq_comparison_chart_update;
  chart_class->measure = nq_comparison_chart_measure;
  chart_class->draw = nq_comparison_chart_draw;
  chart_class->point_at = nq_comparison_chart_point_at;
  chart_class->click = nq_comparison_chart_click;
}

static void
nq_comparison_chart_init (NqComparisonChart *self)
{
}
