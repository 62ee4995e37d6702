/* Rebuilds a search from the boards that it drew or the squares that it logged. Many programs do
 * not show their take-backs, so a queen that is placed in a line which has one takes that one back,
 * with all that came after it.
 */

#include "nq-run-private.h"

#include "nq-offsets.h"

/* Of the kinds of line in a log that are tried as its placements and take-backs. */
#define MOST_KINDS 8

/* A board is no proof of a search before this many queens were added to it, one by one. */
#define FEWEST_ADDED 2

static NqRun *
run_new (guint size)
{
  NqRun *self = g_new0 (NqRun, 1);

  self->size = size;
  self->moves = g_array_new (FALSE, FALSE, sizeof (NqMove));

  return self;
}

void
nq_run_free (NqRun *self)
{
  g_array_unref (self->moves);
  g_free (self);
}

static void
add_move (NqRun *self, NqSquare square, gboolean is_take_back, guint32 origin)
{
  NqMove move = { square, is_take_back, origin };

  nq_apply_move (self->queens, &self->n_queens, move);
  self->most_queens = MAX (self->most_queens, self->n_queens);
  g_array_append_val (self->moves, move);
}

/* Returns NULL if a search cannot begin with @board, because that is half full or too large. */
NqRun *
nq_run_new_from_board (const NqBoard *board, guint32 origin)
{
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  NqRun *self;

  if (size > NQ_MAX_BACKTRACK_SIZE || queens.length > size / 2)
    return NULL;

  self = run_new (size);
  for (guint i = 0; i < queens.length; i++)
    add_move (self, queens.items[i], FALSE, origin);
  self->n_at_start = queens.length;

  return self;
}

/**
 * nq_run_follow:
 *
 * Goes on to @board if that has at most one new queen. A full board that is shown again is an
 * answer, and no step.
 *
 * Returns: whether it did
 */
gboolean
nq_run_follow (NqRun *self, const NqBoard *board, guint32 origin)
{
  NqSquares queens = nq_board_get_queens (board);
  const NqSquare *added = NULL;

  if (nq_board_get_size (board) != self->size || queens.length > self->size)
    return FALSE;

  for (guint i = 0; i < queens.length; i++)
    if (nq_find_queen (self->queens, self->n_queens, queens.items[i]) == self->n_queens)
      {
        if (added != NULL)
          return FALSE;
        added = &queens.items[i];
      }
  if (added == NULL && queens.length == self->size)
    return FALSE;

  for (guint i = self->n_queens; i-- > 0;)
    if (!nq_board_has_queen (board, self->queens[i]))
      add_move (self, self->queens[i], TRUE, origin);
  if (added != NULL)
    add_move (self, *added, FALSE, origin);

  return TRUE;
}

/* Whether its last move left a full board, whose queens @board has. */
gboolean
nq_run_has_filled (const NqRun *self, const NqBoard *board)
{
  for (guint i = 0; i < self->n_queens; i++)
    if (!nq_board_has_queen (board, self->queens[i]))
      return FALSE;

  return self->n_queens == self->size;
}

gboolean
nq_run_has_grown (const NqRun *self)
{
  return self->most_queens >= self->n_at_start + FEWEST_ADDED;
}

/* One way to read a log, and how well that went. */
typedef struct
{
  guint32 placing;
  guint32 taking_back; /* the same as @placing if no line does only that */
  NqFill fill;

  guint n_placed;
  gboolean has_attack;
  gboolean goes_back; /* to a queen other than the first */
  gboolean has_other_lines_between;
} Roles;

/* Returns FALSE if the queen cannot be the next. Without lines that take back, only the order of
 * the rows shows where the search has gone back to. */
static gboolean
place (NqRun *self, Roles *roles, const NqLogLine *line)
{
  guint index = nq_square_get_line (line->square, roles->fill);
  guint depth = 0;

  while (depth < self->n_queens && nq_square_get_line (self->queens[depth], roles->fill) != index)
    depth++;

  if (roles->taking_back == roles->placing)
    {
      gboolean is_upwards =
          nq_square_get_line (depth > 0 ? self->queens[0] : line->square, roles->fill) > 0;

      if (index != (is_upwards ? self->size - 1 - depth : depth))
        return FALSE;
    }
  else if (depth < self->n_queens && self->n_queens < self->size)
    return FALSE;

  roles->goes_back |= depth > 0 && depth < self->n_queens;
  while (self->n_queens > depth)
    add_move (self, self->queens[self->n_queens - 1], TRUE, line->origin);

  roles->has_attack |= nq_find_attacker (self->queens, self->n_queens, line->square) != NULL;
  roles->n_placed++;
  add_move (self, line->square, FALSE, line->origin);

  return TRUE;
}

/* Returns NULL if the log makes no sense with these @roles. */
static NqRun *
replay_log (const NqLogLine *lines, guint n_lines, guint size, Roles *roles, NqPacer *pacer)
{
  g_autoptr (NqRun) self = run_new (size);
  gboolean has_other_line = FALSE;

  for (const NqLogLine *line = lines; line < lines + n_lines && nq_pacer_add (pacer, size); line++)
    {
      gboolean is_last_queen =
          self->n_queens > 0 && nq_square_equal (self->queens[self->n_queens - 1], line->square);

      if (line->likeness != roles->placing && line->likeness != roles->taking_back)
        {
          has_other_line = self->moves->len > 0;
          continue;
        }

      roles->has_other_lines_between |= has_other_line;
      if (MAX (line->square.row, line->square.column) >= size)
        return NULL;

      if (line->likeness == roles->taking_back && is_last_queen)
        {
          roles->goes_back = TRUE;
          add_move (self, line->square, TRUE, line->origin);
        }
      else if (line->likeness != roles->placing || !place (self, roles, line))
        return NULL;
    }

  /* Lines that undo others in just the reverse order are proof enough. */
  if (roles->taking_back != roles->placing && roles->goes_back && self->most_queens >= FEWEST_ADDED)
    return g_steal_pointer (&self);

  /* Squares that only go from the first row to the last, again and again, are boards. */
  if (2 * self->most_queens <= size ||
      !(roles->goes_back || (roles->has_other_lines_between && roles->n_placed <= size)))
    return NULL;

  return g_steal_pointer (&self);
}

/* Lines that report tries make a run as well, with more queens and attacks than the true one. */
static guint64
rate_badness (const Roles *roles)
{
  return (guint64) roles->has_attack << 33 |
         (guint64) (roles->taking_back == roles->placing) << 32 | roles->n_placed;
}

/**
 * nq_run_new_from_log:
 * @size: or 0 for the smallest that holds the squares
 *
 * Tries each kind of line as the one that places, and each as the one that takes back. No word of
 * the log is needed: only a square that has a queen can lose one.
 *
 * Returns: (transfer full) (nullable): %NULL if the lines are no search
 */
NqRun *
nq_run_new_from_log (const NqLogLine *lines, guint n_lines, guint size, NqPacer *pacer)
{
  guint32 kinds[MOST_KINDS];
  guint n_kinds = 0;
  guint extent = 0;
  guint64 least_badness = G_MAXUINT64;
  NqRun *best = NULL;

  for (const NqLogLine *line = lines; line < lines + n_lines; line++)
    {
      guint kind = 0;

      while (kind < n_kinds && kinds[kind] != line->likeness)
        kind++;
      if (kind == n_kinds && n_kinds < MOST_KINDS)
        kinds[n_kinds++] = line->likeness;
      if (MAX (line->square.row, line->square.column) < NQ_MAX_BACKTRACK_SIZE)
        extent = MAX (extent, MAX (line->square.row, line->square.column) + 1);
    }

  size = size > 0 ? size : extent;
  for (guint i = 0; i < 2 * n_kinds * n_kinds && size <= NQ_MAX_BACKTRACK_SIZE; i++)
    {
      Roles roles = { kinds[i / 2 / n_kinds], kinds[i / 2 % n_kinds],
                      i % 2 == 0 ? NQ_FILL_ROWS : NQ_FILL_COLUMNS };
      g_autoptr (NqRun) run = replay_log (lines, n_lines, size, &roles, pacer);

      if (run != NULL && rate_badness (&roles) < least_badness)
        {
          least_badness = rate_badness (&roles);
          g_clear_pointer (&best, nq_run_free);
          best = g_steal_pointer (&run);
        }
    }

  return best;
}

/* The board after the first @n_moves. Each move switches one bit, so a million take a millisecond.
 */
NqBoard *
nq_run_dup_board (const NqRun *self, guint n_moves)
{
  const NqMove *moves = (NqMove *) (gpointer) self->moves->data;
  guint64 rows[NQ_MAX_BACKTRACK_SIZE] = { 0 };
  g_autoptr (GArray) queens = nq_squares_to_array (NQ_NO_SQUARES);

  for (guint i = 0; i < n_moves; i++)
    rows[moves[i].square.row] ^= G_GUINT64_CONSTANT (1) << moves[i].square.column;

  for (guint32 row = 0; row < self->size; row++)
    for (guint32 column = 0; column < self->size; column++)
      if (rows[row] >> column & 1)
        g_array_append_vals (queens, &(NqSquare){ row, column }, 1);

  return nq_board_new (self->size, nq_squares_from_array (queens));
}

/* Returns how many moves have an origin before @origin. */
guint
nq_run_count_moves_before (const NqRun *self, guint32 origin)
{
  return nq_count_offsets_before (self->moves, offsetof (NqMove, origin), origin);
}
