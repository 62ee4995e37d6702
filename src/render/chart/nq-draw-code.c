/* A method's code with its current lines, and under that the calls in progress and the arrays. */

#include "nq-draw-code.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-text.h"

/* The font shrinks until a line of this length fits. It never grows: callers scale the drawing. */
#define LONGEST_LINE 46
#define CHARACTER_WIDTH 0.602
#define LARGEST_FONT 11

#define GAP 8
#define CALL_HEIGHT 30
#define NAME_WIDTH 36
#define ENTRY_SIDE 18

typedef struct
{
  const NqSurface *surface;
  cairo_t *cr;
  double left;
  double width;
  double y; /* where the next part goes */
  PangoLayout *small;
} Pen;

static PangoLayout *
create_code_text (PangoContext *fonts, double size)
{
  PangoLayout *text = nq_text_new (fonts, size, PANGO_WEIGHT_NORMAL);
  PangoFontDescription *font =
      pango_font_description_copy (pango_layout_get_font_description (text));

  pango_font_description_set_family (font, "Monospace");
  pango_layout_set_font_description (text, font);
  pango_font_description_free (font);

  return text;
}

static void
fill_box (Pen *self, cairo_rectangle_t box, NqColor color, double alpha)
{
  nq_trace_rounded_rectangle (self->cr, box, 3);
  nq_set_source_color (self->cr, color, alpha);
  cairo_fill (self->cr);
}

static double
choose_font_size (double width)
{
  return MIN (LARGEST_FONT, (width - GAP) / LONGEST_LINE / CHARACTER_WIDTH);
}

static double
get_line_height (NqCodeLine line, double font_size)
{
  return round ((line.text[0] != '\0' ? 1.42 : 0.71) * font_size);
}

/**
 * nq_locate_current_code:
 * @top: (out): of the lines that are marked, from the top of the drawing, as is @bottom
 *
 * Returns: the height of all lines
 */
double
nq_locate_current_code (NqCode code, double width, double *top, double *bottom)
{
  g_autoptr (GArray) lines = nq_list_code_lines (code.method, code.search, code.language);
  double y = 0;

  *top = *bottom = 0;
  for (guint i = 0; i < lines->len; i++)
    {
      NqCodeLine line = g_array_index (lines, NqCodeLine, i);

      if (line.is_current && *bottom == 0)
        *top = y;
      y += get_line_height (line, choose_font_size (width));
      if (line.is_current)
        *bottom = y;
    }

  return y;
}

static void
draw_lines (Pen *self, const GArray *lines)
{
  const NqPalette *palette = self->surface->palette;
  double size = choose_font_size (self->width);
  g_autoptr (PangoLayout) text = create_code_text (self->surface->fonts, size);

  for (guint i = 0; i < lines->len; i++)
    {
      NqCodeLine line = g_array_index (lines, NqCodeLine, i);
      double height = get_line_height (line, size);

      if (line.is_current)
        {
          nq_set_source_color (self->cr, palette->cursor, NQ_BAND_ALPHA);
          cairo_rectangle (self->cr, self->left, self->y, self->width, height);
          cairo_fill (self->cr);
          nq_set_source_color (self->cr, palette->cursor, 1);
          cairo_rectangle (self->cr, self->left, self->y, 3, height);
          cairo_fill (self->cr);
        }
      nq_set_source_color (self->cr,
                           strchr (line.text, '#') != NULL ? palette->label : palette->queen, 1);
      nq_text_show (self->cr, text, line.text, (NqPoint){ self->left + GAP, self->y + height / 2 },
                    (NqPoint){ 0, 0.5 });
      self->y += height;
    }
  self->y += GAP;
}

static void
draw_name (Pen *self, const char *name, double height)
{
  nq_set_source_color (self->cr, self->surface->palette->label, 1);
  nq_text_show (self->cr, self->small, name, (NqPoint){ self->left, self->y + height / 2 },
                (NqPoint){ 0, 0.5 });
}

/* One box for each call, with its argument and its loop's variable. Of too many, the innermost. */
static void
draw_calls (Pen *self, const NqSearch *search)
{
  const NqPalette *palette = self->surface->palette;
  NqFill fill = nq_search_get_options (search).fill;
  NqStep step = nq_search_get_step (search);
  guint n_fitting = (guint) (self->width / 38);
  double width = self->width / n_fitting;
  NqPath path;
  guint n_calls;

  nq_search_get_path (search, &path);
  n_calls = step.kind == NQ_STEP_NONE    ? 0
            : step.kind == NQ_STEP_PLACE ? path.depth
                                         : path.depth + 1;
  draw_name (self, _ ("Calls"), ENTRY_SIDE);
  self->y += ENTRY_SIDE;

  for (guint first = n_calls - MIN (n_calls, n_fitting), i = first; i < n_calls; i++)
    {
      gboolean innermost = i + 1 == n_calls;
      NqSquare square = innermost
                            ? step.square
                            : nq_square_on_line (fill, path.levels[i].line, path.levels[i].place);
      g_autofree char *row = g_strdup_printf (square.row < 10 ? "row %u" : "row%u", square.row);
      g_autofree char *column =
          g_strdup_printf (square.column < 10 ? "col %u" : "col%u", square.column);
      NqPoint centre = { self->left + (i - first + 0.5) * width - 1, self->y + CALL_HEIGHT / 2.0 };

      fill_box (self,
                (cairo_rectangle_t){ round (self->left + (i - first) * width), self->y,
                                     floor (width) - 2, CALL_HEIGHT },
                palette->cursor, innermost ? 1 : 0.14);
      nq_set_source_color (self->cr, innermost ? palette->paper : palette->queen, 1);
      nq_text_show (self->cr, self->small, fill == NQ_FILL_ROWS ? row : column, centre,
                    (NqPoint){ 0.5, 1 });
      nq_text_show (self->cr, self->small, fill == NQ_FILL_ROWS ? column : row, centre,
                    (NqPoint){ 0.5, 0 });
    }
  self->y += CALL_HEIGHT + GAP;
}

/* An entry that is looked at has a frame, which is the colour of an attack if it rejects the
 * square. */
static void
draw_entry (Pen *self, cairo_rectangle_t box, guint number, gboolean is_set, const NqColor *frame)
{
  const NqPalette *palette = self->surface->palette;
  double inset = frame != NULL && is_set ? 2.5 : 1;

  fill_box (self,
            (cairo_rectangle_t){ box.x + inset, box.y + inset, box.width - 2 * inset,
                                 box.height - 2 * inset },
            palette->queen, is_set ? 1 : 0.09);
  nq_set_source_color (self->cr, is_set ? palette->paper : palette->label, 1);
  if (box.width >= 12)
    nq_text_show_number (self->cr, self->small, number,
                         (NqPoint){ box.x + box.width / 2, box.y + box.height / 2 },
                         NQ_ANCHOR_CENTRE);
  if (frame == NULL)
    return;

  nq_trace_rounded_rectangle (self->cr, box, 4);
  nq_set_source_color (self->cr, *frame, 1);
  cairo_set_line_width (self->cr, 2);
  cairo_stroke (self->cr);
}

static guint
index_square (guint array, NqSquare square, guint size)
{
  return array == 0   ? square.column
         : array == 1 ? square.row + size - 1 - square.column
                      : square.row + square.column;
}

static void
draw_arrays (Pen *self, const NqBoard *board, NqStep step)
{
  static const char *const names[] = { "cols", "down", "up" };
  const NqPalette *palette = self->surface->palette;
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  guint n_across = (guint) ((self->width - NAME_WIDTH) / (ENTRY_SIDE - 1));
  double width = (self->width - NAME_WIDTH) / n_across;

  for (guint array = 0; array < G_N_ELEMENTS (names); array++)
    {
      gboolean is_set[2 * NQ_MAX_BACKTRACK_SIZE] = { 0 };

      for (guint i = 0; i < queens.length; i++)
        is_set[index_square (array, queens.items[i], size)] = TRUE;

      draw_name (self, names[array], ENTRY_SIDE);
      for (guint i = 0; i < (array == 0 ? size : 2 * size - 1); i++)
        {
          gboolean looked_at =
              step.kind != NQ_STEP_NONE && i == index_square (array, step.square, size);
          gboolean rejects = is_set[i] && step.kind == NQ_STEP_FAIL_ATTACKED;

          self->y += i > 0 && i % n_across == 0 ? ENTRY_SIDE : 0;
          draw_entry (self,
                      (cairo_rectangle_t){ self->left + NAME_WIDTH + i % n_across * width, self->y,
                                           width, ENTRY_SIDE },
                      i, is_set[i],
                      !looked_at ? NULL
                      : rejects  ? &palette->attack
                                 : &palette->cursor);
        }
      self->y += ENTRY_SIDE + GAP / 2.0;
    }
}

static void
draw_matrix (Pen *self, const NqBoard *board, NqStep step)
{
  const NqPalette *palette = self->surface->palette;
  guint size = nq_board_get_size (board);
  double side = MIN (ENTRY_SIDE - 4, (self->width - NAME_WIDTH) / size);

  draw_name (self, "board", side);
  for (guint32 row = 0; row < size; row++)
    for (guint32 column = 0; column < size; column++)
      {
        NqSquare square = { row, column };
        gboolean is_set = nq_board_has_queen (board, square);
        gboolean rejects = is_set && step.kind == NQ_STEP_FAIL_ATTACKED &&
                           nq_squares_share_line (square, step.square);
        gboolean looked_at = step.kind != NQ_STEP_NONE && nq_square_equal (square, step.square);

        if (is_set || looked_at || size <= 32)
          draw_entry (self,
                      (cairo_rectangle_t){ self->left + NAME_WIDTH + column * side,
                                           self->y + row * side, side, side },
                      is_set, is_set,
                      rejects     ? &palette->attack
                      : looked_at ? &palette->cursor
                                  : NULL);
      }
  self->y += size * side;
}

/**
 * nq_draw_code:
 *
 * Returns: the height that it took
 */
double
nq_draw_code (const NqSurface *surface, NqPoint corner, double width, NqCode code)
{
  g_autoptr (GArray) lines = nq_list_code_lines (code.method, code.search, code.language);
  g_autoptr (PangoLayout) small = create_code_text (surface->fonts, 9.5);
  Pen pen = { surface, surface->cr, corner.x, MAX (width, 120), corner.y, small };

  cairo_save (pen.cr);
  draw_lines (&pen, lines);
  if (code.search != NULL && nq_method_has_tree (code.method))
    draw_calls (&pen, code.search);
  if (code.search != NULL && nq_method_has_program (code.method))
    {
      g_autoptr (NqBoard) board = nq_search_dup_board (code.search);

      (nq_search_get_options (code.search).fill == NQ_FILL_ROWS ? draw_arrays : draw_matrix) (
          &pen, board, nq_search_get_step (code.search));
    }
  cairo_restore (pen.cr);

  return pen.y - corner.y;
}
