/* A partly filled board as one mask of safe squares for each line. */

#include "nq-node-board.h"

/**
 * nq_node_board_init:
 * @options: of a tree search
 *
 * Makes @self the root of its tree.
 */
void
nq_node_board_init (NqNodeBoard *self, const NqSearchOptions *options)
{
  NqSquares queens = options->start != NULL ? nq_board_get_queens (options->start) : NQ_NO_SQUARES;

  *self = (NqNodeBoard){
    .size = options->size,
    .open_lines = nq_bits_below (options->size),
    .fill = options->fill,
    .start = options->start,
  };
  for (guint line = 0; line < self->size; line++)
    self->safe[line] = nq_node_board_get_uncrossed (self, line);

  for (guint i = 0; i < queens.length; i++)
    nq_node_board_place (self, nq_square_get_line (queens.items[i], options->fill),
                         nq_square_get_place (queens.items[i], options->fill), self);
  self->depth = 0;
}

/**
 * nq_node_board_place:
 * @child: (out): @self with one more queen. It may be @self
 */
void
nq_node_board_place (const NqNodeBoard *self, guint line, guint place, NqNodeBoard *child)
{
  child->size = self->size;
  child->depth = self->depth + 1;
  child->has_attack = self->has_attack || !nq_bits_contain (self->safe[line], place);
  child->fill = self->fill;
  child->start = self->start;
  child->open_lines = self->open_lines & ~nq_bit (line);

  for (guint64 left = child->open_lines; left != 0; left &= left - 1)
    {
      guint other = nq_bits_first (left);

      child->safe[other] =
          self->safe[other] & ~nq_bits_attacked_in_row ((NqSquare){ line, place }, other);
    }
}

/**
 * nq_node_board_find_tightest_line:
 * @self: with an open line
 *
 * Returns: the first of those with the fewest safe squares
 */
guint
nq_node_board_find_tightest_line (const NqNodeBoard *self)
{
  guint fewest = G_MAXUINT;
  guint best = 0;

  for (guint64 left = self->open_lines; left != 0; left &= left - 1)
    {
      guint count = nq_bits_count (self->safe[nq_bits_first (left)]);

      if (count < fewest)
        {
          fewest = count;
          best = nq_bits_first (left);
        }
    }

  return best;
}

guint64
nq_node_board_get_uncrossed (const NqNodeBoard *self, guint line)
{
  guint64 places = nq_bits_below (self->size);

  if (self->start == NULL || nq_board_get_crosses (self->start).length == 0)
    return places;

  for (guint place = 0; place < self->size; place++)
    if (nq_board_has_cross (self->start, nq_square_on_line (self->fill, line, place)))
      places ^= nq_bit (place);

  return places;
}
