/* A board that never changes: three sorted lists of squares in one counted allocation. */

#include "nq-board.h"

#include <stdlib.h>
#include <string.h>

#include "nq-limits.h"

/* A row or a column is two digits of this many bits. */
#define DIGIT_BITS 12
G_STATIC_ASSERT (NQ_MAX_SIZE <= 1 << (2 * DIGIT_BITS));

struct _NqBoard
{
  guint size;
  guint n_queens;
  guint n_givens;
  guint n_crosses;
  NqSquare squares[]; /* the queens, then the givens, then the crosses */
};

static gboolean
fits (NqSquares squares, guint size)
{
  for (guint i = 0; i < squares.length; i++)
    if (squares.items[i].row >= size || squares.items[i].column >= size)
      return FALSE;

  return TRUE;
}

/* The digits of the column come first, since they matter least. */
static guint
get_digit (NqSquare square, guint index)
{
  return (index < 2 ? square.column : square.row) >> (index % 2 * DIGIT_BITS) &
         ((1 << DIGIT_BITS) - 1);
}

/* For millions of squares, over which qsort() takes seconds and cannot be stopped. */
static void
radix_sort (NqSquare *squares, guint length, NqPacer *pacer)
{
  g_autofree NqSquare *spare = g_new (NqSquare, length);

  for (guint digit = 0; digit < 4; digit++)
    {
      const NqSquare *from = digit % 2 == 0 ? squares : spare;
      NqSquare *to = digit % 2 == 0 ? spare : squares;
      guint starts[(1 << DIGIT_BITS) + 1] = { 0 };

      for (guint i = 0; i < length && nq_pacer_add (pacer, 1); i++)
        starts[get_digit (from[i], digit) + 1]++;
      for (guint i = 1; i < G_N_ELEMENTS (starts); i++)
        starts[i] += starts[i - 1];
      for (guint i = 0; i < length && nq_pacer_add (pacer, 1); i++)
        to[starts[get_digit (from[i], digit)]++] = from[i];
    }
}

/* Returns how many squares are left once repeats are dropped. */
static guint
store_sorted (NqSquare *target, NqSquares source, NqPacer *pacer)
{
  gboolean sorted = TRUE;
  guint length = 0;

  for (guint i = 0; i < source.length && nq_pacer_add (pacer, 1); i++)
    {
      target[i] = source.items[i];
      sorted &= i == 0 || nq_square_compare (&target[i - 1], &target[i]) <= 0;
    }

  if (!sorted && source.length > NQ_WORK_PER_REPORT)
    radix_sort (target, source.length, pacer);
  else if (!sorted && !pacer->given_up)
    qsort (target, source.length, sizeof (NqSquare), nq_square_compare);

  for (guint i = 0; i < source.length && nq_pacer_add (pacer, 1); i++)
    if (length == 0 || !nq_square_equal (target[i], target[length - 1]))
      target[length++] = target[i];

  return length;
}

NqBoard *
nq_board_new (guint size, NqSquares queens)
{
  return nq_board_new_full (size, queens, NQ_NO_SQUARES, NQ_NO_SQUARES, NULL);
}

/**
 * nq_board_new_full:
 * @queens: in any order, as are the others
 * @givens: the locked ones among @queens
 * @crosses: squares that are to stay empty
 * @pacer: (nullable): if it gives up, squares are missing
 */
NqBoard *
nq_board_new_full (guint size,
                   NqSquares queens,
                   NqSquares givens,
                   NqSquares crosses,
                   NqPacer *pacer)
{
  gsize n_squares = (gsize) queens.length + givens.length + crosses.length;
  NqPacer unwatched = { 0 };
  NqBoard *self;

  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_SIZE, NULL);
  g_return_val_if_fail (fits (queens, size) && fits (givens, size) && fits (crosses, size), NULL);

  pacer = pacer != NULL ? pacer : &unwatched;
  self = g_atomic_rc_box_alloc (sizeof (NqBoard) + n_squares * sizeof (NqSquare));
  self->size = size;
  self->n_queens = store_sorted (self->squares, queens, pacer);
  self->n_givens = store_sorted (self->squares + self->n_queens, givens, pacer);
  self->n_crosses = store_sorted (self->squares + self->n_queens + self->n_givens, crosses, pacer);

  return self;
}

/**
 * nq_board_new_from_columns:
 * @columns: each less than @size
 * @n_rows: how many rows have a queen, from the top
 *
 * Returns: (transfer full): a board, made without a second list of its squares
 */
NqBoard *
nq_board_new_from_columns (guint size, const guint32 *columns, guint n_rows)
{
  NqBoard *self;

  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_SIZE && n_rows <= size, NULL);

  self = g_atomic_rc_box_alloc (sizeof (NqBoard) + n_rows * sizeof (NqSquare));
  *self = (NqBoard){ .size = size, .n_queens = n_rows };
  for (guint32 row = 0; row < n_rows; row++)
    self->squares[row] = (NqSquare){ row, columns[row] };

  return self;
}

NqBoard *
nq_board_ref (NqBoard *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
nq_board_unref (NqBoard *self)
{
  g_atomic_rc_box_release (self);
}

/**
 * nq_board_replace:
 * @board: (nullable) (transfer none): what @location is to hold
 *
 * Does for boards what g_set_object() does for objects.
 */
void
nq_board_replace (NqBoard **location, NqBoard *board)
{
  NqBoard *old = *location;

  *location = board != NULL ? nq_board_ref (board) : NULL;
  if (old != NULL)
    nq_board_unref (old);
}

/* Returns an empty array that owns its boards. */
GPtrArray *
nq_board_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);
}

guint
nq_board_get_size (const NqBoard *self)
{
  return self->size;
}

NqSquares
nq_board_get_queens (const NqBoard *self)
{
  return (NqSquares){ self->squares, self->n_queens };
}

NqSquares
nq_board_get_givens (const NqBoard *self)
{
  return (NqSquares){ self->squares + self->n_queens, self->n_givens };
}

NqSquares
nq_board_get_crosses (const NqBoard *self)
{
  return (NqSquares){ self->squares + self->n_queens + self->n_givens, self->n_crosses };
}

gboolean
nq_board_has_queen (const NqBoard *self, NqSquare square)
{
  return nq_squares_contain (nq_board_get_queens (self), square);
}

gboolean
nq_board_has_queen_in_row (const NqBoard *self, guint32 row)
{
  guint index = nq_squares_count_before (nq_board_get_queens (self), (NqSquare){ row, 0 });

  return index < self->n_queens && self->squares[index].row == row;
}

gboolean
nq_board_has_given (const NqBoard *self, NqSquare square)
{
  return nq_squares_contain (nq_board_get_givens (self), square);
}

gboolean
nq_board_has_cross (const NqBoard *self, NqSquare square)
{
  return nq_squares_contain (nq_board_get_crosses (self), square);
}

gboolean
nq_board_is_empty (const NqBoard *self)
{
  return self->n_queens == 0 && self->n_crosses == 0;
}

guint
nq_board_count_queens_to_go (const NqBoard *self)
{
  return self->size - MIN (self->n_queens, self->size);
}

/**
 * nq_board_dup_position:
 *
 * Returns: (transfer full) (nullable): the board with all of its queens locked, for a search to
 *   start from; %NULL if it is empty
 */
NqBoard *
nq_board_dup_position (const NqBoard *self)
{
  NqSquares queens = nq_board_get_queens (self);

  if (nq_board_is_empty (self))
    return NULL;

  return nq_board_new_full (self->size, queens, queens, nq_board_get_crosses (self), NULL);
}

NqBoard *
nq_board_add_queens (const NqBoard *self, NqSquares queens)
{
  g_autoptr (GArray) all = nq_squares_to_array (nq_board_get_queens (self));

  g_array_append_vals (all, queens.items, queens.length);

  return nq_board_new_full (self->size, nq_squares_from_array (all), nq_board_get_givens (self),
                            nq_board_get_crosses (self), NULL);
}

static GArray *
toggle_among (NqSquares sorted, NqSquare square, gboolean toggled)
{
  GArray *squares = nq_squares_to_array (sorted);
  guint index = nq_squares_count_before (sorted, square);

  return toggled && nq_squares_contain (sorted, square)
             ? g_array_remove_index (squares, index)
             : g_array_insert_vals (squares, index, &square, toggled);
}

static NqBoard *
toggle (const NqBoard *self, NqSquare square, gboolean queen, gboolean cross)
{
  g_autoptr (GArray) queens = toggle_among (nq_board_get_queens (self), square, queen);
  g_autoptr (GArray) crosses = toggle_among (nq_board_get_crosses (self), square, cross);

  return nq_board_new_full (self->size, nq_squares_from_array (queens), nq_board_get_givens (self),
                            nq_squares_from_array (crosses), NULL);
}

/**
 * nq_board_toggle_queen:
 * @square: not a given
 *
 * Returns: (transfer full): the board with a queen taken off @square, or put there in place of any
 * cross
 */
NqBoard *
nq_board_toggle_queen (const NqBoard *self, NqSquare square)
{
  return toggle (self, square, TRUE, nq_board_has_cross (self, square));
}

/**
 * nq_board_toggle_cross:
 * @square: not a given
 *
 * Returns: (transfer full): the board with a cross taken off @square, or put there in place of any
 * queen
 */
NqBoard *
nq_board_toggle_cross (const NqBoard *self, NqSquare square)
{
  return toggle (self, square, nq_board_has_queen (self, square), TRUE);
}

static int
compare_squares (NqSquares a, NqSquares b)
{
  for (guint i = 0; i < MIN (a.length, b.length); i++)
    if (!nq_square_equal (a.items[i], b.items[i]))
      return nq_square_compare (&a.items[i], &b.items[i]);

  return (a.length > b.length) - (a.length < b.length);
}

/**
 * nq_board_compare:
 *
 * Orders boards by size, queens, crosses and givens. For solutions that is lexicographic order.
 */
int
nq_board_compare (gconstpointer a, gconstpointer b)
{
  int order = (int) nq_board_get_size (a) - (int) nq_board_get_size (b);

  if (order == 0)
    order = compare_squares (nq_board_get_queens (a), nq_board_get_queens (b));
  if (order == 0)
    order = compare_squares (nq_board_get_crosses (a), nq_board_get_crosses (b));

  return order != 0 ? order : compare_squares (nq_board_get_givens (a), nq_board_get_givens (b));
}

static guint
hash_queens (gconstpointer board)
{
  const NqBoard *self = board;
  guint hash = self->size;

  for (guint i = 0; i < self->n_queens; i++)
    hash = (hash * 31 + self->squares[i].row) * 65599 + self->squares[i].column;

  return hash;
}

/**
 * nq_board_equal_queens:
 *
 * Returns: whether two boards have the same size and queens, locks and crosses aside
 */
gboolean
nq_board_equal_queens (gconstpointer a, gconstpointer b)
{
  const NqBoard *first = a;
  const NqBoard *second = b;

  return first->size == second->size && first->n_queens == second->n_queens &&
         memcmp (first->squares, second->squares, first->n_queens * sizeof (NqSquare)) == 0;
}

/* Returns an empty table whose keys are boards that it owns, told apart by their queens. */
GHashTable *
nq_board_map_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_queens, nq_board_equal_queens, (GDestroyNotify) nq_board_unref,
                                free_value);
}

/* The same, for a set, or for values that need no freeing. */
GHashTable *
nq_board_table_new (void)
{
  return nq_board_map_new (NULL);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer unused)
{
  return nq_board_compare (a, b);
}

/* Returns an empty tree whose keys are boards that it owns. Here crosses and locks matter too. */
GTree *
nq_board_tree_new (GDestroyNotify free_value)
{
  return g_tree_new_full (compare_keys, NULL, (GDestroyNotify) nq_board_unref, free_value);
}
