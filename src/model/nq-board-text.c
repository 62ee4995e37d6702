#include "nq-board-text.h"

typedef struct
{
  NqBoard *board;
  NqFormat format;
  NqTextReadyFunc ready;
  GBytes *text;
} Order;

static void
order_free (gpointer data)
{
  Order *self = data;

  nq_board_unref (self->board);
  g_bytes_unref (self->text);
  g_free (self);
}

static gpointer
write_in_worker (NqWorker *worker, gpointer input)
{
  Order *order = input;
  NqWriter writer = { .format = order->format, .drain = nq_worker_is_wanted, .drain_data = worker };
  GString *text = g_string_new (NULL);

  nq_writer_append (&writer, order->board, text);
  order->text = g_string_free_to_bytes (text);

  return order;
}

static void
written_cb (gpointer owner, gconstpointer result)
{
  const Order *order = result;

  order->ready (owner, order->text);
}

/**
 * nq_start_writing_board:
 * @format: one that can hold @board
 *
 * Returns: (transfer full): a job that turns @board into text, which may be a hundred megabytes
 */
NqJob *
nq_start_writing_board (NqBoard *board, NqFormat format, NqTextReadyFunc ready, gpointer owner)
{
  static const NqJobKind kind = { .run = write_in_worker,
                                  .free_message = order_free,
                                  .finished = written_cb };
  Order order = { nq_board_ref (board), format, ready, NULL };

  return nq_job_start (&kind, g_memdup2 (&order, sizeof order), owner);
}
