/* A search as slides: one step on each, with its sentence, and its tree, its code or the
 * comparison. */

#include "nq-document.h"
#include "nq-draw-code.h"
#include "nq-draw-comparison.h"
#include "nq-draw-plot.h"
#include "nq-draw-tree.h"
#include "nq-i18n.h"
#include "nq-narrate-step.h"
#include "nq-number.h"
#include "nq-text.h"
#include "nq-tree-refine.h"

#define WIDTH 960
#define HEIGHT 540
#define MARGIN 32
#define BOARD_WIDTH 490
#define CAPTION_TOP 462
#define LEGEND_HEIGHT 24
#define SIDE_WIDTH (WIDTH - BOARD_WIDTH - 2 * MARGIN)
#define TREE_FONT_SIZE 12

typedef struct
{
  NqDocument document;
  NqSlidePlan plan;
  GArray *steps; /* of each page, as guint64 */
  NqSearch *first;
  NqSearch *current;
  NqTree *tree; /* or %NULL, where none is drawn */
  NqTreeView view;
} Slides;

static void
go_to_page (Slides *self, guint page)
{
  guint64 step = g_array_index (self->steps, guint64, page);

  if (nq_search_count_steps (self->current) > step)
    {
      nq_search_free (self->current);
      self->current = nq_search_copy (self->first);
    }

  nq_search_go_on (self->current, step - nq_search_count_steps (self->current));
}

static void
draw_tree (const Slides *self, const NqSurface *surface, cairo_rectangle_t area)
{
  NqPath path;
  NqTreeScene scene = {
    .tree = self->tree,
    .view = self->view,
    .path = &path,
    .hides_ahead = TRUE,
    .first_number = self->plan.wording.from_zero ? 0 : 1,
    .font_size = TREE_FONT_SIZE,
  };

  nq_search_get_path (self->current, &path);
  nq_draw_tree_with_legend (surface, &scene, area);
}

/* As large as fits. */
static void
draw_code (const NqSurface *surface, cairo_rectangle_t area, NqCode code)
{
  g_auto (NqCodeLayout) layout = { 0 };
  double scale = area.width / NQ_CODE_WIDTH;

  for (nq_code_layout_init (&layout, code, NQ_CODE_WIDTH); scale * layout.height > area.height;)
    {
      scale *= 0.98;
      nq_code_layout_clear (&layout);
      nq_code_layout_init (&layout, code, area.width / scale);
    }

  cairo_save (surface->cr);
  cairo_translate (surface->cr, area.x, area.y);
  cairo_scale (surface->cr, scale, scale);
  nq_draw_code (surface, (NqPoint){ 0 }, &layout);
  cairo_restore (surface->cr);
}

static void
draw_side (Slides *self, const NqSurface *surface)
{
  const NqMethod *method = nq_search_get_options (self->current).method;
  guint64 step = nq_search_count_steps (self->current);
  cairo_rectangle_t area = { BOARD_WIDTH + MARGIN, 3 * MARGIN, SIDE_WIDTH,
                             CAPTION_TOP - 3.3 * MARGIN };
  g_autoptr (PangoLayout) heading = nq_text_new (surface->fonts, 22, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) note = nq_text_new (surface->fonts, 15, PANGO_WEIGHT_NORMAL);
  g_autofree char *position = g_strdup_printf (_ ("Step %s"), nq_digits (step).text);
  g_autoptr (GArray) history = nq_search_dup_conflict_history (self->current);

  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  nq_text_show (surface->cr, heading, _ (method->name),
                (NqPoint){ area.x + area.width / 2, MARGIN }, (NqPoint){ 0.5, 0 });
  nq_set_source_color (surface->cr, surface->palette->label, 1);
  nq_text_show (surface->cr, note, position, (NqPoint){ area.x + area.width / 2, 1.9 * MARGIN },
                (NqPoint){ 0.5, 0 });

  if (self->plan.chart == NQ_CHART_CODE)
    draw_code (surface, area, (NqCode){ method, self->current, self->plan.wording.language });
  else if (self->plan.chart == NQ_CHART_COMPARE)
    nq_draw_comparison (surface, area, &self->plan.comparison);
  else if (self->tree != NULL)
    draw_tree (self, surface, area);
  else if (history != NULL)
    nq_draw_plot (surface, area, history, step);
  else
    nq_text_show_paragraph (surface->cr, surface->fonts, 17, _ (method->summary),
                            (NqPoint){ area.x, area.y + MARGIN }, area.width, PANGO_ALIGN_CENTER);
}

static void
draw_page (NqDocument *document, const NqSurface *surface, guint page)
{
  Slides *self = (Slides *) document;
  NqBoardLayout layout = nq_board_layout_fit (nq_search_get_options (self->first).size, BOARD_WIDTH,
                                              CAPTION_TOP - MARGIN - LEGEND_HEIGHT / 2.0, 14);
  g_autoptr (NqBoard) board = NULL;
  g_autoptr (NqAttacks) attacks = NULL;
  g_autofree char *caption = NULL;
  NqScene scene = { .from_zero = self->plan.wording.from_zero };

  go_to_page (self, page);
  board = nq_search_dup_board (self->current);
  attacks = nq_attacks_new (board);
  scene.attacks = attacks;
  scene.search = nq_board_is_solution (board) ? NULL : self->current;
  caption = nq_narrate_step (self->current, board, self->plan.wording);

  cairo_save (surface->cr);
  cairo_translate (surface->cr, MARGIN / 2.0, MARGIN / 2.0);
  nq_draw_board (surface, &layout, &scene);
  nq_draw_legend (
      surface, (cairo_rectangle_t){ 0, layout.frame.y + layout.side, BOARD_WIDTH, LEGEND_HEIGHT },
      TREE_FONT_SIZE, &scene);
  cairo_restore (surface->cr);

  draw_side (self, surface);
  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  nq_text_show_paragraph (surface->cr, surface->fonts, 22, caption,
                          (NqPoint){ MARGIN, CAPTION_TOP + 4 }, WIDTH - 2 * MARGIN,
                          PANGO_ALIGN_CENTER);
}

static void
slides_free (gpointer data)
{
  Slides *self = data;

  g_array_unref (self->steps);
  nq_search_free (self->first);
  g_clear_pointer (&self->tree, nq_tree_unref);
  nq_search_free (self->current);
  g_free (self);
}

/* Leaves @search at the last step, or at the first that is past the limit on pages. */
static GArray *
list_steps (NqSearch *search, const NqSlidePlan *plan)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint64 n_left = plan->n_steps;; nq_search_go_on (search, 1))
    {
      guint64 step = nq_search_count_steps (search);
      gboolean is_last =
          --n_left == 0 || !nq_search_can_go_on (search) ||
          (nq_search_get_state (search) == NQ_SEARCH_SOLVED && step >= plan->goes_on_until);

      if (nq_search_passes_filter (search, plan->filter) || (is_last && steps->len == 0))
        g_array_append_val (steps, step);
      if (is_last || steps->len > NQ_MAX_PAGES)
        return steps;
    }
}

/**
 * nq_count_slides:
 *
 * Returns: their number, or one more than %NQ_MAX_PAGES
 */
guint
nq_count_slides (const NqSearch *first, const NqSlidePlan *plan)
{
  g_autoptr (NqSearch) search = nq_search_copy (first);
  g_autoptr (GArray) steps = list_steps (search, plan);

  return steps->len;
}

static void
refine_tree (Slides *self, const NqTreeRequest *request, NqProgress progress)
{
  g_autoptr (NqTree) old = self->tree;

  self->tree = nq_tree_refine (old, request, progress, NULL);
}

/* All slides have one view of the tree, so that nothing moves from one to the next. It is as wide
 * as the part that they go through. */
static void
make_tree (Slides *self, const NqSearch *last, NqProgress progress)
{
  NqTreeRequest request = { NQ_WHOLE_TREE, .view_only = TRUE };
  NqPath path;

  nq_search_get_path (self->first, &path);
  request.nodes[0] = nq_path_get_end (&path);
  nq_search_get_path (last, &path);
  request.nodes[1] = nq_path_get_end (&path);

  self->tree = nq_tree_new (nq_search_get_options (last));
  refine_tree (self, &request, progress);

  /* The view moves as the estimates in it give way to counts. */
  request.width = NQ_TREE_FILE_RESOLUTION * nq_tree_measure_plot_width (SIDE_WIDTH, TREE_FONT_SIZE);
  for (guint round = 0; round < 3; round++)
    {
      self->view = request.view =
          nq_tree_view_between (self->tree, nq_tree_find (self->tree, &request.nodes[0]),
                                nq_tree_find (self->tree, &request.nodes[1]));
      refine_tree (self, &request, progress);
    }
}

/**
 * nq_slides_new:
 * @first: the search, at the first step of the range
 * @progress: if it gives up, their tree is rougher
 */
NqDocument *
nq_slides_new (const NqSearch *first, const NqSlidePlan *plan, NqProgress progress, GError **error)
{
  g_autoptr (NqSearch) last = nq_search_copy (first);
  g_autoptr (GArray) steps = list_steps (last, plan);
  Slides *self;

  if (!nq_check_page_count (steps->len, error))
    return NULL;

  self = g_new0 (Slides, 1);
  self->document = (NqDocument){ steps->len, WIDTH, HEIGHT, draw_page, slides_free };
  self->plan = *plan;
  self->steps = g_steal_pointer (&steps);
  self->first = nq_search_copy (first);
  self->current = nq_search_copy (first);
  if (plan->chart == NQ_CHART_TREE && nq_method_has_tree (nq_search_get_options (first).method))
    make_tree (self, last, progress);

  return &self->document;
}
