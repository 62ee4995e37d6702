#include "cases.h"
#include "nq-importer.h"
#include "nq-play-mode.h"
#include "sessions.h"

typedef struct
{
  NqSession *session;
  NqImporter *importer;
  char *failure;
  GPtrArray *choices;
} Fixture;

static void
failed_cb (Fixture *self, const char *message)
{
  self->failure = g_strdup (message);
}

static void
ambiguous_cb (Fixture *self, GPtrArray *choices)
{
  self->choices = g_ptr_array_ref (choices);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->session = open_session (NQ_MODE_SOLVE, 8);
  self->importer = nq_importer_new (self->session);
  g_signal_connect_swapped (self->importer, "failed", G_CALLBACK (failed_cb), self);
  g_signal_connect_swapped (self->importer, "ambiguous", G_CALLBACK (ambiguous_cb), self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->importer);
  g_assert_finalize_object (self->session);
  g_clear_pointer (&self->choices, g_ptr_array_unref);
  g_free (self->failure);
  wait_for_workers ();
}

static void
paste (Fixture *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  nq_importer_read_text (self->importer, bytes);
  wait_until (!nq_importer_is_busy (self->importer));
}

static void
test_opens_in_play (Fixture *self, gconstpointer data)
{
  paste (self, "[1, 3, 0, 0]");
  paste (self, "[1, 3, 0, 2]");
  g_assert_cmpint (nq_session_get_mode_id (self->session), ==, NQ_MODE_PLAY);
  assert_columns (get_board (self->session), "2 4 1 3");
  g_assert_true (g_str_has_prefix (get_sentence (self->session),
                                   "Read as 4×4, a column for each row, counted from 0."));

  nq_importer_transform (self->importer, NQ_SYMMETRY_MIRROR);
  assert_columns (get_board (self->session), "3 1 4 2");
  nq_play_mode_undo (NQ_PLAY_MODE (nq_session_get_current_mode (self->session)));
  assert_columns (get_board (self->session), "2 4 1 3");
}

static void
test_failure_changes_nothing (Fixture *self, gconstpointer data)
{
  paste (self, "2 4 1 3");
  paste (self, "Q . .\n. .\n. . .\n");
  g_assert_true (g_str_has_prefix (self->failure, "Line 2: "));
  assert_columns (get_board (self->session), "2 4 1 3");
}

static void
test_offers_readings (Fixture *self, gconstpointer data)
{
  paste (self, "0 0 2 0");
  g_assert_cmpuint (self->choices->len, ==, 2);
  g_assert_cmpuint (nq_session_get_size (self->session), ==, 8);

  nq_importer_choose_reading (self->importer, ((NqReading *) self->choices->pdata[1])->hints);
  wait_until (!nq_importer_is_busy (self->importer));
  assert_columns (get_board (self->session), "- - 2 -");
}

static void
test_marks_homework (Fixture *self, gconstpointer data)
{
  g_autofree char *path = get_case_path ("boards/homework-7.txt");
  const NqMarking *marking;

  nq_importer_read_file (self->importer, path);
  wait_until ((marking = nq_importer_get_marking (self->importer)) != NULL);
  g_assert_cmpuint (nq_marking_count (marking, NQ_GRADE_GOOD), ==, 38);
  g_assert_cmpuint (nq_importer_count_entries (self->importer), ==, 42);
  g_assert_true (g_str_has_prefix (get_sentence (self->session), "Board 39 repeats board 5."));

  nq_importer_open_entry (self->importer, 41);
  assert_columns (get_board (self->session), "4 1 5 2 6 3 7");

  paste (self, "2 4 1 3");
  g_assert_null (nq_importer_get_marking (self->importer));
}

static void
test_views_a_large_board (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint column = 1; column <= 5000; column++)
    g_string_append_printf (text, "%u ", column);
  paste (self, text->str);
  g_assert_nonnull (strstr (get_sentence (self->session), "Not a solution"));

  nq_mode_activate_square (nq_session_get_current_mode (self->session), (NqSquare){ 0, 0 },
                           NQ_PIECE_QUEEN);
  g_assert_cmpuint (nq_board_get_queens (get_board (self->session)).length, ==, 5000);

  nq_importer_transform (self->importer, NQ_SYMMETRY_MIRROR);
  wait_until (nq_board_has_queen (get_board (self->session), (NqSquare){ 0, 4999 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/importer/opens-in-play", Fixture, NULL, set_up, test_opens_in_play, tear_down);
  g_test_add ("/importer/failure-changes-nothing", Fixture, NULL, set_up,
              test_failure_changes_nothing, tear_down);
  g_test_add ("/importer/offers-readings", Fixture, NULL, set_up, test_offers_readings, tear_down);
  g_test_add ("/importer/marks-homework", Fixture, NULL, set_up, test_marks_homework, tear_down);
  g_test_add ("/importer/views-a-large-board", Fixture, NULL, set_up, test_views_a_large_board,
              tear_down);

  return g_test_run ();
}
