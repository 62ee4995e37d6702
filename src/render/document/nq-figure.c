/* One board on a page of its own size. */

#include "nq-document.h"
#include "nq-text.h"

/* A large board gets a large page, so that its queens stay crowns for as long as may be. */
#define SMALLEST_SIDE 360
#define LARGEST_SIDE 1400
#define SIDE_PER_SQUARE 14

typedef struct
{
  NqDocument document;
  NqBoardLayout layout;
  NqAttacks *attacks;
  NqSearch *search;
  char *caption;
} Figure;

static void
draw_page (NqDocument *document, const NqSurface *surface, guint page)
{
  Figure *self = (Figure *) document;
  const NqBoardLayout *layout = &self->layout;

  nq_draw_board (surface, layout,
                 &(NqScene){ .attacks = self->attacks,
                             .search = self->search,
                             .from_zero = layout->from_zero });
  if (self->caption == NULL)
    return;

  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  nq_text_show_paragraph (
      surface->cr, surface->fonts, 1.1 * layout->label_size, self->caption,
      (NqPoint){ layout->frame.x, layout->frame.y + layout->side + layout->label_size },
      layout->side, PANGO_ALIGN_CENTER);
}

static void
figure_free (gpointer data)
{
  Figure *self = data;

  nq_attacks_unref (self->attacks);
  g_clear_pointer (&self->search, nq_search_free);
  g_free (self->caption);
  g_free (self);
}

/**
 * nq_figure_new:
 * @search: (nullable): the one whose last step is to be explained on the board
 * @caption: (nullable): plain text
 */
NqDocument *
nq_figure_new (NqAttacks *attacks, const NqSearch *search, const char *caption, gboolean from_zero)
{
  Figure *self = g_new0 (Figure, 1);
  guint size = nq_board_get_size (nq_attacks_get_board (attacks));
  double side = size > NQ_MAX_WATCH_SIZE
                    ? 2 * SMALLEST_SIDE
                    : CLAMP (SIDE_PER_SQUARE * (double) size, SMALLEST_SIDE, LARGEST_SIDE);
  double label_size = side / 32;
  double margin;

  self->layout = (NqBoardLayout){ .size = size, .label_size = label_size };
  margin = (int) (nq_board_layout_get_label_width (&self->layout) + 1.4 * label_size);
  self->layout = nq_board_layout_new (size, (NqPoint){ margin, (int) (2.4 * label_size) }, side);
  self->layout.label_size = label_size;
  self->layout.from_zero = from_zero;

  self->attacks = nq_attacks_ref (attacks);
  self->search = search != NULL ? nq_search_copy (search) : NULL;
  self->caption = g_strdup (caption);
  self->document =
      (NqDocument){ 1, side + 2 * margin, (int) (side + (caption != NULL ? 8.4 : 4) * label_size),
                    draw_page, figure_free };

  return &self->document;
}
