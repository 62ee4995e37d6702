/* Lists solutions by backtracking, which meets them in order. On a large board it can spend ages
 * below a few queens that have no completion.
 *
 * The work comes in slices of a millisecond or so. Once a slice has found no solution, and until
 * one is found, the listing asks nq_complete() whether each new queen in the upper rows can lead to
 * one. If that is left undecided, it goes on down and asks about each queen of the next row, which
 * divides a long proof among slices.
 */

#include "nq-listing.h"

#include "nq-bits.h"
#include "nq-completion.h"
#include "nq-symmetry.h"

#define WORK_PER_SLICE ((guint64) NQ_WORK_PER_MS)
#define WORK_PER_QUESTION (5 * (guint64) NQ_WORK_PER_MS)
#define WORK_PER_BACKTRACK 2

/* With fewer queens to place, backtracking is cheaper than asking. */
#define FEWEST_QUEENS_FOR_QUESTION 12

/* Of a row, given the queens above it. */
typedef struct
{
  guint32 free_columns;
  guint32 falling;
  guint32 rising;
  guint32 untried;
  guint32 queen;
} Row;

struct _NqListing
{
  NqSelection selection;
  NqDirection direction;
  guint size;
  guint depth;
  guint32 pinned[NQ_MAX_BROWSE_SIZE + 1];
  guint32 allowed[NQ_MAX_BROWSE_SIZE + 1]; /* narrowed further in a distinct list */
  Row rows[NQ_MAX_BROWSE_SIZE + 1];

  guint n_checked_rows; /* the upper rows, whose queens nq_complete() is asked about */
  guint n_trusted;      /* the first queens, which have been asked about or are in a solution */
  gboolean is_stuck;    /* the last slice found nothing */
};

/* The first of a family has no queen on an edge that is nearer to a corner than its top one. */
static void
rule_out_later_members (NqListing *self)
{
  guint margin = nq_bits_first (self->rows[0].queen);
  guint last = self->size - 1;
  guint32 inner_columns = (guint32) nq_bits_below (last) & ~1U;

  for (guint row = 1; row <= last; row++)
    self->allowed[row] =
        self->pinned[row] & (row < margin || row > last - margin ? inner_columns : G_MAXUINT32);

  self->allowed[last] &= (guint32) (nq_bits_below (self->size - margin) & ~nq_bits_below (margin));
}

static gboolean
is_first_of_family (const NqListing *self)
{
  guint8 columns[NQ_MAX_BROWSE_SIZE];
  guint8 image[NQ_MAX_BROWSE_SIZE];

  for (guint row = 0; row < self->size; row++)
    columns[row] = (guint8) nq_bits_first (self->rows[row].queen);

  for (NqSymmetry symmetry = 1; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      for (guint32 row = 0; row < self->size; row++)
        {
          NqSquare square =
              nq_square_transform ((NqSquare){ row, columns[row] }, symmetry, self->size);

          image[square.row] = (guint8) square.column;
        }

      if (memcmp (image, columns, self->size) < 0)
        return FALSE;
    }

  return TRUE;
}

static inline guint32
get_next_untried (const NqListing *self, guint32 untried)
{
  return self->direction == NQ_DIRECTION_FORWARD ? untried & -untried
                                                 : 0x80000000U >> __builtin_clz (untried);
}

/* The squares of row @depth + 1 that go with a queen on @image. One in the rows above is placed
 * already, and rules out nothing new. */
static inline guint32
mask_by_image (NqSquare image, guint depth)
{
  guint32 attacked = (guint32) nq_bits_attacked_in_row (image, depth + 1);

  if (image.row <= depth)
    return G_MAXUINT32;

  return image.row == depth + 1 ? attacked : ~attacked;
}

/* In a symmetric solution each queen implies others, on its turned squares. Returns the squares of
 * the next row that go with those of the queens down to @depth. */
static guint32
mask_by_images (const NqListing *self, guint depth)
{
  guint last = self->size - 1;
  guint32 mask = G_MAXUINT32;

  for (guint row = 0; row <= depth; row++)
    {
      guint column = nq_bits_first (self->rows[row].queen);

      mask &= mask_by_image ((NqSquare){ last - row, last - column }, depth);
      if (self->selection.quarter)
        mask &= mask_by_image ((NqSquare){ column, last - row }, depth) &
                mask_by_image ((NqSquare){ last - column, row }, depth);
    }

  return mask;
}

static inline void
place (NqListing *self, guint depth, guint32 queen)
{
  Row *row = &self->rows[depth];
  Row below = { row->free_columns ^ queen, (row->falling | queen) << 1,
                (row->rising | queen) >> 1 };

  row->queen = queen;
  row->untried &= ~queen;
  if (depth == 0 && self->selection.distinct)
    rule_out_later_members (self);

  below.untried = below.free_columns & ~(below.falling | below.rising) & self->allowed[depth + 1];
  if (self->selection.symmetric)
    below.untried &= mask_by_images (self, depth);
  row[1] = below;
}

static guint
count_checked_rows (const NqListing *self)
{
  guint n_queens = 0;

  /* A quarter of the queens decide the rest, so backtracking is cheaper than asking. */
  if (self->selection.quarter)
    return 0;

  for (guint row = self->size; row > 0; row--)
    {
      if (n_queens >= FEWEST_QUEENS_FOR_QUESTION)
        return row;

      /* The lower half of a symmetric solution follows from the upper. */
      if (!self->selection.symmetric || 2 * row <= self->size)
        n_queens += nq_bits_count (self->pinned[row - 1]) > 1;
    }

  return 0;
}

/**
 * nq_listing_new:
 * @after: (nullable): any solution of that size, selected or not, to begin next to
 *
 * Returns: (transfer full): a listing that has yet to reach its first solution
 */
NqListing *
nq_listing_new (NqSelection selection, NqDirection direction, const NqBoard *after)
{
  NqListing *self = g_new0 (NqListing, 1);
  guint size = nq_board_get_size (selection.pins);

  self->selection = nq_selection_with_pins (selection, nq_board_ref (selection.pins));
  self->direction = direction;
  self->size = size;
  nq_selection_mask_rows (selection, self->pinned);
  if (selection.distinct)
    self->pinned[0] &= (guint32) nq_bits_below ((size + 1) / 2);
  memcpy (self->allowed, self->pinned, sizeof self->allowed);
  self->n_checked_rows = count_checked_rows (self);
  self->rows[0] =
      (Row){ .free_columns = (guint32) nq_bits_below (size), .untried = self->allowed[0] };

  for (; after != NULL && self->depth < size; self->depth++)
    {
      Row *row = &self->rows[self->depth];
      guint32 queen = (guint32) nq_bit (nq_board_get_queens (after).items[self->depth].column);
      gboolean selected = (row->untried & queen) != 0;

      row->untried &= direction == NQ_DIRECTION_FORWARD ? ~(queen - 1) : queen - 1;
      if (!selected)
        break;
      place (self, self->depth, queen);
    }

  return self;
}

void
nq_listing_free (NqListing *self)
{
  nq_board_unref (self->selection.pins);
  g_free (self);
}

/* The pins, with the queens above @depth and crosses on what the first of them rules out. */
static NqBoard *
dup_position (const NqListing *self, guint depth)
{
  const NqBoard *pins = self->selection.pins;
  g_autoptr (GArray) queens = nq_squares_to_array (nq_board_get_queens (pins));
  g_autoptr (GArray) crosses = nq_squares_to_array (nq_board_get_crosses (pins));

  for (guint32 row = 0; row < self->size; row++)
    {
      NqSquare square = { row, 0 };

      for (guint32 left = self->pinned[row] & ~self->allowed[row]; left != 0; left &= left - 1)
        {
          square.column = nq_bits_first (left);
          g_array_append_val (crosses, square);
        }

      if (row < depth)
        {
          square.column = nq_bits_first (self->rows[row].queen);
          g_array_append_val (queens, square);
        }
    }

  return nq_board_new_full (self->size, nq_squares_from_array (queens), NQ_NO_SQUARES,
                            nq_squares_from_array (crosses), NULL);
}

/* Asks about each standing queen that is new, from the top, and takes back the first that is proved
 * to have no completion. */
static void
check_queens (NqListing *self, guint64 *work)
{
  while (self->n_trusted < MIN (self->depth, self->n_checked_rows) && *work < WORK_PER_SLICE)
    {
      g_autoptr (NqBoard) position = dup_position (self, self->n_trusted + 1);
      NqEffort effort = { .work = WORK_PER_QUESTION, .doubtful = TRUE };

      if (nq_complete (position, &effort, NULL) == NQ_OUTLOOK_IMPOSSIBLE)
        self->depth = self->n_trusted;
      else
        self->n_trusted++;

      *work += WORK_PER_QUESTION - effort.work;
    }
}

/* Goes on until a solution, the end of the slice, or a new queen in the first @n_watched rows. */
static NqSearchState
backtrack (NqListing *self, guint n_watched, guint64 *work)
{
  guint depth = self->depth;
  guint n_trusted = self->n_trusted;
  guint64 done = *work;

  for (; done < WORK_PER_SLICE && n_trusted >= MIN (depth, n_watched); done += WORK_PER_BACKTRACK)
    {
      guint start = depth;

      for (; self->rows[depth].untried != 0; depth++)
        place (self, depth, get_next_untried (self, self->rows[depth].untried));

      self->depth = depth;
      if (depth == 0)
        return NQ_SEARCH_EXHAUSTED;

      if (depth == self->size && depth > start &&
          (!self->selection.distinct || is_first_of_family (self)))
        {
          self->n_trusted = depth;
          return NQ_SEARCH_SOLVED;
        }

      depth--;
      n_trusted = MIN (n_trusted, depth);
    }

  self->depth = depth;
  self->n_trusted = n_trusted;
  *work = done;

  return NQ_SEARCH_RUNNING;
}

/**
 * nq_listing_advance:
 *
 * Spends a few milliseconds at most on reaching the following solution.
 *
 * Returns: %NQ_SEARCH_RUNNING if that takes more
 */
NqSearchState
nq_listing_advance (NqListing *self)
{
  NqSearchState state = NQ_SEARCH_RUNNING;

  for (guint64 work = 0; work < WORK_PER_SLICE && state == NQ_SEARCH_RUNNING;)
    {
      if (self->is_stuck)
        check_queens (self, &work);
      state = backtrack (self, self->is_stuck ? self->n_checked_rows : 0, &work);
    }

  self->is_stuck = state == NQ_SEARCH_RUNNING;

  return state;
}

/**
 * nq_listing_find_next:
 *
 * Advances to the following solution, however long that takes.
 *
 * Returns: %NQ_SEARCH_RUNNING if @progress gave up
 */
NqSearchState
nq_listing_find_next (NqListing *self, NqProgress progress)
{
  NqSearchState state = NQ_SEARCH_RUNNING;

  while (state == NQ_SEARCH_RUNNING && nq_progress_report (progress, 0, 0))
    state = nq_listing_advance (self);

  return state;
}

/**
 * nq_listing_dup_board:
 *
 * Returns: (transfer full): the solution just reached, with no locks or crosses
 */
NqBoard *
nq_listing_dup_board (const NqListing *self)
{
  guint32 columns[NQ_MAX_BROWSE_SIZE];

  g_return_val_if_fail (self->depth == self->size, NULL);

  for (guint row = 0; row < self->size; row++)
    columns[row] = nq_bits_first (self->rows[row].queen);

  return nq_board_new_from_columns (self->size, columns, self->size);
}
