/* A method's code with the lines of its last step, the calls in progress, and the arrays. */

#include "nq-draw-code.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-text.h"

#define INDENT 9
#define HEADING_MIDDLE 7

/* On a smaller matrix only the entries that matter are drawn. */
#define LEAST_ENTRY_SIDE 6
#define LEAST_SIDE_FOR_NUMBER 12

typedef struct
{
  const NqPalette *palette;
  cairo_t *cr;
  const NqCodeLayout *layout;
  PangoLayout *text;
  NqStep step;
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

static void
draw_name (Pen *self, const char *name, NqPoint at)
{
  nq_set_source_color (self->cr, self->palette->label, 1);
  nq_text_show (self->cr, self->text, name, at, (NqPoint){ 0, 0.5 });
}

/* A bar is beside each line that the step went through, and an arrow beside those it ended on. */
static void
draw_line_mark (Pen *self, cairo_rectangle_t box, NqCodeMark mark)
{
  gboolean is_current = mark == NQ_CODE_CURRENT;

  nq_set_source_color (self->cr, self->palette->cursor, is_current ? 0.3 : 0.11);
  cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
  cairo_fill (self->cr);

  nq_set_source_color (self->cr, self->palette->cursor, 1);
  cairo_rectangle (self->cr, box.x, box.y, 2, box.height);
  if (is_current)
    {
      cairo_move_to (self->cr, box.x + 2, box.y + box.height / 2 - 4);
      cairo_rel_line_to (self->cr, 5, 4);
      cairo_rel_line_to (self->cr, -5, 4);
    }
  cairo_fill (self->cr);
}

static void
draw_lines (Pen *self)
{
  for (guint i = 0; i < self->layout->lines->len; i++)
    {
      NqCodeLine line = g_array_index (self->layout->lines, NqCodeLine, i);
      cairo_rectangle_t box = nq_code_layout_get_line (self->layout, i);
      gboolean is_comment = strchr (line.text, '#') != NULL;

      if (line.mark != NQ_CODE_UNMARKED)
        draw_line_mark (self, box, line.mark);
      nq_set_source_color (self->cr, is_comment ? self->palette->label : self->palette->queen, 1);
      nq_text_show (self->cr, self->text, line.text, (NqPoint){ INDENT, box.y + box.height / 2 },
                    (NqPoint){ 0, 0.5 });
    }
}

/* With its argument, and its loop's variable or what it has returned. */
static char *
label_call (Pen *self, const NqPath *path, guint depth)
{
  NqCode code = self->layout->code;
  NqSearchOptions options = nq_search_get_options (code.search);
  const char *variable = options.fill == NQ_FILL_ROWS ? "col" : "row";
  guint place = path->levels[MIN (depth, path->depth)].place;
  g_autofree char *value =
      nq_language_spell (code.language, nq_method_has_program (code.method) ? "false" : "back");
  g_autofree char *call =
      code.method->chooses_lines
          ? g_strdup ("place()")
          : g_strdup_printf ("place(%u)", depth > 0 ? path->levels[depth - 1].line + 1 : 0);

  if (depth > path->depth)
    return g_strdup_printf ("%s→%s", call, value);
  if (depth < path->depth)
    return g_strdup_printf ("%s %s=%u", call, variable, place);
  if (self->step.kind == NQ_STEP_NONE || self->step.kind == NQ_STEP_PLACE)
    return g_steal_pointer (&call);

  return g_strdup_printf ("%s %s=%u", call, variable,
                          nq_square_get_place (self->step.square, options.fill));
}

/* One box for each call, and an empty one for a call that has just returned. Of too many, the
 * innermost. */
static void
draw_calls (Pen *self)
{
  const NqCodeLayout *layout = self->layout;
  NqPath path;
  guint end;

  nq_search_get_path (layout->code.search, &path);
  end = path.depth + (self->step.kind == NQ_STEP_TAKE_BACK ? 2 : 1);
  draw_name (self, _ ("Calls"), (NqPoint){ layout->calls.x, layout->calls.y + HEADING_MIDDLE });

  for (guint first = end - MIN (end, layout->n_call_boxes), depth = first; depth < end; depth++)
    {
      g_autofree char *label = label_call (self, &path, depth);
      cairo_rectangle_t box = nq_code_layout_get_call (layout, depth - first);

      box = (cairo_rectangle_t){ box.x, box.y, box.width - 2, box.height - 1 };
      if (depth <= path.depth)
        fill_box (self, box, self->palette->cursor, depth == path.depth ? 1 : 0.14);
      nq_set_source_color (self->cr,
                           depth == path.depth  ? self->palette->paper
                           : depth > path.depth ? self->palette->attack
                                                : self->palette->queen,
                           1);
      nq_text_show (self->cr, self->text, label, (NqPoint){ box.x + 4, box.y + box.height / 2 },
                    (NqPoint){ 0, 0.5 });
    }
}

/* The frame of an entry is the colour of an attack if it rejects the square, and green if it is
 * pointed at. */
static const NqColor *
choose_frame (Pen *self, gboolean is_pointed_at, gboolean rejects, gboolean is_looked_at)
{
  if (is_pointed_at)
    return &self->palette->success;
  if (rejects && self->step.kind == NQ_STEP_FAIL_ATTACKED)
    return &self->palette->attack;

  return is_looked_at && self->step.kind != NQ_STEP_NONE ? &self->palette->cursor : NULL;
}

static void
draw_entry (Pen *self, cairo_rectangle_t box, guint number, gboolean is_set, const NqColor *frame)
{
  double inset = MIN (frame != NULL && is_set ? 2 : 0.75, box.width / 6);

  if (frame == NULL && !is_set && box.width < LEAST_ENTRY_SIDE)
    return;

  fill_box (self,
            (cairo_rectangle_t){ box.x + inset, box.y + inset, box.width - 2 * inset,
                                 box.height - 2 * inset },
            self->palette->queen, is_set ? 1 : 0.09);
  nq_set_source_color (self->cr, is_set ? self->palette->paper : self->palette->label, 1);
  if (box.width >= LEAST_SIDE_FOR_NUMBER)
    nq_text_show_number (self->cr, self->text, number,
                         (NqPoint){ box.x + box.width / 2, box.y + box.height / 2 },
                         NQ_ANCHOR_CENTRE);
  if (frame == NULL)
    return;

  nq_trace_rounded_rectangle (self->cr, box, 3);
  nq_set_source_color (self->cr, *frame, 1);
  cairo_set_line_width (self->cr, frame == &self->palette->success ? 3 : 1.6);
  cairo_stroke (self->cr);
}

static void
draw_array (Pen *self, guint array, NqSquares queens)
{
  static const char *const names[NQ_N_ARRAYS] = { "cols", "down", "up" };
  const NqCodeLayout *layout = self->layout;
  NqSpot spot = layout->code.spot;
  NqLine line = nq_array_lines[array];
  gboolean has_spot =
      spot.kind == NQ_SPOT_SQUARE || (spot.kind == NQ_SPOT_LINE && spot.line == line);
  gboolean is_set[2 * NQ_MAX_BACKTRACK_SIZE] = { 0 };

  for (guint i = 0; i < queens.length; i++)
    is_set[nq_square_number_line (queens.items[i], line, layout->size)] = TRUE;

  draw_name (self, names[array],
             (NqPoint){ layout->data.x,
                        nq_code_layout_get_entry (layout, array, 0).y + layout->entry / 2 });
  for (guint i = 0; i < nq_code_layout_count_entries (layout, array); i++)
    {
      gboolean is_looked_at = i == nq_square_number_line (self->step.square, line, layout->size);
      gboolean is_pointed_at =
          has_spot && i == nq_square_number_line (spot.square, line, layout->size);

      draw_entry (self, nq_code_layout_get_entry (layout, array, i), i, is_set[i],
                  choose_frame (self, is_pointed_at, is_looked_at && is_set[i], is_looked_at));
    }
}

static void
draw_matrix (Pen *self, const NqBoard *board)
{
  const NqCodeLayout *layout = self->layout;
  NqSpot spot = layout->code.spot;

  draw_name (self, "board", (NqPoint){ layout->data.x, layout->data.y + HEADING_MIDDLE });
  for (guint32 row = 0; row < layout->size; row++)
    for (guint32 column = 0; column < layout->size; column++)
      {
        NqSquare square = { row, column };
        gboolean is_set = nq_board_has_queen (board, square);

        draw_entry (
            self, nq_code_layout_get_square (layout, square), (guint) is_set, is_set,
            choose_frame (self, spot.kind != NQ_SPOT_NONE && nq_square_equal (square, spot.square),
                          is_set && nq_squares_share_line (square, self->step.square),
                          nq_square_equal (square, self->step.square)));
      }
}

static void
draw_data (Pen *self)
{
  g_autoptr (NqBoard) board = nq_search_dup_board (self->layout->code.search);

  if (self->layout->has_matrix)
    draw_matrix (self, board);
  for (guint array = 0; !self->layout->has_matrix && array < NQ_N_ARRAYS; array++)
    draw_array (self, array, nq_board_get_queens (board));
}

void
nq_draw_code (const NqSurface *surface, NqPoint corner, const NqCodeLayout *layout)
{
  g_autoptr (PangoLayout) text = create_code_text (surface->fonts, NQ_CODE_FONT_SIZE);
  Pen pen = { surface->palette, surface->cr, layout, text };

  if (layout->code.search != NULL)
    pen.step = nq_search_get_step (layout->code.search);

  cairo_save (pen.cr);
  cairo_translate (pen.cr, corner.x, corner.y);
  draw_lines (&pen);
  if (layout->calls.height > 0)
    draw_calls (&pen);
  if (layout->data.height > 0)
    draw_data (&pen);
  cairo_restore (pen.cr);
}
