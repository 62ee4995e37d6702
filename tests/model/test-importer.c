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
  wait_until (!get_boolean (self->importer, "busy"));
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

  nq_mode_transform (nq_session_get_current_mode (self->session), NQ_SYMMETRY_MIRROR);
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
  wait_until (!get_boolean (self->importer, "busy"));
  assert_columns (get_board (self->session), "- - 2 -");
}

static NqVerdictList *
read_homework (Fixture *self)
{
  g_autofree char *path = get_case_path ("boards/homework-7.txt");

  nq_importer_read_file (self->importer, path);
  wait_until (nq_importer_get_verdicts (self->importer) != NULL);

  return nq_importer_get_verdicts (self->importer);
}

static guint
count_faults (NqVerdictList *verdicts)
{
  guint n_faults = 0;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (verdicts)); i++)
    {
      g_autoptr (NqVerdictItem) item = g_list_model_get_item (G_LIST_MODEL (verdicts), i);

      if (get_boolean (item, "is-fault"))
        n_faults++;
    }

  return n_faults;
}

static void
assert_label (NqVerdictList *verdicts, guint position, const char *pattern)
{
  g_autoptr (NqVerdictItem) item = g_list_model_get_item (G_LIST_MODEL (verdicts), position);
  g_autofree char *label = dup_string (item, "label");

  g_assert_true (g_pattern_match_simple (pattern, label));
}

static void
test_marks_homework (Fixture *self, gconstpointer data)
{
  NqVerdictList *verdicts = read_homework (self);

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (verdicts)), ==, 42);
  g_assert_cmpuint (count_faults (verdicts), ==, 42 - 38);
  g_assert_cmpstr (get_sentence (self->session), ==, "Board 39 repeats board 5.");
  g_assert_false (nq_mode_get_scene (nq_session_get_current_mode (self->session)).celebrates);

  nq_verdict_list_choose (verdicts, 4);
  g_assert_true (nq_mode_get_scene (nq_session_get_current_mode (self->session)).celebrates);

  nq_verdict_list_choose (verdicts, 41);
  assert_columns (get_board (self->session), "4 1 5 2 6 3 7");

  paste (self, "2 4 1 3");
  g_assert_null (nq_importer_get_verdicts (self->importer));
}

/* Follows a list by its signal alone, as a view does. */
static void
items_changed_cb (GListModel *list, guint position, guint n_removed, guint n_added, guint *n_items)
{
  g_assert_cmpuint (position + n_removed, <=, *n_items);
  *n_items += n_added - n_removed;
  g_assert_cmpuint (g_list_model_get_n_items (list), ==, *n_items);
}

static void
test_verdicts_are_a_list_model (Fixture *self, gconstpointer data)
{
  NqVerdictList *verdicts = read_homework (self);
  GListModel *list = G_LIST_MODEL (verdicts);
  guint n_items = 42;

  g_assert_true (g_list_model_get_item_type (list) == NQ_TYPE_VERDICT_ITEM);
  g_assert_null (g_list_model_get_item (list, 42));
  assert_label (verdicts, 0, "Board 1: *");
  assert_label (verdicts, 41, "Solution *: Missing");
  g_assert_cmpuint (nq_verdict_list_get_position (verdicts), ==, 38);

  g_signal_connect (list, "items-changed", G_CALLBACK (items_changed_cb), &n_items);
  g_object_set (verdicts, "faults-only", TRUE, NULL);
  g_assert_cmpuint (n_items, ==, 4);
  g_assert_cmpuint (count_faults (verdicts), ==, 4);
  assert_label (verdicts, 0, "Board 39: *");
  g_assert_cmpuint (nq_verdict_list_get_position (verdicts), ==, 0);

  nq_verdict_list_choose (verdicts, 3);
  assert_columns (get_board (self->session), "4 1 5 2 6 3 7");

  g_object_set (verdicts, "faults-only", FALSE, NULL);
  g_assert_cmpuint (n_items, ==, 42);
  g_assert_cmpuint (nq_verdict_list_get_position (verdicts), ==, 41);
  nq_importer_close_verdicts (self->importer);
}

static void
test_only_another_entry_is_chosen (Fixture *self, gconstpointer data)
{
  NqVerdictList *verdicts = read_homework (self);
  guint n_choices = 0;

  count_emissions (verdicts, "chosen", &n_choices);
  nq_verdict_list_choose (verdicts, 38);
  nq_verdict_list_choose (verdicts, 42);
  g_assert_cmpuint (n_choices, ==, 0);

  nq_verdict_list_choose (verdicts, 0);
  g_object_set (verdicts, "faults-only", TRUE, NULL);
  g_assert_cmpuint (n_choices, ==, 1);
  g_assert_cmpuint (nq_verdict_list_get_position (verdicts), ==, G_MAXUINT);
  g_assert_true (g_str_has_prefix (get_sentence (self->session), "Board 1 of 40."));
  nq_importer_close_verdicts (self->importer);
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

  nq_mode_transform (nq_session_get_current_mode (self->session), NQ_SYMMETRY_MIRROR);
  wait_until (nq_board_has_queen (get_board (self->session), (NqSquare){ 0, 4999 }));
}

static void
test_class (Fixture *self, gconstpointer data)
{
  g_autofree char *path = get_case_path ("boards/homework-7.txt");
  g_autofree char *absent = get_case_path ("absent");
  NqVerdictList *files;

  nq_importer_read_files (self->importer, (char *[]){ absent, path, NULL });
  wait_until (!get_boolean (self->importer, "busy"));
  files = nq_importer_get_verdicts (self->importer);
  assert_label (files, 0, "absent\n*No such file*");
  assert_label (files, 1, "homework-7.txt\nN=7, 40 boards: 38 good*");

  nq_verdict_list_open (files, 1);
  wait_until (!get_boolean (self->importer, "busy"));
  assert_label (nq_importer_get_verdicts (self->importer), 0, "Board 1: *");
  nq_importer_show_files (self->importer);
  g_assert_true (nq_importer_get_verdicts (self->importer) == files);
}

static void
test_cause_comes_first (Fixture *self, gconstpointer data)
{
  static const char text[] = "N = 4\nNo solution\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof text - 1);

  nq_importer_read_text (self->importer, bytes);
  wait_until (!get_boolean (self->importer, "busy"));
  assert_label (nq_importer_get_verdicts (self->importer), 0,
                "Likely cause\nN=4 has 2 solutions.*");
  assert_columns (get_board (self->session), "2 4 1 3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/importer/class", Fixture, NULL, set_up, test_class, tear_down);
  g_test_add ("/importer/cause-comes-first", Fixture, NULL, set_up, test_cause_comes_first,
              tear_down);
  g_test_add ("/importer/opens-in-play", Fixture, NULL, set_up, test_opens_in_play, tear_down);
  g_test_add ("/importer/failure-changes-nothing", Fixture, NULL, set_up,
              test_failure_changes_nothing, tear_down);
  g_test_add ("/importer/offers-readings", Fixture, NULL, set_up, test_offers_readings, tear_down);
  g_test_add ("/importer/marks-homework", Fixture, NULL, set_up, test_marks_homework, tear_down);
  g_test_add ("/importer/verdicts-are-a-list-model", Fixture, NULL, set_up,
              test_verdicts_are_a_list_model, tear_down);
  g_test_add ("/importer/only-another-entry-is-chosen", Fixture, NULL, set_up,
              test_only_another_entry_is_chosen, tear_down);
  g_test_add ("/importer/views-a-large-board", Fixture, NULL, set_up, test_views_a_large_board,
              tear_down);

  return g_test_run ();
}
