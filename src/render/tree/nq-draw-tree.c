/* Draws a search tree: its plot, the number and the nodes of each level, and its legend. */

#include "nq-draw-tree.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-text.h"
#include "nq-tree-pen.h"

/* In sizes of the font. */
#define LINE_HEIGHT 1.45
#define LEAST_LABEL_DISTANCE 1.2
#define GAP 0.5

/* A smaller tree has no pixel with many leaves in it. */
#define MOST_LEAVES_WITHOUT_MIX 1000

typedef struct
{
  const char *label;
  NqTreeMark mark;
  gboolean is_ahead;
  gboolean is_shown;
} LegendEntry;

/**
 * nq_draw_tree_legend:
 *
 * Draws it at the bottom of @area, in as many lines as it needs.
 *
 * Returns: its height
 */
double
nq_draw_tree_legend (const NqSurface *surface, const NqTreeScene *scene, cairo_rectangle_t area)
{
  gboolean has_estimates = nq_tally_is_estimate (&nq_tree_get_node (scene->tree, 0)->tally);
  gboolean is_dense = nq_tree_get_node (scene->tree, 0)->tally.leaves > MOST_LEAVES_WITHOUT_MIX;
  const LegendEntry entries[] = {
    { C_ ("legend", "here"), NQ_MARK_HERE, FALSE, scene->path != NULL },
    { C_ ("legend", "leads to a solution"), NQ_MARK_SOLUTION, FALSE, TRUE },
    { C_ ("legend", "leads nowhere"), NQ_MARK_DEAD_END, FALSE, TRUE },
    { C_ ("legend", "a mix of both"), NQ_MARK_FEW_SOLUTIONS, FALSE, !has_estimates && is_dense },
    { C_ ("legend", "still to come"), NQ_MARK_DEAD_END, TRUE,
      scene->path != NULL && !scene->hides_ahead },
    { C_ ("legend", "estimated"), NQ_MARK_ESTIMATE, FALSE, has_estimates },
  };
  double em = scene->font_size;
  double line_height = round (LINE_HEIGHT * em);
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, em, PANGO_WEIGHT_NORMAL);
  NqPoint places[G_N_ELEMENTS (entries)];
  NqPoint end = { 0, line_height };

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      int width;

      pango_layout_set_text (text, entries[i].label, -1);
      pango_layout_get_pixel_size (text, &width, NULL);
      if (entries[i].is_shown && end.x > 0 && end.x + width + 1.3 * em > area.width)
        end = (NqPoint){ 0, end.y + line_height };
      places[i] = end;
      end.x += entries[i].is_shown ? width + 2.4 * em : 0;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      double side = round (0.9 * em);
      NqPoint at = { round (area.x + places[i].x),
                     area.y + area.height - end.y + places[i].y - line_height / 2 };

      if (!entries[i].is_shown)
        continue;

      nq_trace_rounded_rectangle (
          surface->cr, (cairo_rectangle_t){ at.x, round (at.y - side / 2), side, side }, 2);
      nq_tree_mark_fill (surface, entries[i].mark, entries[i].is_ahead);
      nq_set_source_color (surface->cr, surface->palette->label, 1);
      nq_text_show (surface->cr, text, entries[i].label, (NqPoint){ at.x + 1.3 * em, at.y },
                    (NqPoint){ 0, 0.5 });
    }

  return end.y;
}

/* Returns FALSE if the branches of that level may fill different lines, and the path is not there.
 */
static gboolean
find_line (const NqTreeScene *scene, guint depth, guint *line)
{
  NqNodeBoard root;

  if (scene->tree->options.method->chooses_lines)
    {
      if (scene->path == NULL || depth > scene->path->depth)
        return FALSE;

      *line = scene->path->levels[depth - 1].line;
      return TRUE;
    }

  nq_node_board_init (&root, &scene->tree->options);
  for (guint i = 1; i < depth; i++)
    root.open_lines &= root.open_lines - 1;
  *line = nq_bits_first (root.open_lines);

  return TRUE;
}

static char *
label_count (const NqTreeLayout *layout, guint depth)
{
  double count = nq_tree_count_level (layout->scene.tree, depth);
  gboolean fits =
      count < 1e6 || nq_tree_has_wide_margins (layout->area.width, layout->scene.font_size);

  if (nq_tree_is_exact (layout->scene.tree) && fits)
    return g_strdup (nq_digits ((guint64) count).text);

  return g_strdup (count > 0 ? nq_rounded_digits (count).text : "?");
}

/* With a bar behind it, so that one sees at a glance where the work is. */
static void
draw_count (const NqTreePen *pen, PangoLayout *text, guint depth, gboolean has_label)
{
  const NqTreeLayout *layout = pen->layout;
  const NqTree *tree = layout->scene.tree;
  cairo_rectangle_t band = nq_tree_layout_get_level (layout, depth);
  double right = layout->area.x + layout->area.width;
  double room = right - band.x - band.width - GAP * layout->scene.font_size;
  double height = MIN (band.height, round (LINE_HEIGHT * layout->scene.font_size));
  g_autofree char *label = has_label ? label_count (layout, depth) : NULL;
  double most = 1;
  double width;

  for (guint level = 0; level <= tree->n_levels; level++)
    most = MAX (most, nq_tree_count_level (tree, level));

  width = round (room * nq_tree_count_level (tree, depth) / most);
  nq_set_source_color (pen->cr, pen->surface->palette->label, 0.13);
  cairo_rectangle (pen->cr, round (right) - width, band.y + floor ((band.height - height) / 2),
                   width, height);
  cairo_fill (pen->cr);

  nq_set_source_color (pen->cr, pen->surface->palette->label, 1);
  if (label != NULL)
    nq_text_show (pen->cr, text, label, (NqPoint){ right - 1, nq_box_get_centre (band).y },
                  (NqPoint){ 1, 0.5 });
}

static void
draw_margins (const NqTreePen *pen)
{
  const NqTreeLayout *layout = pen->layout;
  const NqTreeScene *scene = &layout->scene;
  const NqTree *tree = scene->tree;
  double em = scene->font_size;
  g_autoptr (PangoLayout) text = nq_text_new (pen->surface->fonts, 0.92 * em, PANGO_WEIGHT_NORMAL);
  gboolean numbers_levels = tree->options.method->chooses_lines && scene->path == NULL;
  const char *lines = tree->options.fill == NQ_FILL_ROWS ? _ ("Row") : _ ("Col.");
  guint spacing = (guint) ceil (LEAST_LABEL_DISTANCE * em / layout->level_height);
  double top = layout->plot.y + 0.6 * em;
  double left = layout->plot.x - GAP * em;

  nq_set_source_color (pen->cr, pen->surface->palette->label, 1);
  nq_text_show (pen->cr, text, numbers_levels ? _ ("Level") : lines,
                (NqPoint){ layout->area.x, top }, (NqPoint){ 0, 0.5 });
  if (!scene->hides_ahead)
    nq_text_show (pen->cr, text, nq_tree_is_exact (tree) ? _ ("Nodes") : _ ("≈ Nodes"),
                  (NqPoint){ layout->area.x + layout->area.width - 1, top }, (NqPoint){ 1, 0.5 });

  for (guint depth = layout->first_level + 1; depth <= tree->n_levels; depth++)
    {
      NqPoint at = { left, nq_box_get_centre (nq_tree_layout_get_level (layout, depth)).y };
      gboolean has_label =
          (tree->n_levels - depth) % spacing == 0 && 2 * (depth - layout->first_level) >= spacing;
      guint line;

      if (has_label && numbers_levels)
        nq_text_show_number (pen->cr, text, depth, at, (NqPoint){ 1, 0.5 });
      else if (has_label && find_line (scene, depth, &line))
        nq_text_show_number (pen->cr, text, line + scene->first_number, at, (NqPoint){ 1, 0.5 });

      if (!scene->hides_ahead)
        draw_count (pen, text, depth, has_label);
    }
}

void
nq_draw_tree (const NqSurface *surface, const NqTreeLayout *layout)
{
  NqTreePen pen = { surface, surface->cr, layout };

  cairo_save (pen.cr);
  draw_margins (&pen);
  if (layout->has_nodes)
    nq_draw_tree_nodes (&pen);
  else
    nq_draw_tree_bars (&pen);
  cairo_restore (pen.cr);
  nq_tree_pen_clear (&pen);
}

/**
 * nq_draw_tree_with_legend:
 *
 * Draws all of @scene, for a file.
 */
void
nq_draw_tree_with_legend (const NqSurface *surface,
                          const NqTreeScene *scene,
                          cairo_rectangle_t area)
{
  g_auto (NqTreeLayout) layout = { 0 };

  area.height -= nq_draw_tree_legend (surface, scene, area);
  nq_tree_layout_init (&layout, scene, area, NQ_TREE_FILE_RESOLUTION);
  nq_draw_tree (surface, &layout);
}
