/* Tests Your Turn: a right move advances the search; a slip is explained and changes nothing. */

#include "cases.h"
#include "solving.h"

static NqSession *
take_turn (const char *method, guint size)
{
  NqSession *session = open_session (NQ_MODE_SOLVE, size);

  nq_solve_mode_set_method (get_solve (session), method);
  choose (session, "your-turn", TRUE);

  return session;
}

static void
assert_slip (NqSession *session, const char *square, const char *sentence)
{
  guint64 step = get_uint64 (get_solve (session), "step");

  click_squares (session, square);
  g_assert_cmpstr (get_sentence (session), ==, sentence);
  g_assert_cmpuint (get_uint64 (get_solve (session), "step"), ==, step);
}

static void
test_twelve_right_moves_solve_four_queens (void)
{
  g_autoptr (NqSession) session = take_turn ("backtrack", 4);

  g_assert_true (nq_solve_mode_hides_ahead (get_solve (session)));
  click_squares (session, "11 23 23 24 32 32 24 11 12 24 31 43");
  g_assert_cmpstr (get_sentence (session), ==,
                   "The board is solved. Right at the first attempt: 12 of 12 moves.");
  g_assert_cmpuint (get_uint64 (get_solve (session), "tries"), ==, 26);
  g_assert_null (nq_solve_mode_get_start (get_solve (session)));
}

static void
test_each_slip_is_explained (void)
{
  g_autoptr (NqSession) session = take_turn ("backtrack", 4);
  NqNodeAddress node;

  click_squares (session, "11");
  assert_slip (session, "22", "Row 2, column 2 shares a ↘ diagonal with row 1.");
  assert_slip (session, "24", "That square is safe, but the loop meets row 2, column 3 first.");
  assert_slip (session, "32", "The search is in row 2.");
  assert_slip (session, "11", "Too soon: row 2 still has a safe square to try.");
  click_squares (session, "23");
  assert_slip (session, "24",
               "The search is still in row 3. From a dead end, it takes the last queen back.");
  assert_slip (session, "11", "Only the last queen can be taken back. She is on row 2, column 3.");
  click_squares (session, "23");
  assert_slip (session, "23", "Row 2, column 3 has been tried already, and led nowhere.");
  g_assert_true (nq_solve_mode_find_tried_node (get_solve (session), &node));
  g_assert_cmpmem (node.places, node.depth, "\0\2", 2);

  click_squares (session, "24 32 32 24 11 12 24 31");
  nq_solve_mode_show_me (get_solve (session));
  g_assert_cmpstr (get_sentence (session), ==,
                   "The board is solved. Right at the first attempt: 8 of 12 moves.");
}

static void
test_turn_begins_at_the_step_shown (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 4);

  solve (session);
  nq_solve_mode_go_to_step (get_solve (session), 26);
  choose (session, "your-turn", TRUE);
  click_squares (session, "31 43");
  g_assert_true (g_str_has_suffix (get_sentence (session), "2 of 2 moves."));

  nq_solve_mode_toggle_watch (get_solve (session));
  g_assert_false (get_boolean (get_solve (session), "your-turn"));
}

static gboolean
is_move (NqStep step)
{
  return step.kind == NQ_STEP_PLACE || step.kind == NQ_STEP_TAKE_BACK;
}

/* Clicks every other square before each right one, to the very end of the search. */
static void
play_through (const char *method, NqFill fill, const char *position)
{
  g_autoptr (NqBoard) board = board_from_text (position);
  guint size = nq_board_get_size (board);
  g_autoptr (NqSession) session = take_turn (method, size);
  NqSolveMode *mode = get_solve (session);
  g_autoptr (NqSearch) model = NULL;

  choose (session, "fill", fill);
  nq_solve_mode_set_start (mode, board);
  model = nq_search_copy (nq_solve_mode_get_tree_search (mode));

  while (nq_search_can_go_on (model))
    {
      guint64 step = get_uint64 (mode, "step");
      NqStep move;

      nq_search_go_on (model, 1);
      move = nq_search_get_step (model);
      if (!is_move (move))
        continue;

      for (guint i = 0; i < size * size; i++)
        if (!nq_square_equal ((NqSquare){ i / size, i % size }, move.square))
          {
            nq_mode_activate_square (NQ_MODE (mode), (NqSquare){ i / size, i % size },
                                     NQ_PIECE_QUEEN);
            g_assert_cmpint (nq_mode_get_scene (NQ_MODE (mode)).slip.kind, !=, NQ_SLIP_NONE);
            g_assert_cmpuint (get_uint64 (mode, "step"), ==, step);
          }

      nq_mode_activate_square (NQ_MODE (mode), move.square, NQ_PIECE_QUEEN);
      g_assert_cmpuint (get_uint64 (mode, "step"), >=, nq_search_count_steps (model));
    }

  g_assert_cmpuint (get_uint64 (mode, "step"), ==, nq_search_count_steps (model));
}

static void
test_only_the_right_square_advances_a_search (void)
{
  for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
    {
      play_through ("backtrack", fill, "{\"n\":4,\"queens\":[]}");
      play_through ("backtrack", fill, "{\"n\":6,\"queens\":[[3,6]],\"blocked\":[[1,1],[6,1]]}");
      play_through ("fewest", fill, "{\"n\":6,\"queens\":[]}");
      play_through ("fewest", fill, "{\"n\":7,\"queens\":[[4,4]],\"blocked\":[[1,2]]}");
      play_through ("brute-force", fill, "{\"n\":3,\"queens\":[],\"blocked\":[[1,3],[3,1]]}");
    }
}

static void
test_turn_needs_a_tree_search (void)
{
  g_autoptr (NqSession) session = take_turn ("min-conflicts", 8);

  g_assert_false (get_boolean (get_solve (session), "your-turn"));
  accept_offer (session, "Use Backtracking");
  g_assert_true (get_boolean (get_solve (session), "takes-moves"));
  nq_session_set_size (session, 65);
  g_assert_false (get_boolean (get_solve (session), "your-turn"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/your-turn/twelve-right-moves-solve-four-queens",
                   test_twelve_right_moves_solve_four_queens);
  g_test_add_func ("/your-turn/each-slip-is-explained", test_each_slip_is_explained);
  g_test_add_func ("/your-turn/turn-begins-at-the-step-shown", test_turn_begins_at_the_step_shown);
  g_test_add_func ("/your-turn/only-the-right-square-advances-a-search",
                   test_only_the_right_square_advances_a_search);
  g_test_add_func ("/your-turn/turn-needs-a-tree-search", test_turn_needs_a_tree_search);

  return g_test_run ();
}
