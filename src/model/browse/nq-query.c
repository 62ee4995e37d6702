#include "nq-query.h"

#include "nq-bits.h"
#include "nq-completion.h"
#include "nq-numbering.h"

/* A quicker answer is not waited for aloud, so that paging does not flicker. */
#define PATIENCE_US (G_USEC_PER_SEC / 4)

typedef struct
{
  NqAnswer answer;
  double fraction;
} Message;

typedef struct
{
  NqQuestion question;
  NqCounter *counter;
  NqWorker *worker;
  Message state;
} Inquiry;

static void
inquiry_free (gpointer data)
{
  Inquiry *self = data;

  nq_board_replace (&self->question.selection.pins, NULL);
  nq_board_replace (&self->question.solution, NULL);
  nq_counter_unref (self->counter);
  g_ptr_array_unref (self->state.answer.solutions);
  g_free (self);
}

static gpointer
ref_board (gconstpointer board, gpointer unused)
{
  return nq_board_ref ((NqBoard *) board);
}

static Message *
dup_state (Inquiry *self)
{
  Message *message = g_memdup2 (&self->state, sizeof *message);

  message->answer.solutions = g_ptr_array_copy (self->state.answer.solutions, ref_board, NULL);

  return message;
}

static void
message_free (gpointer data)
{
  Message *self = data;

  g_ptr_array_unref (self->answer.solutions);
  g_clear_pointer (&self->answer.uses, g_array_unref);
  g_free (self);
}

static gboolean
keep_going (gpointer data)
{
  Inquiry *self = data;

  if (nq_worker_is_post_due (self->worker))
    nq_worker_post (self->worker, dup_state (self));

  return nq_worker_is_wanted (self->worker);
}

static gboolean
watched_cb (double fraction, guint64 at_least, gpointer data)
{
  ((Inquiry *) data)->state.fraction = fraction;

  return keep_going (data);
}

static gboolean
accept (Inquiry *self, double seconds)
{
  self->state.answer.declined = seconds > self->question.most_seconds;

  return !self->state.answer.declined;
}

static void
count_uses (Inquiry *self)
{
  NqSelection selection = self->question.selection;
  guint size = nq_board_get_size (selection.pins);
  g_autoptr (GPtrArray) pins = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);
  g_autofree guint *indices = g_new0 (guint, (gsize) size * size);
  g_autofree guint64 *totals = g_new0 (guint64, (gsize) size * size);
  guint32 allowed[NQ_MAX_BROWSE_SIZE];
  GArray *uses;

  nq_board_mask_rows (selection.pins, allowed);
  for (guint i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };

      if (!nq_bits_contain (allowed[square.row], square.column))
        continue;

      indices[pins->len] = i;
      g_ptr_array_add (pins, nq_board_has_queen (selection.pins, square)
                                 ? nq_board_ref (selection.pins)
                                 : nq_board_toggle_queen (selection.pins, square));
    }

  if (!accept (self, nq_counter_estimate_each (self->counter, pins, selection.distinct)) ||
      !nq_counter_count_each (self->counter, pins, selection.distinct,
                              (NqProgress){ watched_cb, self }, totals))
    return;

  uses = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint64)), size * size);
  for (guint i = 0; i < pins->len; i++)
    g_array_index (uses, guint64, indices[i]) = totals[i];
  self->state.answer.uses = uses;
}

static void
list_after (Inquiry *self, const NqBoard *solution)
{
  g_autoptr (NqListing) listing =
      nq_listing_new (self->question.selection, self->question.direction, solution);
  GPtrArray *solutions = self->state.answer.solutions;
  NqSearchState state;

  while (solutions->len < self->question.n_wanted && keep_going (self) &&
         (state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED)
    if (state == NQ_SEARCH_SOLVED)
      g_ptr_array_add (solutions, nq_listing_dup_board (listing));
}

static void
find_numbered (Inquiry *self)
{
  NqBoard *solution;

  if (!nq_find_solution (self->counter, self->question.selection, self->question.number,
                         (NqProgress){ watched_cb, self }, &solution) ||
      solution == NULL)
    return;

  g_ptr_array_add (self->state.answer.solutions, solution);
  list_after (self, solution);
}

static void
find_any (Inquiry *self)
{
  NqSelection selection = self->question.selection;
  NqEffort effort = { NQ_UNLIMITED_WORK, { watched_cb, self }, self->question.number };
  g_autoptr (NqBoard) completion = NULL;
  g_autoptr (NqBoard) solution = NULL;

  if (nq_complete (selection.pins, &effort, &completion) != NQ_OUTLOOK_COMPLETABLE)
    return;

  solution = nq_board_new (nq_board_get_size (completion), nq_board_get_queens (completion));
  g_ptr_array_add (self->state.answer.solutions, selection.distinct
                                                     ? nq_board_dup_first_of_family (solution)
                                                     : nq_board_ref (solution));
}

static gpointer
answer_in_worker (NqWorker *worker, gpointer input)
{
  Inquiry *self = input;
  const NqQuestion *question = &self->question;
  NqProgress watcher = { watched_cb, self };
  guint64 *number = &self->state.answer.number;

  self->worker = worker;
  switch (question->kind)
    {
    case NQ_ASK_TOTAL:
      if (!nq_counter_recall (self->counter, question->selection, number) &&
          accept (self, nq_selection_estimate_counting (question->selection)))
        nq_counter_count (self->counter, question->selection, watcher, number);
      break;

    case NQ_ASK_USES:
      count_uses (self);
      break;

    case NQ_ASK_NUMBER:
      if (accept (self,
                  nq_estimate_locating (self->counter, question->selection, question->solution)))
        nq_locate_solution (self->counter, question->selection, question->solution, watcher,
                            number);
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
  self->state.answer.complete = TRUE;

  return dup_state (self);
}

static void
deliver_cb (gpointer owner, gconstpointer data)
{
  NqQuery *self = owner;
  const Message *message = data;

  self->fraction = message->fraction;
  if (message->answer.complete)
    nq_query_end (self);

  self->answered (self->owner, &message->answer);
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
  static const NqJobKind kind = {
    .run = answer_in_worker,
    .free_input = inquiry_free,
    .free_message = message_free,
    .posted = deliver_cb,
    .finished = deliver_cb,
  };
  Inquiry *inquiry = g_new0 (Inquiry, 1);

  inquiry->question = question;
  inquiry->counter = nq_counter_ref (counter);
  inquiry->state.answer.solutions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);
  nq_board_ref (question.selection.pins);
  if (question.solution != NULL)
    nq_board_ref (question.solution);

  nq_query_end (self);
  *self = (NqQuery){ .began_at = g_get_monotonic_time (), .answered = answered, .owner = owner };
  self->job = nq_job_start (&kind, inquiry, self);
}

void
nq_query_end (NqQuery *self)
{
  g_clear_pointer (&self->job, nq_job_release);
}

gboolean
nq_query_is_open (const NqQuery *self)
{
  return self->job != NULL;
}

/**
 * nq_query_is_slow:
 *
 * Returns: whether it has been open for long enough to be worth a mention
 */
gboolean
nq_query_is_slow (const NqQuery *self)
{
  return self->job != NULL && g_get_monotonic_time () - self->began_at > PATIENCE_US;
}
