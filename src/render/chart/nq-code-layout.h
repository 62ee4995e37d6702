#pragma once

#include "nq-program.h"
#include "nq-spot.h"
#include "nq-viewport.h"

#include <cairo.h>

/* The lines are made for this width, in which the longest fits. Callers scale the drawing. */
#define NQ_CODE_WIDTH 290

/* Its characters are six units wide, whether or not their places are rounded. */
#define NQ_CODE_FONT_SIZE 10

/* The arrays of filling by rows, in their order. */
#define NQ_N_ARRAYS 3
extern const NqLine nq_array_lines[NQ_N_ARRAYS];

/**
 * NqCode:
 * @search: (nullable): one by @method, at the step that is shown
 */
typedef struct
{
  const NqMethod *method;
  const NqSearch *search;
  NqLanguage language;
  NqSpot spot;
} NqCode;

/**
 * NqCodeLayout:
 * @lines: (element-type NqCodeLine)
 * @calls: the area of their heading and boxes; empty without a tree search
 * @data: that of the arrays or the matrix, with their names; empty without a program
 * @entry: the side of an entry there
 *
 * Where the parts of a picture of code go. No step moves any of them.
 */
typedef struct
{
  NqCode code;
  GArray *lines;
  double lines_width;
  cairo_rectangle_t calls;
  guint n_call_boxes;
  cairo_rectangle_t data;
  gboolean has_matrix;
  guint size;
  double entry;
  double height;
} NqCodeLayout;

void nq_code_layout_init (NqCodeLayout *self, NqCode code, double width);
void nq_code_layout_clear (NqCodeLayout *self);

cairo_rectangle_t nq_code_layout_get_line (const NqCodeLayout *self, guint index);
cairo_rectangle_t nq_code_layout_get_call (const NqCodeLayout *self, guint index);
guint nq_code_layout_count_entries (const NqCodeLayout *self, guint array);
cairo_rectangle_t nq_code_layout_get_entry (const NqCodeLayout *self, guint array, guint index);
cairo_rectangle_t nq_code_layout_get_square (const NqCodeLayout *self, NqSquare square);
NqSpot nq_code_layout_find_spot (const NqCodeLayout *self, NqPoint point);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCodeLayout, nq_code_layout_clear)
