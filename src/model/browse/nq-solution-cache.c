/* NqSolutionCache holds a run of consecutive solutions, and moves it along with the part of the
 * list that is in view. So a list of billions takes no more memory than a short one.
 */

#include "nq-solution-cache.h"

/* Found ahead of the view on each side, so that scrolling meets no gaps. */
#define MARGIN 24

/* A view further from the run than this is reached by its number. */
#define LONGEST_WALK 600

static void fetch (NqSolutionCache *self);

static NqSlots
get_held (const NqSolutionCache *self)
{
  return (NqSlots){ self->first_slot, self->first_slot + self->solutions->len };
}

static void
take (NqSolutionCache *self, NqBoard *solution)
{
  gboolean forward = self->direction == NQ_DIRECTION_FORWARD;
  gint64 slot =
      forward ? self->fetched.first + self->n_taken : self->fetched.end - 1 - self->n_taken;

  /* A solution that does not follow on from the run starts a new one. */
  if (forward && slot != get_held (self).end)
    g_ptr_array_set_size (self->solutions, 0);
  if (!forward || self->solutions->len == 0)
    self->first_slot = slot;

  g_ptr_array_insert (self->solutions, forward ? -1 : 0, nq_board_ref (solution));
  self->n_taken++;

  if (self->solutions->len > NQ_SOLUTION_CACHE_CAPACITY)
    {
      g_ptr_array_remove_index (self->solutions, forward ? 0 : NQ_SOLUTION_CACHE_CAPACITY);
      self->first_slot += forward;
    }
}

static void
answered_cb (gpointer owner, const NqAnswer *answer)
{
  NqSolutionCache *self = owner;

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

  self->changed (self->owner);
}

static void
ask (NqSolutionCache *self, NqQuestion question, NqSlots slots)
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
fetch (NqSolutionCache *self)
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
         (NqQuestion){ NQ_ASK_NEIGHBOURS,
                       .solution = nq_solution_cache_get_solution (self, held.end - 1) },
         (NqSlots){ held.end, goal.end });
  else if (goal.first < held.first)
    ask (self,
         (NqQuestion){ NQ_ASK_NEIGHBOURS,
                       .solution = nq_solution_cache_get_solution (self, held.first),
                       .direction = NQ_DIRECTION_BACKWARD },
         (NqSlots){ goal.first, held.first });
}

/**
 * nq_solution_cache_new:
 * @counter: outlives the cache, as does @selection
 * @changed: is called when it gets more solutions
 */
NqSolutionCache *
nq_solution_cache_new (NqCounter *counter,
                       NqSelection selection,
                       NqChangedFunc changed,
                       gpointer owner)
{
  NqSolutionCache *self = g_new0 (NqSolutionCache, 1);

  *self = (NqSolutionCache){
    .counter = counter, .selection = selection, .changed = changed, .owner = owner
  };
  self->solutions = nq_board_array_new ();

  return self;
}

void
nq_solution_cache_free (NqSolutionCache *self)
{
  nq_query_end (&self->query);
  g_ptr_array_unref (self->solutions);
  g_free (self);
}

/**
 * nq_solution_cache_add:
 *
 * Makes sure that the run has @solution at @rank, and starts it anew from there if not.
 */
void
nq_solution_cache_add (NqSolutionCache *self, NqBoard *solution, NqRank rank)
{
  const NqBoard *held = nq_solution_cache_get_solution (self, rank.slot);

  if (held != NULL && self->origin == rank.origin && nq_board_equal_queens (held, solution))
    return;

  nq_query_end (&self->query);
  g_ptr_array_set_size (self->solutions, 0);
  self->total = 0;
  self->wanted = (NqSlots){ 0 };
  self->origin = rank.origin;
  self->first_slot = rank.slot;
  self->list = (NqSlots){ rank.origin == NQ_ORIGIN_FIRST ? 0 : G_MININT64,
                          rank.origin == NQ_ORIGIN_END ? 0 : G_MAXINT64 };
  g_ptr_array_add (self->solutions, nq_board_ref (solution));
}

/**
 * nq_solution_cache_allow_jumps:
 *
 * Lets the view go anywhere in a list that is numbered from its first solution.
 */
void
nq_solution_cache_allow_jumps (NqSolutionCache *self, guint64 total)
{
  g_return_if_fail (self->origin == NQ_ORIGIN_FIRST);

  self->total = total;
  self->list.end = (gint64) total;
}

/**
 * nq_solution_cache_look_at:
 * @slots: those in view, or none
 */
void
nq_solution_cache_look_at (NqSolutionCache *self, NqSlots slots)
{
  slots.end = MIN (slots.end, slots.first + NQ_SOLUTION_CACHE_CAPACITY / 2);
  if (slots.first == self->wanted.first && slots.end == self->wanted.end)
    return;

  self->wanted = slots;
  fetch (self);
}

NqBoard *
nq_solution_cache_get_solution (const NqSolutionCache *self, gint64 slot)
{
  NqSlots held = get_held (self);

  return slot >= held.first && slot < held.end
             ? g_ptr_array_index (self->solutions, slot - held.first)
             : NULL;
}

/**
 * nq_solution_cache_get_extent:
 *
 * Returns: where a view may go: the whole list if jumps are allowed, else a little past the run
 */
NqSlots
nq_solution_cache_get_extent (const NqSolutionCache *self)
{
  NqSlots held = get_held (self);

  if (self->total > 0)
    return self->list;

  return (NqSlots){ MAX (held.first - MARGIN, self->list.first),
                    MIN (held.end + MARGIN, self->list.end) };
}

gboolean
nq_solution_cache_is_beyond_list (const NqSolutionCache *self, gint64 slot)
{
  return slot < self->list.first || slot >= self->list.end;
}
