/* Answers each kind of question about a selection of solutions, in a job. The totals, the cache
 * and the cursor all count and search through this.
 */

#include "nq-query.h"

#include "nq-completion.h"
#include "nq-counter.h"
#include "nq-square-uses.h"

/* A quicker answer is never shown as work in progress, so that paging does not flicker. */
#define SLOW_AFTER_US (G_USEC_PER_SEC / 4)

typedef struct
{
  NqQuestion question;
  NqCounter *counter;
  NqWorker *worker;

  NqAnswer answer;
} QueryTask;

static void
task_clear (gpointer data)
{
  QueryTask *self = data;

  nq_board_replace (&self->question.selection.pins, NULL);
  nq_board_replace (&self->question.solution, NULL);
  nq_counter_unref (self->counter);
  g_ptr_array_unref (self->answer.solutions);
  g_clear_pointer (&self->answer.uses, g_array_unref);
}

static gpointer
ref_board (gconstpointer board, gpointer unused)
{
  return nq_board_ref ((NqBoard *) board);
}

/* Posts the solutions that have been found so far. */
static gboolean
keep_listing (QueryTask *self)
{
  if (nq_worker_is_post_due (self->worker))
    nq_worker_post (self->worker, g_ptr_array_copy (self->answer.solutions, ref_board, NULL));

  return !nq_worker_is_cancelled (self->worker);
}

static gboolean
accept (QueryTask *self, double seconds)
{
  self->answer.seconds = seconds;
  self->answer.declined = seconds > self->question.most_seconds;

  return !self->answer.declined;
}

static void
count_uses (QueryTask *self)
{
  g_autoptr (NqUsesPlan) plan = nq_uses_plan_new (self->counter, self->question.selection);

  if (accept (self, plan->seconds))
    self->answer.uses = nq_count_uses (plan, nq_worker_get_progress (self->worker));
}

static void
find_number (QueryTask *self, const NqBoard *solution, guint64 *number)
{
  NqSelection selection = self->question.selection;

  if (accept (self, nq_estimate_locating (self->counter, selection, solution)))
    nq_locate_solution (self->counter, selection, solution, nq_worker_get_progress (self->worker),
                        number);
}

static void
number_images (QueryTask *self)
{
  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (NqBoard) image = nq_board_transform (self->question.solution, symmetry);

      find_number (self, image, &self->answer.image_numbers[symmetry]);
    }
}

static void
list_after (QueryTask *self, const NqBoard *solution)
{
  g_autoptr (NqListing) listing =
      nq_listing_new (self->question.selection, self->question.direction, solution);
  GPtrArray *solutions = self->answer.solutions;
  NqSearchState state;

  while (solutions->len < self->question.n_wanted && keep_listing (self) &&
         (state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED)
    if (state == NQ_SEARCH_SOLVED)
      g_ptr_array_add (solutions, nq_listing_dup_board (listing));
}

static void
find_numbered (QueryTask *self)
{
  NqBoard *solution;

  if (!nq_find_solution (self->counter, self->question.selection, self->question.number,
                         nq_worker_get_progress (self->worker), &solution) ||
      solution == NULL)
    return;

  g_ptr_array_add (self->answer.solutions, solution);
  list_after (self, solution);
}

static void
find_any (QueryTask *self)
{
  NqSelection selection = self->question.selection;
  NqEffort effort = { NQ_UNLIMITED_WORK, nq_worker_get_progress (self->worker),
                      self->question.number };
  g_autoptr (NqBoard) completion = NULL;
  g_autoptr (NqBoard) solution = NULL;

  if (nq_complete (selection.pins, &effort, &completion) != NQ_OUTLOOK_COMPLETABLE)
    return;

  /* Few solutions are symmetric, so it takes the next one that is, or else the first. */
  if (selection.symmetric)
    {
      list_after (self, completion);
      if (self->answer.solutions->len == 0)
        list_after (self, NULL);
      return;
    }

  solution = nq_board_new (nq_board_get_size (completion), nq_board_get_queens (completion));
  g_ptr_array_add (self->answer.solutions, selection.distinct
                                               ? nq_board_dup_first_of_family (solution)
                                               : nq_board_ref (solution));
}

static void
answer_in_worker (NqWorker *worker, gpointer data)
{
  QueryTask *self = data;
  const NqQuestion *question = &self->question;
  NqProgress progress = nq_worker_get_progress (worker);
  guint64 *number = &self->answer.number;

  self->worker = worker;
  switch (question->kind)
    {
    case NQ_ASK_TOTAL:
      if (!nq_counter_recall (self->counter, question->selection, number) &&
          accept (self, nq_selection_estimate_counting (question->selection)))
        nq_counter_count (self->counter, question->selection, progress, number);
      break;

    case NQ_ASK_USES:
      count_uses (self);
      break;

    case NQ_ASK_NUMBER:
      find_number (self, question->solution, number);
      break;

    case NQ_ASK_IMAGE_NUMBERS:
      number_images (self);
      break;

    case NQ_ASK_SOLUTION:
      find_numbered (self);
      break;

    case NQ_ASK_NEIGHBOURS:
      list_after (self, question->solution);
      break;

    case NQ_ASK_ANY:
      find_any (self);
      break;
    }

  /* What was cut short by a cancellation is never delivered. */
  self->answer.complete = TRUE;
}

static void
finished_cb (gpointer data, gpointer task)
{
  NqQuery *self = data;

  self->answered (self->owner, &((QueryTask *) task)->answer);
}

static void
posted_cb (gpointer data, gconstpointer solutions)
{
  NqQuery *self = data;

  self->answered (self->owner, &(NqAnswer){ .solutions = (GPtrArray *) solutions });
}

static void
advanced_cb (gpointer self, double fraction, guint64 n_found)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();

  ((NqQuery *) self)->fraction = fraction;
  posted_cb (self, none);
}

/**
 * nq_query_ask:
 * @question: its boards are borrowed
 * @answered: hears how the work stands about thirty times a second, and last the answer
 *
 * Asks @question in place of any that is open.
 */
void
nq_query_ask (NqQuery *self,
              NqCounter *counter,
              NqQuestion question,
              NqAnswerFunc answered,
              gpointer owner)
{
  static const NqTaskKind kind = { sizeof (QueryTask), answer_in_worker, task_clear,
                                   (GDestroyNotify) g_ptr_array_unref };
  QueryTask task = { question, nq_counter_ref (counter) };

  task.answer.solutions = nq_board_array_new ();
  nq_board_ref (question.selection.pins);
  if (question.solution != NULL)
    nq_board_ref (question.solution);

  nq_query_end (self);
  *self = (NqQuery){ .began_at = g_get_monotonic_time (), .answered = answered, .owner = owner };
  nq_job_start (&self->job, &kind, &task,
                (NqJobListener){ self, finished_cb, posted_cb, advanced_cb });
}

void
nq_query_end (NqQuery *self)
{
  nq_job_cancel (&self->job);
}

gboolean
nq_query_is_open (const NqQuery *self)
{
  return self->job != NULL;
}

gboolean
nq_query_is_slow (const NqQuery *self)
{
  return self->job != NULL && g_get_monotonic_time () - self->began_at > SLOW_AFTER_US;
}
