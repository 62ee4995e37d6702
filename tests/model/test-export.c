#include <glib/gstdio.h>

#include "nq-export.h"
#include "sessions.h"

typedef struct
{
  char *folder;
  char *path;
  gboolean advanced;
  gboolean finished;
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
  g_free (self->folder);
  g_free (self->path);
}

static void
advanced_cb (gpointer self, double fraction)
{
  ((Fixture *) self)->advanced |= fraction > 0;
}

static void
finished_cb (gpointer data, const GError *error, GBytes *text, NqDocument **document)
{
  Fixture *self = data;

  self->finished = TRUE;
  self->error = error != NULL ? g_error_copy (error) : NULL;
}

static const NqExportFuncs funcs = { advanced_cb, finished_cb };

static void export(Fixture *self, NqSession *session, NqExportPlan plan, const char *path)
{
  NqJob *job = nq_start_export (session, plan, path, &funcs, self);

  wait_until (self->finished);
  nq_job_release (job);
}

static char *
export_as_text (Fixture *self, NqModeId id, guint64 first, guint count)
{
  g_autoptr (NqSession) session = open_session (id, 8);
  g_autofree char *command = g_strdup_printf ("pdftotext %s -", self->path);
  char *text;

  wait_until (!is_busy (session));
  export(self, session,
         (NqExportPlan){ nq_session_get_document_kind (session), &nq_format_pdf, first, count },
         self->path);
  g_assert_no_error (self->error);
  g_assert_true (g_spawn_command_line_sync (command, &text, NULL, NULL, NULL));

  return text;
}

static void
test_slides (Fixture *self, gconstpointer data)
{
  g_autofree char *text = export_as_text (self, NQ_MODE_SOLVE, 980, 5);

  g_assert_null (strstr (text, "Step 979"));
  g_assert_nonnull (strstr (text, "Step 980"));
  g_assert_nonnull (strstr (text, "The board is solved."));
  g_assert_null (strstr (text, "Step 982"));
}

static void
test_contact_sheet (Fixture *self, gconstpointer data)
{
  g_autofree char *text = export_as_text (self, NQ_MODE_BROWSE, 81, 100);

  g_assert_nonnull (strstr (text, "Numbers 81 to 92"));
}

static void
test_worksheet (Fixture *self, gconstpointer data)
{
  g_autofree char *text = export_as_text (self, NQ_MODE_PLAY, 1, 3);

  g_assert_nonnull (strstr (text, "Puzzle 3 (8E-"));
  g_assert_nonnull (strstr (text, "Answers"));
}

static void
test_cancel_keeps_the_old_file (Fixture *self, gconstpointer data)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 20);
  NqJob *job =
      nq_start_export (session, (NqExportPlan){ NQ_EXPORT_SLIDES, &nq_format_pdf, 1, 2000 },
                       self->path, &funcs, self);
  g_autofree char *contents = NULL;

  wait_until (self->advanced);
  nq_job_release (job);
  wait_for_workers ();

  g_assert_false (self->finished);
  g_assert_true (g_file_get_contents (self->path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "old");
}

static void
test_failure_names_the_file (Fixture *self, gconstpointer data)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  g_autofree char *path = g_build_filename (self->folder, "absent", "b.json", NULL);

  export(self, session, (NqExportPlan){ NQ_EXPORT_BOARD, &nq_format_json }, path);
  g_assert_error (self->error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_assert_nonnull (strstr (self->error->message, "b.json"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/export/slides", Fixture, NULL, set_up, test_slides, tear_down);
  g_test_add ("/export/contact-sheet", Fixture, NULL, set_up, test_contact_sheet, tear_down);
  g_test_add ("/export/worksheet", Fixture, NULL, set_up, test_worksheet, tear_down);
  g_test_add ("/export/cancel-keeps-the-old-file", Fixture, NULL, set_up,
              test_cancel_keeps_the_old_file, tear_down);
  g_test_add ("/export/failure-names-the-file", Fixture, NULL, set_up, test_failure_names_the_file,
              tear_down);

  return g_test_run ();
}
