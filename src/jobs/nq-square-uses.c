/* How many solutions of a selection use each square. That is the total with one more pin, so the
 * counter knows it afterwards. Colours give all squares in one pass, and else each is counted.
 */

#include "nq-counter.h"

#include <math.h>

#include "nq-bits.h"

/* The squares that a solution might use, and the pins with a queen on each. */
typedef struct
{
  GArray *squares;
  GPtrArray *pins;
} Candidates;

static void
candidates_clear (Candidates *self)
{
  g_array_unref (self->squares);
  g_ptr_array_unref (self->pins);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Candidates, candidates_clear)

static Candidates
list_candidates (NqBoard *pins)
{
  Candidates self = { g_array_new (FALSE, FALSE, sizeof (NqSquare)), nq_board_array_new () };
  const guint size = nq_board_get_size (pins);
  guint32 allowed[NQ_MAX_BROWSE_SIZE];

  nq_board_mask_rows (pins, allowed);
  for (guint i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };

      if (!nq_bits_contain (allowed[square.row], square.column))
        continue;

      g_array_append_val (self.squares, square);
      g_ptr_array_add (self.pins, nq_board_has_queen (pins, square)
                                      ? nq_board_ref (pins)
                                      : nq_board_toggle_queen (pins, square));
    }

  return self;
}

static gboolean
count_by_colours (NqCounter *counter,
                  NqSelection selection,
                  Candidates candidates,
                  NqProgress progress,
                  guint64 *totals)
{
  const gint64 began_at = g_get_monotonic_time ();
  g_autofree NqUses *uses = g_new0 (NqUses, 1);
  guint64 total;

  if (!nq_counter_run (counter, nq_count_new_for_uses (selection.pins, uses, nq_simd_get_best ()),
                       progress, &total))
    return FALSE;

  nq_counter_remember (counter, selection, total, began_at);
  for (guint i = 0; i < candidates.pins->len; i++)
    {
      totals[i] =
          nq_uses_get (uses, selection.pins, g_array_index (candidates.squares, NqSquare, i));
      nq_counter_remember (counter, nq_selection_with_pins (selection, candidates.pins->pdata[i]),
                           totals[i], began_at);
    }

  return TRUE;
}

/**
 * nq_estimate_uses:
 *
 * Returns: the seconds that nq_count_uses() might take on one core
 */
double
nq_estimate_uses (NqCounter *counter, NqSelection selection)
{
  g_auto (Candidates) candidates = list_candidates (selection.pins);

  return fmin (nq_selection_estimate_uses (selection),
               nq_counter_estimate_each (counter, candidates.pins, selection));
}

/**
 * nq_count_uses:
 *
 * Returns: (transfer full) (element-type guint64) (nullable): row by row, unless @progress gave up
 */
GArray *
nq_count_uses (NqCounter *counter, NqSelection selection, NqProgress progress)
{
  const guint size = nq_board_get_size (selection.pins);
  g_auto (Candidates) candidates = list_candidates (selection.pins);
  g_autofree guint64 *totals = g_new0 (guint64, candidates.pins->len + 1);
  gboolean counted;
  GArray *uses;

  if (nq_selection_estimate_uses (selection) <
      nq_counter_estimate_each (counter, candidates.pins, selection))
    counted = count_by_colours (counter, selection, candidates, progress, totals);
  else
    counted = nq_counter_count_each (counter, candidates.pins, selection, progress, totals);
  if (!counted)
    return NULL;

  uses = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint64)), size * size);
  for (guint i = 0; i < candidates.squares->len; i++)
    {
      NqSquare square = g_array_index (candidates.squares, NqSquare, i);

      g_array_index (uses, guint64, square.row * size + square.column) = totals[i];
    }

  return uses;
}
