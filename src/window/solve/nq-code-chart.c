/* NqCodeChart draws the method's code, with the lines of the current step marked. */

#include "nq-code-chart.h"

#include "nq-draw-code.h"
#include "nq-widget-surface.h"

#define HEIGHT_OF_LINES 260

struct _NqCodeChart
{
  NqChart parent_instance;
};

G_DEFINE_FINAL_TYPE (NqCodeChart, nq_code_chart, NQ_TYPE_CHART)

static NqCode
get_code (NqChart *chart)
{
  NqSolveMode *mode = nq_chart_get_mode (chart);
  const NqPlayback *playback = nq_solve_mode_get_playback (mode);

  return (NqCode){ nq_solve_mode_get_method (mode),
                   playback != NULL ? nq_playback_get_search (playback) : NULL,
                   nq_solve_mode_get_language (mode) };
}

static void
nq_code_chart_update (NqChart *chart)
{
  NqCode code = get_code (chart);
  g_autoptr (GArray) lines = nq_list_code_lines (code.method, code.search, code.language);
  g_autoptr (GString) current = g_string_new (NULL);
  double top;
  double bottom;
  double height = nq_locate_current_code (code, nq_chart_get_area (chart).width, &top, &bottom);

  for (guint i = 0; i < lines->len; i++)
    if (g_array_index (lines, NqCodeLine, i).is_current)
      g_string_append_printf (current, "%s\n", g_array_index (lines, NqCodeLine, i).text);

  nq_chart_describe (chart, current->str);
  nq_chart_scroll_to (chart, top, bottom, height);
}

static double
nq_code_chart_measure (NqChart *chart, double width)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A1, 0, 0);
  NqSurface surface = nq_widget_get_surface (GTK_WIDGET (chart), cairo_create (nowhere));
  double height = nq_draw_code (&surface, (NqPoint){ 0 }, width, get_code (chart));

  cairo_destroy (surface.cr);
  cairo_surface_destroy (nowhere);

  return height;
}

static void
nq_code_chart_draw (NqChart *chart, const NqSurface *surface)
{
  cairo_rectangle_t area = nq_chart_get_area (chart);

  nq_draw_code (surface, (NqPoint){ area.x, area.y }, area.width, get_code (chart));
}

static void
nq_code_chart_class_init (NqCodeChartClass *klass)
{
  NqChartClass *chart_class = NQ_CHART_CLASS (klass);

  chart_class->main_height = HEIGHT_OF_LINES;
  chart_class->update = nq_code_chart_update;
  chart_class->measure = nq_code_chart_measure;
  chart_class->draw = nq_code_chart_draw;
}

static void
nq_code_chart_init (NqCodeChart *self)
{
}
