/* Local search, after Minton, Johnston, Philips and Laird, with the greedy start of Sosič and
 * Gu. Each row in turn tries the unused columns in random order and takes the first that is
 * safe, which leaves about a dozen conflicts at any size. Then an attacked queen is moved to
 * the square of its row with the fewest attackers, again and again.
 *
 * The unused columns wait, shuffled once, in the entries of the empty rows, and a cursor goes
 * round them. So the coming tries are known, and their diagonals can be fetched ahead.
 */

#include "nq-line-counts.h"
#include "nq-search.h"

#define FETCH_AHEAD 24

/* Backtracking refutes a size within this many steps, if at all. */
#define STEPS_TO_REFUTE 100

typedef struct
{
  NqSearchState state;
  NqSearchStats stats;
  NqStep step;
  NqRandom random;
  NqLineCounts counts;

  guint n_placed;
  guint cursor;
  guint n_failed; /* in the row being placed */

  GArray *candidates; /* the rows of all attacked queens, and perhaps of some others */
  guint fewest_pairs;
  guint n_repairs_since_best;
  GArray *history;
} MinConflicts;

static void
start (MinConflicts *self, guint size)
{
  guint32 *columns;

  nq_line_counts_init (&self->counts, size);
  columns = self->counts.columns;
  for (guint32 i = 0; i < size; i++)
    {
      guint32 other = nq_random_below (&self->random, i + 1);

      columns[i] = columns[other];
      columns[other] = i;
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
  nq_line_counts_list_attackers (&self->counts, square, self->n_placed, self->candidates);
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

static void
try_unused_column (MinConflicts *self)
{
  NqLineCounts *counts = &self->counts;
  NqSquare square = { self->n_placed, counts->columns[self->cursor] };
  gboolean safe = nq_line_counts_has_free_diagonals (counts, square);

  nq_line_counts_fetch_lines (
      counts, (NqSquare){ square.row, counts->columns[self->cursor + FETCH_AHEAD] });
  self->stats.tries++;
  self->step = (NqStep){ .kind = NQ_STEP_FAIL_ATTACKED, .square = square };

  if (safe || ++self->n_failed == counts->size - self->n_placed)
    {
      self->step.kind = safe ? NQ_STEP_PLACE : NQ_STEP_PLACE_ATTACKED;
      self->stats.placements++;
      counts->columns[self->cursor] = counts->columns[square.row];
      if (!safe)
        add_candidates (self, square);
      nq_line_counts_add (counts, square);
      self->n_failed = 0;
      if (++self->n_placed == counts->size)
        record_conflicts (self);
    }

  if (++self->cursor == counts->size)
    self->cursor = self->n_placed;
}

/* Picks one at random, but not the queen that was just repaired, which would find nothing new. */
static guint32
take_attacked_row (MinConflicts *self)
{
  for (;;)
    {
      guint index = nq_random_below (&self->random, self->candidates->len);
      guint32 row = g_array_index (self->candidates, guint32, index);

      if (self->step.kind == NQ_STEP_REPAIR && row == self->step.square.row)
        continue;

      g_array_remove_index_fast (self->candidates, index);
      if (nq_line_counts_is_attacked (&self->counts, row))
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
  to.column = nq_line_counts_find_best_column (counts, from, &self->random);
  if (nq_line_counts_count_attackers (counts, from) < nq_line_counts_count_attackers (counts, to))
    to = from;
  if (nq_line_counts_count_attackers (counts, to) > 0)
    add_candidates (self, to);
  nq_line_counts_add (counts, to);

  self->stats.repairs++;
  self->step = (NqStep){ .kind = NQ_STEP_REPAIR, .square = to, .from = from };
  record_conflicts (self);
}

/* Repair cannot prove that a size has no solution, and would restart for ever. */
static gboolean
is_unsolvable (guint size)
{
  g_autoptr (NqSearch) complete_search = NULL;

  if (size > NQ_MAX_BACKTRACK_SIZE)
    return FALSE;

  complete_search = nq_search_new ((NqSearchOptions){ &nq_method_backtrack, size });

  return nq_search_advance (complete_search, STEPS_TO_REFUTE) == NQ_SEARCH_EXHAUSTED;
}

static void
restart (MinConflicts *self)
{
  guint size = self->counts.size;

  self->stats.restarts++;
  self->step = (NqStep){ .kind = NQ_STEP_RESTART };
  if (is_unsolvable (size))
    {
      self->state = NQ_SEARCH_EXHAUSTED;
      return;
    }

  nq_line_counts_clear (&self->counts);
  start (self, size);
}

static void
init (gpointer data, const NqSearchOptions *options)
{
  MinConflicts *self = data;

  self->random = (NqRandom){ options->seed };
  self->candidates = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->history = g_array_new (FALSE, FALSE, sizeof (NqConflictCount));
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
      if (self->n_placed < self->counts.size)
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

  return nq_board_new_from_columns (self->counts.size, self->counts.columns, self->n_placed);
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
  .mark = { 3, FALSE, 0x1B6B43, 0x8FF0A4 },
  .max_size = NQ_MAX_SIZE,
  .searches = TRUE,
  .takes_seed = TRUE,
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
