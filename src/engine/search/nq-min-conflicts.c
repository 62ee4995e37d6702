/* Local search, after Minton, Johnston, Philips and Laird, with the greedy start of Sosič and
 * Gu. Each row in turn tries the unused columns in random order and takes the first that is
 * safe, which leaves about a dozen conflicts at any size. Then an attacked queen is moved to
 * the square of its row with the fewest attackers, again and again.
 *
 * The unused columns wait, shuffled once, in the entries of the empty rows, and a cursor goes
 * round them. So the coming tries are known, and their diagonals can be fetched ahead.
 *
 * From a position, only the other rows get queens and have them moved, and never onto a cross.
 */

#include "nq-line-counts.h"
#include "nq-method.h"
#include "nq-restart.h"

#define FETCH_AHEAD 24

typedef struct
{
  NqSearchState state;
  NqSearchStats stats;
  NqStep step;
  NqRandom random;
  NqLineCounts counts;

  const NqBoard *start; /* or %NULL; the search that has this state keeps it alive */
  guint8 open_rows[NQ_MAX_PLAY_SIZE];
  guint8 open_columns[NQ_MAX_PLAY_SIZE];
  guint n_open;

  guint n_placed;
  guint cursor;
  guint n_failed; /* in the row being placed */

  GArray *candidates; /* the rows of all attacked queens, and perhaps of some others */
  guint fewest_pairs;
  guint n_repairs_since_best;
  GArray *history;
} MinConflicts;

/* Of the rows that the search fills, the one at @index. */
static inline guint32
get_row (const MinConflicts *self, guint index)
{
  return self->start != NULL && index < self->n_open ? self->open_rows[index] : index;
}

static inline gboolean
is_crossed (const MinConflicts *self, NqSquare square)
{
  return self->start != NULL && nq_board_has_cross (self->start, square);
}

static void
start (MinConflicts *self, guint size)
{
  NqSquares standing = self->start != NULL ? nq_board_get_queens (self->start) : NQ_NO_SQUARES;
  guint32 *columns;

  nq_line_counts_init (&self->counts, size);
  for (guint i = 0; i < standing.length; i++)
    nq_line_counts_add (&self->counts, standing.items[i]);

  columns = self->counts.columns;
  for (guint32 i = 0; i < self->n_open; i++)
    {
      guint32 other = get_row (self, nq_random_below (&self->random, i + 1));

      columns[get_row (self, i)] = columns[other];
      columns[other] = self->start != NULL ? self->open_columns[i] : i;
    }

  self->n_placed = 0;
  self->cursor = 0;
  self->fewest_pairs = G_MAXUINT;
  g_array_set_size (self->candidates, 0);
}

/* Notes the rows that will need repair once a queen goes on @square, which is attacked. */
static void
add_candidates (MinConflicts *self, NqSquare square)
{
  guint n_rows = self->n_placed < self->n_open ? square.row : self->counts.size;

  nq_line_counts_list_attackers (&self->counts, square, n_rows, self->candidates);
  g_array_append_val (self->candidates, square.row);
}

static void
record_conflicts (MinConflicts *self)
{
  NqConflictCount count = { nq_search_stats_count_steps (self->stats), self->counts.n_pairs };

  g_array_append_val (self->history, count);
  self->n_repairs_since_best =
      count.n_pairs < self->fewest_pairs ? 0 : self->n_repairs_since_best + 1;
  self->fewest_pairs = MIN (self->fewest_pairs, count.n_pairs);
  if (count.n_pairs == 0)
    self->state = NQ_SEARCH_SOLVED;
}

/* The last try of a row places its queen, safe or not. If that square is crossed out, she takes the
 * best of the others. */
static void
place_attacked (MinConflicts *self)
{
  NqSquare *square = &self->step.square;

  if (is_crossed (self, *square))
    square->column =
        nq_line_counts_find_best_column (&self->counts, *square, self->start, &self->random);

  if (nq_line_counts_count_attackers (&self->counts, *square) == 0)
    return;

  self->step.kind = NQ_STEP_PLACE_ATTACKED;
  add_candidates (self, *square);
}

static void
try_unused_column (MinConflicts *self)
{
  NqLineCounts *counts = &self->counts;
  guint32 *entry = &counts->columns[get_row (self, self->cursor)];
  NqSquare square = { get_row (self, self->n_placed), *entry };
  gboolean safe = nq_line_counts_has_free_diagonals (counts, square);

  /* A queen that avoided a cross may have taken this column out of turn. */
  if (self->start != NULL)
    safe = safe && !is_crossed (self, square) && !nq_line_counts_is_taken (counts, square.column);

  nq_line_counts_fetch_lines (counts, (NqSquare){ square.row, entry[FETCH_AHEAD] });
  self->stats.tries++;
  self->step = (NqStep){ .kind = NQ_STEP_FAIL_ATTACKED, .square = square };

  if (safe || ++self->n_failed == self->n_open - self->n_placed)
    {
      self->step.kind = NQ_STEP_PLACE;
      self->stats.placements++;
      *entry = counts->columns[square.row];
      if (!safe)
        place_attacked (self);
      nq_line_counts_add (counts, self->step.square);
      self->n_failed = 0;
      if (++self->n_placed == self->n_open)
        record_conflicts (self);
    }

  if (++self->cursor == self->n_open)
    self->cursor = self->n_placed;
}

/* Picks one at random, but not the queen that was just repaired, which would find nothing new.
 * Beside starting queens she may be the only one that can move. */
static guint32
take_attacked_row (MinConflicts *self)
{
  for (;;)
    {
      guint index = nq_random_below (&self->random, self->candidates->len);
      guint32 row = g_array_index (self->candidates, guint32, index);
      gboolean was_repaired = self->step.kind == NQ_STEP_REPAIR && row == self->step.square.row;
      gboolean is_locked = self->start != NULL && nq_board_has_queen_in_row (self->start, row);

      if (was_repaired && self->start == NULL)
        continue;

      g_array_remove_index_fast (self->candidates, index);
      if (!is_locked && nq_line_counts_is_attacked (&self->counts, row))
        return row;
    }
}

static void
repair (MinConflicts *self)
{
  NqLineCounts *counts = &self->counts;
  guint32 row = take_attacked_row (self);
  NqSquare from = { row, counts->columns[row] };
  NqSquare to = from;

  nq_line_counts_remove (counts, from);
  to.column = nq_line_counts_find_best_column (counts, from, self->start, &self->random);
  if (nq_line_counts_count_attackers (counts, from) < nq_line_counts_count_attackers (counts, to))
    to = from;
  if (nq_line_counts_count_attackers (counts, to) > 0)
    add_candidates (self, to);
  nq_line_counts_add (counts, to);

  self->stats.repairs++;
  self->step = (NqStep){ .kind = NQ_STEP_REPAIR, .square = to, .from = from };
  record_conflicts (self);
}

static void
restart (MinConflicts *self)
{
  guint size = self->counts.size;

  self->stats.restarts++;
  self->step = (NqStep){ .kind = NQ_STEP_RESTART };
  self->state = nq_judge_restart (size, self->start, self->stats);

  if (self->state == NQ_SEARCH_RUNNING)
    {
      nq_line_counts_clear (&self->counts);
      start (self, size);
    }
}

static void
list_open_lines (MinConflicts *self, guint size)
{
  NqSquares queens = nq_board_get_queens (self->start);
  gboolean is_used[NQ_MAX_PLAY_SIZE] = { 0 };
  guint n_rows = 0;
  guint n_columns = 0;

  for (guint i = 0; i < queens.length; i++)
    is_used[queens.items[i].column] = TRUE;

  if (nq_position_has_crossed_out_row (self->start))
    self->state = NQ_SEARCH_EXHAUSTED;

  for (guint line = 0; line < size; line++)
    {
      if (!nq_board_has_queen_in_row (self->start, line))
        self->open_rows[n_rows++] = (guint8) line;
      if (!is_used[line])
        self->open_columns[n_columns++] = (guint8) line;
    }
}

static void
init (gpointer data, const NqSearchOptions *options)
{
  MinConflicts *self = data;

  self->random = (NqRandom){ options->seed };
  self->candidates = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->history = g_array_new (FALSE, FALSE, sizeof (NqConflictCount));
  self->start = options->start;
  self->n_open = nq_search_options_count_levels (*options);
  if (self->start != NULL)
    list_open_lines (self, options->size);
  start (self, options->size);
}

static void
unshare (gpointer data)
{
  MinConflicts *self = data;

  nq_line_counts_unshare (&self->counts);
  self->candidates = g_array_copy (self->candidates);
  self->history = g_array_copy (self->history);
}

static void
clear (gpointer data)
{
  MinConflicts *self = data;

  nq_line_counts_clear (&self->counts);
  g_array_unref (self->candidates);
  g_array_unref (self->history);
}

static NqSearchState
advance (gpointer data, guint64 budget)
{
  MinConflicts *self = data;
  guint patience = 2 * self->counts.size;

  for (; self->state == NQ_SEARCH_RUNNING && budget > 0; budget--)
    {
      if (self->n_placed < self->n_open)
        try_unused_column (self);
      else if (self->n_repairs_since_best < patience)
        repair (self);
      else
        restart (self);
    }

  return self->state;
}

static NqSearchStats
get_stats (gconstpointer self)
{
  return ((const MinConflicts *) self)->stats;
}

static NqStep
get_step (gconstpointer self)
{
  return ((const MinConflicts *) self)->step;
}

static NqBoard *
dup_board (gconstpointer data)
{
  const MinConflicts *self = data;
  NqSquare queens[NQ_MAX_PLAY_SIZE];

  if (self->start == NULL)
    return nq_board_new_from_columns (self->counts.size, self->counts.columns, self->n_placed);

  for (guint i = 0; i < self->n_placed; i++)
    queens[i] = (NqSquare){ get_row (self, i), self->counts.columns[get_row (self, i)] };

  return nq_board_new (self->counts.size, (NqSquares){ queens, self->n_placed });
}

static GArray *
get_conflict_history (gconstpointer self)
{
  return ((const MinConflicts *) self)->history;
}

const NqMethod nq_method_min_conflicts = {
  .id = "min-conflicts",
  .name = N_ ("Min-Conflicts"),
  .summary = N_ ("Starts greedily, then moves attacked queens to better squares."),
  .max_size = NQ_MAX_SIZE,
  .searches = TRUE,
  .takes_seed = TRUE,
  .takes_position = TRUE,
  .slice = 1 << 15,
  .state_size = sizeof (MinConflicts),
  .init = init,
  .unshare = unshare,
  .clear = clear,
  .advance = advance,
  .get_stats = get_stats,
  .get_step = get_step,
  .dup_board = dup_board,
  .get_conflict_history = get_conflict_history,
};
