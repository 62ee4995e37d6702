#include "nq-shelf.h"

/* Found ahead of the view on each side, so that scrolling meets no gaps. */
#define MARGIN 24

/* A view further from the run than this is reached by its number. */
#define LONGEST_WALK 300

struct _NqShelf
{
  GObject parent_instance;

  NqCounter *counter;
  NqSelection selection;
  NqOrigin origin;
  guint64 total; /* 0 unless any number is quick to reach */

  GPtrArray *solutions;
  gint64 first_slot;
  NqSlots list; /* as far as its ends are known */
  NqSlots wanted;

  NqQuery query;
  NqDirection direction;
  NqSlots fetched; /* what that query is for */
  guint n_taken;   /* of its answer */
};

G_DEFINE_FINAL_TYPE (NqShelf, nq_shelf, G_TYPE_OBJECT)

static guint changed_signal;

static void fetch (NqShelf *self);

static NqSlots
get_held (NqShelf *self)
{
  return (NqSlots){ self->first_slot, self->first_slot + self->solutions->len };
}

static void
take (NqShelf *self, NqBoard *solution)
{
  gboolean forward = self->direction == NQ_DIRECTION_FORWARD;
  gint64 slot =
      forward ? self->fetched.first + self->n_taken : self->fetched.end - 1 - self->n_taken;

  /* The first of a jump replaces the run. */
  if (forward && slot != get_held (self).end)
    g_ptr_array_set_size (self->solutions, 0);
  if (!forward || self->solutions->len == 0)
    self->first_slot = slot;

  g_ptr_array_insert (self->solutions, forward ? -1 : 0, nq_board_ref (solution));
  self->n_taken++;

  if (self->solutions->len > NQ_SHELF_CAPACITY)
    {
      g_ptr_array_remove_index (self->solutions, forward ? 0 : NQ_SHELF_CAPACITY);
      self->first_slot += forward;
    }
}

static void
answered_cb (gpointer owner, const NqAnswer *answer)
{
  NqShelf *self = owner;

  while (self->n_taken < answer->solutions->len)
    take (self, g_ptr_array_index (answer->solutions, self->n_taken));

  if (answer->complete && self->n_taken < self->fetched.end - self->fetched.first)
    {
      if (self->direction == NQ_DIRECTION_FORWARD)
        self->list.end = self->fetched.first + self->n_taken;
      else
        self->list.first = self->fetched.end - self->n_taken;
    }

  if (answer->complete)
    fetch (self);

  g_signal_emit (self, changed_signal, 0);
}

static void
ask (NqShelf *self, NqQuestion question, NqSlots slots)
{
  question.selection = self->selection;
  question.n_wanted = (guint) (slots.end - slots.first);
  self->direction = question.direction;
  self->fetched = slots;
  self->n_taken = 0;
  nq_query_ask (&self->query, self->counter, question, answered_cb, self);
}

static gboolean
is_near (NqSlots a, NqSlots b)
{
  return a.first <= b.end + LONGEST_WALK && b.first <= a.end + LONGEST_WALK;
}

static void
fetch (NqShelf *self)
{
  NqSlots held = get_held (self);
  NqSlots goal = { MAX (self->wanted.first - MARGIN, self->list.first),
                   MIN (self->wanted.end + MARGIN, self->list.end) };
  gboolean backward_first =
      self->wanted.first < held.first && goal.first < held.first && self->wanted.end <= held.end;

  if (self->solutions->len == 0 || self->wanted.first >= self->wanted.end ||
      goal.first >= goal.end || (nq_query_is_open (&self->query) && is_near (goal, self->fetched)))
    return;

  nq_query_end (&self->query);
  if (!is_near (goal, held))
    {
      if (self->total > 0)
        ask (self, (NqQuestion){ NQ_ASK_SOLUTION, .number = (guint64) goal.first + 1 }, goal);
    }
  else if (goal.end > held.end && !backward_first)
    ask (self,
         (NqQuestion){ NQ_ASK_NEIGHBOURS, .solution = nq_shelf_get_solution (self, held.end - 1) },
         (NqSlots){ held.end, goal.end });
  else if (goal.first < held.first)
    ask (self,
         (NqQuestion){ NQ_ASK_NEIGHBOURS, .solution = nq_shelf_get_solution (self, held.first),
                       .direction = NQ_DIRECTION_BACKWARD },
         (NqSlots){ goal.first, held.first });
}

static void
nq_shelf_finalize (GObject *object)
{
  NqShelf *self = NQ_SHELF (object);

  nq_query_end (&self->query);
  nq_board_replace (&self->selection.pins, NULL);
  g_ptr_array_unref (self->solutions);
  nq_counter_unref (self->counter);

  G_OBJECT_CLASS (nq_shelf_parent_class)->finalize (object);
}

static void
nq_shelf_class_init (NqShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_shelf_finalize;

  changed_signal = g_signal_new ("changed", NQ_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_shelf_init (NqShelf *self)
{
  self->solutions = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);
}

NqShelf *
nq_shelf_new (NqCounter *counter)
{
  NqShelf *self = g_object_new (NQ_TYPE_SHELF, NULL);

  self->counter = nq_counter_ref (counter);

  return self;
}

/**
 * nq_shelf_clear:
 *
 * Empties the shelf, until the next anchor. Call it when the selection changes.
 */
void
nq_shelf_clear (NqShelf *self)
{
  nq_query_end (&self->query);
  g_ptr_array_set_size (self->solutions, 0);
  self->total = 0;
  self->list = self->wanted = (NqSlots){ 0 };
  self->first_slot = 0;
}

/**
 * nq_shelf_anchor:
 *
 * Makes sure that the run has @solution at @rank, and starts it anew from there if not.
 */
void
nq_shelf_anchor (NqShelf *self, NqSelection selection, NqBoard *solution, NqRank rank)
{
  const NqBoard *held = nq_shelf_get_solution (self, rank.slot);

  if (held != NULL && self->origin == rank.origin && nq_board_equal_queens (held, solution))
    return;

  nq_shelf_clear (self);
  nq_board_replace (&self->selection.pins, selection.pins);
  self->selection.distinct = selection.distinct;
  self->origin = rank.origin;
  self->first_slot = rank.slot;
  self->list = (NqSlots){ rank.origin == NQ_ORIGIN_FIRST ? 0 : G_MININT64,
                          rank.origin == NQ_ORIGIN_END ? 0 : G_MAXINT64 };
  g_ptr_array_add (self->solutions, nq_board_ref (solution));
}

/**
 * nq_shelf_allow_jumps:
 *
 * Lets the view go anywhere in a list that is numbered from its first solution.
 */
void
nq_shelf_allow_jumps (NqShelf *self, guint64 total)
{
  g_return_if_fail (self->origin == NQ_ORIGIN_FIRST);

  self->total = total;
  self->list.end = (gint64) total;
}

/**
 * nq_shelf_look_at:
 * @slots: those in view, or none
 */
void
nq_shelf_look_at (NqShelf *self, NqSlots slots)
{
  slots.end = MIN (slots.end, slots.first + NQ_SHELF_CAPACITY / 2);
  if (slots.first == self->wanted.first && slots.end == self->wanted.end)
    return;

  self->wanted = slots;
  fetch (self);
}

/**
 * nq_shelf_stop:
 *
 * Finds no more until the view moves.
 */
void
nq_shelf_stop (NqShelf *self)
{
  nq_query_end (&self->query);
}

/**
 * nq_shelf_get_solution:
 *
 * Returns: (transfer none) (nullable): the one at @slot, if the run has it
 */
NqBoard *
nq_shelf_get_solution (NqShelf *self, gint64 slot)
{
  NqSlots held = get_held (self);

  return slot >= held.first && slot < held.end
             ? g_ptr_array_index (self->solutions, slot - held.first)
             : NULL;
}

/**
 * nq_shelf_get_extent:
 *
 * Returns: where a view may go: the whole list if jumps are allowed, else a little past the run
 */
NqSlots
nq_shelf_get_extent (NqShelf *self)
{
  NqSlots held = get_held (self);

  if (self->total > 0)
    return self->list;

  return (NqSlots){ MAX (held.first - MARGIN, self->list.first),
                    MIN (held.end + MARGIN, self->list.end) };
}

/**
 * nq_shelf_is_beyond_list:
 *
 * Returns: whether @slot is known to hold no solution
 */
gboolean
nq_shelf_is_beyond_list (NqShelf *self, gint64 slot)
{
  return slot < self->list.first || slot >= self->list.end;
}

const NqQuery *
nq_shelf_get_query (NqShelf *self)
{
  return &self->query;
}
