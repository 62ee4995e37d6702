/* Judges a learner's move against a tree search. A move is a placement or a take-back; the tries
 * that fail in between are none.
 */

#include "nq-move.h"

static gboolean
has_just_moved (const NqSearch *search)
{
  NqStepKind kind = nq_search_get_step (search).kind;

  return kind == NQ_STEP_PLACE || kind == NQ_STEP_TAKE_BACK;
}

/**
 * nq_search_dup_after_move:
 * @self: a tree search
 *
 * Returns: (transfer full): the search after its next move, or at its end if it has none
 */
NqSearch *
nq_search_dup_after_move (const NqSearch *self)
{
  NqSearch *next = nq_search_copy (self);

  do
    nq_search_go_on (next, 1);
  while (!has_just_moved (next) && nq_search_can_go_on (next));

  return next;
}

gboolean
nq_search_has_move (const NqSearch *self)
{
  g_autoptr (NqSearch) next = nq_search_dup_after_move (self);

  return nq_search_can_go_on (self) && has_just_moved (next);
}

/* For a square of the open line that is not the next move. */
static NqSlip
judge_placement (NqSearchOptions options, const NqPath *path, NqSlip slip)
{
  guint place = nq_square_get_place (slip.square, options.fill);
  NqNodeBoard node;

  nq_node_board_init (&node, &options);
  for (guint depth = 0; depth < path->depth; depth++)
    nq_node_board_place (&node, path->levels[depth].line, path->levels[depth].place, &node);

  if (nq_bits_contain (options.method->branch (&node).placed, place))
    slip.kind = place < path->levels[path->depth].place ? NQ_SLIP_TRIED : NQ_SLIP_TOO_FAR;
  else if (!nq_bits_contain (nq_node_board_get_uncrossed (&node, slip.line), place))
    slip.kind = NQ_SLIP_CROSSED;
  else if (!nq_bits_contain (node.safe[slip.line], place))
    slip.kind = NQ_SLIP_ATTACKED;
  else
    {
      nq_node_board_place (&node, slip.line, place, &node);
      slip.kind = NQ_SLIP_BLOCKING;
      slip.line = nq_node_board_find_tightest_line (&node);
    }

  return slip;
}

static NqSlip
judge_take_back (NqSearchOptions options, const NqPath *path, NqSlip slip)
{
  const NqPathLevel *last;

  if (options.start != NULL && nq_board_has_queen (options.start, slip.square))
    return (NqSlip){ NQ_SLIP_LOCKED, slip.square };

  last = &path->levels[path->depth - 1];
  slip.other = nq_square_on_line (options.fill, last->line, last->place);
  slip.kind = nq_square_equal (slip.square, slip.other) ? NQ_SLIP_TOO_SOON : NQ_SLIP_NOT_LAST;

  return slip;
}

/**
 * nq_search_judge_move:
 * @self: a tree search that has a move
 * @square: to place a queen on, or to take one back from
 */
NqSlip
nq_search_judge_move (const NqSearch *self, NqSquare square)
{
  NqSearchOptions options = nq_search_get_options (self);
  g_autoptr (NqSearch) next = nq_search_dup_after_move (self);
  g_autoptr (NqBoard) board = nq_search_dup_board (self);
  NqStep move = nq_search_get_step (next);
  NqSlip slip = { NQ_SLIP_NONE, square, move.square };
  NqPath path;

  if (nq_square_equal (square, move.square))
    return slip;

  nq_search_get_path (self, &path);
  slip.line = path.levels[path.depth].line;

  if (nq_board_has_queen (board, square))
    return judge_take_back (options, &path, slip);

  if (path.depth == nq_search_options_count_levels (options))
    slip.kind = NQ_SLIP_BOARD_FULL;
  else if (nq_square_get_line (square, options.fill) != slip.line)
    slip.kind = move.kind == NQ_STEP_PLACE ? NQ_SLIP_OTHER_LINE : NQ_SLIP_LEAVES_DEAD_END;
  else
    return judge_placement (options, &path, slip);

  return slip;
}
