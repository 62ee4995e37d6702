/* Local search, after Minton, Johnston, Philips and Laird, with the greedy start of Sosič and
 * Gu. Each row in turn tries the unused columns in random order and takes the first that is
 * safe, which leaves about a dozen conflicts at any size. Then an attacked queen is moved to
 * the square of its row with the fewest attackers, again and again.
 *
 * The unused columns wait, shuffled once, in the entries of the empty rows, and a cursor goes
 * round them. So the coming tries are known, and their diagonals can be fetched ahead.
 */

#include "nq-backtrack.h"
#include "nq-method.h"
#include "nq-tally.h"

#define FETCH_AHEAD 24

/* Backtracking refutes a size within this many steps, if at all. */
#define STEPS_TO_REFUTE 100

typedef struct
{
  NqSearchState state;
  NqSearchStats stats;
  NqStep step;
  NqRandom random;
  NqTally tally;

  guint n_placed;
  guint cursor;
  guint n_failed; /* in the row being placed */

  GArray *suspects; /* the rows of all attacked queens, and of some that no longer are */
  guint fewest_pairs;
  guint n_fruitless; /* repairs since then */
  GArray *history;
} MinConflicts;

static void
start (MinConflicts *self, guint size)
{
  guint32 *columns;

  nq_tally_init (&self->tally, size);
  columns = self->tally.columns;
  for (guint32 i = 0; i < size; i++)
    {
      guint32 other = nq_random_below (&self->random, i + 1);

      columns[i] = columns[other];
      columns[other] = i;
    }

  self->n_placed = 0;
  self->cursor = 0;
  self->fewest_pairs = G_MAXUINT;
  g_array_set_size (self->suspects, 0);
}

/* Before a queen goes on @square, which is attacked. */
static void
suspect_attackers (MinConflicts *self, NqSquare square)
{
  nq_tally_list_attackers (&self->tally, square, self->n_placed, self->suspects);
  g_array_append_val (self->suspects, square.row);
}

static void
assess_full_board (MinConflicts *self)
{
  NqConflictCount count = { nq_search_stats_count_steps (self->stats), self->tally.n_pairs };

  g_array_append_val (self->history, count);
  self->n_fruitless = count.n_pairs < self->fewest_pairs ? 0 : self->n_fruitless + 1;
  self->fewest_pairs = MIN (self->fewest_pairs, count.n_pairs);
  if (count.n_pairs == 0)
    self->state = NQ_SEARCH_SOLVED;
}

static void
try_unused_column (MinConflicts *self)
{
  NqTally *tally = &self->tally;
  NqSquare square = { self->n_placed, tally->columns[self->cursor] };
  gboolean safe = nq_tally_has_free_diagonals (tally, square);

  nq_tally_fetch_lines (tally,
                        (NqSquare){ square.row, tally->columns[self->cursor + FETCH_AHEAD] });
  self->stats.tries++;
  self->step = (NqStep){ .kind = NQ_STEP_FAIL_ATTACKED, .square = square };

  if (safe || ++self->n_failed == tally->size - self->n_placed)
    {
      self->step.kind = safe ? NQ_STEP_PLACE : NQ_STEP_PLACE_ATTACKED;
      self->stats.placements++;
      tally->columns[self->cursor] = tally->columns[square.row];
      if (!safe)
        suspect_attackers (self, square);
      nq_tally_add (tally, square);
      self->n_failed = 0;
      if (++self->n_placed == tally->size)
        assess_full_board (self);
    }

  if (++self->cursor == tally->size)
    self->cursor = self->n_placed;
}

/* Not the queen that was just repaired, which would find nothing new. */
static guint32
take_attacked_row (MinConflicts *self)
{
  for (;;)
    {
      guint index = nq_random_below (&self->random, self->suspects->len);
      guint32 row = g_array_index (self->suspects, guint32, index);

      if (self->step.kind == NQ_STEP_REPAIR && row == self->step.square.row)
        continue;

      g_array_remove_index_fast (self->suspects, index);
      if (nq_tally_is_attacked (&self->tally, row))
        return row;
    }
}

static void
repair (MinConflicts *self)
{
  NqTally *tally = &self->tally;
  guint32 row = take_attacked_row (self);
  NqSquare from = { row, tally->columns[row] };
  NqSquare to = from;

  nq_tally_remove (tally, from);
  to.column = nq_tally_find_best_column (tally, from, &self->random);
  if (nq_tally_count_attackers (tally, from) < nq_tally_count_attackers (tally, to))
    to = from;
  if (nq_tally_count_attackers (tally, to) > 0)
    suspect_attackers (self, to);
  nq_tally_add (tally, to);

  self->stats.repairs++;
  self->step = (NqStep){ .kind = NQ_STEP_REPAIR, .square = to, .from = from };
  assess_full_board (self);
}

/* Repair alone could never tell, and would go on for ever. */
static gboolean
is_unsolvable (guint size)
{
  NqBacktrack complete_search;

  if (size > NQ_MAX_BACKTRACK_SIZE)
    return FALSE;

  nq_backtrack_init (&complete_search, size);

  return nq_backtrack_advance (&complete_search, STEPS_TO_REFUTE) == NQ_SEARCH_EXHAUSTED;
}

static void
restart (MinConflicts *self)
{
  guint size = self->tally.size;

  self->stats.restarts++;
  self->step = (NqStep){ .kind = NQ_STEP_RESTART };
  if (is_unsolvable (size))
    {
      self->state = NQ_SEARCH_EXHAUSTED;
      return;
    }

  nq_tally_clear (&self->tally);
  start (self, size);
}

static gpointer
create (const NqSearchOptions *options)
{
  MinConflicts *self = g_new0 (MinConflicts, 1);

  self->random = (NqRandom){ options->seed };
  self->suspects = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->history = g_array_new (FALSE, FALSE, sizeof (NqConflictCount));
  start (self, options->size);

  return self;
}

static gpointer
copy (gconstpointer data)
{
  const MinConflicts *other = data;
  MinConflicts *self = g_memdup2 (other, sizeof *other);

  nq_tally_init_copy (&self->tally, &other->tally);
  self->suspects = g_array_copy (other->suspects);
  self->history = g_array_copy (other->history);

  return self;
}

static void
destroy (gpointer data)
{
  MinConflicts *self = data;

  nq_tally_clear (&self->tally);
  g_array_unref (self->suspects);
  g_array_unref (self->history);
  g_free (self);
}

static NqSearchState
advance (gpointer data, guint64 budget)
{
  MinConflicts *self = data;
  guint patience = 2 * self->tally.size;

  for (; self->state == NQ_SEARCH_RUNNING && budget > 0; budget--)
    {
      if (self->n_placed < self->tally.size)
        try_unused_column (self);
      else if (self->n_fruitless < patience)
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

  return nq_board_new_from_columns (self->tally.size, self->tally.columns, self->n_placed);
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
  .slice = 1 << 15,
  .create = create,
  .copy = copy,
  .free = destroy,
  .advance = advance,
  .get_stats = get_stats,
  .get_step = get_step,
  .dup_board = dup_board,
  .get_conflict_history = get_conflict_history,
};
