#include "nq-puzzle-job.h"

typedef struct
{
  NqPuzzleId id;
  NqPuzzleFunc made;
  NqBoard *puzzle;
} Order;

static void
order_free (gpointer data)
{
  Order *self = data;

  g_clear_pointer (&self->puzzle, nq_board_unref);
  g_free (self);
}

static gpointer
make_in_worker (NqWorker *worker, gpointer input)
{
  Order *self = input;

  self->puzzle = nq_puzzle_new (self->id, NQ_NO_PROGRESS);

  return self;
}

static void
made_cb (gpointer owner, gconstpointer result)
{
  const Order *self = result;

  self->made (owner, self->id, self->puzzle);
}

NqJob *
nq_start_making_puzzle (NqPuzzleId id, NqPuzzleFunc made, gpointer owner)
{
  static const NqJobKind kind = { .run = make_in_worker,
                                  .free_message = order_free,
                                  .finished = made_cb };

  return nq_job_start (&kind, g_memdup2 (&(Order){ id, made }, sizeof (Order)), owner);
}
