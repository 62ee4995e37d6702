/* A search tree, or the comparison of the methods, on a page of its own size. */

#include "nq-document.h"
#include "nq-draw-comparison.h"
#include "nq-draw-tree.h"

#define MARGIN 24
#define SLOT_WIDTH 18
#define LEVEL_HEIGHT 48

/* So many fill the widest page that PDF readers take. */
#define MOST_LEAVES 780

typedef struct
{
  NqDocument document;
  NqTree *tree; /* NULL for the comparison */
  NqComparison comparison;
} Page;

static void
draw_page (NqDocument *document, const NqSurface *surface, guint page)
{
  const Page *self = (Page *) document;
  cairo_rectangle_t area = { MARGIN, MARGIN, document->width - 2 * MARGIN,
                             document->height - 2 * MARGIN };

  if (self->tree != NULL)
    nq_draw_tree (surface, area, self->tree);
  else
    nq_draw_comparison (surface, area, &self->comparison);
}

static void
page_free (gpointer self)
{
  g_clear_pointer (&((Page *) self)->tree, nq_tree_free);
  g_free (self);
}

NqDocument *
nq_tree_page_new (const NqSearch *search, gboolean from_zero)
{
  Page *self = g_new0 (Page, 1);

  self->tree = nq_tree_new (search, search, MOST_LEAVES);
  self->tree->first_number = from_zero ? 0 : 1;
  self->document =
      (NqDocument){ 1, MAX (400, 5.0 * MARGIN + SLOT_WIDTH * self->tree->n_slots),
                    2.0 * MARGIN + LEVEL_HEIGHT * self->tree->n_levels, draw_page, page_free };

  return &self->document;
}

NqDocument *
nq_comparison_page_new (const NqComparison *comparison)
{
  Page *self = g_new0 (Page, 1);

  *self = (Page){ { 1, 520, 480, draw_page, page_free }, NULL, *comparison };

  return &self->document;
}
