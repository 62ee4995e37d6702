/* NqCodeChart draws the method's code, with the lines of the current step marked. Pointing at an
 * entry of its arrays lights that on the board.
 */

#include "nq-code-chart.h"

#include "nq-draw-code.h"

struct _NqCodeChart
{
  NqChart parent_instance;
};

G_DEFINE_FINAL_TYPE (NqCodeChart, nq_code_chart, NQ_TYPE_CHART)

static void
lay_out (NqChart *chart, double width, NqCodeLayout *layout)
{
  NqSolveMode *mode = nq_chart_get_mode (chart);
  const NqPlayback *playback = nq_solve_mode_get_playback (mode);

  nq_code_layout_init (layout,
                       (NqCode){ nq_solve_mode_get_method (mode),
                                 playback != NULL ? nq_playback_get_search (playback) : NULL,
                                 nq_solve_mode_get_language (mode),
                                 nq_mode_get_scene (NQ_MODE (mode)).spot },
                       width);
}

static void
nq_code_chart_update (NqChart *chart)
{
  g_auto (NqCodeLayout) layout = { 0 };
  g_autoptr (GString) marked = g_string_new (NULL);

  lay_out (chart, nq_chart_get_area (chart).width, &layout);
  for (guint i = 0; i < layout.lines->len; i++)
    {
      NqCodeLine line = g_array_index (layout.lines, NqCodeLine, i);
      cairo_rectangle_t box = nq_code_layout_get_line (&layout, i);

      if (line.mark != NQ_CODE_UNMARKED)
        g_string_append_printf (marked, "%s\n", line.text);
      if (line.mark == NQ_CODE_CURRENT)
        nq_chart_scroll_to (chart, box.y, box.y + box.height,
                            nq_code_layout_get_line (&layout, layout.lines->len).y);
    }

  nq_chart_describe (chart, marked->str);
}

static double
nq_code_chart_measure (NqChart *chart, double width)
{
  g_auto (NqCodeLayout) layout = { 0 };

  lay_out (chart, width, &layout);

  return layout.height;
}

static void
nq_code_chart_draw (NqChart *chart, const NqSurface *surface)
{
  cairo_rectangle_t area = nq_chart_get_area (chart);
  g_auto (NqCodeLayout) layout = { 0 };

  lay_out (chart, area.width, &layout);
  nq_draw_code (surface, (NqPoint){ area.x, area.y }, &layout);
}

static NqSpot
nq_code_chart_find_spot (NqChart *chart, NqPoint point)
{
  cairo_rectangle_t area = nq_chart_get_area (chart);
  g_auto (NqCodeLayout) layout = { 0 };

  lay_out (chart, area.width, &layout);

  return nq_code_layout_find_spot (&layout, (NqPoint){ point.x - area.x, point.y - area.y });
}

static void
nq_code_chart_class_init (NqCodeChartClass *klass)
{
  NqChartClass *chart_class = NQ_CHART_CLASS (klass);

  chart_class->update = nq_code_chart_update;
  chart_class->measure = nq_code_chart_measure;
  chart_class->draw = nq_code_chart_draw;
  chart_class->find_spot = nq_code_chart_find_spot;
}

static void
nq_code_chart_init (NqCodeChart *self)
{
}
