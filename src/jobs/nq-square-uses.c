/* How many solutions of a selection use each square. That is the total with one more pin, so the
 * counter knows it afterwards. Counting by colours gives all squares in one pass; where that is
 * slower or cannot be done, each square is counted by itself.
 */

#include "nq-square-uses.h"

#include "nq-bits.h"

static GArray *
list_usable_squares (const NqBoard *pins)
{
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  const guint size = nq_board_get_size (pins);
  guint32 allowed[NQ_MAX_BROWSE_SIZE];

  nq_board_mask_rows (pins, allowed);
  for (guint32 row = 0; row < size; row++)
    for (guint32 column = 0; column < size; column++)
      if (nq_bits_contain (allowed[row], column))
        g_array_append_vals (squares, &(NqSquare){ row, column }, 1);

  return squares;
}

static GPtrArray *
pin_each (NqBoard *pins, GArray *squares)
{
  GPtrArray *boards = nq_board_array_new ();

  for (guint i = 0; i < squares->len; i++)
    {
      NqSquare square = g_array_index (squares, NqSquare, i);

      g_ptr_array_add (boards, nq_board_has_queen (pins, square)
                                   ? nq_board_ref (pins)
                                   : nq_board_toggle_queen (pins, square));
    }

  return boards;
}

/* @counter and the pins of @selection must outlast the plan. */
NqUsesPlan *
nq_uses_plan_new (NqCounter *counter, NqSelection selection)
{
  NqUsesPlan *self = g_new0 (NqUsesPlan, 1);
  const double colour_seconds = nq_selection_estimate_uses (selection);

  self->counter = counter;
  self->selection = selection;
  self->squares = list_usable_squares (selection.pins);
  self->pinned = nq_count_series_new (counter, pin_each (selection.pins, self->squares), selection);
  self->by_colours = colour_seconds < self->pinned->seconds;
  self->seconds = MIN (colour_seconds, self->pinned->seconds);

  return self;
}

void
nq_uses_plan_free (NqUsesPlan *self)
{
  g_array_unref (self->squares);
  nq_count_series_free (self->pinned);
  g_free (self);
}

static gboolean
count_by_colours (const NqUsesPlan *plan, NqProgress progress, guint64 *totals)
{
  const gint64 began_at = g_get_monotonic_time ();
  NqBoard *pins = plan->selection.pins;
  g_autofree NqUses *uses = g_new0 (NqUses, 1);
  guint64 total;

  if (!nq_counter_run (plan->counter, nq_count_new_for_uses (pins, uses, nq_simd_get_best ()),
                       progress, &total))
    return FALSE;

  nq_counter_remember (plan->counter, plan->selection, total, began_at);
  for (guint i = 0; i < plan->squares->len; i++)
    {
      NqSelection pinned = nq_selection_with_pins (plan->selection, plan->pinned->pins->pdata[i]);

      totals[i] = nq_uses_get (uses, pins, g_array_index (plan->squares, NqSquare, i));
      nq_counter_remember (plan->counter, pinned, totals[i], began_at);
    }

  return TRUE;
}

/**
 * nq_count_uses:
 *
 * Returns: (transfer full) (element-type guint64) (nullable): row by row, unless @progress gave up
 */
GArray *
nq_count_uses (const NqUsesPlan *plan, NqProgress progress)
{
  const guint size = nq_board_get_size (plan->selection.pins);
  g_autofree guint64 *totals = g_new0 (guint64, plan->squares->len + 1);
  gboolean counted = plan->by_colours ? count_by_colours (plan, progress, totals)
                                      : nq_count_series_run (plan->pinned, progress, totals);
  GArray *uses;

  if (!counted)
    return NULL;

  uses = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint64)), size * size);
  for (guint i = 0; i < plan->squares->len; i++)
    {
      NqSquare square = g_array_index (plan->squares, NqSquare, i);

      g_array_index (uses, guint64, square.row * size + square.column) = totals[i];
    }

  return uses;
}
