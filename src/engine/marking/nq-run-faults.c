/* Replays a run, to list its answers and to find where it goes wrong. */

#include "nq-run-private.h"

#include "nq-attacks.h"

typedef struct
{
  NqSquare queens[NQ_MAX_BACKTRACK_SIZE];
  guint n_queens;
} Position;

/* Some programs show each queen before they test it. Such a one puts queens on attacked squares
 * all over the board, and takes each back at once. */
static gboolean
shows_its_tries (const NqRun *self, NqPacer *pacer)
{
  const NqMove *moves = (NqMove *) (gpointer) self->moves->data;
  Position position = { 0 };
  gboolean has_try = FALSE;

  for (guint i = 0; i < self->moves->len && nq_pacer_add (pacer, self->size); i++)
    {
      if (!moves[i].is_take_back &&
          nq_find_attacker (position.queens, position.n_queens, moves[i].square) != NULL)
        {
          if (i + 1 < self->moves->len && !moves[i + 1].is_take_back)
            return FALSE;
          has_try |= position.n_queens + 1 < self->size;
        }
      nq_apply_move (position.queens, &position.n_queens, moves[i]);
    }

  return has_try;
}

static gboolean
has_attack (const Position *position)
{
  for (guint i = 1; i < position->n_queens; i++)
    if (nq_find_attacker (position->queens, i, position->queens[i]) != NULL)
      return TRUE;

  return FALSE;
}

/* Appends each board that the run fills, but for those that are only tries. @origins gets that of
 * each one's last move, as a guint32. */
void
nq_run_list_full_boards (const NqRun *self, GPtrArray *boards, GArray *origins, NqPacer *pacer)
{
  gboolean has_tries = shows_its_tries (self, pacer);
  Position position = { 0 };

  for (guint i = 0;
       i < self->moves->len && boards->len < NQ_MAX_BOARDS && nq_pacer_add (pacer, self->size); i++)
    {
      NqMove move = g_array_index (self->moves, NqMove, i);

      nq_apply_move (position.queens, &position.n_queens, move);
      if (position.n_queens < self->size || (has_tries && has_attack (&position)))
        continue;

      g_ptr_array_add (
          boards, nq_board_new (self->size, (NqSquares){ position.queens, position.n_queens }));
      g_array_append_val (origins, move.origin);
    }
}

/* The row or column that a search fills with its queen number @depth, from 0. */
typedef struct
{
  NqFill fill;
  gboolean is_upwards;
} Order;

static guint
get_line (const NqRun *self, Order order, guint depth)
{
  return order.is_upwards ? self->size - 1 - depth : depth;
}

static gboolean
keeps_order (const NqRun *self, Order order, NqPacer *pacer)
{
  guint depth = 0;

  for (guint i = 0; i < self->moves->len && nq_pacer_add (pacer, 1); i++)
    {
      NqMove move = g_array_index (self->moves, NqMove, i);

      depth -= move.is_take_back != FALSE;
      if (nq_square_get_line (move.square, order.fill) != get_line (self, order, depth))
        return FALSE;
      depth += !move.is_take_back;
    }

  return TRUE;
}

/* Returns FALSE for a search that chooses its next line as it goes. */
static gboolean
find_order (const NqRun *self, Order *order, NqPacer *pacer)
{
  for (guint i = 0; i < 4; i++)
    {
      *order = (Order){ i % 2 == 0 ? NQ_FILL_ROWS : NQ_FILL_COLUMNS, i >= 2 };
      if (keeps_order (self, *order, pacer))
        return TRUE;
    }

  return FALSE;
}

/**
 * Leftovers:
 * @depths: for each line of the board, 1 more than the least depth of a queen that was taken back
 *   from it, or 0
 * @freed: a bit for each #NqLine on which the search has used such a line again
 * @excuses: bit K is set if a missed square lay on such lines of just the kinds K
 *
 * Evidence for a search that takes a queen back, but leaves her lines marked as attacked.
 */
typedef struct
{
  guint8 depths[NQ_N_LINES][2 * NQ_MAX_BACKTRACK_SIZE];
  guint freed;
  guint excuses;
} Leftovers;

/* Returns a bit for each kind of line through @square that a queen above @depth has left. */
static guint
find_left_lines (const Leftovers *self, NqSquare square, guint size, guint depth)
{
  guint lines = 0;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      guint left_at = self->depths[line][nq_square_number_line (square, line, size)];

      if (left_at > 0 && left_at <= depth)
        lines |= 1U << line;
    }

  return lines;
}

/* @depth is that of the move's queen. */
static void
follow_move (Leftovers *self, NqMove move, guint size, guint depth, NqFill fill)
{
  if (!move.is_take_back)
    self->freed |= find_left_lines (self, move.square, size, depth);

  /* Her own row or column is tried again whatever the marks say. */
  for (NqLine line = 0; move.is_take_back && line < NQ_N_LINES; line++)
    {
      guint8 *left_at = &self->depths[line][nq_square_number_line (move.square, line, size)];

      if (line != (fill == NQ_FILL_ROWS ? NQ_LINE_ROW : NQ_LINE_COLUMN) &&
          (*left_at == 0 || depth < *left_at))
        *left_at = (guint8) (depth + 1);
    }
}

static gboolean
explain_all_misses (const Leftovers *self)
{
  for (guint lines = 0; lines < 1U << NQ_N_LINES; lines++)
    if ((self->excuses >> lines & 1) != 0 && (lines & ~self->freed) == 0)
      return FALSE;

  return self->excuses != 0;
}

/* Only a run whose answers or claims are wrong is asked: a right one may have its reasons. */
NqWrongStep
nq_run_find_wrong_step (const NqRun *self, NqPacer *pacer)
{
  guint64 tried[NQ_MAX_BACKTRACK_SIZE + 1] = { 0 }; /* for each depth, a bit for each place */
  gboolean has_tries = shows_its_tries (self, pacer);
  NqWrongStep first = { NQ_WRONG_STEP_NONE };
  Leftovers leftovers = { 0 };
  Position position = { 0 };
  Order order;
  gboolean has_order = find_order (self, &order, pacer);
  gboolean was_try = FALSE;

  for (guint i = 0; i < self->moves->len && nq_pacer_add (pacer, (gsize) self->size * self->size);
       i++)
    {
      NqMove move = g_array_index (self->moves, NqMove, i);
      guint depth = position.n_queens;
      const NqSquare *attacker =
          move.is_take_back ? NULL : nq_find_attacker (position.queens, depth, move.square);
      gboolean ends_line = move.is_take_back && !was_try && has_order && depth < self->size;

      if (attacker != NULL && !has_tries)
        return first.number > 0
                   ? first
                   : (NqWrongStep){ NQ_WRONG_STEP_ATTACKED_SQUARE, i + 1, move, *attacker };

      for (guint place = 0; ends_line && place < self->size; place++)
        {
          NqSquare square = nq_square_on_line (order.fill, get_line (self, order, depth), place);

          if ((tried[depth] >> place & 1) != 0 ||
              nq_find_attacker (position.queens, depth, square) != NULL)
            continue;

          leftovers.excuses |= 1U << find_left_lines (&leftovers, square, self->size, self->size);
          if (first.number == 0)
            first = (NqWrongStep){ NQ_WRONG_STEP_SAFE_SQUARE_MISSED, i + 1, move, square };
        }

      if (!move.is_take_back)
        {
          tried[depth] |= G_GUINT64_CONSTANT (1) << nq_square_get_place (move.square, order.fill);
          tried[depth + 1] = 0;
        }
      if (!has_tries)
        follow_move (&leftovers, move, self->size, move.is_take_back ? depth - 1 : depth,
                     order.fill);
      was_try = attacker != NULL;
      nq_apply_move (position.queens, &position.n_queens, move);
    }

  first.keeps_marks = explain_all_misses (&leftovers);

  return first;
}

const char *
nq_wrong_step_get_key (NqWrongStepKind kind)
{
  return kind == NQ_WRONG_STEP_ATTACKED_SQUARE ? "attacked-square" : "safe-square-missed";
}
