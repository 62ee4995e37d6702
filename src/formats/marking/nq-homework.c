/* Marks a program's whole output: its answers, what it claims, and the bug behind its faults. */

#include "nq-homework.h"

#include "nq-i18n.h"
#include "nq-published.h"
#include "nq-reader.h"

static void
add_answer (NqHomework *self, NqBoard *board, NqSource source)
{
  g_ptr_array_add (self->answers, nq_board_ref (board));
  g_array_append_val (self->sources, source);
}

static NqSpan
span_at (guint32 origin)
{
  return (NqSpan){ origin, origin + 1 };
}

/* A search answers with the boards that it fills, unless it prints them as well. */
static void
add_answers_of_runs (NqHomework *self, NqPacer *pacer)
{
  const NqReading *reading = self->reading;
  g_autoptr (GHashTable) known = nq_board_table_new ();
  g_autoptr (GPtrArray) full = nq_board_array_new ();
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (guint32));
  const NqRun *last = reading->runs->pdata[reading->runs->len - 1];
  guint size_in_force =
      reading->sources->len > 0 ? g_array_index (reading->sources, NqSource, 0).size_in_force : 0;

  for (guint i = 0; i < self->answers->len && nq_pacer_add (pacer, last->size); i++)
    g_hash_table_add (known, nq_board_ref (self->answers->pdata[i]));
  for (guint i = 0; i < reading->runs->len; i++)
    nq_run_list_full_boards (reading->runs->pdata[i], full, origins, pacer);

  if (reading->runs->len > 1 && reading->hints.size == 0)
    size_in_force = 0;
  for (guint i = 0; i < full->len && nq_pacer_add (pacer, last->size); i++)
    if (g_hash_table_add (known, nq_board_ref (full->pdata[i])))
      add_answer (self, full->pdata[i],
                  (NqSource){ span_at (g_array_index (origins, guint32, i)), size_in_force,
                              nq_board_get_size (full->pdata[i]) });

  /* One that fills none, and claims nothing, is marked by where it stopped. */
  if (self->answers->len == 0 && reading->claims->len == 0 && nq_size_has_solutions (last->size))
    {
      g_autoptr (NqBoard) board = nq_run_dup_board (last, last->moves->len);
      NqMove move = g_array_index (last->moves, NqMove, last->moves->len - 1);

      add_answer (self, board, (NqSource){ span_at (move.origin), size_in_force });
    }
}

static void
find_answers (NqHomework *self, NqDemand demand, NqPacer *pacer)
{
  const NqReading *reading = self->reading;
  guint n_boards = reading->boards->len;

  for (guint i = 0; i < n_boards; i++)
    if (demand == NQ_DEMAND_LAST ? i == n_boards - 1
                                 : g_array_index (reading->sources, NqSource, i).is_answer)
      add_answer (self, reading->boards->pdata[i], g_array_index (reading->sources, NqSource, i));

  if (reading->runs->len == 0 || (demand == NQ_DEMAND_LAST && n_boards > 0))
    return;

  add_answers_of_runs (self, pacer);
  if (demand == NQ_DEMAND_LAST && self->answers->len > 1)
    {
      g_array_remove_range (self->sources, 0, self->answers->len - 1);
      g_ptr_array_remove_range (self->answers, 0, self->answers->len - 1);
    }
}

static guint
find_common_size (const NqHomework *self)
{
  const GArray *claims = self->reading->claims;
  guint n_items = self->answers->len > 0 ? self->answers->len : claims->len;
  guint common = 0;

  if (n_items == 0)
    return ((NqRun *) self->reading->runs->pdata[0])->size;

  for (guint i = 0; i < n_items; i++)
    {
      guint size = self->answers->len > 0 ? g_array_index (self->sources, NqSource, i).size_in_force
                                          : g_array_index (claims, NqClaim, i).size;

      if (size == 0 && self->answers->len > 0)
        size = nq_board_get_size (self->answers->pdata[i]);
      if (i > 0 && size != common)
        return 0;
      common = size;
    }

  return common;
}

static NqGradeCounts
get_tally (const NqHomework *self, guint size, guint *n_boards)
{
  NqGradeCounts tally = { size };

  for (guint i = 0; i < self->marking->tallies->len; i++)
    if (g_array_index (self->marking->tallies, NqGradeCounts, i).size == size)
      tally = g_array_index (self->marking->tallies, NqGradeCounts, i);

  *n_boards = 0;
  for (NqGrade grade = 0; grade < NQ_N_GRADES; grade++)
    *n_boards += tally.counts[grade];

  return tally;
}

static gboolean
is_total (guint size, gboolean distinct, guint64 value)
{
  NqTotal total = nq_get_known_total (size, distinct ? NQ_SUBSET_DISTINCT : NQ_SUBSET_ALL);

  return total.state == NQ_TOTAL_UNKNOWN ? value > 0 : total.value == value;
}

/* Whether @claim gives the number of solutions that its size really has. */
gboolean
nq_homework_claims_total (const NqHomework *self, NqClaim claim)
{
  if (claim.is_denial)
    return !nq_size_has_solutions (claim.size);

  return is_total (claim.size, FALSE, claim.total) ||
         ((claim.of_distinct || self->marking->by_family) &&
          is_total (claim.size, TRUE, claim.total));
}

static gboolean
is_claim_true (const NqHomework *self, const NqClaim *claim, NqDemand demand)
{
  guint n_boards;
  guint n_good = get_tally (self, claim->size, &n_boards).counts[NQ_GRADE_GOOD];

  if (nq_homework_claims_total (self, *claim))
    return TRUE;

  /* After a board that is no solution, “no solution” only says so. */
  if (claim->is_denial)
    return n_boards > 0 && n_good == 0;

  /* Unless all were demanded, a program may count what it printed. */
  if (demand == NQ_DEMAND_ALL || n_boards == 0)
    return FALSE;

  return claim->total == n_boards || claim->total == n_good || claim->total == self->answers->len ||
         (demand == NQ_DEMAND_LAST && claim->total > 0 &&
          claim->total <= self->reading->boards->len);
}

/* Sorts the claims into true and false. A weak one that is not true is left out if there is a firm
 * claim, or if it may count steps: beside one board, a faulty one or a search. */
static void
judge_claims (NqHomework *self, NqDemand demand)
{
  gboolean may_count_steps = self->answers->len == 1 || self->reading->runs->len > 0 ||
                             self->marking->counts[NQ_GRADE_GOOD] < self->answers->len;
  gboolean has_firm_claim = FALSE;

  for (guint i = 0; i < self->reading->claims->len; i++)
    has_firm_claim |= !g_array_index (self->reading->claims, NqClaim, i).is_weak;

  for (guint i = 0; i < self->reading->claims->len; i++)
    {
      NqClaim claim = g_array_index (self->reading->claims, NqClaim, i);

      if (is_claim_true (self, &claim, demand))
        g_array_append_val (self->true_claims, claim);
      else if (!claim.is_weak || !(may_count_steps || has_firm_claim))
        g_array_append_val (self->false_claims, claim);
    }
}

/* Whether every answer is a whole board of another size than the one in force. Short lists count if
 * each solves its own size. A lone one that leaves the next row no safe square does not: a search
 * that never goes back may have stopped there. */
static gboolean
are_of_another_size (const NqHomework *self)
{
  const NqSource *sources = (NqSource *) (gpointer) self->sources->data;
  NqBoard *first = self->answers->pdata[0];

  for (guint i = 0; i < self->answers->len; i++)
    if (sources[i].own_size == 0 || sources[i].size_in_force == 0 ||
        sources[i].own_size == sources[i].size_in_force ||
        nq_board_get_queens (self->answers->pdata[i]).length != sources[i].own_size)
      return FALSE;

  return self->marking->counts[NQ_GRADE_WRONG_SIZE] == self->answers->len ||
         (self->marking->counts[NQ_GRADE_UNFINISHED] == self->answers->len &&
          sources->own_size >= 4 &&
          (self->answers->len > 1 || !nq_board_is_stuck (first, self->reading->hints.fill)));
}

/* A cause must account for the claims too: a search that is wrong may count its boards truly. */
static NqCause
find_cause (const NqHomework *self, NqProgress progress)
{
  const GPtrArray *boards = self->answers;
  gboolean has_missing = nq_homework_count_missing (self) > 0 && boards->len > 0;
  gboolean miscounts = FALSE;
  gboolean denies = FALSE;
  NqCause cause = { NQ_CAUSE_NONE };

  for (guint i = 0; i < self->false_claims->len; i++)
    {
      NqClaim claim = g_array_index (self->false_claims, NqClaim, i);

      denies |= claim.is_denial || (claim.total == 0 && boards->len == 0);
      miscounts |= claim.total != boards->len;
    }

  if (boards->len > 0 && are_of_another_size (self))
    return (NqCause){ NQ_CAUSE_WRONG_SIZE, .example = boards->pdata[0] };
  if (self->marking->counts[NQ_GRADE_GOOD] < boards->len)
    return miscounts ? cause : nq_find_cause_of_bad_boards (boards, self->marking);
  if (denies)
    return (NqCause){ NQ_CAUSE_FALSE_NO_SOLUTION };

  if (has_missing && !miscounts && boards->len == 1)
    return (NqCause){ NQ_CAUSE_FIRST_ONLY, .example = boards->pdata[0] };
  if (has_missing && !miscounts && !self->marking->by_family)
    cause = nq_find_cause_of_missing (boards, self->marking, progress);

  return miscounts ? (NqCause){ NQ_CAUSE_WRONG_TOTAL } : cause;
}

static gboolean
check_subject (const NqHomework *self, NqDemand demand, GError **error)
{
  const NqClaim *claim = (NqClaim *) (gpointer) self->reading->claims->data;
  gboolean is_bare = self->answers->len == 0 && self->reading->runs->len == 0;

  for (guint i = 0; i < self->reading->claims->len; i++)
    if (claim[i].size == 0)
      return nq_fail (
          error, NQ_ERROR_NO_SIZE, "%s",
          claim[i].is_denial
              ? _ ("The text says that there is no solution, but not for which size (--size N).")
              : _ ("The text gives a total, but not for which size (--size N)."));

  if (is_bare && self->reading->claims->len == 0)
    return nq_fail_as_no_board (error);

  return demand != NQ_DEMAND_ALL ||
         (find_common_size (self) > 0 && find_common_size (self) <= NQ_MAX_BROWSE_SIZE) ||
         nq_fail (
             error, NQ_ERROR_LIMIT,
             _ ("All solutions (--all) can be asked only of boards that are of one size, up to %u."),
             NQ_MAX_BROWSE_SIZE);
}

static gboolean
mark_answers (NqHomework *self, gboolean by_family, NqProgress progress)
{
  g_autofree guint *sizes = g_new (guint, self->answers->len);

  for (guint i = 0; i < self->answers->len; i++)
    sizes[i] = g_array_index (self->sources, NqSource, i).size_in_force;
  self->marking = nq_marking_new (self->answers, sizes, by_family, progress);

  return self->marking != NULL;
}

static void
find_wrong_step (NqHomework *self, NqPacer *pacer)
{
  for (guint i = 0; i < self->reading->runs->len && self->wrong_step.kind == NQ_WRONG_STEP_NONE;
       i++)
    {
      self->wrong_step = nq_run_find_wrong_step (self->reading->runs->pdata[i], pacer);
      self->wrong_run = i;
    }
}

/**
 * nq_homework_new:
 * @by_family: a rotation or mirror image counts as the same solution
 *
 * Returns: (transfer full) (nullable): it is not to be trusted if @progress gave up
 */
NqHomework *
nq_homework_new (NqReading *reading,
                 NqDemand demand,
                 gboolean by_family,
                 NqProgress progress,
                 GError **error)
{
  g_autoptr (NqHomework) self = g_new0 (NqHomework, 1);
  NqPacer pacer = { progress };

  self->answers = nq_board_array_new ();
  self->sources = g_array_new (FALSE, FALSE, sizeof (NqSource));
  self->true_claims = g_array_new (FALSE, FALSE, sizeof (NqClaim));
  self->false_claims = g_array_new (FALSE, FALSE, sizeof (NqClaim));
  self->reading = nq_reading_ref (reading);

  find_answers (self, demand, &pacer);
  if (!pacer.given_up && !check_subject (self, demand, error))
    return NULL;

  self->size = pacer.given_up ? 0 : find_common_size (self);
  if (pacer.given_up || !mark_answers (self, by_family, progress))
    {
      nq_fail_cancelled (error);
      return NULL;
    }

  judge_claims (self, demand);
  if (demand == NQ_DEMAND_ALL)
    nq_marking_find_missing (self->marking, self->size, progress);
  self->cause = find_cause (self, progress);
  if (!nq_homework_is_right (self))
    find_wrong_step (self, &pacer);

  return g_steal_pointer (&self);
}

void
nq_homework_free (NqHomework *self)
{
  g_clear_pointer (&self->marking, nq_marking_free);
  nq_reading_unref (self->reading);
  g_ptr_array_unref (self->answers);
  g_array_unref (self->sources);
  g_array_unref (self->true_claims);
  g_array_unref (self->false_claims);
  g_free (self);
}

/**
 * nq_homework_count_missing:
 *
 * Returns: up to one more than %NQ_MOST_MISSING_LISTED; 0 if they were not looked for
 */
guint
nq_homework_count_missing (const NqHomework *self)
{
  return self->marking->missing != NULL ? self->marking->missing->len : 0;
}

/**
 * nq_homework_has_fault:
 *
 * Returns: whether anything that it has is wrong, whatever it lacks
 */
gboolean
nq_homework_has_fault (const NqHomework *self)
{
  return self->marking->counts[NQ_GRADE_GOOD] < self->answers->len || self->false_claims->len > 0;
}

gboolean
nq_homework_is_right (const NqHomework *self)
{
  return !nq_homework_has_fault (self) && nq_homework_count_missing (self) == 0;
}

/* Whether it says that there is no solution, wrongly, and shows nothing that could tell why. */
gboolean
nq_homework_only_denies (const NqHomework *self)
{
  return self->cause.kind == NQ_CAUSE_FALSE_NO_SOLUTION && self->answers->len == 0 &&
         self->reading->runs->len == 0;
}
