/* NqPlayMode has queens and crosses that are placed by hand, anywhere, with hints and puzzles.
 * Each size keeps its own game. It emits `moved` whenever one of those changes.
 */

#include "nq-play-mode.h"

#include "nq-held-queen.h"
#include "nq-hint-finder.h"
#include "nq-history.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-puzzle-id.h"
#include "nq-puzzle-task.h"
#include "nq-ways.h"

struct _NqPlayMode
{
  NqMode parent_instance;

  NqHistory *games[NQ_MAX_PLAY_SIZE + 1]; /* by size */

  /* All of these are about the position on screen, and end with it. */
  NqHintFinder hint_finder;
  NqHintLevel hint_level;
  gboolean hint_shown;
  gboolean finishing; /* the hint was asked for in order to finish the board */
  gboolean checked;
  gboolean shows_fault; /* the board is a fault of a text, even if it is a solution */
  NqHeldQueen held;
  gboolean in_run; /* the last move was a cross, and more may join it */
  NqSquare run_start;
  NqDifficulty offered_difficulty;
  NqJob *ways_job;
  NqJob *puzzle_job;

  /* Properties */
  NqFound *found;
  gboolean crosses_out;
  gboolean show_attacks;
  gboolean shade_attacked;
  gboolean count_ways;
  NqDifficulty difficulty;
  guint n_queens;
  guint64 n_pairs;
  guint64 n_ways;
  gboolean ways_exact;
  gboolean attacks_shown;
  char *title;
  char *puzzle_id; /* NULL without a puzzle */
  gboolean can_clear;
  gboolean can_undo;
  gboolean can_redo;
  gboolean can_finish;
};

static GType nq_difficulty_get_type (void);
G_DEFINE_ENUM_TYPE (NqDifficulty,
                    nq_difficulty,
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_TRICKY, "tricky"),
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_HARD, "hard"))

G_DEFINE_FINAL_TYPE (NqPlayMode, nq_play_mode, NQ_TYPE_MODE)

static guint moved_signal;

/* Returns NULL while the mode is not usable. */
static NqHistory *
get_game (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);

  return nq_mode_is_usable (mode) ? self->games[nq_mode_get_size (mode)] : NULL;
}

static gboolean
shows_attacks (NqPlayMode *self)
{
  return self->checked || self->show_attacks;
}

static void
end_jobs (NqPlayMode *self)
{
  nq_job_cancel (&self->ways_job);
  nq_job_cancel (&self->puzzle_job);
  if (self->hint_finder.job != NULL)
    nq_hint_finder_forget (&self->hint_finder);
}

static void
ways_found_cb (gpointer self, double fraction, guint64 n_found)
{
  g_object_set (self, "n-ways", n_found, "ways-exact", FALSE, NULL);
}

static void
ways_counted_cb (gpointer self, gpointer data)
{
  const NqWaysTask *task = data;

  g_object_set (self, "n-ways", task->count, "ways-exact", task->exact, NULL);
}

static void
count_ways (gpointer mode)
{
  NqPlayMode *self = mode;

  nq_job_cancel (&self->ways_job);
  ways_found_cb (self, 0, 0);

  if (self->count_ways && nq_mode_is_active (mode) && nq_mode_get_size (mode) <= NQ_MAX_BROWSE_SIZE)
    nq_job_start (&self->ways_job, &nq_ways_task,
                  &(NqWaysTask){ nq_board_ref (nq_mode_get_board (mode)) },
                  (NqJobListener){ self, ways_counted_cb, .advanced = ways_found_cb });
}

/* A sentence must follow. */
static void
show_current_turn (NqPlayMode *self)
{
  g_autoptr (NqBoard) board = nq_history_dup_board (get_game (self));

  end_jobs (self);
  nq_hint_finder_forget (&self->hint_finder);
  self->hint_shown = FALSE;
  self->checked = FALSE;
  self->shows_fault = FALSE;
  self->in_run = FALSE;
  nq_held_queen_clear (&self->held);
  nq_mode_set_board (NQ_MODE (self), board);
  count_ways (self);
}

static void
open_puzzle_of (NqPlayMode *self, NqDifficulty difficulty)
{
  nq_play_mode_open_puzzle (
      self, (NqPuzzleId){ nq_mode_get_size (NQ_MODE (self)), difficulty, nq_pick_short_seed () });
}

static void
open_next_puzzle (NqMode *mode)
{
  open_puzzle_of (NQ_PLAY_MODE (mode), nq_play_mode_get_puzzle (NQ_PLAY_MODE (mode)).difficulty);
}

/* Takes @sentence. A solved puzzle leads on to the next. */
static void
say (NqPlayMode *self, char *sentence)
{
  gboolean done = nq_play_mode_get_puzzle (self).size > 0 && nq_mode_is_solved (NQ_MODE (self));

  self->hint_shown = FALSE;
  nq_mode_offer (NQ_MODE (self), sentence, done ? _ ("Next Puzzle") : NULL, open_next_puzzle);
}

static void
say_position (NqPlayMode *self)
{
  say (self, nq_narrate_position (nq_mode_get_attacks (NQ_MODE (self)), shows_attacks (self)));
}

/* Whoever asks again wants to hear the answer again, though it is the same. */
static void
repeat_sentence (NqPlayMode *self)
{
  g_object_notify (G_OBJECT (self), "sentence");
}

/* Help counts until the last queen that could have come from it is off the board. */
static void
move_to (NqPlayMode *self, NqBoard *board, NqPuzzleId puzzle, gboolean helped)
{
  helped &= nq_board_get_queens (board).length >
            (puzzle.size > 0 ? nq_board_get_givens (board).length : 0);
  nq_history_push (get_game (self), board, puzzle, helped);
  show_current_turn (self);
  g_signal_emit (self, moved_signal, 0);
}

static void
play (NqPlayMode *self, NqBoard *board)
{
  move_to (self, board, nq_play_mode_get_puzzle (self), nq_history_is_helped (get_game (self)));
}

/* Takes @sentence, which gives way to a verdict if the user has just solved the board unaided. */
static void
say_move (NqPlayMode *self, char *sentence)
{
  if (nq_mode_is_solved (NQ_MODE (self)) && !nq_history_is_helped (get_game (self)))
    {
      g_free (sentence);
      sentence = nq_found_add (self->found, nq_mode_get_board (NQ_MODE (self)));
      g_signal_emit (self, moved_signal, 0);
    }

  say (self, sentence);
}

static void
go_to_turn (NqPlayMode *self, void (*step) (NqHistory *game))
{
  step (get_game (self));
  show_current_turn (self);
  g_signal_emit (self, moved_signal, 0);
  say_position (self);
}

static void
nq_play_mode_activate_square (NqMode *mode, NqSquare square, NqPiece piece)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);
  const NqBoard *before = nq_mode_get_board (mode);
  g_autoptr (NqBoard) board = NULL;

  self->in_run = FALSE;
  if (nq_board_has_given (before, square))
    {
      say (self, nq_narrate_locked (square));
      return;
    }

  board = piece == NQ_PIECE_QUEEN ? nq_board_toggle_queen (before, square)
                                  : nq_board_toggle_cross (before, square);
  play (self, board);
  self->in_run = piece == NQ_PIECE_CROSS;
  self->run_start = square;

  if (piece == NQ_PIECE_QUEEN)
    say_move (self, nq_narrate_move (nq_mode_get_attacks (mode), square, shows_attacks (self)));
  else
    say (self, nq_narrate_cross (board, square));
}

/* A run does to each square what it did to its first, passes over queens, and is one turn. */
static void
extend_run (NqPlayMode *self, NqSquare square)
{
  const NqBoard *before = nq_mode_get_board (NQ_MODE (self));
  g_autoptr (NqBoard) board = NULL;

  if (nq_board_has_queen (before, square))
    return;
  if (!self->in_run)
    nq_play_mode_activate_square (NQ_MODE (self), square, NQ_PIECE_CROSS);
  else if (nq_board_has_cross (before, square) != nq_board_has_cross (before, self->run_start))
    {
      board = nq_board_toggle_cross (before, square);
      nq_history_undo (get_game (self));
      play (self, board);
      self->in_run = TRUE;
      say (self, nq_narrate_cross (board, square));
    }
}

static gboolean
pick_up (NqPlayMode *self, NqSquare square)
{
  const NqBoard *board = nq_mode_get_board (NQ_MODE (self));

  if (nq_board_has_given (board, square))
    say (self, nq_narrate_locked (square));
  else if (nq_board_has_queen (board, square))
    {
      end_jobs (self);
      self->held.from = square;
      nq_held_queen_carry (&self->held, board, &square);
      say (self, g_strdup_printf (_ ("Holding the queen from row %u, column %u."), square.row + 1,
                                  square.column + 1));
    }

  return self->held.attacks != NULL;
}

static void
let_go (NqPlayMode *self, gboolean drops)
{
  g_autoptr (NqBoard) board = nq_board_ref (nq_attacks_get_board (self->held.attacks));
  char *sentence;

  if (!drops || nq_board_equal_queens (board, nq_mode_get_board (NQ_MODE (self))))
    {
      show_current_turn (self);
      say_position (self);
      return;
    }

  sentence = nq_held_queen_narrate_drop (&self->held, self->show_attacks);
  play (self, board);
  say_move (self, sentence);
}

static gboolean
nq_play_mode_drag (NqMode *mode, NqDrag drag, const NqSquare *square)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);

  if (drag == NQ_DRAG_PICK_UP)
    return pick_up (self, *square);

  self->in_run &= drag == NQ_DRAG_CROSS_MORE;
  if (drag == NQ_DRAG_CROSS_MORE)
    extend_run (self, *square);
  else if (self->held.attacks == NULL)
    return FALSE;
  else if (drag == NQ_DRAG_CARRY)
    {
      nq_held_queen_carry (&self->held, nq_mode_get_board (mode), square);
      nq_mode_update (self);
    }
  else
    let_go (self, drag == NQ_DRAG_DROP);

  return TRUE;
}

/* A board that a hint completes was not found by the user. */
static void
follow_hint (NqMode *mode)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);
  NqAdvice advice = self->hint_finder.hint->advice;
  NqSquare square = self->hint_finder.hint->square;
  g_autoptr (NqBoard) board = nq_board_toggle_queen (nq_mode_get_board (mode), square);

  if (advice == NQ_ADVICE_CROSS_OUT || advice == NQ_ADVICE_TAKE_BACK_CROSS)
    nq_play_mode_activate_square (mode, square, NQ_PIECE_CROSS);
  else if (!nq_board_is_solution (board))
    nq_play_mode_activate_square (mode, square, NQ_PIECE_QUEEN);
  else
    {
      move_to (self, board, nq_play_mode_get_puzzle (self), TRUE);
      say_position (self);
    }
}

static void
tell_hint (NqPlayMode *self, NqHintLevel level)
{
  NqMode *mode = NQ_MODE (self);
  const NqHint *hint = self->hint_finder.hint;
  gboolean placing = hint->advice == NQ_ADVICE_PLACE;
  char *sentence;

  /* A reason is told whole. A take-back has no line to look at, and an undecided position nothing
   * else to tell. */
  if (hint->advice == NQ_ADVICE_NONE)
    level = NQ_HINT_OUTLOOK;
  else if (hint->reason.rule != NQ_RULE_NONE ||
           (!placing && (level == NQ_HINT_LINE || hint->outlook == NQ_OUTLOOK_UNDECIDED)))
    level = NQ_HINT_SQUARE;

  self->hint_level = level;
  self->hint_shown = TRUE;
  sentence = nq_narrate_hint (hint, level, nq_mode_get_board (mode));
  if (level == NQ_HINT_SQUARE)
    nq_mode_offer (mode, sentence,
                   placing                               ? _ ("Place It")
                   : hint->advice == NQ_ADVICE_CROSS_OUT ? _ ("Cross It Out")
                                                         : _ ("Take It Back"),
                   follow_hint);
  else
    nq_mode_say (mode, sentence);
}

static void
hint_found_cb (gpointer owner)
{
  NqPlayMode *self = owner;
  const NqHint *hint = self->hint_finder.hint;
  const NqBoard *before = nq_mode_get_board (owner);
  g_autoptr (NqBoard) board = NULL;

  if (!self->finishing || hint->outlook != NQ_OUTLOOK_COMPLETABLE)
    {
      tell_hint (self, NQ_HINT_OUTLOOK);
      return;
    }

  board = nq_board_new_full (nq_board_get_size (before), nq_board_get_queens (hint->goal),
                             nq_board_get_givens (before), nq_board_get_crosses (before), NULL);
  move_to (self, board, nq_play_mode_get_puzzle (self), TRUE);
  say_position (self);
}

static void
hint_slow_cb (gpointer mode)
{
  nq_mode_say (mode, g_strdup (_ ("Looking for a way to finish…")));
}

static void
ask_for_hint (NqPlayMode *self, gboolean finishing)
{
  self->finishing = finishing;
  if (self->hint_finder.hint != NULL)
    {
      hint_found_cb (self);
      return;
    }

  nq_hint_finder_ask (&self->hint_finder, nq_mode_get_board (NQ_MODE (self)));
  nq_mode_update (self);
}

static void
open_offered_puzzle (NqMode *mode)
{
  open_puzzle_of (NQ_PLAY_MODE (mode), NQ_PLAY_MODE (mode)->offered_difficulty);
}

static void
puzzle_made_cb (gpointer mode, gpointer data)
{
  NqPlayMode *self = mode;
  const NqPuzzleTask *task = data;

  if (task->puzzle != NULL)
    {
      move_to (self, task->puzzle, task->id, FALSE);
      say (self, nq_narrate_new_puzzle (task->puzzle));
      return;
    }

  self->hint_shown = FALSE;
  self->offered_difficulty = task->other;
  nq_mode_offer (mode, nq_narrate_no_puzzle (task->id),
                 task->has_other ? nq_name_new_puzzle (task->other) : NULL, open_offered_puzzle);
}

static void
show_attacks_changed_cb (gpointer mode)
{
  NQ_PLAY_MODE (mode)->checked = FALSE;
  if (nq_mode_is_active (mode))
    say_position (mode);
}

static char *
nq_play_mode_narrate_limit (void)
{
  return g_strdup_printf (_ ("Play takes sizes up to %u."), NQ_MAX_PLAY_SIZE);
}

static void
nq_play_mode_open (NqMode *mode, gboolean resized)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);

  if (get_game (self) == NULL)
    self->games[nq_mode_get_size (mode)] = nq_history_new (nq_mode_get_size (mode));

  if (resized)
    nq_found_set_size (self->found, nq_mode_get_size (mode));

  show_current_turn (self);
  say_position (self);
}

static gboolean
nq_play_mode_is_busy (NqMode *mode)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);

  return self->hint_finder.job != NULL || self->puzzle_job != NULL;
}

static void
nq_play_mode_stop (NqMode *mode)
{
  gboolean was_busy = nq_play_mode_is_busy (mode) || NQ_PLAY_MODE (mode)->held.attacks != NULL;

  end_jobs (NQ_PLAY_MODE (mode));
  nq_held_queen_clear (&NQ_PLAY_MODE (mode)->held);
  if (was_busy)
    say_position (NQ_PLAY_MODE (mode));
}

static void
nq_play_mode_update_properties (NqMode *mode)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);
  const NqBoard *board = nq_mode_get_board (mode);
  NqScene scene = nq_mode_get_scene (mode);
  gboolean active = nq_mode_is_active (mode);
  NqPuzzleId puzzle = nq_play_mode_get_puzzle (self);
  g_autofree char *puzzle_id = puzzle.size > 0 ? nq_puzzle_id_to_text (puzzle) : NULL;

  g_object_set (self, "solved", scene.celebrates, NULL);
  g_object_set (self, "n-queens", nq_board_get_queens (nq_attacks_get_board (scene.attacks)).length,
                NULL);
  g_object_set (self, "n-pairs", nq_attacks_count_pairs (scene.attacks), NULL);
  g_object_set (self, "attacks-shown", !scene.hides_attacks, NULL);
  g_object_set (self, "puzzle-id", puzzle_id, "title",
                puzzle.size > 0 ? nq_name_puzzle (puzzle.difficulty) : _ ("Free play"), NULL);
  g_object_set (self, "can-clear", active && !nq_board_is_empty (board), NULL);
  g_object_set (self, "can-undo", active && nq_history_can_undo (get_game (self)), NULL);
  g_object_set (self, "can-redo", active && nq_history_can_redo (get_game (self)), NULL);
  g_object_set (self, "can-finish", active && !nq_mode_is_solved (mode), NULL);
}

static const NqDocumentKind *
nq_play_mode_get_document_kind (NqMode *mode, guint index)
{
  return index == 0 && nq_mode_get_size (mode) <= NQ_MAX_PUZZLE_SIZE ? &nq_worksheet_kind : NULL;
}

static void
nq_play_mode_add_to_scene (NqMode *mode, NqScene *scene)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);

  scene->hides_attacks = !shows_attacks (self);
  scene->shades_attacked = self->shade_attacked;
  scene->crosses_out = self->crosses_out;
  scene->holding = self->held.attacks != NULL;
  scene->attacks = scene->holding ? self->held.attacks : scene->attacks;
  scene->held = scene->holding && self->held.on_board ? &self->held.to : NULL;
  scene->celebrates = nq_mode_is_solved (mode) && !scene->holding && !self->shows_fault;
  scene->hint = self->hint_shown ? self->hint_finder.hint : NULL;
  scene->hint_level = self->hint_level;
}

static void
nq_play_mode_finalize (GObject *object)
{
  NqPlayMode *self = NQ_PLAY_MODE (object);

  end_jobs (self);
  nq_held_queen_clear (&self->held);
  nq_hint_finder_clear (&self->hint_finder);
  for (gsize size = 0; size < G_N_ELEMENTS (self->games); size++)
    g_clear_pointer (&self->games[size], nq_history_free);

  G_OBJECT_CLASS (nq_play_mode_parent_class)->finalize (object);
}

static void
nq_play_mode_class_init (NqPlayModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);
  const NqProperty properties[] = {
    { "show-attacks", G_TYPE_BOOLEAN, offsetof (NqPlayMode, show_attacks), show_attacks_changed_cb,
      .is_option = TRUE },
    { "shade-attacked", G_TYPE_BOOLEAN, offsetof (NqPlayMode, shade_attacked), nq_mode_update,
      .is_option = TRUE },
    { "count-ways", G_TYPE_BOOLEAN, offsetof (NqPlayMode, count_ways), count_ways,
      .is_option = TRUE },
    { "difficulty", nq_difficulty_get_type (), offsetof (NqPlayMode, difficulty),
      .is_option = TRUE },
    { "crosses-out", G_TYPE_BOOLEAN, offsetof (NqPlayMode, crosses_out), nq_mode_update,
      .is_option = TRUE },
    { "found", NQ_TYPE_FOUND, offsetof (NqPlayMode, found) },
    { "title", G_TYPE_STRING, offsetof (NqPlayMode, title) },
    { "n-queens", G_TYPE_UINT, offsetof (NqPlayMode, n_queens) },
    { "n-pairs", G_TYPE_UINT64, offsetof (NqPlayMode, n_pairs) },
    { "n-ways", G_TYPE_UINT64, offsetof (NqPlayMode, n_ways) },
    { "ways-exact", G_TYPE_BOOLEAN, offsetof (NqPlayMode, ways_exact) },
    { "attacks-shown", G_TYPE_BOOLEAN, offsetof (NqPlayMode, attacks_shown) },
    { "puzzle-id", G_TYPE_STRING, offsetof (NqPlayMode, puzzle_id) },
    { "can-clear", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_clear) },
    { "can-undo", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_undo) },
    { "can-redo", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_redo) },
    { "can-finish", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_finish) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_play_mode_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  mode_class->max_size = NQ_MAX_PLAY_SIZE;
  mode_class->takes_pieces = TRUE;
  mode_class->narrate_limit = nq_play_mode_narrate_limit;
  mode_class->open = nq_play_mode_open;
  mode_class->stop = nq_play_mode_stop;
  mode_class->is_busy = nq_play_mode_is_busy;
  mode_class->activate_square = nq_play_mode_activate_square;
  mode_class->drag = nq_play_mode_drag;
  mode_class->update_properties = nq_play_mode_update_properties;
  mode_class->add_to_scene = nq_play_mode_add_to_scene;
  mode_class->get_document_kind = nq_play_mode_get_document_kind;

  moved_signal = g_signal_new ("moved", NQ_TYPE_PLAY_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
nq_play_mode_init (NqPlayMode *self)
{
  self->hint_finder = (NqHintFinder){ hint_found_cb, hint_slow_cb, self };
  self->found = g_object_new (NQ_TYPE_FOUND, NULL);
  self->show_attacks = TRUE;
}

NqFound *
nq_play_mode_get_found (NqPlayMode *self)
{
  return self->found;
}

/**
 * nq_play_mode_get_puzzle:
 *
 * Returns: the id of the puzzle on the board, with a size of 0 if there is none
 */
NqPuzzleId
nq_play_mode_get_puzzle (NqPlayMode *self)
{
  return get_game (self) != NULL ? nq_history_get_puzzle (get_game (self)) : (NqPuzzleId){ 0 };
}

NqPuzzleId
nq_play_mode_pick_puzzle (NqPlayMode *self)
{
  return (NqPuzzleId){ nq_mode_get_size (NQ_MODE (self)), self->difficulty, nq_pick_short_seed () };
}

/**
 * nq_play_mode_copy_games:
 * @games: (element-type NqGame): gets a copy of each game that has had a move, by rising size
 */
void
nq_play_mode_copy_games (NqPlayMode *self, GPtrArray *games)
{
  for (gsize size = 0; size < G_N_ELEMENTS (self->games); size++)
    if (self->games[size] != NULL && self->games[size]->game->turns->len > 1)
      g_ptr_array_add (games, nq_game_copy (self->games[size]->game));
}

/**
 * nq_play_mode_restore_games:
 * @games: (element-type NqGame): for a mode that has never been opened
 */
void
nq_play_mode_restore_games (NqPlayMode *self, const GPtrArray *games)
{
  g_return_if_fail (nq_mode_get_size (NQ_MODE (self)) == 0);

  for (guint i = 0; i < games->len; i++)
    {
      const NqGame *game = g_ptr_array_index (games, i);

      self->games[game->size] = nq_history_new_for_game (game);
    }
}

/**
 * nq_play_mode_load:
 * @board: of the mode's size
 * @sentence: (transfer full): where it came from; the verdict on it follows
 * @is_fault: even a solution is not praised, because a text repeats it or lacks it
 *
 * Puts @board in place of the position, as one move that can be undone.
 */
void
nq_play_mode_load (NqPlayMode *self, NqBoard *board, char *sentence, gboolean is_fault)
{
  NqMode *mode = NQ_MODE (self);

  g_return_if_fail (get_game (self) != NULL &&
                    nq_board_get_size (board) == nq_mode_get_size (mode));

  move_to (self, board, (NqPuzzleId){ 0 }, TRUE);
  self->checked = TRUE;
  self->shows_fault = is_fault;
  if (!is_fault || !nq_mode_is_solved (mode))
    sentence = nq_join_sentences (sentence, nq_narrate_position (nq_mode_get_attacks (mode), TRUE));
  nq_mode_say (mode, sentence);
}

/**
 * nq_play_mode_check:
 *
 * Makes the verdict on the position the sentence, and shows its attacks until the next move.
 */
void
nq_play_mode_check (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);

  g_return_if_fail (nq_mode_is_usable (mode));

  self->checked = TRUE;
  say (self, nq_narrate_check (nq_mode_get_attacks (mode)));
  repeat_sentence (self);
}

/**
 * nq_play_mode_clear:
 *
 * Takes off all but the givens, or those too if there is nothing else.
 */
void
nq_play_mode_clear (NqPlayMode *self)
{
  const NqBoard *before = nq_mode_get_board (NQ_MODE (self));
  NqSquares givens = nq_board_get_givens (before);
  g_autoptr (NqBoard) board = NULL;

  g_return_if_fail (self->can_clear);

  if (nq_board_get_queens (before).length + nq_board_get_crosses (before).length == givens.length)
    givens = NQ_NO_SQUARES;

  board = nq_board_new_full (nq_board_get_size (before), givens, givens, NQ_NO_SQUARES, NULL);
  move_to (self, board, givens.length > 0 ? nq_play_mode_get_puzzle (self) : (NqPuzzleId){ 0 },
           nq_history_is_helped (get_game (self)));
  say_position (self);
}

void
nq_play_mode_undo (NqPlayMode *self)
{
  g_return_if_fail (self->can_undo);

  go_to_turn (self, nq_history_undo);
}

void
nq_play_mode_redo (NqPlayMode *self)
{
  g_return_if_fail (self->can_redo);

  go_to_turn (self, nq_history_redo);
}

/**
 * nq_play_mode_hint:
 *
 * Gives a reason if a rule has one. Else it tells a little more each time: whether the position
 * can be finished, where to look, the square. One more call makes the move.
 */
void
nq_play_mode_hint (NqPlayMode *self)
{
  g_return_if_fail (nq_mode_is_usable (NQ_MODE (self)));

  if (!self->can_finish)
    say_position (self);
  else if (self->hint_shown && self->hint_level == NQ_HINT_SQUARE)
    follow_hint (NQ_MODE (self));
  else if (self->hint_shown)
    tell_hint (self, self->hint_level + 1);
  else
    ask_for_hint (self, FALSE);

  if (!nq_mode_is_busy (NQ_MODE (self)))
    repeat_sentence (self);
}

/**
 * nq_play_mode_finish:
 *
 * Adds the missing queens, or gives the first hint on why it cannot.
 */
void
nq_play_mode_finish (NqPlayMode *self)
{
  g_return_if_fail (self->can_finish);

  ask_for_hint (self, TRUE);
}

void
nq_play_mode_new_puzzle (NqPlayMode *self)
{
  guint size = nq_mode_get_size (NQ_MODE (self));

  if (size > NQ_MAX_PUZZLE_SIZE)
    nq_mode_say (NQ_MODE (self),
                 g_strdup_printf (_ ("Puzzles come in sizes up to %u."), NQ_MAX_PUZZLE_SIZE));
  else
    nq_play_mode_open_puzzle (self, nq_play_mode_pick_puzzle (self));
}

/**
 * nq_play_mode_open_puzzle:
 * @id: of the mode's size
 */
void
nq_play_mode_open_puzzle (NqPlayMode *self, NqPuzzleId id)
{
  g_return_if_fail (id.size == nq_mode_get_size (NQ_MODE (self)));

  nq_job_start (&self->puzzle_job, &nq_puzzle_task, &(NqPuzzleTask){ id },
                (NqJobListener){ self, puzzle_made_cb });
  nq_mode_update (self);
}
