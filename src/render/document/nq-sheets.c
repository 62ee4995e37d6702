/* Pages of small boards in rows: a contact sheet, and a worksheet with its answers. */

#include <langinfo.h>
#include <math.h>

#include "nq-board-layers.h"
#include "nq-completion.h"
#include "nq-document.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-puzzle-id.h"
#include "nq-symmetry.h"
#include "nq-text.h"

#define A4 ((Paper){ 595, 842 })
#define LETTER ((Paper){ 612, 792 })
#define LETTER_WIDTH_MM 216

#define MARGIN 48
#define HEAD_HEIGHT 54
#define LABEL_HEIGHT 16

/* In points. */
typedef struct
{
  double width;
  double height;
} Paper;

/* Boards that go on pages of one kind. */
typedef struct
{
  GPtrArray *boards;
  GPtrArray *labels;
  char *title;
  char *note;
  guint n_columns;
  guint n_per_page;
  gboolean has_coordinates;
} Section;

typedef struct
{
  NqDocument document;
  Section sections[2];
  guint n_sections;
} Sheets;

/* Recordings for boards of one size. A PDF holds each once, however often it is painted. */
typedef struct
{
  guint size;
  cairo_surface_t *squares;
  cairo_surface_t *queen;
} Stamps;

/* Each locale has one of the two. nl_langinfo() returns the number in a union with its pointer. */
static Paper
get_locale_paper (void)
{
#ifdef __GLIBC__
  union
  {
    char *text;
    unsigned int number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.number == LETTER_WIDTH_MM)
    return LETTER;
#endif

  return A4;
}

static guint
count_pages (const Section *section)
{
  return (section->boards->len + section->n_per_page - 1) / section->n_per_page;
}

static void
draw_head (const NqSurface *surface, Paper paper, const Section *section, guint page_number)
{
  g_autoptr (PangoLayout) title = nq_text_new (surface->fonts, 17, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) small = nq_text_new (surface->fonts, 9.5, PANGO_WEIGHT_NORMAL);

  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  nq_text_show (surface->cr, title, section->title, (NqPoint){ MARGIN, MARGIN - 8 },
                (NqPoint){ 0, 0 });
  nq_set_source_color (surface->cr, surface->palette->label, 1);
  nq_text_show_paragraph (surface->cr, surface->fonts, 9.5, section->note,
                          (NqPoint){ MARGIN, MARGIN + 15 }, paper.width - 2 * MARGIN,
                          PANGO_ALIGN_LEFT);
  nq_text_show_number (surface->cr, small, page_number,
                       (NqPoint){ paper.width / 2.0, paper.height - MARGIN / 2.0 },
                       (NqPoint){ 0.5, 1 });
}

static void
clear_stamps (Stamps *self)
{
  g_clear_pointer (&self->squares, cairo_surface_destroy);
  g_clear_pointer (&self->queen, cairo_surface_destroy);
}

static void
record_stamps (Stamps *self, const NqSurface *surface, const NqBoardLayout *layout)
{
  NqCanvas canvas = { NULL, surface->palette, surface->fonts, 0, layout };
  /* With room around it, or a viewer that snaps the outer lines to pixels clips them away. */
  double room = ceil (layout->side / 10);
  cairo_rectangle_t board = { -room, -room, 12 * room, 12 * room };
  cairo_rectangle_t square = { 0, 0, ceil (layout->cell), ceil (layout->cell) };

  clear_stamps (self);
  *self =
      (Stamps){ layout->size, cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &board),
                cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &square) };

  canvas.cr = cairo_create (self->squares);
  nq_draw_squares (&canvas);
  cairo_destroy (canvas.cr);

  canvas.cr = cairo_create (self->queen);
  nq_canvas_mark (&canvas, nq_mark_queen, (NqSquare){ 0, 0 });
  cairo_destroy (canvas.cr);
}

/* Whether this is for a PDF, and nq_draw_board() would draw only squares and crowns. */
static gboolean
can_stamp (const NqSurface *surface, const NqBoardLayout *layout, const NqAttacks *attacks)
{
  const NqBoard *board = nq_attacks_get_board (attacks);

  return cairo_surface_get_type (cairo_get_target (surface->cr)) == CAIRO_SURFACE_TYPE_PDF &&
         layout->label_size == 0 && layout->cell >= NQ_SMALLEST_CELL_FOR_CROWN &&
         nq_attacks_count_pairs (attacks) == 0 && nq_board_get_givens (board).length == 0 &&
         nq_board_get_crosses (board).length == 0;
}

/* Printing and compressing the coordinates of every outline would be most of a PDF's cost. */
static void
stamp_board (Stamps *self, const NqSurface *surface, const NqBoardLayout *layout, NqSquares queens)
{
  if (self->size != layout->size)
    record_stamps (self, surface, layout);

  cairo_set_source_surface (surface->cr, self->squares, 0, 0);
  cairo_paint (surface->cr);

  for (guint i = 0; i < queens.length; i++)
    {
      NqPoint corner = nq_board_layout_get_corner (layout, queens.items[i]);

      cairo_set_source_surface (surface->cr, self->queen, corner.x, corner.y);
      cairo_paint (surface->cr);
    }
}

static void
draw_boards (const NqSurface *surface, Paper paper, const Section *section, guint first)
{
  guint n_rows = section->n_per_page / section->n_columns;
  double width = (paper.width - 2 * MARGIN) / section->n_columns;
  double height = (paper.height - 2 * MARGIN - HEAD_HEIGHT + LABEL_HEIGHT) / n_rows;
  double inset = section->has_coordinates ? LABEL_HEIGHT - 2 : 0;
  double side = floor (MIN (0.88 * width, height - 1.8 * LABEL_HEIGHT) - inset);
  g_autoptr (PangoLayout) label = nq_text_new (surface->fonts, 9, PANGO_WEIGHT_NORMAL);
  Stamps stamps = { 0 };

  for (guint i = 0; i < section->n_per_page && first + i < section->boards->len; i++)
    {
      NqBoard *board = g_ptr_array_index (section->boards, first + i);
      g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
      guint row = i / section->n_columns;
      NqPoint corner = { round (MARGIN + inset +
                                i % section->n_columns * (paper.width - 2 * MARGIN - inset - side) /
                                    (section->n_columns - 1)),
                         round (MARGIN + HEAD_HEIGHT + inset + row * height) };
      /* Drawn larger and scaled down, since print can show a crown where a screen could not. */
      double scale = MIN (1, side / nq_board_get_size (board) / 24);
      NqBoardLayout layout = nq_board_layout_new (nq_board_get_size (board), (NqPoint){ 0, 0 },
                                                  side / MAX (scale, 0.1));

      layout.label_size = inset / 2 * layout.side / side;
      cairo_save (surface->cr);
      cairo_translate (surface->cr, corner.x, corner.y);
      cairo_scale (surface->cr, side / layout.side, side / layout.side);
      if (can_stamp (surface, &layout, attacks))
        stamp_board (&stamps, surface, &layout, nq_board_get_queens (board));
      else
        nq_draw_board (surface, &layout, &(NqScene){ .attacks = attacks });
      cairo_restore (surface->cr);

      nq_set_source_color (surface->cr, surface->palette->label, 1);
      nq_text_show (surface->cr, label, g_ptr_array_index (section->labels, first + i),
                    (NqPoint){ corner.x + side / 2, corner.y + side + 4 }, (NqPoint){ 0.5, 0 });
    }

  clear_stamps (&stamps);
}

static void
draw_page (NqDocument *document, const NqSurface *surface, guint page)
{
  const Section *section = ((Sheets *) document)->sections;
  Paper paper = { document->width, document->height };
  guint index = page;

  for (; index >= count_pages (section); section++)
    index -= count_pages (section);

  draw_head (surface, paper, section, page + 1);
  draw_boards (surface, paper, section, index * section->n_per_page);
}

static void
sheets_free (gpointer data)
{
  Sheets *self = data;

  for (guint i = 0; i < self->n_sections; i++)
    {
      g_ptr_array_unref (self->sections[i].boards);
      g_ptr_array_unref (self->sections[i].labels);
      g_free (self->sections[i].title);
      g_free (self->sections[i].note);
    }
  g_free (self);
}

static Section *
add_section (Sheets *self, const char *title, const char *note, guint n_columns, guint n_per_page)
{
  Section *section = &self->sections[self->n_sections++];

  *section = (Section){ nq_board_array_new (),
                        g_ptr_array_new_with_free_func (g_free),
                        g_strdup (title),
                        g_strdup (note),
                        n_columns,
                        n_per_page };

  return section;
}

/* Takes @board and @label. */
static void
add_board (Section *section, NqBoard *board, char *label)
{
  g_ptr_array_add (section->boards, board);
  g_ptr_array_add (section->labels, label);
}

static NqDocument *
finish (Sheets *self)
{
  Paper paper = get_locale_paper ();

  self->document = (NqDocument){ 0, paper.width, paper.height, draw_page, sheets_free };
  for (guint i = 0; i < self->n_sections; i++)
    self->document.n_pages += count_pages (&self->sections[i]);

  return &self->document;
}

/* The least turn that leaves a solution the same. Other boards get none, because their family may
 * be small on account of a mirror image instead. */
static const char *
get_turn_suffix (const NqBoard *board)
{
  guint n_images = nq_board_is_solution (board) ? nq_board_count_family (board) : NQ_N_SYMMETRIES;

  if (n_images <= 2)
    return " · 90°";

  return n_images == 4 ? " · 180°" : "";
}

/**
 * nq_contact_sheet_new:
 * @boards: (element-type NqBoard): at least one
 * @title: plain text
 */
NqDocument *
nq_contact_sheet_new (GPtrArray *boards, guint64 first_number, const char *title)
{
  Sheets *self = g_new0 (Sheets, 1);
  g_autofree char *range = g_strdup_printf (_ ("Numbers %s to %s"), nq_digits (first_number).text,
                                            nq_digits (first_number + boards->len - 1).text);
  Section *section = add_section (self, title, range, 4, NQ_BOARDS_PER_SHEET);

  for (guint i = 0; i < boards->len; i++)
    {
      NqBoard *board = g_ptr_array_index (boards, i);

      add_board (section, nq_board_ref (board),
                 g_strconcat (nq_digits (first_number + i).text, get_turn_suffix (board), NULL));
    }

  return finish (self);
}

/**
 * nq_worksheet_new:
 * @puzzles: at least one, with their @ids, from nq_puzzle_new_series()
 *
 * Returns: (transfer full) (nullable): the puzzles and their answers, unless @progress gave up
 */
NqDocument *
nq_worksheet_new (const GPtrArray *puzzles, const GArray *ids, NqProgress progress)
{
  Sheets *self = g_new0 (Sheets, 1);
  Section *questions;
  Section *answers;

  questions = add_section (
      self, _ ("N-Queens Puzzles"),
      _ ("Add queens until each row has one, and no two share a row, a column or a diagonal. There is exactly one way."),
      2, NQ_PUZZLES_PER_SHEET);
  answers = add_section (self, _ ("Answers"), "", 4, NQ_BOARDS_PER_SHEET);
  questions->has_coordinates = answers->has_coordinates = TRUE;

  for (guint i = 0; i < puzzles->len; i++)
    {
      g_autofree char *id = nq_puzzle_id_to_text (g_array_index (ids, NqPuzzleId, i));
      NqBoard *solution = NULL;

      if (!nq_progress_report (progress, (double) i / puzzles->len, i))
        {
          sheets_free (self);
          return NULL;
        }

      nq_complete (g_ptr_array_index (puzzles, i), &(NqEffort){ NQ_UNLIMITED_WORK }, &solution);
      /* Translators: a puzzle's number on a worksheet, and its id */
      add_board (questions, nq_board_ref (g_ptr_array_index (puzzles, i)),
                 g_strdup_printf (_ ("Puzzle %u (%s)"), i + 1, id));
      add_board (answers, solution, g_strdup_printf (_ ("Puzzle %u"), i + 1));
    }

  return finish (self);
}
