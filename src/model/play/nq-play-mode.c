/* NqPlayMode has queens and crosses that are placed by hand, anywhere. Each size keeps its own
 * game, and it emits `moved` whenever one of those changes. Drags, hints, trial queens and
 * puzzles have a file each.
 */

#include "nq-play-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-puzzle-id.h"

G_DEFINE_ENUM_TYPE (NqDifficulty,
                    nq_difficulty,
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_TRICKY, "tricky"),
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_HARD, "hard"))

G_DEFINE_FINAL_TYPE (NqPlayMode, nq_play_mode, NQ_TYPE_MODE)

static guint moved_signal;
static guint daily_signal;

/* Returns NULL while the mode is not usable. */
NqHistory *
nq_play_get_game (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);

  return nq_mode_is_usable (mode) ? self->games[nq_mode_get_size (mode)] : NULL;
}

/* It is all zero while the mode is not usable. */
NqStanding
nq_play_get_standing (NqPlayMode *self)
{
  const NqHistory *game = nq_play_get_game (self);

  return game != NULL ? nq_history_get_standing (game) : (NqStanding){ 0 };
}

static gboolean
shows_attacks (NqPlayMode *self)
{
  return self->checked || self->show_attacks;
}

void
nq_play_end_jobs (NqPlayMode *self)
{
  nq_ways_stop (self->ways);
  nq_job_cancel (&self->puzzle_job);
  if (self->hint_finder.job != NULL)
    nq_hint_finder_forget (&self->hint_finder);
}

static void
count_ways (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);
  gboolean counts = self->count_ways && nq_mode_is_active (mode);

  nq_ways_count (self->ways, counts ? nq_mode_get_board (mode) : NULL);
}

/* Puts the game's position on the board, and drops all that was about the one before. The caller
 * must then say a sentence.
 */
void
nq_play_show_turn (NqPlayMode *self)
{
  g_autoptr (NqBoard) board = nq_history_dup_board (nq_play_get_game (self));

  nq_play_end_jobs (self);
  nq_hint_finder_forget (&self->hint_finder);
  self->hint_shown = FALSE;
  self->hint_counted = FALSE;
  self->checked = FALSE;
  self->in_run = FALSE;
  nq_held_queen_clear (&self->held);
  nq_mode_set_board (NQ_MODE (self), board);
  nq_play_show_trial (self);
  count_ways (self);
}

/* Takes @sentence. */
void
nq_play_say (NqPlayMode *self, char *sentence)
{
  self->hint_shown = FALSE;
  nq_mode_say (NQ_MODE (self), sentence);
}

static void
open_todays_puzzle (NqMode *mode)
{
  g_signal_emit (mode, daily_signal, 0);
}

/* An empty board leads to today’s puzzle. */
void
nq_play_say_position (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);
  char *position = nq_narrate_position (nq_mode_get_attacks (mode), shows_attacks (self));
  gboolean is_idle =
      nq_board_is_empty (nq_mode_get_board (mode)) && !nq_play_get_standing (self).trial;

  self->hint_shown = FALSE;
  nq_mode_offer (mode, nq_play_remind_of_trial (self, position),
                 is_idle ? _ ("Today’s Puzzle") : NULL, open_todays_puzzle);
}

/* Has a screen reader speak the sentence even if it has not changed. */
void
nq_play_repeat_sentence (NqPlayMode *self)
{
  g_object_notify (G_OBJECT (self), "sentence");
}

/* A solution on a board that is `helped` does not count as found by the user. That lasts until no
 * queens but a puzzle's givens are left. A trial that solves the board is kept.
 */
void
nq_play_push_turn (NqPlayMode *self, NqBoard *board, NqStanding standing)
{
  guint n_givens = standing.puzzle.size > 0 ? nq_board_get_givens (board).length : 0;

  if (nq_board_get_queens (board).length <= n_givens)
    standing.helped = FALSE;
  if (standing.trial && nq_board_is_solution (board))
    standing.trial = FALSE;

  nq_history_push (nq_play_get_game (self), board, standing);
  nq_play_show_turn (self);
  g_signal_emit (self, moved_signal, 0);
}

void
nq_play_move (NqPlayMode *self, NqBoard *board)
{
  nq_play_push_turn (self, board, nq_play_get_standing (self));
}

/* Takes @sentence, which gives way to a verdict or a score if the move has solved the board. */
void
nq_play_say_move (NqPlayMode *self, char *sentence)
{
  gboolean solved = nq_mode_is_solved (NQ_MODE (self));
  char *win = solved ? nq_play_score_win (self) : NULL;

  if (solved && !nq_play_get_standing (self).helped)
    {
      nq_take_string (&sentence, nq_found_add (self->found, nq_mode_get_board (NQ_MODE (self))));
      g_signal_emit (self, moved_signal, 0);
    }
  if (win != NULL)
    nq_take_string (&sentence, win);

  nq_play_say (self, sentence);
}

static void
go_to_turn (NqPlayMode *self, void (*step) (NqHistory *game))
{
  step (nq_play_get_game (self));
  nq_play_show_turn (self);
  g_signal_emit (self, moved_signal, 0);
  nq_play_say_position (self);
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
      nq_play_say (self, nq_narrate_locked (square));
      return;
    }

  board = piece == NQ_PIECE_QUEEN ? nq_board_toggle_queen (before, square)
                                  : nq_board_toggle_cross (before, square);
  nq_play_move (self, board);
  self->in_run = piece == NQ_PIECE_CROSS;
  self->run_start = square;

  if (piece == NQ_PIECE_QUEEN)
    nq_play_say_move (
        self, nq_play_remind_of_trial (self, nq_narrate_move (nq_mode_get_attacks (mode), square,
                                                              shows_attacks (self))));
  else
    nq_play_say (self, nq_narrate_cross (board, square));
}

static void
set_show_attacks (NqPlayMode *self, gboolean show_attacks)
{
  self->show_attacks = show_attacks;
  self->checked = FALSE;
  if (nq_mode_is_active (NQ_MODE (self)))
    nq_play_say_position (self);
}

static void
set_shade_attacked (NqPlayMode *self, gboolean shade_attacked)
{
  self->shade_attacked = shade_attacked;
  nq_mode_update (self);
}

static void
set_count_ways (NqPlayMode *self, gboolean counts)
{
  self->count_ways = counts;
  count_ways (self);
}

static void
set_crosses_out (NqPlayMode *self, gboolean crosses_out)
{
  self->crosses_out = crosses_out;
  nq_mode_update (self);
}

static void
set_in_use (NqPlayMode *self, gboolean in_use)
{
  self->in_use = in_use;
  nq_mode_update (self);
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

  if (nq_play_get_game (self) == NULL)
    self->games[nq_mode_get_size (mode)] = nq_history_new (nq_mode_get_size (mode));

  if (resized)
    nq_found_set_size (self->found, nq_mode_get_size (mode));

  nq_play_show_turn (self);
  nq_play_say_position (self);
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

  nq_play_end_jobs (NQ_PLAY_MODE (mode));
  nq_held_queen_clear (&NQ_PLAY_MODE (mode)->held);
  if (was_busy)
    nq_play_say_position (NQ_PLAY_MODE (mode));
}

static gboolean
nq_play_mode_shows_solution (NqMode *mode)
{
  return nq_mode_get_scene (mode).celebrates;
}

static void
nq_play_mode_show_image (NqMode *mode, NqAttacks *image, char *sentence)
{
  nq_play_mode_load (NQ_PLAY_MODE (mode), nq_attacks_get_board (image), sentence);
}

static void
nq_play_mode_update_properties (NqMode *mode)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);
  const NqBoard *board = nq_mode_get_board (mode);
  NqScene scene = nq_mode_get_scene (mode);
  gboolean active = nq_mode_is_active (mode);
  NqPuzzleId puzzle = nq_play_mode_get_puzzle (self);
  gboolean is_puzzle = puzzle.size > 0;
  gboolean solved = nq_mode_is_solved (mode);
  guint n_givens = nq_board_get_givens (board).length;
  guint n_pieces = nq_board_get_queens (board).length + nq_board_get_crosses (board).length;

  nq_take_string (&self->puzzle_id, is_puzzle ? nq_puzzle_id_to_text (puzzle) : NULL);
  nq_take_string (&self->title, nq_play_name_game (self));
  self->n_queens = nq_board_get_queens (nq_attacks_get_board (scene.attacks)).length;
  self->n_pairs = nq_attacks_count_pairs (scene.attacks);
  self->attacks_shown = !scene.hides_attacks;
  self->supposing = active && nq_play_get_standing (self).trial;
  self->can_suppose = active && !solved && !self->supposing;
  self->can_clear = active && n_pieces > 0;
  self->can_restart = active && n_pieces > n_givens;
  self->can_play_freely = active && (is_puzzle || n_givens > 0);
  self->can_go_on = active && solved && nq_mode_get_size (mode) <= NQ_MAX_PUZZLE_SIZE;
  self->can_undo = active && nq_history_can_undo (nq_play_get_game (self));
  self->can_redo = active && nq_history_can_redo (nq_play_get_game (self));
  self->can_finish = active && !solved;

  nq_scores_follow (self->scores, puzzle, self->can_finish && self->in_use);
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
  scene->celebrates = nq_mode_is_solved (mode) && !scene->holding;
  scene->shows_lines = !scene->celebrates;
  scene->before_trial = self->before_trial;
  scene->trial_queens =
      self->trial_queens != NULL ? nq_squares_from_array (self->trial_queens) : NQ_NO_SQUARES;
  scene->hint = self->hint_shown ? self->hint_finder.hint : NULL;
  scene->hint_level = self->hint_level;
}

static void
nq_play_mode_finalize (GObject *object)
{
  NqPlayMode *self = NQ_PLAY_MODE (object);

  nq_play_end_jobs (self);
  nq_held_queen_clear (&self->held);
  nq_play_forget_trial (self);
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
    { "show-attacks", G_TYPE_BOOLEAN, offsetof (NqPlayMode, show_attacks), NQ_OPTION,
      G_CALLBACK (set_show_attacks) },
    { "shade-attacked", G_TYPE_BOOLEAN, offsetof (NqPlayMode, shade_attacked), NQ_OPTION,
      G_CALLBACK (set_shade_attacked) },
    { "count-ways", G_TYPE_BOOLEAN, offsetof (NqPlayMode, count_ways), NQ_OPTION,
      G_CALLBACK (set_count_ways) },
    { "difficulty", NQ_TYPE_DIFFICULTY, offsetof (NqPlayMode, difficulty), NQ_OPTION },
    { "crosses-out", G_TYPE_BOOLEAN, offsetof (NqPlayMode, crosses_out), NQ_OPTION,
      G_CALLBACK (set_crosses_out) },
    { "show-clock", G_TYPE_BOOLEAN, offsetof (NqPlayMode, show_clock), NQ_OPTION },
    { "in-use", G_TYPE_BOOLEAN, offsetof (NqPlayMode, in_use), NQ_WRITABLE,
      G_CALLBACK (set_in_use) },
    { "scores", NQ_TYPE_SCORES, offsetof (NqPlayMode, scores) },
    { "ways", NQ_TYPE_WAYS, offsetof (NqPlayMode, ways) },
    { "found", NQ_TYPE_FOUND, offsetof (NqPlayMode, found) },
    { "title", G_TYPE_STRING, offsetof (NqPlayMode, title) },
    { "n-queens", G_TYPE_UINT, offsetof (NqPlayMode, n_queens) },
    { "n-pairs", G_TYPE_UINT64, offsetof (NqPlayMode, n_pairs) },
    { "attacks-shown", G_TYPE_BOOLEAN, offsetof (NqPlayMode, attacks_shown) },
    { "puzzle-id", G_TYPE_STRING, offsetof (NqPlayMode, puzzle_id) },
    { "can-clear", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_clear) },
    { "supposing", G_TYPE_BOOLEAN, offsetof (NqPlayMode, supposing) },
    { "can-suppose", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_suppose) },
    { "can-restart", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_restart) },
    { "can-play-freely", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_play_freely) },
    { "can-go-on", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_go_on) },
    { "can-undo", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_undo) },
    { "can-redo", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_redo) },
    { "can-finish", G_TYPE_BOOLEAN, offsetof (NqPlayMode, can_finish) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_play_mode_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  mode_class->max_size = NQ_MAX_PLAY_SIZE;
  mode_class->narrate_limit = nq_play_mode_narrate_limit;
  mode_class->shows_solution = nq_play_mode_shows_solution;
  mode_class->show_image = nq_play_mode_show_image;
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

  /* Today’s puzzle has its own size, which only the session can set. */
  daily_signal = g_signal_new ("daily-puzzle-requested", NQ_TYPE_PLAY_MODE, G_SIGNAL_RUN_LAST, 0,
                               NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_play_mode_init (NqPlayMode *self)
{
  nq_play_init_hints (self);
  self->ways = g_object_new (NQ_TYPE_WAYS, NULL);
  self->found = g_object_new (NQ_TYPE_FOUND, NULL);
  self->scores = g_object_new (NQ_TYPE_SCORES, NULL);
  self->show_attacks = TRUE;
  self->show_clock = TRUE;
}

NqFound *
nq_play_mode_get_found (NqPlayMode *self)
{
  return self->found;
}

NqScores *
nq_play_mode_get_scores (NqPlayMode *self)
{
  return self->scores;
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
 * nq_play_mode_restore_game:
 * @keeps_position: the position that the size has now goes on top of @game, as one more turn
 *
 * Makes @game that of its size.
 */
void
nq_play_mode_restore_game (NqPlayMode *self, const NqGame *game, gboolean keeps_position)
{
  NqHistory *before = self->games[game->size];

  self->games[game->size] = nq_history_new_for_game (game);
  if (before == NULL)
    return;

  if (keeps_position)
    {
      g_autoptr (NqBoard) board = nq_history_dup_board (before);

      nq_history_push (self->games[game->size], board, nq_history_get_standing (before));
    }
  nq_history_free (before);

  if (nq_mode_get_size (NQ_MODE (self)) == game->size)
    {
      nq_play_show_turn (self);
      nq_play_say_position (self);
    }
}

/**
 * nq_play_mode_dup_position:
 * @size: one that the mode has been opened at
 */
NqBoard *
nq_play_mode_dup_position (NqPlayMode *self, guint size)
{
  return nq_history_dup_board (self->games[size]);
}

/**
 * nq_play_mode_load:
 * @board: of the mode's size
 * @sentence: (transfer full): where it came from; the verdict on it follows
 *
 * Puts @board in place of the position, as one move that can be undone.
 */
void
nq_play_mode_load (NqPlayMode *self, NqBoard *board, char *sentence)
{
  NqMode *mode = NQ_MODE (self);

  g_return_if_fail (nq_play_get_game (self) != NULL &&
                    nq_board_get_size (board) == nq_mode_get_size (mode));

  nq_play_push_turn (self, board, (NqStanding){ .helped = TRUE });
  self->checked = TRUE;
  nq_mode_say (
      mode, nq_join_sentences (sentence, nq_narrate_position (nq_mode_get_attacks (mode), TRUE)));
}

static void
keep_only (NqPlayMode *self, NqSquares givens, NqPuzzleId puzzle)
{
  g_autoptr (NqBoard) board =
      nq_board_new_full (nq_mode_get_size (NQ_MODE (self)), givens, givens, NQ_NO_SQUARES, NULL);

  nq_play_push_turn (self, board, (NqStanding){ puzzle, nq_play_get_standing (self).helped });
  nq_play_say_position (self);
}

/**
 * nq_play_mode_restart:
 *
 * Takes off all but the givens. A puzzle's clock and hints go on, since what was learnt is kept.
 */
void
nq_play_mode_restart (NqPlayMode *self)
{
  g_return_if_fail (self->can_restart);

  keep_only (self, nq_board_get_givens (nq_mode_get_board (NQ_MODE (self))),
             nq_play_mode_get_puzzle (self));
}

void
nq_play_mode_play_freely (NqPlayMode *self)
{
  g_return_if_fail (self->can_play_freely);

  keep_only (self, NQ_NO_SQUARES, (NqPuzzleId){ 0 });
}

/**
 * nq_play_mode_clear:
 *
 * Takes off all but the givens, or those too if there is nothing else.
 */
void
nq_play_mode_clear (NqPlayMode *self)
{
  if (self->can_restart)
    nq_play_mode_restart (self);
  else
    nq_play_mode_play_freely (self);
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
