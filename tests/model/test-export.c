/* Tests exporting without a window: what the files hold, and what a failed or cancelled export
 * leaves behind.
 */

#include <glib/gstdio.h>

#include "nq-browse-mode.h"
#include "nq-exporter.h"
#include "nq-solve-mode.h"
#include "sessions.h"
#include "tools.h"

typedef struct
{
  char *folder;
  char *path;
  guint n_finished;
  GBytes *text;
  GError *error;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = g_dir_make_tmp (NULL, NULL);
  self->path = g_build_filename (self->folder, "out.pdf", NULL);
  g_assert_true (g_file_set_contents (self->path, "old", -1, NULL));
}

/* The folder only goes if no temporary file is left in it. */
static void
tear_down (Fixture *self, gconstpointer data)
{
  wait_for_workers ();
  g_unlink (self->path);
  g_assert_cmpint (g_rmdir (self->folder), ==, 0);
  g_clear_error (&self->error);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_free (self->folder);
  g_free (self->path);
}

static void
finished_cb (NqExporter *exporter, NqExportTask *task, Fixture *self)
{
  /* So a listener may start the next export. */
  g_assert_false (get_boolean (exporter, "busy"));
  g_assert_null (nq_exporter_get_file_name (exporter));

  self->n_finished++;
  self->error = g_steal_pointer (&task->error);
  self->text = g_steal_pointer (&task->text);
}

static NqExporter *
create_exporter (Fixture *self, NqSession *session)
{
  NqExporter *exporter = nq_exporter_new (session);

  g_signal_connect (exporter, "finished", G_CALLBACK (finished_cb), self);

  return exporter;
}

static void
run_export (Fixture *self, NqSession *session, NqExportPlan plan, const char *path)
{
  g_autoptr (NqExporter) exporter = create_exporter (self, session);

  nq_exporter_start (exporter, plan, path);
  g_assert_true (get_boolean (exporter, "busy"));
  wait_until (self->n_finished == 1);
}

static char *
export_as_text (Fixture *self, NqModeId id, guint64 first, guint count)
{
  g_autoptr (NqSession) session = open_session (id, 8);
  g_autofree char *command = g_strdup_printf ("pdftotext %s -", self->path);
  char *text;

  wait_until (!is_busy (session));
  run_export (self, session,
              (NqExportPlan){ nq_mode_get_document_kind (nq_session_get_current_mode (session), 0),
                              &nq_format_pdf, first, count },
              self->path);
  g_assert_no_error (self->error);
  g_assert_true (g_spawn_command_line_sync (command, &text, NULL, NULL, NULL));

  return text;
}

static void
test_slides_end_at_the_solution (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  if (skip_without_tools ("pdftotext"))
    return;

  text = export_as_text (self, NQ_MODE_SOLVE, 980, 5);
  g_assert_null (strstr (text, "Step 979"));
  g_assert_nonnull (strstr (text, "Step 980"));
  g_assert_nonnull (strstr (text, "The board is solved."));
  g_assert_null (strstr (text, "Step 982"));
}

static void
test_slides_are_counted_beforehand (Fixture *self, gconstpointer data)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 8);
  NqMode *mode = nq_session_get_current_mode (session);
  NqExportPlan plan = { &nq_slides_kind, &nq_format_pdf, 1, G_MAXUINT64 };

  assert_new_string (nq_slides_kind.describe (mode, &plan), "That makes 981 pages.");
  plan.choice = NQ_STEPS_PLACEMENTS;
  assert_new_string (nq_slides_kind.describe (mode, &plan), "That makes 113 pages.");
}

static void
test_comparison_named_csv_is_written_as_csv (Fixture *self, gconstpointer data)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 8);
  g_autofree char *path = g_build_filename (self->folder, "table.CSV", NULL);
  g_autofree char *text = NULL;

  /* The ending wins over the format. */
  run_export (self, session, (NqExportPlan){ &nq_comparison_kind, &nq_format_pdf }, path);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_unlink (path);
  g_assert_true (g_str_has_prefix (text, "n,method,tries,"));
  g_assert_nonnull (strstr (text, "\n8,backtrack,876,113,105,0,yes\n"));
}

static void
test_contact_sheet_ends_at_the_last_solution (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  if (skip_without_tools ("pdftotext"))
    return;

  text = export_as_text (self, NQ_MODE_BROWSE, 81, 100);
  g_assert_nonnull (strstr (text, "Numbers 81 to 92"));
}

static void
test_worksheet_has_puzzles_and_answers (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  if (skip_without_tools ("pdftotext"))
    return;

  text = export_as_text (self, NQ_MODE_PLAY, 1, 3);
  g_assert_nonnull (strstr (text, "Puzzle 3 (8E-"));
  g_assert_nonnull (strstr (text, "Answers"));
}

/* Returns in the middle of the file. */
static void
start_slides (Fixture *self, NqExporter *exporter)
{
  nq_exporter_start (exporter, (NqExportPlan){ &nq_slides_kind, &nq_format_pdf, 1, 2000 },
                     self->path);
  wait_until (get_double (exporter, "fraction") > 0);
  assert_new_string (dup_string (exporter, "file-name"), "out.pdf");
}

static void
test_cancel_keeps_the_old_file (Fixture *self, gconstpointer data)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 20);
  g_autoptr (NqExporter) exporter = create_exporter (self, session);
  g_autofree char *contents = NULL;

  start_slides (self, exporter);
  nq_exporter_stop (exporter);
  g_assert_false (get_boolean (exporter, "busy"));
  g_assert_null (nq_exporter_get_file_name (exporter));
  wait_for_workers ();

  g_assert_cmpuint (self->n_finished, ==, 0);
  g_assert_true (g_file_get_contents (self->path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "old");
}

static gboolean hides_proc;

/* Takes the place of GLib's function. Without /proc, files are written as on a GVfs mount. */
int
g_access (const char *path, int mode)
{
  return hides_proc && g_str_has_prefix (path, "/proc/") ? -1 : access (path, mode);
}

static guint
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;

  return count;
}

static void
test_named_temporary_files_are_removed (Fixture *self, gconstpointer data)
{
  g_autofree char *contents = NULL;
  NqNewFile *file;

  hides_proc = TRUE;
  file = nq_new_file_open (self->path, NULL);
  g_assert_true (nq_new_file_write (file, "given up", 8, NULL));
  g_assert_cmpuint (count_files (self->folder), ==, 2);
  nq_new_file_free (file);
  g_assert_cmpuint (count_files (self->folder), ==, 1);

  g_assert_true (nq_replace_file (self->path, "new", NULL));
  g_assert_true (g_file_get_contents (self->path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "new");
  g_assert_cmpuint (count_files (self->folder), ==, 1);
  hides_proc = FALSE;
}

static void
test_failure_names_the_file (Fixture *self, gconstpointer data)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  g_autofree char *path = g_build_filename (self->folder, "absent", "b.json", NULL);

  run_export (self, session, (NqExportPlan){ NULL, &nq_format_json }, path);
  g_assert_error (self->error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_assert_nonnull (strstr (self->error->message, "b.json"));
}

static void
test_wrong_ending_is_refused (Fixture *self, gconstpointer data)
{
  static const struct
  {
    NqModeId mode;
    NqExportPlan plan;
    const char *name;
  } cases[] = {
    { NQ_MODE_PLAY, { NULL, &nq_format_pdf }, "pic.jpg" },
    { NQ_MODE_PLAY, { NULL, &nq_format_png }, "pic.txt" },
    { NQ_MODE_PLAY, { NULL, &nq_format_json }, "board.XLSX" },
    { NQ_MODE_SOLVE, { &nq_slides_kind, &nq_format_pdf, 1, 3 }, "slides.png" },
    { NQ_MODE_SOLVE, { &nq_tree_kind, &nq_format_svg }, "tree.json" },
    { NQ_MODE_BROWSE, { &nq_list_kind, &nq_format_list, 1, 3 }, "list.pdf" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqSession) session = open_session (cases[i].mode, 8);
      g_autofree char *path = g_build_filename (self->folder, cases[i].name, NULL);

      self->n_finished = 0;
      run_export (self, session, cases[i].plan, path);
      g_assert_nonnull (strstr (self->error->message, "cannot be written"));
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
      g_clear_error (&self->error);
    }
}

static void
test_closing_abandons_the_export (Fixture *self, gconstpointer data)
{
  NqSession *session = open_session (NQ_MODE_SOLVE, 20);
  NqExporter *exporter = create_exporter (self, session);

  start_slides (self, exporter);
  g_assert_finalize_object (exporter);
  g_assert_finalize_object (session);
  wait_for_workers ();
  g_assert_cmpuint (self->n_finished, ==, 0);
}

/* The board is the one that was on screen at the start. */
static void
test_newer_text_replaces_older (Fixture *self, gconstpointer data)
{
  g_autoptr (NqSession) session = nq_session_new ();
  g_autoptr (NqExporter) exporter = create_exporter (self, session);
  g_autoptr (NqBoard) board = board_from_columns ("2 4 1 3");
  g_autoptr (GBytes) expected = g_bytes_new_static ("2 4 1 3\n", 8);

  nq_session_open_in_play (session, board, g_strdup (""));
  nq_exporter_start (exporter, (NqExportPlan){ NULL, &nq_format_json }, NULL);
  nq_exporter_start (exporter, (NqExportPlan){ NULL, &nq_format_list }, NULL);
  g_assert_null (nq_exporter_get_file_name (exporter));
  nq_session_set_size (session, 5);

  wait_until (!get_boolean (exporter, "busy"));
  wait_for_workers ();
  g_assert_cmpuint (self->n_finished, ==, 1);
  g_assert_true (g_bytes_equal (self->text, expected));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/export/slides-are-counted-beforehand", Fixture, NULL, set_up,
              test_slides_are_counted_beforehand, tear_down);
  g_test_add ("/export/comparison-named-csv-is-written-as-csv", Fixture, NULL, set_up,
              test_comparison_named_csv_is_written_as_csv, tear_down);
  g_test_add ("/export/slides-end-at-the-solution", Fixture, NULL, set_up,
              test_slides_end_at_the_solution, tear_down);
  g_test_add ("/export/contact-sheet-ends-at-the-last-solution", Fixture, NULL, set_up,
              test_contact_sheet_ends_at_the_last_solution, tear_down);
  g_test_add ("/export/worksheet-has-puzzles-and-answers", Fixture, NULL, set_up,
              test_worksheet_has_puzzles_and_answers, tear_down);
  g_test_add ("/export/cancel-keeps-the-old-file", Fixture, NULL, set_up,
              test_cancel_keeps_the_old_file, tear_down);
  g_test_add ("/export/failure-names-the-file", Fixture, NULL, set_up, test_failure_names_the_file,
              tear_down);
  g_test_add ("/export/wrong-ending-is-refused", Fixture, NULL, set_up,
              test_wrong_ending_is_refused, tear_down);
  g_test_add ("/export/named-temporary-files-are-removed", Fixture, NULL, set_up,
              test_named_temporary_files_are_removed, tear_down);
  g_test_add ("/export/closing-abandons-the-export", Fixture, NULL, set_up,
              test_closing_abandons_the_export, tear_down);
  g_test_add ("/export/newer-text-replaces-older", Fixture, NULL, set_up,
              test_newer_text_replaces_older, tear_down);

  return g_test_run ();
}
