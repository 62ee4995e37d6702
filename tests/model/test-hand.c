/* Tests playing by hand: moving queens, runs of crosses, Check, trials, hints, and the record of
 * the solutions that the user has found.
 */

#include "nq-play-mode.h"
#include "nq-state.h"
#include "reference.h"
#include "sessions.h"

static NqMode *
place (NqSession *session, const char *columns)
{
  NqMode *mode = nq_session_get_current_mode (session);

  for (guint row = 0; columns[row] != '\0'; row++)
    nq_mode_activate_square (mode, (NqSquare){ row, (guint) (columns[row] - '1') }, NQ_PIECE_QUEEN);

  return mode;
}

static void
test_dragging_moves_or_removes_a_queen (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqMode *mode = place (session, "13");
  g_autoptr (NqBoard) before = nq_board_ref (get_board (session));
  guint64 n_pairs;

  g_assert_false (nq_mode_drag (mode, NQ_DRAG_PICK_UP, &(NqSquare){ 5, 5 }));
  g_assert_true (nq_mode_drag (mode, NQ_DRAG_PICK_UP, &(NqSquare){ 1, 2 }));
  nq_mode_drag (mode, NQ_DRAG_CARRY, &(NqSquare){ 4, 4 });
  g_assert_cmpuint (nq_attacks_count_pairs (nq_mode_get_scene (mode).attacks), ==, 1);
  g_object_get (mode, "n-pairs", &n_pairs, NULL);
  g_assert_cmpuint (n_pairs, ==, 1);
  g_assert_true (get_board (session) == before);

  nq_mode_drag (mode, NQ_DRAG_CARRY, &(NqSquare){ 4, 5 });
  nq_mode_drag (mode, NQ_DRAG_DROP, NULL);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Queen moved to row 5, column 6. You have 6 queens to go.");
  nq_play_mode_undo (NQ_PLAY_MODE (mode));
  g_assert_cmpint (nq_board_compare (get_board (session), before), ==, 0);

  /* Onto another queen it goes back, and off the board it is gone. */
  nq_mode_drag (mode, NQ_DRAG_PICK_UP, &(NqSquare){ 1, 2 });
  nq_mode_drag (mode, NQ_DRAG_CARRY, &(NqSquare){ 0, 0 });
  nq_mode_drag (mode, NQ_DRAG_DROP, NULL);
  g_assert_true (get_boolean (mode, "can-redo"));
  nq_mode_drag (mode, NQ_DRAG_PICK_UP, &(NqSquare){ 1, 2 });
  nq_mode_drag (mode, NQ_DRAG_CARRY, NULL);
  nq_mode_drag (mode, NQ_DRAG_DROP, NULL);
  g_assert_cmpuint (get_uint (mode, "n-queens"), ==, 1);

  nq_play_mode_new_puzzle (NQ_PLAY_MODE (mode));
  wait_until (!is_busy (session));
  g_assert_false (
      nq_mode_drag (mode, NQ_DRAG_PICK_UP, nq_board_get_givens (get_board (session)).items));
}

static void
test_lifting_a_queen_ends_the_solution (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 4);
  NqMode *mode = place (session, "2413");

  g_assert_true (get_boolean (session, "can-find-in-browse"));
  nq_mode_drag (mode, NQ_DRAG_PICK_UP, &(NqSquare){ 0, 1 });
  g_assert_false (get_boolean (session, "can-find-in-browse"));
  nq_mode_drag (mode, NQ_DRAG_CANCEL, NULL);
  g_assert_true (get_boolean (session, "can-find-in-browse"));
}

static void
test_run_of_crosses_is_one_undo (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqMode *mode = place (session, "3");

  nq_mode_activate_square (mode, (NqSquare){ 0, 0 }, NQ_PIECE_CROSS);
  for (guint i = 0; i < 10; i++)
    nq_mode_drag (mode, NQ_DRAG_CROSS_MORE, &(NqSquare){ 0, i % 5 });
  g_assert_cmpuint (nq_board_get_crosses (get_board (session)).length, ==, 4);

  nq_play_mode_undo (NQ_PLAY_MODE (mode));
  g_assert_cmpuint (nq_board_get_crosses (get_board (session)).length, ==, 0);
  g_assert_cmpuint (get_uint (mode, "n-queens"), ==, 1);
}

static void
test_check_names_a_row_without_safe_squares (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);

  nq_play_mode_check (NQ_PLAY_MODE (place (session, "13524")));
  g_assert_cmpstr (get_sentence (session), ==, "No attacks, but row 6 has no safe square left.");
}

/* Every position of two queens that do not attack, against all 92 solutions. */
static void
test_check_never_approves_a_lost_position (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqPlayMode *mode = NQ_PLAY_MODE (nq_session_get_current_mode (session));

  for (guint i = 0; i < 8 * 56; i++)
    {
      NqSquare queens[] = { { 0, i % 8 }, { 1 + i / 64, i / 8 % 8 } };
      g_autoptr (NqBoard) board = nq_board_new (8, (NqSquares){ queens, 2 });
      g_autoptr (GPtrArray) solutions = reference_select (board, FALSE);

      if (nq_squares_share_line (queens[0], queens[1]))
        continue;

      nq_play_mode_load (mode, board, g_strdup (""));
      nq_play_mode_check (mode);
      wait_until (!is_busy (session));
      g_assert_cmpstr (get_sentence (session), ==,
                       solutions->len > 0 ? "Fine so far: it can be finished, with 6 queens to go."
                                          : "No attacks, but this position cannot be finished.");
    }
}

static void
test_trial_is_taken_back_or_kept (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqMode *mode = place (session, "1");
  NqPlayMode *play = NQ_PLAY_MODE (mode);
  g_autoptr (NqBoard) before = nq_board_ref (get_board (session));
  NqScene scene;

  nq_play_mode_suppose (play);
  nq_mode_activate_square (mode, (NqSquare){ 7, 3 }, NQ_PIECE_QUEEN);
  nq_mode_activate_square (mode, (NqSquare){ 1, 4 }, NQ_PIECE_QUEEN);
  nq_mode_activate_square (mode, (NqSquare){ 2, 1 }, NQ_PIECE_CROSS);
  scene = nq_mode_get_scene (mode);
  g_assert_cmpuint (scene.trial_queens.length, ==, 2);
  assert_new_string (nq_scene_describe_square (&scene, (NqSquare){ 1, 4 }),
                     "Row 2, column 5, queen, on trial");
  assert_new_string (nq_scene_describe_square (&scene, (NqSquare){ 0, 0 }),
                     "Row 1, column 1, queen");

  nq_play_mode_take_back_trial (play);
  g_assert_cmpstr (get_sentence (session), ==,
                   "The trial is taken back. It began on row 8, column 4.");
  g_assert_cmpint (nq_board_compare (get_board (session), before), ==, 0);
  g_assert_false (get_boolean (mode, "supposing"));

  nq_play_mode_undo (play);
  nq_play_mode_keep_trial (play);
  assert_columns (get_board (session), "1 5 - - - - - 4");
  g_assert_null (nq_mode_get_scene (mode).before_trial);

  /* A trial that solves the board needs no keeping. */
  nq_play_mode_restart (play);
  nq_play_mode_suppose (play);
  place (session, "15863724");
  g_assert_cmpstr (get_sentence (session), ==, "Solved! That is a new solution.");
  g_assert_false (get_boolean (mode, "supposing"));
}

static void
test_only_own_solutions_count_as_found (void)
{
  static const char *const games[][2] = { { "15863724", "*new solution*" },
                                          { "84136275", "*mirrored copy*" },
                                          { "15863724", "*before*" },
                                          { "16837425", "*new solution*" } };
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqPlayMode *mode = NQ_PLAY_MODE (nq_session_get_current_mode (session));
  NqFound *found = nq_play_mode_get_found (mode);
  g_autoptr (NqBoard) pasted = board_from_columns ("2 4 6 8 3 1 7 5");
  g_autoptr (NqState) state = nq_state_new ();
  g_autoptr (NqState) again = NULL;
  g_autofree char *text = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      place (session, games[i][0]);
      g_assert_true (g_pattern_match_simple (games[i][1], get_sentence (session)));
      nq_play_mode_clear (mode);
    }

  /* Neither of these counts, not even with a queen taken off and put back. */
  nq_play_mode_load (mode, pasted, g_strdup ("Pasted."));
  place (session, "2");
  place (session, "2");
  nq_play_mode_clear (mode);
  place (session, "4");
  nq_play_mode_finish (mode);
  wait_until (nq_mode_is_solved (NQ_MODE (mode)));
  wait_for_workers ();
  assert_new_string (dup_string (found, "summary"), "3 of 92, in 2 of 12 families");

  nq_session_set_size (session, 20);
  g_assert_null (dup_string (found, "summary"));

  state->size = 8;
  g_strlcpy (state->mode, "play", sizeof state->mode);
  nq_play_mode_copy_games (mode, state->games);
  g_ptr_array_add (state->found, nq_board_ref (pasted));
  text = nq_state_to_text (state);
  again = nq_state_parse (text, strlen (text), NULL);
  g_assert_true (nq_board_equal_queens (again->found->pdata[0], pasted));
  g_assert_nonnull (strstr (text, "turn helped"));
  assert_new_string (nq_state_to_text (again), text);
}

static void
test_solving_by_hints_is_not_a_find (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 10);
  NqPlayMode *mode = NQ_PLAY_MODE (nq_session_get_current_mode (session));

  nq_play_mode_open_puzzle (mode, (NqPuzzleId){ 10, NQ_DIFFICULTY_TRICKY, 1 });
  wait_until (!is_busy (session));
  while (get_boolean (mode, "can-finish"))
    {
      nq_play_mode_hint (mode);
      wait_until (!is_busy (session));
      g_assert_true (g_str_has_prefix (get_sentence (session), "Look at "));
      nq_play_mode_hint (mode);
      g_assert_nonnull (strstr (get_sentence (session), "safe square"));
      g_assert_false (get_boolean (mode, "has-offer"));
      nq_play_mode_hint (mode);
    }

  g_assert_cmpuint (nq_found_get_solutions (nq_play_mode_get_found (mode))->len, ==, 0);
  nq_play_mode_next_puzzle (mode);
  wait_until (!is_busy (session));
  assert_new_string (dup_string (mode, "title"), "Tricky Puzzle");
  g_assert_true (get_boolean (mode, "can-finish"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hand/dragging-moves-or-removes-a-queen",
                   test_dragging_moves_or_removes_a_queen);
  g_test_add_func ("/hand/run-of-crosses-is-one-undo", test_run_of_crosses_is_one_undo);
  g_test_add_func ("/hand/check-names-a-row-without-safe-squares",
                   test_check_names_a_row_without_safe_squares);
  g_test_add_func ("/hand/check-never-approves-a-lost-position",
                   test_check_never_approves_a_lost_position);
  g_test_add_func ("/hand/trial-is-taken-back-or-kept", test_trial_is_taken_back_or_kept);
  g_test_add_func ("/hand/only-own-solutions-count-as-found",
                   test_only_own_solutions_count_as_found);
  g_test_add_func ("/hand/solving-by-hints-is-not-a-find", test_solving_by_hints_is_not_a_find);
  g_test_add_func ("/hand/lifting-a-queen-ends-the-solution",
                   test_lifting_a_queen_ends_the_solution);

  return g_test_run ();
}
