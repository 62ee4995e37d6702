/* Counts by listing what no faster way gives: distinct solutions that are pinned or symmetric, and
 * those that a quarter turn leaves the same. A unit is one square in each of the first two open
 * rows.
 */

#include "nq-count-part.h"
#include "nq-listing.h"

typedef struct
{
  NqCountPart part;
  NqSelection selection;
  guint32 rows[2];
  guint n_rows;
} Families;

static gboolean
count_unit (const NqCountPart *part,
            guint unit,
            gpointer *scratch,
            NqProgress progress,
            guint64 *value)
{
  const Families *self = (const Families *) part;
  guint size = nq_board_get_size (self->selection.pins);
  g_autoptr (GArray) queens = nq_squares_to_array (nq_board_get_queens (self->selection.pins));
  g_autoptr (NqBoard) pins = NULL;
  g_autoptr (NqListing) listing = NULL;
  NqSearchState state;

  for (guint i = 0; i < self->n_rows; i++, unit /= size)
    g_array_append_vals (queens, &(NqSquare){ self->rows[i], unit % size }, 1);

  pins = nq_board_new_full (size, nq_squares_from_array (queens), NQ_NO_SQUARES,
                            nq_board_get_crosses (self->selection.pins), NULL);
  listing =
      nq_listing_new (nq_selection_with_pins (self->selection, pins), NQ_DIRECTION_FORWARD, NULL);

  *value = 0;
  while ((state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED)
    if ((state == NQ_SEARCH_RUNNING || ++*value % 64 == 0) &&
        !nq_progress_report (progress, 0, *value))
      return FALSE;

  return TRUE;
}

static void
families_free (gpointer self)
{
  nq_board_unref (((Families *) self)->selection.pins);
  g_free (self);
}

NqCountPart *
nq_families_part_new (NqSelection selection)
{
  NqBoard *pins = nq_board_ref (selection.pins);
  Families *self = g_new0 (Families, 1);
  guint size = nq_board_get_size (pins);

  self->part = (NqCountPart){ .n_units = 1, .count_unit = count_unit, .free = families_free };
  self->selection = selection;

  for (guint32 row = 0; row < size && self->n_rows < G_N_ELEMENTS (self->rows); row++)
    if (!nq_board_has_queen_in_row (pins, row))
      {
        self->rows[self->n_rows++] = row;
        self->part.n_units *= size;
      }

  return &self->part;
}
