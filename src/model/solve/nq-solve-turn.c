/* Your Turn: the user makes the moves of Solve's tree search, and a right one advances it. */

#include "nq-solve-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-move.h"
#include "nq-narrate-search.h"

/* Beyond this size, the first solution takes hundreds of moves. */
#define LARGEST_OFFERED_SIZE 7

static const NqSearch *
get_search (NqSolveMode *self)
{
  return nq_playback_get_search (self->playback);
}

/* Whether the search has reached a solution, or has no move left. */
static gboolean
is_at_finish (const NqSearch *search)
{
  return nq_search_get_state (search) == NQ_SEARCH_SOLVED || !nq_search_has_move (search);
}

static void
take_turn_at_backtracking (NqMode *mode)
{
  nq_solve_mode_set_method (NQ_SOLVE_MODE (mode), nq_method_backtrack.id);
  nq_solve_mode_set_your_turn (NQ_SOLVE_MODE (mode), TRUE);
}

static void
refuse_turn (NqSolveMode *self)
{
  if (self->options.size > NQ_MAX_BACKTRACK_SIZE)
    nq_solve_mode_say (
        self, g_strdup_printf (_ ("Your Turn takes sizes up to %u."), NQ_MAX_BACKTRACK_SIZE));
  else
    nq_solve_mode_offer (
        self, g_strdup (_ ("Your Turn needs a method with a tree, at a size that it takes.")),
        _ ("Use Backtracking"), take_turn_at_backtracking);
}

void
nq_solve_mode_set_your_turn (NqSolveMode *self, gboolean your_turn)
{
  nq_solve_mode_set_lesson (self, FALSE);
  if (your_turn)
    g_signal_emit_by_name (self, "screen-requested");

  nq_mode_stop (NQ_MODE (self));
  self->your_turn = your_turn && self->has_tree;
  if (your_turn && !self->has_tree)
    refuse_turn (self);
  if (!self->has_tree)
    return;

  self->turn = (NqTurn){ nq_search_count_steps (get_search (self)) };

  /* The end of a search is no exercise. */
  nq_solve_mode_explain_step (
      self, your_turn && !nq_search_has_move (get_search (self)) ? 0 : self->turn.step);
}

/* The step on show has changed, or is told anew. */
void
nq_solve_mode_follow_turn (NqSolveMode *self)
{
  guint64 step = nq_search_count_steps (get_search (self));

  self->turn.slip = (NqSlip){ NQ_SLIP_NONE };
  if (step != self->turn.step)
    self->turn = (NqTurn){ step };
}

static void
rewind_turn (NqMode *mode)
{
  nq_solve_mode_rewind (NQ_SOLVE_MODE (mode));
}

static void
try_next_size (NqMode *mode)
{
  g_signal_emit_by_name (mode, "size-requested", nq_mode_get_size (mode) + 1);
}

static void
tell_score (NqSolveMode *self)
{
  const NqSearch *search = get_search (self);
  guint size = self->options.size;
  g_autofree char *next_size = g_strdup_printf (_ ("Try Size %u"), size + 1);
  gboolean offers_size = size < MIN (LARGEST_OFFERED_SIZE, self->options.method->max_size);
  char *end;

  if (nq_mode_is_solved (NQ_MODE (self)))
    end = g_strdup (_ ("The board is solved."));
  else if (self->stats.solutions > 0)
    end = nq_narrate_last_solution (self->stats.solutions);
  else
    end = nq_narrate_search_failed (search, self->count_from_0 ? 0 : 1);

  nq_solve_mode_offer (
      self, nq_join_sentences (end, nq_narrate_score (self->turn.n_right, self->turn.n_moves)),
      offers_size ? next_size : _ ("From the Start"), offers_size ? try_next_size : rewind_turn);
}

/**
 * nq_solve_mode_tell_turn:
 *
 * Returns: %FALSE if there is no move to make or to tell of
 */
gboolean
nq_solve_mode_tell_turn (NqSolveMode *self)
{
  const NqSearch *search = get_search (self);
  NqMode *mode = NQ_MODE (self);
  char *move;

  if (self->turn.n_moves == 0 && !nq_search_has_move (search))
    return FALSE;

  if (self->turn.n_moves == 0)
    nq_solve_mode_offer (self, nq_narrate_turn (search),
                         nq_mode_is_solved (mode) ? _ ("From the Start") : NULL, rewind_turn);
  else if (is_at_finish (search))
    tell_score (self);
  else
    {
      move = nq_narrate_step (search, nq_mode_get_board (mode), nq_solve_mode_get_wording (self));
      nq_solve_mode_say (
          self, self->turn.was_right ? nq_join_sentences (g_strdup (_ ("Right.")), move) : move);
    }

  return TRUE;
}

static void
advance (NqSolveMode *self, gboolean is_users)
{
  g_autoptr (NqSearch) next = nq_search_dup_after_move (get_search (self));
  NqTurn *turn = &self->turn;

  /* After the last move, only tries that fail are left. */
  if (!nq_search_has_move (next))
    nq_search_advance (next, G_MAXUINT64);

  *turn = (NqTurn){
    .step = nq_search_count_steps (next),
    .n_moves = turn->n_moves + 1,
    .n_right = turn->n_right + (is_users && !turn->has_slipped),
    .was_right = is_users,
  };
  nq_solve_mode_explain_step (self, turn->step);
}

static gboolean
check_for_move (NqSolveMode *self)
{
  nq_mode_stop (NQ_MODE (self));
  if (nq_search_has_move (get_search (self)))
    return TRUE;

  nq_solve_mode_offer (self, g_strdup (_ ("The search has no move left.")),
                       self->step > 0 ? _ ("From the Start") : NULL, rewind_turn);

  return FALSE;
}

void
nq_solve_mode_take_move (NqSolveMode *self, NqSquare square, NqPiece piece)
{
  NqSlip slip;

  if (piece != NQ_PIECE_QUEEN)
    {
      nq_solve_mode_say (
          self,
          g_strdup (_ ("The search crosses nothing out: it places queens, and takes them back.")));
      return;
    }

  if (!check_for_move (self))
    return;

  slip = nq_search_judge_move (get_search (self), square);
  if (slip.kind == NQ_SLIP_NONE)
    {
      advance (self, TRUE);
      return;
    }

  self->turn.slip = slip;
  self->turn.has_slipped = TRUE;
  nq_solve_mode_say (self,
                     nq_narrate_slip (slip, get_search (self), nq_mode_get_board (NQ_MODE (self)),
                                      self->count_from_0 ? 0 : 1));
}

void
nq_solve_mode_show_move (NqSolveMode *self)
{
  if (check_for_move (self))
    advance (self, FALSE);
}

gboolean
nq_solve_mode_takes_moves (NqSolveMode *self)
{
  return self->takes_moves;
}

/**
 * nq_solve_mode_find_tried_node:
 *
 * Returns: whether the user has just chosen a square that the search has left behind, which is
 * @node
 */
gboolean
nq_solve_mode_find_tried_node (NqSolveMode *self, NqNodeAddress *node)
{
  NqPath path;

  if (self->turn.slip.kind != NQ_SLIP_TRIED)
    return FALSE;

  nq_search_get_path (get_search (self), &path);
  *node = nq_path_get_end (&path);
  node->places[node->depth++] =
      (guint8) nq_square_get_place (self->turn.slip.square, self->options.fill);

  return TRUE;
}
