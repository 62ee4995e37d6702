/* Tests the saved state: what comes back after a restart, bad files, failed writes, two windows
 * that share one file, and puzzle IDs.
 */

#include <glib/gstdio.h>

#include "cases.h"
#include "nq-history.h"
#include "nq-play-mode.h"
#include "nq-puzzle-id.h"
#include "nq-record.h"
#include "nq-store.h"
#include "sessions.h"

typedef struct
{
  char *folder;
  char *path;
  NqSession *session;
  NqStore *store;
  GError *error;
} Run;

static void
quit (Run *run)
{
  nq_store_detach (run->store);
  wait_until (!nq_store_is_saving (run->store));
  g_assert_finalize_object (g_steal_pointer (&run->store));
  g_assert_finalize_object (g_steal_pointer (&run->session));
  g_clear_error (&run->error);
}

static void
start (Run *run)
{
  run->session = nq_session_new ();
  run->store = nq_store_new (run->path);
  nq_store_attach (run->store, run->session, &run->error);
}

static void
set_up (Run *run, gconstpointer unused)
{
  run->folder = g_dir_make_tmp (NULL, NULL);
  run->path = g_build_filename (run->folder, "state", NULL);
}

static void
tear_down (Run *run, gconstpointer unused)
{
  GDir *folder = g_dir_open (run->folder, 0, NULL);
  const char *name;

  quit (run);
  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (run->folder, name, NULL);

      g_assert_cmpint (g_remove (path), ==, 0);
    }

  g_dir_close (folder);
  g_rmdir (run->folder);
  g_free (run->folder);
  g_free (run->path);
}

static NqPlayMode *
get_play (Run *run)
{
  return NQ_PLAY_MODE (nq_session_get_mode (run->session, NQ_MODE_PLAY));
}

static void
play_in_corner (Run *run, guint size)
{
  nq_session_go_to (run->session, NQ_MODE_PLAY, size);
  nq_mode_activate_square (NQ_MODE (get_play (run)), (NqSquare){ 0, 0 }, NQ_PIECE_QUEEN);
  wait_until (!nq_store_is_saving (run->store));
}

static char *
read_file (const char *path)
{
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

static void
test_everything_comes_back (Run *run, gconstpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);

  start (run);
  nq_session_go_to (run->session, NQ_MODE_PLAY, 12);
  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (NqBoard) board = board_with_marks (random, 12, i % 9, i % 13);

      if (i % 20 == 5)
        nq_play_mode_new_puzzle (get_play (run));
      else
        nq_play_mode_load (get_play (run), board, g_strdup (""));
      wait_until (!is_busy (run->session));
      g_ptr_array_add (boards, nq_board_ref (get_board (run->session)));
    }
  nq_play_mode_undo (get_play (run));
  nq_session_go_to (run->session, NQ_MODE_BROWSE, 5);
  nq_store_set_window_shape (run->store, (NqWindowShape){ 640, 480, TRUE });
  quit (run);

  start (run);
  g_assert_no_error (run->error);
  g_assert_cmpuint (nq_session_get_size (run->session), ==, 5);
  g_assert_cmpint (nq_session_get_mode_id (run->session), ==, NQ_MODE_BROWSE);
  g_assert_cmpuint (nq_store_get_window_shape (run->store).height, ==, 480);

  nq_session_go_to (run->session, NQ_MODE_PLAY, 12);
  nq_play_mode_redo (get_play (run));
  for (guint i = boards->len; i-- > 0; nq_play_mode_undo (get_play (run)))
    {
      g_assert_cmpint (nq_board_compare (get_board (run->session), boards->pdata[i]), ==, 0);
      g_assert_cmpint (nq_play_mode_get_puzzle (get_play (run)).size > 0, ==, i % 20 == 5);
    }
}

static void
test_starting_positions_come_back (Run *run, gconstpointer unused)
{
  start (run);
  for (guint size = 5; size <= 6; size++)
    {
      NqMode *solve = nq_session_get_mode (run->session, NQ_MODE_SOLVE);

      nq_session_set_size (run->session, size);
      nq_mode_activate_square (solve, (NqSquare){ size - 5, 2 }, NQ_PIECE_QUEEN);
      nq_mode_activate_square (solve, (NqSquare){ 3, 3 }, NQ_PIECE_CROSS);
    }
  quit (run);

  start (run);
  assert_columns (get_board (run->session), "- 3 - - - -");
  nq_session_set_size (run->session, 5);
  assert_columns (get_board (run->session), "3 - - - -");
  g_assert_true (nq_board_has_given (get_board (run->session), (NqSquare){ 0, 2 }));
  g_assert_true (nq_board_has_cross (get_board (run->session), (NqSquare){ 3, 3 }));
}

/* Every later release must open this file. */
static void
test_version_1_file_still_opens (Run *run, gconstpointer unused)
{
  g_autofree char *path = get_case_path ("state-1");
  g_autofree char *text = read_file (path);

  g_assert_true (g_file_set_contents (run->path, text, -1, NULL));
  start (run);

  g_assert_no_error (run->error);
  assert_columns (get_board (run->session), "4 1 - - - -");
  g_assert_true (nq_board_has_given (get_board (run->session), (NqSquare){ 0, 3 }));
  assert_new_string (nq_puzzle_id_to_text (nq_play_mode_get_puzzle (get_play (run))), "6H-1P");
  nq_play_mode_redo (get_play (run));
  g_assert_true (nq_board_has_cross (get_board (run->session), (NqSquare){ 5, 5 }));

  /* It was begun without a clock, so it must not become a best. */
  g_assert_cmpint (nq_scores_get_current (nq_play_mode_get_scores (get_play (run)))->ending, ==,
                   NQ_ENDING_VOID);
}

static const NqScore *
get_score (Run *run)
{
  return nq_scores_get_current (nq_play_mode_get_scores (get_play (run)));
}

static void
test_score_and_trial_come_back (Run *run, gconstpointer unused)
{
  guint64 milliseconds;

  start (run);
  nq_session_go_to (run->session, NQ_MODE_PLAY, 6);
  g_object_set (get_play (run), "in-use", TRUE, NULL);
  nq_play_mode_open_puzzle (get_play (run), (NqPuzzleId){ 6, NQ_DIFFICULTY_HARD, 1 });
  wait_until (!is_busy (run->session));
  nq_play_mode_hint (get_play (run));
  wait_until (!is_busy (run->session));
  nq_play_mode_suppose (get_play (run));
  nq_mode_activate_square (NQ_MODE (get_play (run)), (NqSquare){ 5, 5 }, NQ_PIECE_QUEEN);

  /* The time since the last move is saved too. */
  milliseconds = get_score (run)->milliseconds;
  g_usleep (50000);
  quit (run);
  start (run);
  g_assert_cmpuint (get_score (run)->milliseconds, >=, milliseconds + 50);
  g_assert_cmpuint (get_score (run)->n_hints, ==, 1);
  assert_columns (get_board (run->session), "4 - - - - 6");
  nq_play_mode_take_back_trial (get_play (run));
  assert_columns (get_board (run->session), "4 - - - - -");
}

static void
test_bad_files_are_set_aside (Run *run, gconstpointer unused)
{
  g_autofree char *path = get_case_path ("state-1");
  g_autofree char *good = read_file (path);
  g_autofree char *cut = g_strndup (good, strlen (good) / 2);
  g_autofree char *changed = g_strdelimit (g_strdup (good), "4", '3');
  const char *const cases[][2] = {
    { cut, "*damaged*" },
    { changed, "*damaged*" },
    { "", "*damaged*" },
    { "nqueens-state 5\n", "*newer release*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.set-aside-%u", run->path, (guint) i + 1);

      g_assert_true (g_file_set_contents (run->path, cases[i][0], -1, NULL));
      start (run);
      g_assert_true (g_pattern_match_simple (cases[i][1], run->error->message));
      g_assert_nonnull (strstr (run->error->message, aside));

      nq_session_set_size (run->session, 9);
      quit (run);
      assert_new_string (read_file (aside), cases[i][0]);
    }

  start (run);
  g_assert_cmpuint (nq_session_get_size (run->session), ==, 9);
}

static void
test_failed_write_is_reported_and_retried (Run *run, gconstpointer unused)
{
  g_autoptr (GPtrArray) unsaved = NULL;

  start (run);
  play_in_corner (run, 6);
  g_unlink (run->path);
  g_mkdir (run->path, 0700);
  for (guint size = 4; size <= 5; size++)
    {
      play_in_corner (run, size);
      g_assert_cmpstr (nq_store_get_trouble (run->store), ==,
                       "Your games could not be saved: Is a directory");
    }
  unsaved = nq_store_dup_unsaved_positions (run->store);
  g_assert_cmpuint (unsaved->len, ==, 2);
  assert_columns (unsaved->pdata[0], "1 - - -");

  /* It tries again by itself. */
  g_rmdir (run->path);
  wait_until (nq_store_get_trouble (run->store) == NULL);
  g_assert_false (nq_store_has_unsaved_moves (run->store));
  quit (run);
  start (run);
  assert_columns (get_board (run->session), "1 - - - -");
}

static void
place (Run *run, guint size, NqSquare square)
{
  nq_session_go_to (run->session, NQ_MODE_PLAY, size);
  nq_mode_activate_square (NQ_MODE (get_play (run)), square, NQ_PIECE_QUEEN);
}

/* Size 4 goes on in both windows, 5 in the first alone and 6 in the second. */
static void
test_second_window_takes_over (Run *run, gconstpointer unused)
{
  Run second = { .path = run->path };

  start (run);
  play_in_corner (run, 6);
  play_in_corner (run, 4);
  start (&second);
  place (run, 4, (NqSquare){ 1, 2 });
  place (&second, 4, (NqSquare){ 1, 3 });
  play_in_corner (run, 5);
  place (&second, 6, (NqSquare){ 1, 2 });
  place (&second, 6, (NqSquare){ 2, 4 });
  g_assert_true (nq_store_has_unsaved_moves (second.store));

  quit (run);
  wait_until (nq_store_get_trouble (second.store) == NULL);
  quit (&second);

  start (run);
  nq_play_mode_undo (get_play (run));
  assert_columns (get_board (run->session), "1 3 - - - -");
  nq_session_set_size (run->session, 5);
  assert_columns (get_board (run->session), "1 - - - -");
  nq_session_set_size (run->session, 4);
  assert_columns (get_board (run->session), "1 4 - -");
  nq_play_mode_undo (get_play (run));
  assert_columns (get_board (run->session), "1 3 - -");
}

static NqBoard *
create_crossed_board (guint n_rows)
{
  g_autoptr (GArray) crosses = nq_squares_to_array (NQ_NO_SQUARES);

  for (guint i = 0; i < n_rows * 128; i++)
    g_array_append_vals (crosses, &(NqSquare){ i / 128, i % 128 }, 1);

  return nq_board_new_full (128, NQ_NO_SQUARES, NQ_NO_SQUARES, nq_squares_from_array (crosses),
                            NULL);
}

/* The first release wrote this after 5,000 moves beside 14,336 crosses, and then refused it. */
static void
test_long_game_loads_in_little_memory (Run *run, gconstpointer unused)
{
  GString *text = nq_record_begin ("nqueens-state", 1);
  g_autofree char *file = NULL;
  g_autoptr (NqBoard) crossed = create_crossed_board (112);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_game_free);
  const NqGame *game;
  gsize n_bytes = 0;

  g_string_append (text, "\nsize 128\nmode play\nwidth 1000\nheight 700\nmaximized 0\n"
                         "game 128 at 5001\nturn\nturn");
  for (guint i = 0; i < 14336; i++)
    g_string_append_printf (text, " x%u,%u", i / 128 + 1, i % 128 + 1);
  for (guint i = 0; i < 5000; i++)
    g_string_append (text, "\nturn q128,1");
  file = nq_record_finish (text, '\n');
  g_assert_true (g_file_set_contents (run->path, file, -1, NULL));

  start (run);
  g_assert_no_error (run->error);
  g_assert_cmpint (nq_board_compare (get_board (run->session), crossed), ==, 0);
  nq_play_mode_undo (get_play (run));
  g_assert_true (nq_board_has_queen (get_board (run->session), (NqSquare){ 127, 0 }));

  nq_play_mode_copy_games (get_play (run), games);
  game = games->pdata[0];
  g_assert_cmpuint (game->turns->len, ==, 5002);
  for (guint i = 0; i < game->turns->len; i++)
    n_bytes += g_atomic_rc_box_get_size (game->turns->pdata[i]);
  g_assert_cmpuint (n_bytes, <, 300000);
}

static void
test_oldest_moves_are_forgotten (Run *run, gconstpointer unused)
{
  g_autoptr (NqBoard) oldest = NULL;
  g_autoptr (NqBoard) newest = NULL;
  NqHistory *history = nq_history_new (9);
  g_autoptr (NqState) state = nq_state_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autofree char *text = NULL;

  for (guint n_left = NQ_MAX_UNDOS + 20; n_left-- > 0;)
    {
      g_clear_pointer (&newest, nq_board_unref);
      newest = board_with_marks (random, 9, 3, 4);
      nq_history_push (history, newest, (NqStanding){ { 9, NQ_DIFFICULTY_HARD, n_left } });
      if (n_left == NQ_MAX_UNDOS)
        oldest = nq_board_ref (newest);
    }

  *state = (NqState){
    9, "play", { G_MAXINT, G_MAXINT }, state->games, state->starts, state->found, state->scores
  };
  g_ptr_array_add (state->games, nq_game_copy (history->game));
  nq_history_free (history);
  text = nq_state_to_text (state);
  g_assert_true (g_file_set_contents (run->path, text, -1, NULL));

  start (run);
  g_assert_no_error (run->error);
  g_assert_cmpint (nq_board_compare (get_board (run->session), newest), ==, 0);

  nq_store_detach (run->store);
  for (guint i = 0; i < NQ_MAX_UNDOS; i++)
    nq_play_mode_undo (get_play (run));
  g_assert_false (get_boolean (get_play (run), "can-undo"));
  g_assert_cmpint (nq_board_compare (get_board (run->session), oldest), ==, 0);
  g_assert_cmpuint (nq_play_mode_get_puzzle (get_play (run)).seed, ==, NQ_MAX_UNDOS);
}

static void
test_second_window_overwrites_nothing (Run *run, gconstpointer unused)
{
  Run second = { .path = run->path };
  g_autofree char *saved = NULL;

  start (run);
  g_assert_null (nq_store_get_trouble (run->store));
  play_in_corner (run, 4);

  start (&second);
  g_assert_nonnull (strstr (nq_store_get_trouble (second.store), "another N-Queens window"));
  assert_columns (get_board (second.session), "1 - - -");

  play_in_corner (run, 5);
  saved = read_file (run->path);
  play_in_corner (&second, 6);
  quit (&second);
  assert_new_string (read_file (run->path), saved);

  quit (run);
  start (run);
  g_assert_null (nq_store_get_trouble (run->store));
}

static void
test_puzzle_ids_round_trip_and_catch_typos (void)
{
  static const guint64 seeds[] = { 0, 1, 31, 32, 1850, G_MAXUINT64 };
  NqPuzzleId parsed;

  for (gsize i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      NqPuzzleId id = { 32 - (guint) i, i % 2, seeds[i] };
      g_autofree char *text = nq_puzzle_id_to_text (id);
      char *last_digit = text + strlen (text) - 2;

      g_assert_true (nq_puzzle_id_parse (text, &parsed, NULL));
      g_assert_true (parsed.size == id.size && parsed.difficulty == id.difficulty &&
                     parsed.seed == id.seed);

      *last_digit = *last_digit == '7' ? '8' : '7';
      g_assert_false (nq_puzzle_id_parse (text, &parsed, NULL));
    }

  g_assert_true (nq_puzzle_id_parse (" 6h lp ", &parsed, NULL));
  g_assert_false (nq_puzzle_id_parse ("", &parsed, NULL) ||
                  nq_puzzle_id_parse ("33E-10", &parsed, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/store/everything-comes-back", Run, NULL, set_up, test_everything_comes_back,
              tear_down);
  g_test_add ("/store/starting-positions-come-back", Run, NULL, set_up,
              test_starting_positions_come_back, tear_down);
  g_test_add ("/store/score-and-trial-come-back", Run, NULL, set_up, test_score_and_trial_come_back,
              tear_down);
  g_test_add ("/store/version-1-file-still-opens", Run, NULL, set_up,
              test_version_1_file_still_opens, tear_down);
  g_test_add ("/store/bad-files-are-set-aside", Run, NULL, set_up, test_bad_files_are_set_aside,
              tear_down);
  g_test_add ("/store/failed-write-is-reported-and-retried", Run, NULL, set_up,
              test_failed_write_is_reported_and_retried, tear_down);
  g_test_add ("/store/long-game-loads-in-little-memory", Run, NULL, set_up,
              test_long_game_loads_in_little_memory, tear_down);
  g_test_add ("/store/oldest-moves-are-forgotten", Run, NULL, set_up,
              test_oldest_moves_are_forgotten, tear_down);
  g_test_add ("/store/second-window-overwrites-nothing", Run, NULL, set_up,
              test_second_window_overwrites_nothing, tear_down);
  g_test_add ("/store/second-window-takes-over", Run, NULL, set_up, test_second_window_takes_over,
              tear_down);
  g_test_add_func ("/store/puzzle-ids-round-trip-and-catch-typos",
                   test_puzzle_ids_round_trip_and_catch_typos);

  return g_test_run ();
}
