/* Tests what GTK's print operation puts on paper. */

#include <glib/gstdio.h>

#include "boards.h"
#include "nq-printing.h"
#include "tools.h"

static void
test_caption_is_not_read_as_markup (void)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "printed.pdf", NULL);
  g_autoptr (NqBoard) board = board_from_columns ("2 4 1 3");
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  g_autoptr (GtkPrintOperation) operation =
      nq_print_operation_new (nq_figure_new (attacks, NULL, "<b>Bold</b> & plain", FALSE));
  g_autofree char *command = g_strdup_printf ("pdftotext %s -", path);
  g_autofree char *text = NULL;

  if (skip_without_tools (command))
    return;

  gtk_print_operation_set_export_filename (operation, path);
  g_assert_cmpint (
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
      GTK_PRINT_OPERATION_RESULT_APPLY);

  g_assert_true (g_spawn_command_line_sync (command, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "<b>Bold</b> & plain"));
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/printing/caption-is-not-read-as-markup", test_caption_is_not_read_as_markup);
  gtk_init ();

  return g_test_run ();
}
