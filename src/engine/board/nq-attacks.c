/* Each queen links to the next one on each of its four lines. The links are what
 * gets drawn, and following them lists the pairs in order without storing any.
 */

#include "nq-attacks.h"

#include <stdlib.h>

/* A link is the index of a later queen. It is never 0, so that stands for "none". */
#define NO_NEIGHBOUR 0

typedef struct
{
  guint32 next[NQ_N_LINES];
  gboolean attacked;
} Links;

struct _NqAttacks
{
  NqBoard *board;
  Links *links; /* one for each queen; NULL for a solution */
  guint64 n_pairs;
};

static gboolean
is_solution (const NqBoard *board, NqPacer *pacer)
{
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  gsize words_per_kind = size / 32 + 1;
  g_autofree guint64 *taken = NULL;

  if (queens.length != size)
    return FALSE;

  taken = g_new0 (guint64, NQ_N_LINES * words_per_kind);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    for (guint i = 0; i < size; i++)
      {
        guint32 number = nq_square_number_line (queens.items[i], line, size);
        guint64 *word = &taken[line * words_per_kind + number / 64];
        guint64 bit = G_GUINT64_CONSTANT (1) << (number % 64);

        if ((*word & bit) != 0 || !nq_pacer_add (pacer, 1))
          return FALSE;
        *word |= bit;
      }

  return TRUE;
}

static void
link_queens (NqAttacks *self, NqLine line, NqPacer *pacer)
{
  NqSquares queens = nq_board_get_queens (self->board);
  guint size = nq_board_get_size (self->board);
  /* One more than the index of each line's last queen. Pages that no queen touches cost nothing. */
  g_autofree guint32 *latest_on_line = g_new0 (guint32, 2 * (gsize) size);
  g_autofree guint32 *n_earlier = g_new0 (guint32, queens.length);

  for (guint i = 0; i < queens.length && nq_pacer_add (pacer, 1); i++)
    {
      guint32 *latest = &latest_on_line[nq_square_number_line (queens.items[i], line, size)];

      if (*latest > 0)
        {
          guint previous = *latest - 1;

          self->links[previous].next[line] = i;
          self->links[previous].attacked = TRUE;
          self->links[i].attacked = TRUE;
          n_earlier[i] = n_earlier[previous] + 1;
          self->n_pairs += n_earlier[i];
        }

      *latest = i + 1;
    }
}

NqAttacks *
nq_attacks_new (NqBoard *board)
{
  return nq_attacks_new_paced (board, &(NqPacer){ 0 });
}

/**
 * nq_attacks_new_paced:
 *
 * Returns: (transfer full): as from nq_attacks_new(), but with attacks missing if @pacer gave up
 */
NqAttacks *
nq_attacks_new_paced (NqBoard *board, NqPacer *pacer)
{
  NqAttacks *self = g_atomic_rc_box_new0 (NqAttacks);

  self->board = nq_board_ref (board);
  if (is_solution (board, pacer))
    return self;

  self->links = g_new0 (Links, nq_board_get_queens (board).length);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    link_queens (self, line, pacer);

  return self;
}

NqAttacks *
nq_attacks_ref (NqAttacks *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
attacks_clear (gpointer data)
{
  NqAttacks *self = data;

  nq_board_unref (self->board);
  g_free (self->links);
}

void
nq_attacks_unref (NqAttacks *self)
{
  g_atomic_rc_box_release_full (self, attacks_clear);
}

NqBoard *
nq_attacks_get_board (const NqAttacks *self)
{
  return self->board;
}

NqVerdict
nq_attacks_get_verdict (const NqAttacks *self)
{
  if (self->n_pairs > 0)
    return NQ_VERDICT_ATTACKED;

  if (nq_board_count_queens_to_go (self->board) > 0)
    return NQ_VERDICT_UNFINISHED;

  return NQ_VERDICT_SOLVED;
}

guint64
nq_attacks_count_pairs (const NqAttacks *self)
{
  return self->n_pairs;
}

/* Picks the line whose next queen comes first. */
static gboolean
find_earliest (const Links *links, NqLine *earliest)
{
  guint32 first = G_MAXUINT32;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (links->next[line] != NO_NEIGHBOUR && links->next[line] < first)
      {
        first = links->next[line];
        *earliest = line;
      }

  return first != G_MAXUINT32;
}

/**
 * nq_attacks_list:
 * @attacks: (out caller-allocates): the first pairs, in reading order
 *
 * Returns: how many were stored, at most @capacity
 */
guint
nq_attacks_list (const NqAttacks *self, NqAttack *attacks, guint capacity)
{
  NqSquares queens = nq_board_get_queens (self->board);
  guint wanted = (guint) MIN (capacity, self->n_pairs);
  guint length = 0;

  for (guint i = 0; length < wanted; i++)
    {
      Links ahead = self->links[i];
      NqLine line = NQ_LINE_ROW;

      while (length < wanted && find_earliest (&ahead, &line))
        {
          guint other = ahead.next[line];

          attacks[length++] = (NqAttack){ queens.items[i], queens.items[other], line };
          ahead.next[line] = self->links[other].next[line];
        }
    }

  return length;
}

gboolean
nq_attacks_is_attacked (const NqAttacks *self, guint queen)
{
  return self->n_pairs > 0 && self->links[queen].attacked;
}

/**
 * nq_attacks_get_neighbour:
 * @next: (out): the nearest queen after @queen on @line
 *
 * Returns: whether there is one
 */
gboolean
nq_attacks_get_neighbour (const NqAttacks *self, guint queen, NqLine line, guint *next)
{
  *next = self->n_pairs > 0 ? self->links[queen].next[line] : NO_NEIGHBOUR;

  return *next != NO_NEIGHBOUR;
}

/**
 * nq_board_is_solution:
 *
 * Returns: whether @board has as many queens as rows, and no two share a line
 */
gboolean
nq_board_is_solution (const NqBoard *board)
{
  return is_solution (board, &(NqPacer){ 0 });
}

static guint
measure_distance (NqSquare a, NqSquare b)
{
  return (guint) MAX (abs ((int) a.row - (int) b.row), abs ((int) a.column - (int) b.column));
}

/**
 * nq_board_find_attack_from:
 * @attack: (out): from @square to the nearest other queen on one of its lines
 *
 * Returns: whether there is such a queen
 */
gboolean
nq_board_find_attack_from (const NqBoard *board, NqSquare square, NqAttack *attack)
{
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  guint nearest = G_MAXUINT;

  for (guint i = 0; i < queens.length; i++)
    {
      guint distance = measure_distance (square, queens.items[i]);

      if (distance == 0 || distance >= nearest)
        continue;

      for (NqLine line = 0; line < NQ_N_LINES; line++)
        if (nq_square_number_line (square, line, size) ==
            nq_square_number_line (queens.items[i], line, size))
          {
            *attack = (NqAttack){ square, queens.items[i], line };
            nearest = distance;
          }
    }

  return nearest != G_MAXUINT;
}

/**
 * nq_board_count_attackers_along_row:
 *
 * Returns: (transfer full): for each square of @row, how many queens of other rows attack it
 */
guint32 *
nq_board_count_attackers_along_row (const NqBoard *board, guint row)
{
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  guint32 *counts = g_new0 (guint32, size);

  for (guint i = 0; i < queens.length; i++)
    {
      NqSquare queen = queens.items[i];
      guint distance = measure_distance (queen, (NqSquare){ row, queen.column });

      if (distance == 0)
        continue;

      counts[queen.column]++;
      if (queen.column >= distance)
        counts[queen.column - distance]++;
      if (queen.column + distance < size)
        counts[queen.column + distance]++;
    }

  return counts;
}

/**
 * nq_board_list_attacked_squares:
 * @board: a small one, since every square is looked at
 *
 * Returns: (transfer full) (element-type NqSquare): the squares that some queen
 *   attacks and that hold neither a queen nor a cross, in reading order
 */
GArray *
nq_board_list_attacked_squares (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);
  NqSquares crosses = nq_board_get_crosses (board);
  guint size = nq_board_get_size (board);
  g_autofree guint8 *taken = g_new0 (guint8, (gsize) NQ_N_LINES * 2 * size);
  GArray *squares = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), size * size);

  for (guint i = 0; i < queens.length; i++)
    for (NqLine line = 0; line < NQ_N_LINES; line++)
      taken[NQ_N_LINES * nq_square_number_line (queens.items[i], line, size) + line] = TRUE;

  for (guint i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };
      gboolean used = nq_squares_take (&queens, square) | nq_squares_take (&crosses, square);
      gboolean attacked = FALSE;

      for (NqLine line = 0; line < NQ_N_LINES; line++)
        attacked |= taken[NQ_N_LINES * nq_square_number_line (square, line, size) + line];

      if (attacked && !used)
        g_array_append_val (squares, square);
    }

  return squares;
}
