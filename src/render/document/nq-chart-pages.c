/* A whole search tree, or the comparison of the methods, on one page. */

#include "nq-document.h"
#include "nq-draw-comparison.h"
#include "nq-draw-tree.h"
#include "nq-i18n.h"
#include "nq-text.h"
#include "nq-tree-refine.h"

#define MARGIN 24

/* A4, lying on its side. */
#define TREE_PAGE_WIDTH 842
#define TREE_PAGE_HEIGHT 595
#define TREE_FONT_SIZE 10
#define TITLE_HEIGHT 50

typedef struct
{
  NqDocument document;
  NqTree *tree;
  NqPath path;
  NqTreeScene scene;
} TreePage;

typedef struct
{
  NqDocument document;
  NqComparison comparison;
} ComparisonPage;

static cairo_rectangle_t
get_area (const NqDocument *document)
{
  return (cairo_rectangle_t){ MARGIN, MARGIN, document->width - 2 * MARGIN,
                              document->height - 2 * MARGIN };
}

static void
draw_title (const NqSurface *surface, const NqTreeScene *scene)
{
  NqSearchOptions options = scene->tree->options;
  g_autoptr (PangoLayout) large = nq_text_new (surface->fonts, 17, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) small = nq_text_new (surface->fonts, 12, PANGO_WEIGHT_NORMAL);
  g_autofree char *size = nq_narrate_tree_size (scene->tree, 0);
  g_autofree char *title = g_strdup_printf (
      /* Translators: %s is the name of a method, such as “Backtracking” */
      options.start != NULL ? _ ("%s at N=%u, from a position") : _ ("%s at N=%u"),
      _ (options.method->name), options.size);

  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  nq_text_show (surface->cr, large, title, (NqPoint){ MARGIN, MARGIN }, (NqPoint){ 0, 0 });
  if (!scene->hides_ahead)
    nq_text_show (surface->cr, small, size, (NqPoint){ MARGIN, MARGIN + 23 }, (NqPoint){ 0, 0 });
}

static void
draw_tree_page (NqDocument *document, const NqSurface *surface, guint page)
{
  const TreePage *self = (TreePage *) document;
  NqBoard *start = self->tree->options.start;
  cairo_rectangle_t area = get_area (document);
  double title_height = start != NULL ? 2 * TITLE_HEIGHT : TITLE_HEIGHT;
  double side = title_height - TREE_FONT_SIZE;

  draw_title (surface, &self->scene);
  if (start != NULL)
    nq_draw_thumbnail (
        surface, (cairo_rectangle_t){ area.x + area.width - side, area.y, side, side }, start);

  area.y += title_height;
  area.height -= title_height;
  nq_draw_tree_with_legend (surface, &self->scene, area);
}

static void
tree_page_free (gpointer self)
{
  nq_tree_unref (((TreePage *) self)->tree);
  g_free (self);
}

/**
 * nq_tree_page_new:
 * @search: a tree search whose starting queens do not attack each other. If it is under way, the
 *   page marks where it is
 *
 * Returns: (transfer full) (nullable): %NULL if @progress gave up
 */
NqDocument *
nq_tree_page_new (const NqSearch *search,
                  gboolean from_zero,
                  gboolean hides_ahead,
                  NqProgress progress)
{
  g_autoptr (NqTree) root = nq_tree_new (nq_search_get_options (search));
  gboolean is_under_way = nq_search_count_steps (search) > 0 && nq_search_can_go_on (search);
  double width = nq_tree_measure_plot_width (TREE_PAGE_WIDTH - 2 * MARGIN, TREE_FONT_SIZE);
  NqTreeRequest request = { NQ_WHOLE_TREE, width * NQ_TREE_FILE_RESOLUTION };
  TreePage *self = g_new0 (TreePage, 1);
  gboolean is_done;

  nq_search_get_path (search, &self->path);
  request.nodes[0] = nq_path_get_end (&self->path);
  self->document =
      (NqDocument){ 1, TREE_PAGE_WIDTH, TREE_PAGE_HEIGHT, draw_tree_page, tree_page_free };
  self->tree = nq_tree_refine (root, &request, progress, &is_done);
  self->scene = (NqTreeScene){
    .tree = self->tree,
    .view = request.view,
    .path = is_under_way ? &self->path : NULL,
    .hides_ahead = is_under_way && hides_ahead,
    .first_number = from_zero ? 0 : 1,
    .font_size = TREE_FONT_SIZE,
  };

  if (is_done)
    return &self->document;

  tree_page_free (self);

  return NULL;
}

static void
draw_comparison_page (NqDocument *document, const NqSurface *surface, guint page)
{
  nq_draw_comparison (surface, get_area (document), &((ComparisonPage *) document)->comparison);
}

NqDocument *
nq_comparison_page_new (const NqComparison *comparison)
{
  ComparisonPage *self = g_new0 (ComparisonPage, 1);

  *self = (ComparisonPage){ { 1, 520, 560, draw_comparison_page, g_free }, *comparison };

  return &self->document;
}
