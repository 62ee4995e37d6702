/* Rebuilds a search from the boards that it drew or the squares that it logged, and finds its first
 * wrong step. Many programs do not show their take-backs, so a queen that is placed in a line which
 * has one takes that one back, with all that came after it.
 */

#include "nq-run.h"

#include "nq-offsets.h"

/* Of the kinds of line in a log that are tried as its placements and take-backs. */
#define MOST_KINDS 8

/* A board is no proof of a search before this many queens were added to it, one by one. */
#define FEWEST_ADDED 2

typedef struct
{
  NqSquare queens[NQ_MAX_BACKTRACK_SIZE];
  guint n_queens;
} Position;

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

/* Returns @n_queens if none of them is on @square. */
static guint
find_queen (const NqSquare *queens, guint n_queens, NqSquare square)
{
  guint index = 0;

  while (index < n_queens && !nq_square_equal (queens[index], square))
    index++;

  return index;
}

/* Returns the first of @queens that attacks @square, or NULL. */
static const NqSquare *
find_attacker (const NqSquare *queens, guint n_queens, NqSquare square)
{
  for (guint i = 0; i < n_queens; i++)
    if (nq_squares_share_line (queens[i], square))
      return &queens[i];

  return NULL;
}

static void
apply (NqSquare *queens, guint *n_queens, NqMove move)
{
  guint index = move.is_take_back ? find_queen (queens, *n_queens, move.square) : *n_queens;

  if (move.is_take_back)
    memmove (queens + index, queens + index + 1, (--*n_queens - index) * sizeof (NqSquare));
  else
    queens[(*n_queens)++] = move.square;
}

static void
add_move (NqRun *self, NqSquare square, gboolean is_take_back, guint32 origin)
{
  NqMove move = { square, is_take_back, origin };

  apply (self->queens, &self->n_queens, move);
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
    if (find_queen (self->queens, self->n_queens, queens.items[i]) == self->n_queens)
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

  roles->has_attack |= find_attacker (self->queens, self->n_queens, line->square) != NULL;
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
          find_attacker (position.queens, position.n_queens, moves[i].square) != NULL)
        {
          if (i + 1 < self->moves->len && !moves[i + 1].is_take_back)
            return FALSE;
          has_try |= position.n_queens + 1 < self->size;
        }
      apply (position.queens, &position.n_queens, moves[i]);
    }

  return has_try;
}

static gboolean
has_attack (const Position *position)
{
  for (guint i = 1; i < position->n_queens; i++)
    if (find_attacker (position->queens, i, position->queens[i]) != NULL)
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

      apply (position.queens, &position.n_queens, move);
      if (position.n_queens < self->size || (has_tries && has_attack (&position)))
        continue;

      g_ptr_array_add (
          boards, nq_board_new (self->size, (NqSquares){ position.queens, position.n_queens }));
      g_array_append_val (origins, move.origin);
    }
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

/* Only a run whose answers or claims are wrong is asked: a right one may have its reasons. */
NqWrongStep
nq_run_find_wrong_step (const NqRun *self, NqPacer *pacer)
{
  guint64 tried[NQ_MAX_BACKTRACK_SIZE + 1] = { 0 }; /* for each depth, a bit for each place */
  gboolean has_tries = shows_its_tries (self, pacer);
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
          move.is_take_back ? NULL : find_attacker (position.queens, depth, move.square);

      if (attacker != NULL && !has_tries)
        return (NqWrongStep){ NQ_WRONG_STEP_ATTACKED_SQUARE, i + 1, move, *attacker };

      for (guint place = 0;
           move.is_take_back && !was_try && has_order && depth < self->size && place < self->size;
           place++)
        {
          NqSquare square = nq_square_on_line (order.fill, get_line (self, order, depth), place);

          if ((tried[depth] >> place & 1) == 0 &&
              find_attacker (position.queens, depth, square) == NULL)
            return (NqWrongStep){ NQ_WRONG_STEP_SAFE_SQUARE_MISSED, i + 1, move, square };
        }

      if (!move.is_take_back)
        {
          tried[depth] |= G_GUINT64_CONSTANT (1) << nq_square_get_place (move.square, order.fill);
          tried[depth + 1] = 0;
        }
      was_try = attacker != NULL;
      apply (position.queens, &position.n_queens, move);
    }

  return (NqWrongStep){ NQ_WRONG_STEP_NONE };
}

const char *
nq_wrong_step_get_key (NqWrongStepKind kind)
{
  return kind == NQ_WRONG_STEP_ATTACKED_SQUARE ? "attacked-square" : "safe-square-missed";
}
