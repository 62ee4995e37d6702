#include "nq-huge-search.h"

typedef struct
{
  NqSearchOptions options;
  NqHugeReportFunc reported;
} Order;

typedef struct
{
  NqHugeReport report;
  NqHugeReportFunc reported;
} Message;

static Message *
message_new (const Order *order, const NqSearch *search)
{
  Message *self = g_new0 (Message, 1);

  self->report.stats = nq_search_get_stats (search);
  self->report.history = nq_search_dup_conflict_history (search);
  self->reported = order->reported;

  return self;
}

static void
message_free (gpointer data)
{
  Message *self = data;

  g_clear_pointer (&self->report.attacks, nq_attacks_unref);
  g_clear_pointer (&self->report.history, g_array_unref);
  g_free (self);
}

static gpointer
search_in_worker (NqWorker *worker, gpointer input)
{
  const Order *order = input;
  g_autoptr (NqSearch) search = nq_search_new (order->options);
  g_autoptr (NqBoard) board = NULL;
  Message *result;

  while (nq_search_advance (search, nq_search_get_slice (search)) == NQ_SEARCH_RUNNING)
    {
      if (nq_worker_is_cancelled (worker))
        return NULL;

      if (nq_worker_is_post_due (worker))
        nq_worker_post (worker, message_new (order, search));
    }

  result = message_new (order, search);
  board = nq_search_dup_board (search);
  g_clear_pointer (&search, nq_search_free);
  result->report.attacks = nq_attacks_new (board);

  return result;
}

static void
deliver_cb (gpointer owner, gconstpointer data)
{
  const Message *message = data;

  message->reported (owner, &message->report);
}

/**
 * nq_start_huge_search:
 * @reported: is called now and then, and last with the board
 *
 * Returns: (transfer full): the running job
 */
NqJob *
nq_start_huge_search (NqSearchOptions options, NqHugeReportFunc reported, gpointer owner)
{
  static const NqJobKind kind = {
    .run = search_in_worker,
    .free_input = g_free,
    .free_message = message_free,
    .posted = deliver_cb,
    .finished = deliver_cb,
  };
  Order order = { options, reported };

  return nq_job_start (&kind, g_memdup2 (&order, sizeof order), owner);
}
