/* NqScores keeps the time and the hints of every puzzle that has been begun, and runs the clock of
 * the current one. It emits `changed` when there is something new to save.
 */

#include "nq-scores.h"

#include "nq-narrate-puzzle.h"
#include "nq-properties.h"

struct _NqScores
{
  GObject parent_instance;

  GPtrArray *scores; /* oldest first */
  GHashTable *by_id;
  NqScore *current;   /* NULL without a puzzle */
  gint64 timed_until; /* in milliseconds; the current score has the time up to here */
  guint tick_id;      /* set while the clock runs */

  /* Properties */
  char *clock;
  guint64 n_hints;
  char *best; /* NULL if there is none */
};

G_DEFINE_FINAL_TYPE (NqScores, nq_scores, G_TYPE_OBJECT)

static guint changed_signal;

static guint
hash_id (gconstpointer id)
{
  return g_int64_hash (&((const NqPuzzleId *) id)->seed);
}

static gboolean
equal_ids (gconstpointer a, gconstpointer b)
{
  return nq_puzzle_id_equal (*(const NqPuzzleId *) a, *(const NqPuzzleId *) b);
}

static NqScore *
ensure_score (NqScores *self, NqPuzzleId id, NqEnding if_new)
{
  NqScore *score = g_hash_table_lookup (self->by_id, &id);

  if (score != NULL)
    return score;

  score = g_new0 (NqScore, 1);
  score->id = id;
  score->ending = if_new;
  g_ptr_array_add (self->scores, score);
  g_hash_table_insert (self->by_id, &score->id, score);

  return score;
}

static void
add_time (NqScores *self)
{
  gint64 now = g_get_monotonic_time () / 1000;

  if (self->current != NULL && nq_scores_is_timing (self))
    self->current->milliseconds += (guint64) (now - self->timed_until);
  self->timed_until = now;
}

static void
show_current (NqScores *self)
{
  const NqScore *best = nq_scores_get_best (self);
  NqScore score = self->current != NULL ? *self->current : (NqScore){ 0 };
  gboolean is_timed = score.ending != NQ_ENDING_VOID || score.milliseconds > 0;

  nq_take_string (&self->clock, is_timed ? nq_narrate_clock (score.milliseconds) : g_strdup ("–"));
  nq_take_string (&self->best, best != NULL ? nq_narrate_time_and_hints (best) : NULL);
  self->n_hints = score.n_hints;
  nq_notify_changes (self);
}

static void tick_cb (gpointer data);

/* Each tick falls just after a whole second of the score, so that the clock skips none. */
static void
await_tick (NqScores *self)
{
  self->tick_id =
      g_timeout_add_once (1001 - (guint) (self->current->milliseconds % 1000), tick_cb, self);
}

static void
tick_cb (gpointer data)
{
  NqScores *self = data;

  add_time (self);
  await_tick (self);
  show_current (self);
}

static void
stop_clock (NqScores *self)
{
  add_time (self);
  g_clear_handle_id (&self->tick_id, g_source_remove);
}

static void
nq_scores_finalize (GObject *object)
{
  NqScores *self = NQ_SCORES (object);

  stop_clock (self);
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->scores);
  nq_clear_properties (self);

  G_OBJECT_CLASS (nq_scores_parent_class)->finalize (object);
}

static void
nq_scores_class_init (NqScoresClass *klass)
{
  const NqProperty properties[] = {
    { "clock", G_TYPE_STRING, offsetof (NqScores, clock) },
    { "n-hints", G_TYPE_UINT64, offsetof (NqScores, n_hints) },
    { "best", G_TYPE_STRING, offsetof (NqScores, best) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_scores_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  changed_signal = g_signal_new ("changed", NQ_TYPE_SCORES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_scores_init (NqScores *self)
{
  self->scores = g_ptr_array_new_with_free_func (g_free);
  self->by_id = g_hash_table_new (hash_id, equal_ids);
}

/**
 * nq_scores_begin:
 *
 * Gives the puzzle a score, and makes it the current one. If it has been begun before, that score
 * goes on.
 */
void
nq_scores_begin (NqScores *self, NqPuzzleId id)
{
  ensure_score (self, id, NQ_ENDING_NONE);
  nq_scores_follow (self, id, FALSE);
}

/**
 * nq_scores_follow:
 * @id: of the puzzle on the board, with a size of 0 if there is none
 * @is_played: the user has it before them, unsolved
 *
 * Makes its score the current one, and runs or stops the clock. A puzzle that has no score yet
 * comes from a file without scores, and its time is not known.
 */
void
nq_scores_follow (NqScores *self, NqPuzzleId id, gboolean is_played)
{
  NqScore *score = id.size > 0 ? ensure_score (self, id, NQ_ENDING_VOID) : NULL;
  gboolean runs = is_played && score != NULL && score->ending == NQ_ENDING_NONE;
  gboolean ran = nq_scores_is_timing (self);

  if (score == self->current && runs == ran)
    return;

  stop_clock (self);
  self->current = score;
  if (runs)
    await_tick (self);

  show_current (self);
  if (ran)
    g_signal_emit (self, changed_signal, 0);
}

void
nq_scores_add_hint (NqScores *self)
{
  if (self->current == NULL || self->current->ending != NQ_ENDING_NONE)
    return;

  self->current->n_hints++;
  show_current (self);
  g_signal_emit (self, changed_signal, 0);
}

/**
 * nq_scores_end:
 *
 * Makes the current score final, unless it is so already.
 */
void
nq_scores_end (NqScores *self, NqEnding ending)
{
  if (self->current == NULL || self->current->ending != NQ_ENDING_NONE)
    return;

  stop_clock (self);
  self->current->ending = ending;
  show_current (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
nq_scores_is_timing (NqScores *self)
{
  return self->tick_id != 0;
}

/* Returns NULL without a puzzle. */
const NqScore *
nq_scores_get_current (NqScores *self)
{
  return self->current;
}

/* Hints would buy any time, so fewer of them come first. */
static gboolean
is_better (const NqScore *score, const NqScore *other)
{
  if (score->n_hints != other->n_hints)
    return score->n_hints < other->n_hints;

  return score->milliseconds < other->milliseconds;
}

/**
 * nq_scores_get_best:
 *
 * Returns: (nullable): of the solved puzzles that have the size and level of the current one
 */
const NqScore *
nq_scores_get_best (NqScores *self)
{
  const NqScore *best = NULL;

  for (guint i = 0; i < self->scores->len && self->current != NULL; i++)
    {
      const NqScore *score = self->scores->pdata[i];
      gboolean is_alike = score->id.size == self->current->id.size &&
                          score->id.difficulty == self->current->id.difficulty;

      if (is_alike && score->ending == NQ_ENDING_SOLVED &&
          (best == NULL || is_better (score, best)))
        best = score;
    }

  return best;
}

/**
 * nq_scores_copy:
 * @scores: (element-type NqScore): gets all of them, with the time up to now
 */
void
nq_scores_copy (NqScores *self, GArray *scores)
{
  add_time (self);
  for (guint i = 0; i < self->scores->len; i++)
    g_array_append_vals (scores, self->scores->pdata[i], 1);
}

/**
 * nq_scores_restore:
 * @scores: (element-type NqScore): each takes the place of one that has not got as far
 */
void
nq_scores_restore (NqScores *self, const GArray *scores)
{
  add_time (self);
  for (guint i = 0; i < scores->len; i++)
    {
      const NqScore *stored = &g_array_index (scores, NqScore, i);
      NqScore *own = ensure_score (self, stored->id, NQ_ENDING_NONE);

      if (stored->ending > own->ending)
        *own = *stored;
      else if (own->ending == NQ_ENDING_NONE)
        {
          own->milliseconds = MAX (own->milliseconds, stored->milliseconds);
          own->n_hints = MAX (own->n_hints, stored->n_hints);
        }
    }

  if (self->current != NULL && self->current->ending != NQ_ENDING_NONE)
    stop_clock (self);
  show_current (self);
}
