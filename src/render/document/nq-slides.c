/* A search as slides: one step on each, with its sentence and its tree or its plot. */

#include "nq-document.h"
#include "nq-draw-plot.h"
#include "nq-draw-tree.h"
#include "nq-i18n.h"
#include "nq-narrate-step.h"
#include "nq-number.h"
#include "nq-text.h"

#define WIDTH 960
#define HEIGHT 540
#define MARGIN 32
#define BOARD_WIDTH 490
#define CAPTION_TOP 462

typedef struct
{
  NqDocument document;
  NqSearch *first;
  NqSearch *last;
  NqSearch *current;
} Slides;

static void
go_to_page (Slides *self, guint page)
{
  guint64 step = nq_search_count_steps (self->first) + page;

  if (nq_search_count_steps (self->current) > step)
    {
      nq_search_free (self->current);
      self->current = nq_search_copy (self->first);
    }

  nq_search_advance (self->current, step - nq_search_count_steps (self->current));
}

/* Of a tree that is too deep, the part around the end of the path. */
static void
draw_tree (const NqSurface *surface, cairo_rectangle_t area, const NqTree *tree)
{
  cairo_rectangle_t whole = area;
  guint deepest = nq_tree_find_end_of_path (tree);

  whole.height = MAX (area.height, (double) tree->n_levels * NQ_TREE_LEVEL_HEIGHT);
  whole.y -= CLAMP (nq_tree_locate_node (tree, whole, deepest).y - area.y - 0.75 * area.height, 0,
                    whole.height - area.height);

  cairo_save (surface->cr);
  cairo_rectangle (surface->cr, area.x, area.y, area.width, area.height);
  cairo_clip (surface->cr);
  nq_draw_tree (surface, whole, tree);
  cairo_restore (surface->cr);
}

static void
draw_side (Slides *self, const NqSurface *surface)
{
  const NqMethod *method = nq_search_get_options (self->current).method;
  guint64 step = nq_search_count_steps (self->current);
  cairo_rectangle_t area = { BOARD_WIDTH + MARGIN, 3 * MARGIN, WIDTH - BOARD_WIDTH - 2 * MARGIN,
                             CAPTION_TOP - 3.3 * MARGIN };
  g_autoptr (PangoLayout) heading = nq_text_new (surface->fonts, 22, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) note = nq_text_new (surface->fonts, 15, PANGO_WEIGHT_NORMAL);
  g_autofree char *position = g_strdup_printf (_ ("Step %s"), nq_digits (step).text);
  g_autoptr (GArray) history = nq_search_dup_conflict_history (self->last);

  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  nq_text_show (surface->cr, heading, _ (method->name),
                (NqPoint){ area.x + area.width / 2, MARGIN }, (NqPoint){ 0.5, 0 });
  nq_set_source_color (surface->cr, surface->palette->label, 1);
  nq_text_show (surface->cr, note, position, (NqPoint){ area.x + area.width / 2, 1.9 * MARGIN },
                (NqPoint){ 0.5, 0 });

  if (nq_method_has_tree (method))
    {
      g_autoptr (NqTree) tree = nq_tree_new (self->current, self->last);

      draw_tree (surface, area, tree);
    }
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
                                              CAPTION_TOP - MARGIN, 14);
  g_autoptr (NqBoard) board = NULL;
  g_autoptr (NqAttacks) attacks = NULL;
  g_autofree char *caption = NULL;

  go_to_page (self, page);
  board = nq_search_dup_board (self->current);
  attacks = nq_attacks_new (board);
  caption = nq_narrate_step (self->current, board);

  cairo_save (surface->cr);
  cairo_translate (surface->cr, MARGIN / 2.0, MARGIN / 2.0);
  nq_draw_board (surface, &layout,
                 &(NqScene){ .attacks = attacks,
                             .search = nq_board_is_solution (board) ? NULL : self->current });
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

  nq_search_free (self->first);
  nq_search_free (self->last);
  nq_search_free (self->current);
  g_free (self);
}

/**
 * nq_slides_new:
 * @first: the search, at the step of the first slide
 * @most_steps: at least 1; there are fewer slides if the search ends first
 */
NqDocument *
nq_slides_new (const NqSearch *first, guint64 most_steps, GError **error)
{
  Slides *self = g_new0 (Slides, 1);
  guint n_pages;

  self->first = nq_search_copy (first);
  self->current = nq_search_copy (first);
  self->last = nq_search_copy (first);
  nq_search_advance (self->last, MIN (most_steps - 1, NQ_MAX_PAGES));
  n_pages = (guint) (nq_search_count_steps (self->last) - nq_search_count_steps (first)) + 1;
  self->document = (NqDocument){ n_pages, WIDTH, HEIGHT, draw_page, slides_free };

  if (nq_check_page_count (n_pages, error))
    return &self->document;

  slides_free (self);

  return NULL;
}
