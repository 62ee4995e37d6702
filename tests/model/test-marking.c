/* Tests what becomes of a pasted or opened text: one board opens in Play, the rest in Marking. */

#include "cases.h"
#include "nq-export-task.h"
#include "nq-exporter.h"
#include "nq-importer.h"
#include "nq-marking-mode.h"
#include "nq-narrate-finding.h"
#include "nq-play-mode.h"
#include "sessions.h"

#define HEADING "file,verdict,size,boards,good,missing,cause\n"

typedef struct
{
  NqSession *session;
  NqImporter *importer;
  NqMarkingMode *mode;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->session = open_session (NQ_MODE_SOLVE, 8);
  self->importer = nq_importer_new (self->session);
  self->mode = NQ_MARKING_MODE (nq_session_get_marking (self->session));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->importer);
  g_assert_finalize_object (self->session);
  wait_for_workers ();
}

static void
wait_for_marks (Fixture *self)
{
  wait_until (!get_boolean (self->importer, "busy") && !get_boolean (self->mode, "reading"));
}

static void
paste (Fixture *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  nq_importer_read_text (self->importer, bytes);
  wait_for_marks (self);
}

static void
open_case (Fixture *self, const char *name)
{
  g_autofree char *path = get_case_path (name);

  nq_importer_read_files (self->importer, (char *[]){ path, NULL }, (char *[]){ path, NULL });
  wait_for_marks (self);
}

static void
ask (Fixture *self, guint size, NqAskedFor solutions)
{
  nq_marking_mode_set_asked_size (self->mode, size);
  nq_marking_mode_set_asked_for (self->mode, solutions);
  wait_for_marks (self);
}

static void
assert_sentence (Fixture *self, const char *glob)
{
  g_test_message ("%s", get_sentence (self->session));
  g_assert_true (g_pattern_match_simple (glob, get_sentence (self->session)));
}

static void
assert_text_rows (Fixture *self, guint first, guint count)
{
  g_assert_cmpuint (nq_marking_mode_get_place (self->mode).text_row, ==, first);
  g_assert_cmpuint (nq_marking_mode_get_place (self->mode).n_text_rows, ==, count);
}

/* @titles has those of all rows, each followed by a bar. */
static void
assert_rows (Fixture *self, const char *titles)
{
  const NqFindingList *list = nq_marking_mode_get_list (self->mode);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < nq_finding_list_count_rows (list); i++)
    {
      NqFindingRow row = nq_finding_list_get_row (list, i);
      g_autofree char *title =
          nq_row_is_heading (row)
              ? nq_narrate_findings_of_kind (list->findings, row.finding.kind)
              : nq_narrate_finding_title (row.finding, list->findings->submission);

      g_string_append_printf (all, "%s|", title);
    }

  assert_new_string (g_string_free (all, FALSE), titles);
}

static void
exported_cb (char **text, NqExportTask *task)
{
  *text = g_strndup (g_bytes_get_data (task->text, NULL), g_bytes_get_size (task->text));
}

static char *
copy_marks (Fixture *self)
{
  g_autoptr (NqExporter) exporter = nq_exporter_new (self->session);
  NqExportPlan plan = { nq_mode_find_document_kind (NQ_MODE (self->mode), "marks"),
                        &nq_format_csv };
  char *text = NULL;

  g_signal_connect_swapped (exporter, "finished", G_CALLBACK (exported_cb), &text);
  nq_exporter_start (exporter, plan, NULL);
  wait_until (text != NULL);

  return text;
}

static void
test_one_board_opens_in_play (Fixture *self, gconstpointer data)
{
  paste (self, "2 4 1 3\n3 1 4 2\n");
  g_assert_true (nq_session_shows_marking (self->session));

  paste (self, "Solution 1:\n[1, 3, 0, 2]");
  g_assert_true (NQ_IS_PLAY_MODE (nq_session_get_current_mode (self->session)));
  assert_columns (get_board (self->session), "2 4 1 3");
  assert_sentence (self, "Read as 4×4, a column for each row, counted from 0.*");
}

static void
test_one_board_offers_its_cause (Fixture *self, gconstpointer data)
{
  paste (self, "1 2 3 4 5");
  accept_offer (self->session, "Show Likely Cause");
  assert_sentence (self, "The safety test misses the ↘ diagonal.");
}

static void
test_large_board_is_shown_but_not_edited (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint column = 1; column <= 5000; column++)
    g_string_append_printf (text, "%u ", column);
  paste (self, text->str);
  assert_sentence (self, "*Not a solution*");
  nq_mode_activate_square (nq_session_get_current_mode (self->session), (NqSquare){ 0, 0 },
                           NQ_PIECE_QUEEN);
  g_assert_cmpuint (nq_board_get_queens (get_board (self->session)).length, ==, 5000);
  nq_mode_transform (nq_session_get_current_mode (self->session), NQ_SYMMETRY_MIRROR);
  wait_until (nq_board_has_queen (get_board (self->session), (NqSquare){ 0, 4999 }));

  nq_marking_mode_show_empty_page (self->mode);
  paste (self, text->str);
  wait_until (get_boolean (self->mode, "can-open-in-play"));
  g_assert_cmpuint (nq_board_get_queens (get_board (self->session)).length, ==, 5000);
  g_assert_cmpuint (nq_marking_mode_get_place (self->mode).n_text_rows, >, 90);
}

static void
test_game_is_left_alone (Fixture *self, gconstpointer data)
{
  NqMode *play = nq_session_get_mode (self->session, NQ_MODE_PLAY);

  nq_session_go_to (self->session, NQ_MODE_PLAY, 7);
  nq_mode_activate_square (play, (NqSquare){ 0, 1 }, NQ_PIECE_QUEEN);
  open_case (self, "boards/homework-7.txt");
  g_assert_false (get_boolean (play, "can-undo"));
  while (get_boolean (self->mode, "can-go-on"))
    nq_marking_mode_go_to_next (self->mode);
  nq_mode_activate_square (NQ_MODE (self->mode), (NqSquare){ 0, 0 }, NQ_PIECE_QUEEN);
  nq_mode_transform (NQ_MODE (self->mode), NQ_SYMMETRY_MIRROR);

  nq_session_close_marking (self->session);
  assert_columns (get_board (self->session), "2 - - - - - -");
  nq_play_mode_undo (NQ_PLAY_MODE (play));
  g_assert_false (get_boolean (play, "can-undo"));
}

static void
test_return_from_play_keeps_the_place (Fixture *self, gconstpointer data)
{
  paste (self, "2 4 1 3\n3 1 4 2\n");
  nq_marking_mode_go_to_next (self->mode);
  nq_session_open_marked_in_play (self->session);
  g_assert_true (NQ_IS_PLAY_MODE (nq_session_get_current_mode (self->session)));
  assert_columns (get_board (self->session), "3 1 4 2");

  accept_offer (self->session, "Back to Marking");
  wait_for_marks (self);
  assert_sentence (self, "Board 2 of 2. Solved: *");
}

static void
test_faults_of_one_kind_are_one_row (Fixture *self, gconstpointer data)
{
  ask (self, 0, NQ_ASKED_FOR_ALL);
  open_case (self, "boards/homework-7.txt");
  assert_rows (self, "Board 40|Board 39|2 missing solutions|38 good boards|Claim|");

  g_assert_true (nq_marking_mode_open_row (self->mode, 2));
  assert_rows (
      self, "Board 40|Board 39|2 missing solutions|Solution 18|Solution 19|38 good boards|Claim|");
  nq_marking_mode_choose_row (self->mode, 4);
  assert_columns (get_board (self->session), "4 1 5 2 6 3 7");
  g_assert_cmpuint (nq_marking_mode_get_place (self->mode).row, ==, 4);

  nq_marking_mode_open_row (self->mode, 2);
  g_assert_cmpuint (nq_marking_mode_get_place (self->mode).row, ==, 2);
  g_assert_false (nq_marking_mode_open_row (self->mode, 0));
}

static void
test_lines_and_boards_lead_to_each_other (Fixture *self, gconstpointer data)
{
  paste (
      self,
      "N = 4\nFirst\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n\nSecond\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nTotal: 7 solutions\n");
  assert_sentence (self, "Board 2 repeats board 1.");
  assert_text_rows (self, 8, 4);

  g_assert_true (nq_marking_mode_choose_text_row (self->mode, 4));
  assert_sentence (self, "Board 1 of 2. *");
  assert_text_rows (self, 2, 4);
  g_assert_false (nq_marking_mode_choose_text_row (self->mode, 7));
  g_assert_true (nq_marking_mode_choose_text_row (self->mode, 12));
  assert_sentence (self, "Its total of 7 for N=4 is wrong.");

  paste (self, "[[1, 3, 0, 2], [2, 0, 3, 1]]\n");
  g_assert_true (nq_marking_mode_choose_text_row (self->mode, 1));
  assert_columns (get_board (self->session), "3 1 4 2");
}

static void
test_count_of_own_boards_is_not_called_the_total (Fixture *self, gconstpointer data)
{
  paste (self, "1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5\nTotal solutions: 3\n");
  g_assert_true (nq_marking_mode_choose_text_row (self->mode, 3));
  assert_sentence (self, "Its count of 3 agrees with the boards that it printed.");
}

static void
test_wrong_size_is_reported (Fixture *self, gconstpointer data)
{
  ask (self, 8, NQ_ASKED_FOR_ONE);
  paste (self, "2 4 6 1 3 5\n");
  assert_sentence (self, "It solves N=6, where N=8 is wanted.");
  assert_new_string (copy_marks (self), HEADING "'-,fine so far,8,1,0,,wrong-size\n");

  ask (self, NQ_MAX_SIZE + 1, NQ_ASKED_FOR_ONE);
  g_assert_cmpuint (get_uint (self->mode, "asked-size"), ==, 8);

  /* Once the page is left, nothing on screen asks for a size. */
  nq_session_close_marking (self->session);
  paste (self, "2 4 6 1 3 5\n");
  g_assert_false (nq_session_shows_marking (self->session));
}

static void
test_no_solution_claim_uses_size_on_screen (Fixture *self, gconstpointer data)
{
  paste (self, "Solution does not exist.\n");
  assert_sentence (self, "*against the size on screen. N=8 has 92 solutions.*");
  g_assert_true (get_boolean (self->mode, "gives-advice"));

  nq_session_set_size (self->session, 3);
  wait_for_marks (self);
  assert_sentence (self, "*on screen. It says that N=3 has no solution, which is right.");
  g_assert_false (get_boolean (self->mode, "gives-advice"));

  ask (self, 5, NQ_ASKED_FOR_ONE);
  assert_sentence (self, "N=5 has 10 solutions.*");
}

static void
test_unreadable_text_opens_at_its_line (Fixture *self, gconstpointer data)
{
  paste (self, "My board\nQ . .\n. .\n. . .\n");
  assert_sentence (self, "Line 3: *");
  assert_text_rows (self, 2, 1);
  g_assert_false (get_boolean (self->mode, "has-board"));

  open_case (self, "absent");
  assert_sentence (self, "No such file*");
}

static void
test_choice_settles_an_ambiguous_text (Fixture *self, gconstpointer data)
{
  paste (self, "0 0 2 0");
  assert_sentence (self, "Line 1: The zeros could be the first column or empty rows.");
  nq_marking_mode_choose_reading (self->mode, 2);
  nq_marking_mode_choose_reading (self->mode, 1);
  wait_for_marks (self);
  assert_columns (get_board (self->session), "- - 2 -");

  nq_marking_mode_forget_reading (self->mode);
  wait_for_marks (self);
  assert_new_string (dup_string (self->mode, "notice"), "Which Board Is Meant?");
  g_assert_cmpuint (nq_session_get_size (self->session), ==, 8);
}

static void
test_run_opens_at_its_wrong_step (Fixture *self, gconstpointer data)
{
  NqScene scene;

  open_case (self, "programs/log-short-loop.txt");
  assert_sentence (self,
                   "Step 9 takes back the queen on row 1, column 2, although row 2, column 5 *");
  assert_text_rows (self, 9, 1);
  scene = nq_mode_get_scene (NQ_MODE (self->mode));
  g_assert_true (scene.from_zero && nq_square_equal (*scene.missed, (NqSquare){ 2, 5 }));

  nq_marking_mode_step_back (self->mode);
  assert_columns (get_board (self->session), "1 3 - - - -");
  g_assert_true (nq_marking_mode_choose_text_row (self->mode, 5));
  assert_columns (get_board (self->session), "1 3 5 2 4 -");
}

static void
test_watching_pauses_at_the_wrong_step (Fixture *self, gconstpointer data)
{
  open_case (self, "programs/log-short-loop.txt");
  g_object_set (nq_session_get_mode (self->session, NQ_MODE_SOLVE), "speed", 1000, NULL);
  nq_marking_mode_go_to_first_step (self->mode);

  for (guint i = 0; i < 2; i++)
    {
      nq_marking_mode_toggle_watch (self->mode);
      g_assert_true (get_boolean (self->mode, "watching"));
      wait_until (!is_busy (self->session));
      g_assert_cmpuint (get_uint64 (self->mode, "step"), ==, i == 0 ? 9 : 106);
    }

  nq_marking_mode_toggle_watch (self->mode);
  nq_session_close_marking (self->session);
  g_assert_false (get_boolean (self->mode, "watching"));
}

static char *
run_check (const char *options, const char *folder)
{
  g_autofree char *command =
      g_strdup_printf ("'%s' check --format csv %s '%s/%s'", g_getenv ("NQUEENS_CLI"), options,
                       g_getenv ("CASES"), folder);
  g_autofree char *errors = NULL;
  char *text;

  g_assert_true (g_spawn_command_line_sync (command, &text, &errors, NULL, NULL));

  return text;
}

/* They are copied before the page has them. */
static void
test_marks_are_those_of_check (Fixture *self, gconstpointer data)
{
  static const char *const options[] = { "", "--all", "--all --distinct", "--last" };

  open_case (self, "homework");
  for (guint i = 0; i < 2 * G_N_ELEMENTS (options); i++)
    {
      g_autofree char *both = g_strconcat (options[i / 2], i % 2 == 0 ? "" : " --size 6", NULL);
      g_autofree char *expected = run_check (both, "homework");

      nq_marking_mode_set_asked_for (self->mode, (NqAskedFor) (i / 2));
      nq_marking_mode_set_asked_size (self->mode, i % 2 * 6);
      assert_new_string (copy_marks (self), expected);
      wait_for_marks (self);
      assert_new_string (nq_batch_to_csv (nq_marking_mode_get_batch (self->mode)), expected);
    }
}

static void
test_only_another_size_reads_again (Fixture *self, gconstpointer data)
{
  g_autoptr (NqTranscript) before = NULL;

  open_case (self, "homework");
  before = nq_transcript_ref (nq_batch_get (nq_marking_mode_get_batch (self->mode), 2)->transcript);
  ask (self, 0, NQ_ASKED_FOR_DISTINCT);
  g_assert_true (nq_batch_get (nq_marking_mode_get_batch (self->mode), 2)->transcript == before);
  ask (self, 6, NQ_ASKED_FOR_DISTINCT);
  g_assert_true (nq_batch_get (nq_marking_mode_get_batch (self->mode), 2)->transcript != before);
}

static void
test_stop_takes_back_what_was_asked (Fixture *self, gconstpointer data)
{
  open_case (self, "homework");
  nq_marking_mode_set_asked_size (self->mode, 5);
  nq_importer_stop (self->importer);
  g_assert_cmpuint (get_uint (self->mode, "asked-size"), ==, 0);
}

static void
test_class_keeps_its_place (Fixture *self, gconstpointer data)
{
  g_autofree char *first = get_case_path ("boards/homework-7.txt");
  g_autofree char *second = get_case_path ("homework/no-undo.txt");
  char *paths[] = { first, second, NULL };

  nq_importer_read_files (self->importer, paths, paths);
  wait_for_marks (self);
  nq_marking_mode_open_file (self->mode, 1);
  ask (self, 0, NQ_ASKED_FOR_LAST);
  g_assert_true (nq_marking_mode_is_inside_file (self->mode));

  nq_session_close_marking (self->session);
  nq_marking_mode_show_empty_page (self->mode);
  g_assert_false (get_boolean (self->mode, "has-marks"));
  nq_marking_mode_show_files (self->mode);
  g_assert_false (nq_marking_mode_is_inside_file (self->mode));
  assert_new_string (dup_string (self->mode, "title"), "homework/no-undo.txt");
}

/* Every row of every case can be chosen, and what it shows lies at that row or before it. */
static void
test_every_line_can_be_chosen (Fixture *self, gconstpointer data)
{
  guint n_chosen = 0;

  open_case (self, "programs");
  for (guint file = 0; file < nq_marking_mode_get_batch (self->mode)->submissions->len; file++)
    {
      const NqSubmission *submission = nq_batch_get (nq_marking_mode_get_batch (self->mode), file);

      nq_marking_mode_choose_file (self->mode, file);
      for (guint row = 0; row < nq_transcript_count_rows (submission->transcript); row++)
        if (nq_marking_mode_choose_text_row (self->mode, row))
          {
            g_assert_cmpuint (nq_marking_mode_get_place (self->mode).text_row, <=, row);
            g_assert_cmpuint (nq_marking_mode_get_place (self->mode).n_text_rows, >, 0);
            n_chosen++;
          }
    }

  g_assert_cmpuint (n_chosen, >, 1000);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/marking/one-board-opens-in-play", test_one_board_opens_in_play);
  add ("/marking/one-board-offers-its-cause", test_one_board_offers_its_cause);
  add ("/marking/large-board-is-shown-but-not-edited", test_large_board_is_shown_but_not_edited);
  add ("/marking/game-is-left-alone", test_game_is_left_alone);
  add ("/marking/return-from-play-keeps-the-place", test_return_from_play_keeps_the_place);
  add ("/marking/faults-of-one-kind-are-one-row", test_faults_of_one_kind_are_one_row);
  add ("/marking/lines-and-boards-lead-to-each-other", test_lines_and_boards_lead_to_each_other);
  add ("/marking/count-of-own-boards-is-not-called-the-total",
       test_count_of_own_boards_is_not_called_the_total);
  add ("/marking/wrong-size-is-reported", test_wrong_size_is_reported);
  add ("/marking/no-solution-claim-uses-size-on-screen",
       test_no_solution_claim_uses_size_on_screen);
  add ("/marking/unreadable-text-opens-at-its-line", test_unreadable_text_opens_at_its_line);
  add ("/marking/choice-settles-an-ambiguous-text", test_choice_settles_an_ambiguous_text);
  add ("/marking/run-opens-at-its-wrong-step", test_run_opens_at_its_wrong_step);
  add ("/marking/watching-pauses-at-the-wrong-step", test_watching_pauses_at_the_wrong_step);
  add ("/marking/marks-are-those-of-check", test_marks_are_those_of_check);
  add ("/marking/only-another-size-reads-again", test_only_another_size_reads_again);
  add ("/marking/stop-takes-back-what-was-asked", test_stop_takes_back_what_was_asked);
  add ("/marking/class-keeps-its-place", test_class_keeps_its_place);
  add ("/marking/every-line-can-be-chosen", test_every_line_can_be_chosen);

  return g_test_run ();
}
