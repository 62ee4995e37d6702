/* Tests Browse's place at each size, its notes on shading, saved lists and a fully pinned board. */

#include <glib/gstdio.h>

#include "nq-browse-mode.h"
#include "nq-exporter.h"
#include "sessions.h"

static NqBrowseMode *
get_browse (NqSession *session)
{
  return NQ_BROWSE_MODE (nq_session_get_mode (session, NQ_MODE_BROWSE));
}

static void
test_each_size_keeps_its_place (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 8);
  g_autoptr (NqSession) next = nq_session_new ();
  g_autoptr (NqState) state = nq_state_new ();
  g_autoptr (NqState) again = NULL;
  g_autofree char *text = NULL;

  nq_mode_activate_square (NQ_MODE (get_browse (session)), (NqSquare){ 0, 3 }, NQ_PIECE_QUEEN);
  wait_until (!is_busy (session));
  nq_browse_mode_go_to_number (get_browse (session), 4);
  g_object_set (get_browse (session), "browse-view", 1, NULL);
  wait_for_sentence (session, "Solution 4 of the 18 that fit your pins.");

  nq_session_set_size (session, 6);
  g_object_set (get_browse (session), "browse-view", 0, NULL);
  wait_until (g_str_has_prefix (get_sentence (session), "Solution 1 of 4."));

  state->size = 6;
  g_strlcpy (state->mode, "browse", sizeof state->mode);
  nq_browse_mode_copy_places (get_browse (session), state->places);
  text = nq_state_to_text (state);
  again = nq_state_parse (text, strlen (text), NULL);
  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    nq_browse_mode_restore_place (get_browse (next), size, again->places[size]);
  nq_browse_mode_set_subset (get_browse (next),
                             nq_selection_get_subset (again->places[6].selection));

  nq_session_go_to (next, NQ_MODE_BROWSE, 8);
  wait_for_sentence (next, "Solution 4 of the 18 that fit your pins.");
  g_assert_true (get_boolean (get_browse (next), "shows-board"));
  nq_session_set_size (next, 6);
  g_assert_false (get_boolean (get_browse (next), "shows-board"));
}

static gboolean
note_has (NqSession *session, const char *words)
{
  g_autofree char *note = dup_string (get_browse (session), "shade-note");

  return note != NULL && strstr (note, words) != NULL;
}

static void
test_missing_shades_are_explained (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 22);

  g_object_set (get_browse (session), "shade-by-use", TRUE, NULL);
  wait_until (note_has (session, "Press Count"));
  nq_session_set_size (session, 32);
  wait_until (note_has (session, "Pin some queens first"));
  nq_session_set_size (session, 6);
  wait_until (nq_mode_get_scene (NQ_MODE (get_browse (session))).uses != NULL);
  g_assert_false (note_has (session, ""));
}

static void
test_saved_list_has_the_predicted_size (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 12);
  g_autoptr (NqExporter) exporter = nq_exporter_new (session);
  NqExportPlan plan = { &nq_list_kind, &nq_format_list, 201, G_MAXUINT64 };
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  gsize length;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  wait_until (!is_busy (session));
  assert_new_string (nq_list_kind.describe (NQ_MODE (get_browse (session)), &plan),
                     "That is 14000 solutions, in about 378.0\u00a0kB.");

  nq_exporter_start (exporter, plan, path);
  wait_until (!get_boolean (exporter, "busy"));
  g_assert_true (g_file_get_contents (path, &text, &length, NULL));
  g_assert_cmpuint (length, ==, 378000);
  g_assert_true (g_str_has_suffix (text, "\n12 10 8 5 3 1 7 2 11 6 4 9\n"));
  g_unlink (path);

  nq_session_set_size (session, 15);
  wait_until (!is_busy (session));
  assert_new_string (
      nq_list_kind.describe (NQ_MODE (get_browse (session)), &plan),
      "That is 2278984 solutions, in about 82.0\u00a0MB. N-Queens cannot open so long a list again.");
}

/* The pins alone are then a solution, before the list has found it. */
static void
test_fully_pinned_board_waits_for_the_list (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 1);
  NqMode *mode = nq_session_get_current_mode (session);

  wait_until (!is_busy (session));
  nq_mode_activate_square (mode, (NqSquare){ 0, 0 }, NQ_PIECE_CROSS);
  wait_until (!is_busy (session));
  nq_mode_activate_square (mode, (NqSquare){ 0, 0 }, NQ_PIECE_QUEEN);
  g_assert_null (nq_browse_mode_dup_shown_solution (get_browse (session)));
  g_assert_false (get_boolean (mode, "can-open-in-play"));

  wait_until (get_boolean (mode, "can-open-in-play"));
  wait_until (g_str_has_prefix (get_sentence (session), "The only solution that fits your pins."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/places/each-size-keeps-its-place", test_each_size_keeps_its_place);
  g_test_add_func ("/places/missing-shades-are-explained", test_missing_shades_are_explained);
  g_test_add_func ("/places/saved-list-has-the-predicted-size",
                   test_saved_list_has_the_predicted_size);
  g_test_add_func ("/places/fully-pinned-board-waits-for-the-list",
                   test_fully_pinned_board_waits_for_the_list);

  return g_test_run ();
}
