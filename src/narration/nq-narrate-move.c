/* What is said to a learner who makes the search's moves. Each function returns a new string. */

#include "nq-narrate-move.h"

#include "nq-i18n.h"

/**
 * nq_narrate_turn:
 * @search: a tree search that has a move
 *
 * Returns: (transfer full): the invitation, which does not give the move away
 */
char *
nq_narrate_turn (const NqSearch *search)
{
  if (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    return g_strdup (
        _ ("The board is solved. To look for another solution, take the last queen back."));

  return g_strdup (_ ("Your turn: click where the search places its next queen, or click the last "
                      "queen to take her back."));
}

static char *
narrate_other_line (NqSlip slip, NqSearchOptions options, guint first)
{
  gboolean by_rows = options.fill == NQ_FILL_ROWS;

  if (slip.kind == NQ_SLIP_LEAVES_DEAD_END)
    return g_strdup_printf (
        by_rows
            ? _ ("The search is still in row %u. From a dead end, it takes the last queen back.")
            : _ ("The search is still in column %u. From a dead end, it takes the last queen back."),
        slip.line + first);

  if (options.method->chooses_lines)
    return g_strdup_printf (
        by_rows ? _ ("The search is in row %u, the first with the fewest safe squares.")
                : _ ("The search is in column %u, the first with the fewest safe squares."),
        slip.line + first);

  return g_strdup_printf (by_rows ? _ ("The search is in row %u.")
                                  : _ ("The search is in column %u."),
                          slip.line + first);
}

static char *
narrate_too_soon (NqSlip slip, NqSearchOptions options, guint first)
{
  gboolean by_rows = options.fill == NQ_FILL_ROWS;

  if (options.method->tests_full_boards)
    return g_strdup_printf (by_rows ? _ ("Too soon: row %u still has a square to try.")
                                    : _ ("Too soon: column %u still has a square to try."),
                            slip.line + first);

  return g_strdup_printf (by_rows ? _ ("Too soon: row %u still has a safe square to try.")
                                  : _ ("Too soon: column %u still has a safe square to try."),
                          slip.line + first);
}

/**
 * nq_narrate_slip:
 * @board: that of @search
 * @first: what rows and columns are counted from
 */
char *
nq_narrate_slip (NqSlip slip, const NqSearch *search, const NqBoard *board, guint first)
{
  NqSearchOptions options = nq_search_get_options (search);
  guint row = slip.square.row + first;
  guint column = slip.square.column + first;

  switch (slip.kind)
    {
    case NQ_SLIP_ATTACKED:
    case NQ_SLIP_CROSSED:
    case NQ_SLIP_BLOCKING:
      return nq_narrate_failed_try (nq_slip_to_step (slip), options.fill, board,
                                    (NqWording){ TRUE, first == 0 });
    case NQ_SLIP_TRIED:
      return g_strdup_printf (
          nq_search_get_stats (search).solutions == 0
              ? _ ("Row %u, column %u has been tried already, and led nowhere.")
              : _ ("Row %u, column %u has been tried already, with all below it."),
          row, column);
    case NQ_SLIP_TOO_FAR:
      return g_strdup_printf (
          options.method->tests_full_boards
              ? _ ("Safe or not, the loop meets row %u, column %u first.")
              : _ ("That square is safe, but the loop meets row %u, column %u first."),
          slip.other.row + first, slip.other.column + first);
    case NQ_SLIP_OTHER_LINE:
    case NQ_SLIP_LEAVES_DEAD_END:
      return narrate_other_line (slip, options, first);
    case NQ_SLIP_TOO_SOON:
      return narrate_too_soon (slip, options, first);
    case NQ_SLIP_NOT_LAST:
      return g_strdup_printf (
          _ ("Only the last queen can be taken back. She is on row %u, column %u."),
          slip.other.row + first, slip.other.column + first);
    case NQ_SLIP_LOCKED:
      return g_strdup (_ ("That is a starting queen, which the search never moves."));
    case NQ_SLIP_BOARD_FULL:
      return g_strdup (_ ("The board is full, so the search can only take the last queen back."));
    case NQ_SLIP_NONE:
      break;
    }

  g_assert_not_reached ();
}

char *
nq_narrate_score (guint n_right, guint n_moves)
{
  return g_strdup_printf (nq_ngettext ("Right at the first attempt: %u of %u move.",
                                       "Right at the first attempt: %u of %u moves.", n_moves),
                          n_right, n_moves);
}
