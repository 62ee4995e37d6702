/* NqBrowseCursor is a place in a list of solutions, and the moves from it. None waits for the
 * total: until that is known, a place may be counted from the end, or have no number at all.
 */

#include "nq-browse-cursor.h"

#include "nq-i18n.h"
#include "nq-random.h"

/* Nobody asked for a family's number, so it is counted only where that is quick. */
#define MOST_SECONDS_FOR_FAMILY 0.3

static void
ask (NqBrowseCursor *self, NqQuery *query, NqQuestion question, NqAnswerFunc answered)
{
  if (question.selection.pins == NULL)
    question.selection = self->list->selection;

  nq_query_ask (query, self->list->counter, question, answered, self);
}

static void
family_numbered_cb (gpointer owner, const NqAnswer *answer)
{
  NqBrowseCursor *self = owner;

  self->family = answer->number;
  self->list->changed (self->list->owner);
}

static void
number_family (NqBrowseCursor *self)
{
  g_autoptr (NqBoard) first = nq_board_dup_first_of_family (self->solution);

  if (self->list->selection.distinct)
    self->family = self->rank.origin == NQ_ORIGIN_FIRST ? (guint64) self->rank.slot + 1 : 0;
  else if (nq_board_is_empty (self->list->selection.pins))
    ask (self, &self->numbering,
         (NqQuestion){ NQ_ASK_NUMBER,
                       { self->list->selection.pins, TRUE },
                       first,
                       .most_seconds = MOST_SECONDS_FOR_FAMILY },
         family_numbered_cb);
}

/* A place that is counted from the end gets its number once the total is known. */
static NqRank
renumber (const NqBrowseCursor *self, NqRank rank)
{
  NqTotal total = self->list->total;

  return rank.origin == NQ_ORIGIN_END && total.state == NQ_TOTAL_COUNTED
             ? (NqRank){ NQ_ORIGIN_FIRST, rank.slot + (gint64) total.value }
             : rank;
}

static void
numbered_cb (gpointer owner, const NqAnswer *answer)
{
  NqBrowseCursor *self = owner;

  if (answer->complete && !answer->declined)
    self->rank = (NqRank){ NQ_ORIGIN_FIRST, (gint64) answer->number - 1 };
  if (answer->complete)
    number_family (self);

  self->list->changed (self->list->owner);
}

static void
arrive (NqBrowseCursor *self, NqBoard *solution, NqRank rank, double most_seconds)
{
  nq_query_end (&self->move);
  nq_query_end (&self->numbering);
  nq_board_replace (&self->solution, solution);
  self->family = 0;
  self->missed_number = 0;
  self->rank = renumber (self, rank);

  if (self->rank.origin == NQ_ORIGIN_UNKNOWN)
    ask (self, &self->numbering,
         (NqQuestion){ NQ_ASK_NUMBER, .solution = solution, .most_seconds = most_seconds },
         numbered_cb);
  else
    number_family (self);
}

/* A step that finds nothing has found an end of the list. Any other move was past the last
 * number, or shows that the list is empty. */
static void
learn_from_miss (NqBrowseCursor *self)
{
  gboolean forward = self->sought.slot > self->rank.slot;
  NqRank rank = self->rank;

  if (self->asked.kind == NQ_ASK_SOLUTION)
    self->missed_number = self->asked.number;
  else if (self->asked.solution == NULL)
    self->total = (NqTotal){ NQ_TOTAL_COUNTED, 0 };
  else
    {
      if (rank.origin == (forward ? NQ_ORIGIN_FIRST : NQ_ORIGIN_END))
        self->total =
            (NqTotal){ NQ_TOTAL_COUNTED, (guint64) (forward ? rank.slot + 1 : -rank.slot) };
      self->rank = forward ? (NqRank){ NQ_ORIGIN_END, -1 } : (NqRank){ NQ_ORIGIN_FIRST, 0 };
    }
}

static void
moved_cb (gpointer owner, const NqAnswer *answer)
{
  NqBrowseCursor *self = owner;
  gint64 n_steps = self->queued_steps;

  if (answer->complete)
    self->queued_steps = 0;

  if (answer->complete && answer->solutions->len == 0)
    learn_from_miss (self);
  else if (answer->complete)
    {
      arrive (self, g_ptr_array_index (answer->solutions, 0), self->sought, NQ_FEW_SECONDS);
      /* First the list must hear of the new place, since the queued steps look in its cache. */
      self->list->changed (self->list->owner);
      nq_browse_cursor_step (self, n_steps);
    }

  self->list->changed (self->list->owner);
}

static void
start_move (NqBrowseCursor *self, NqQuestion question, NqRank sought)
{
  /* The move is reckoned from the cursor's present slot, which a late answer would change. */
  nq_query_end (&self->numbering);
  question.n_wanted = 1;
  self->asked = question;
  self->sought = sought;
  self->queued_steps = 0;
  self->missed_number = 0;
  ask (self, &self->move, question, moved_cb);
}

/**
 * nq_browse_cursor_new:
 * @list: outlives the cursor. Its owner hears when a move has news, but not when one starts
 */
NqBrowseCursor *
nq_browse_cursor_new (const NqSolutionList *list)
{
  NqBrowseCursor *self = g_new0 (NqBrowseCursor, 1);

  self->list = list;

  return self;
}

void
nq_browse_cursor_free (NqBrowseCursor *self)
{
  nq_browse_cursor_stop (self);
  nq_board_replace (&self->solution, NULL);
  g_free (self);
}

/**
 * nq_browse_cursor_go_to_end:
 * @direction: backward for the first solution, forward for the last
 */
void
nq_browse_cursor_go_to_end (NqBrowseCursor *self, NqDirection direction)
{
  gboolean last = direction == NQ_DIRECTION_FORWARD;

  start_move (self,
              (NqQuestion){ NQ_ASK_NEIGHBOURS,
                            .direction = last ? NQ_DIRECTION_BACKWARD : NQ_DIRECTION_FORWARD },
              last ? (NqRank){ NQ_ORIGIN_END, -1 } : (NqRank){ NQ_ORIGIN_FIRST, 0 });
}

/**
 * nq_browse_cursor_step:
 *
 * Goes so many solutions on, or back, or as far as the list allows. Steps asked
 * for while a move is under way are taken after it.
 */
void
nq_browse_cursor_step (NqBrowseCursor *self, gint64 n_steps)
{
  NqDirection direction = n_steps > 0 ? NQ_DIRECTION_FORWARD : NQ_DIRECTION_BACKWARD;
  gint64 step = n_steps > 0 ? 1 : -1;

  for (; n_steps != 0 && !nq_query_is_open (&self->move); n_steps -= step)
    {
      NqRank next = { self->rank.origin, self->rank.slot + step };

      if (self->solution == NULL || nq_browse_cursor_is_at_end (self, direction))
        return;

      if (nq_solution_cache_get_solution (self->list->cache, next.slot) != NULL)
        nq_browse_cursor_go_to_slot (self, next.slot);
      else
        start_move (
            self,
            (NqQuestion){ NQ_ASK_NEIGHBOURS, .solution = self->solution, .direction = direction },
            next);
    }

  self->queued_steps += n_steps;
}

void
nq_browse_cursor_go_to_number (NqBrowseCursor *self, guint64 number)
{
  NqTotal total = self->list->total;

  if (total.state != NQ_TOTAL_UNKNOWN && number > total.value)
    self->missed_number = number;
  else if (total.state != NQ_TOTAL_UNKNOWN && number == total.value)
    nq_browse_cursor_go_to_end (self, NQ_DIRECTION_FORWARD);
  else
    start_move (self, (NqQuestion){ NQ_ASK_SOLUTION, .number = number },
                (NqRank){ NQ_ORIGIN_FIRST, (gint64) (number - 1) });
}

/**
 * nq_browse_cursor_go_to_any:
 *
 * Every solution is as likely as the next where jumps are quick. Elsewhere it is a
 * randomised completion.
 */
void
nq_browse_cursor_go_to_any (NqBrowseCursor *self)
{
  NqRandom random = { (guint64) g_random_int () << 32 | g_random_int () };
  NqTotal total = self->list->total;

  if (total.state == NQ_TOTAL_COUNTED && total.value > 0 && self->list->jumps_are_quick)
    nq_browse_cursor_go_to_number (self, 1 + nq_random_next (&random) % total.value);
  else
    start_move (self, (NqQuestion){ NQ_ASK_ANY, .number = random.state },
                (NqRank){ NQ_ORIGIN_UNKNOWN });
}

/**
 * nq_browse_cursor_go_to_solution:
 * @solution: one of the list
 * @number: 0 if unknown
 * @most_seconds: how long one core may count for its number
 */
void
nq_browse_cursor_go_to_solution (NqBrowseCursor *self,
                                 NqBoard *solution,
                                 guint64 number,
                                 double most_seconds)
{
  arrive (self, solution,
          number > 0 ? (NqRank){ NQ_ORIGIN_FIRST, (gint64) number - 1 }
                     : (NqRank){ NQ_ORIGIN_UNKNOWN },
          most_seconds);
}

/**
 * nq_browse_cursor_go_to_slot:
 * @slot: one that the cache has
 */
void
nq_browse_cursor_go_to_slot (NqBrowseCursor *self, gint64 slot)
{
  arrive (self, nq_solution_cache_get_solution (self->list->cache, slot),
          (NqRank){ self->rank.origin, slot }, NQ_FEW_SECONDS);
}

void
nq_browse_cursor_follow_total (NqBrowseCursor *self)
{
  if (self->rank.origin == NQ_ORIGIN_END)
    self->sought = renumber (self, self->sought);
  self->rank = renumber (self, self->rank);
}

void
nq_browse_cursor_stop (NqBrowseCursor *self)
{
  nq_query_end (&self->move);
  nq_query_end (&self->numbering);
  self->queued_steps = 0;
}

gboolean
nq_browse_cursor_is_at_end (const NqBrowseCursor *self, NqDirection direction)
{
  NqTotal total = self->list->total;
  NqRank rank = self->rank;

  if (direction == NQ_DIRECTION_BACKWARD)
    return rank.origin == NQ_ORIGIN_FIRST && rank.slot == 0;

  if (rank.origin == NQ_ORIGIN_FIRST)
    return total.state == NQ_TOTAL_COUNTED && (guint64) rank.slot + 1 == total.value;

  return rank.origin == NQ_ORIGIN_END && rank.slot == -1;
}

/**
 * nq_browse_cursor_narrate:
 * @image: of its solution, which is on screen
 *
 * Returns: (transfer full): where it stands, or what it is looking for
 */
char *
nq_browse_cursor_narrate (const NqBrowseCursor *self, NqSymmetry image)
{
  NqTotal total = self->list->total;
  char *rank;
  char *remark;

  if (self->missed_number > 0)
    return nq_narrate_past_last (self->missed_number, total);

  if (self->solution == NULL || nq_query_is_slow (&self->move))
    return nq_narrate_seek (nq_query_is_open (&self->move));

  if (self->rank.origin == NQ_ORIGIN_UNKNOWN && nq_query_is_open (&self->numbering))
    return g_strdup (_ ("Looking for the number of this solution…"));

  rank = nq_narrate_rank (self->rank, total, self->list->selection);
  remark = image != NQ_SYMMETRY_IDENTITY
               ? nq_narrate_image (image)
               : nq_narrate_symmetry (self->solution, self->list->selection);

  return remark != NULL ? nq_join_sentences (rank, remark) : rank;
}
