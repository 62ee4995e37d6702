#include "nq-ways.h"

#include "nq-completion.h"
#include "nq-counter.h"

/* A roomy board would keep every core busy for years, and nobody asked for that. */
#define LONGEST_COUNT_US (20 * G_TIME_SPAN_SECOND)
#define POST_INTERVAL_US (G_TIME_SPAN_SECOND / 5)
#define WORK_FOR_FIRST_WAY (1000 * (guint64) NQ_WORK_PER_MS)

typedef struct
{
  NqWays ways;
  NqWaysFunc counted;
} Message;

typedef struct
{
  Message message;
  NqBoard *board;
  NqWorker *worker;
  gint64 end_time;
  gint64 next_post_time;
} Tally;

static gboolean
is_wanted_cb (double fraction, guint64 n_found, gpointer worker)
{
  return nq_worker_is_wanted (worker);
}

static void
tally_free (gpointer self)
{
  nq_board_unref (((Tally *) self)->board);
  g_free (self);
}

static gboolean
watched_cb (double fraction, guint64 at_least, gpointer data)
{
  Tally *self = data;
  gint64 now = g_get_monotonic_time ();

  self->message.ways.count = MAX (self->message.ways.count, at_least);
  if (now >= self->next_post_time)
    {
      self->next_post_time = now + POST_INTERVAL_US;
      nq_worker_post (self->worker, g_memdup2 (&self->message, sizeof (Message)));
    }

  return now < self->end_time && !nq_worker_is_cancelled (self->worker);
}

/* The completion search sees a dead end, or a first way, long before the counter would. */
static gpointer
count_in_worker (NqWorker *worker, gpointer input)
{
  Tally *self = input;
  NqWays *ways = &self->message.ways;
  g_autoptr (NqCounter) counter = nq_counter_new (0);
  NqOutlook outlook =
      nq_complete (self->board, &(NqEffort){ WORK_FOR_FIRST_WAY, { is_wanted_cb, worker } }, NULL);

  self->worker = worker;
  self->end_time = g_get_monotonic_time () + LONGEST_COUNT_US;
  self->next_post_time = g_get_monotonic_time () + POST_INTERVAL_US / 4;

  ways->count = outlook == NQ_OUTLOOK_COMPLETABLE;
  ways->exact = outlook == NQ_OUTLOOK_IMPOSSIBLE ||
                nq_counter_count (counter, (NqSelection){ self->board },
                                  (NqProgress){ watched_cb, self }, &ways->count);

  return g_memdup2 (&self->message, sizeof (Message));
}

static void
deliver_cb (gpointer owner, gconstpointer data)
{
  const Message *message = data;

  message->counted (owner, message->ways);
}

/**
 * nq_start_counting_ways:
 * @board: of a size up to %NQ_MAX_BROWSE_SIZE
 * @counted: hears a rising number, and last the exact one unless that takes too long
 *
 * Returns: (transfer full): the running job
 */
NqJob *
nq_start_counting_ways (NqBoard *board, NqWaysFunc counted, gpointer owner)
{
  static const NqJobKind kind = {
    .run = count_in_worker,
    .free_input = tally_free,
    .free_message = g_free,
    .posted = deliver_cb,
    .finished = deliver_cb,
  };
  Tally tally = { .message.counted = counted, .board = nq_board_ref (board) };

  return nq_job_start (&kind, g_memdup2 (&tally, sizeof tally), owner);
}
