#pragma once

#include <glib.h>

/**
 * NqSquare:
 *
 * A square, counted from 0 at the top left. People and files count from 1.
 */
typedef struct
{
  guint32 row;
  guint32 column;
} NqSquare;

/**
 * NqSquares:
 *
 * A borrowed run of squares. A board's are in reading order, without repeats.
 */
typedef struct
{
  const NqSquare *items;
  guint length;
} NqSquares;

#define NQ_NO_SQUARES ((NqSquares){ NULL, 0 })

/**
 * NqFill:
 *
 * Which lines of a board get one queen each, in turn.
 */
typedef enum
{
  NQ_FILL_ROWS,
  NQ_FILL_COLUMNS,
} NqFill;

static inline gboolean
nq_square_equal (NqSquare a, NqSquare b)
{
  return a.row == b.row && a.column == b.column;
}

/* Also true of a square and itself. */
static inline gboolean
nq_squares_share_line (NqSquare a, NqSquare b)
{
  return a.row == b.row || a.column == b.column || a.row + b.column == b.row + a.column ||
         a.row + a.column == b.row + b.column;
}

/* How many moves a king would need. */
static inline guint32
nq_squares_get_distance (NqSquare a, NqSquare b)
{
  return MAX (MAX (a.row, b.row) - MIN (a.row, b.row),
              MAX (a.column, b.column) - MIN (a.column, b.column));
}

/* The square at @place along row or column number @line. */
static inline NqSquare
nq_square_on_line (NqFill fill, guint32 line, guint32 place)
{
  return fill == NQ_FILL_ROWS ? (NqSquare){ line, place } : (NqSquare){ place, line };
}

/* The number of the row or the column that @square is on. */
static inline guint32
nq_square_get_line (NqSquare square, NqFill fill)
{
  return fill == NQ_FILL_ROWS ? square.row : square.column;
}

/* How far along that row or column it is. */
static inline guint32
nq_square_get_place (NqSquare square, NqFill fill)
{
  return fill == NQ_FILL_ROWS ? square.column : square.row;
}

/* Consumes the first of @squares if it is @square, for going through a board in reading order. */
static inline gboolean
nq_squares_take (NqSquares *squares, NqSquare square)
{
  if (squares->length == 0 || !nq_square_equal (squares->items[0], square))
    return FALSE;

  squares->items++;
  squares->length--;

  return TRUE;
}

int nq_square_compare (gconstpointer a, gconstpointer b);

NqSquares nq_squares_from_array (const GArray *array);
GArray *nq_squares_to_array (NqSquares squares);
guint nq_squares_count_before (NqSquares sorted, NqSquare square);
gboolean nq_squares_contain (NqSquares sorted, NqSquare square);
gboolean nq_squares_find_nearest (NqSquares sorted, NqSquare square, NqSquare *nearest);
