/* Sends a document to the print dialog. */

#include "nq-printing.h"

#include "nq-i18n.h"
#include "nq-toast.h"

/* In black and white, as large as fits, at the top of the paper. */
static void
draw_page_cb (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              NqDocument *document)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  double scale =
      MIN (width / document->width, gtk_print_context_get_height (context) / document->height);

  cairo_save (cr);
  cairo_translate (cr, (width - scale * document->width) / 2, 0);
  cairo_scale (cr, scale, scale);
  nq_document_draw_page (document, (guint) page, cr, nq_palette_get (FALSE, TRUE), 0);
  cairo_restore (cr);
}

static void
done_cb (GtkWidget *window, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  nq_show_alert (window, _ ("Printing Failed"), error != NULL ? error->message : "");
}

/**
 * nq_print_operation_new:
 * @document: (transfer full)
 */
GtkPrintOperation *
nq_print_operation_new (NqDocument *document)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  if (document->width > 1.3 * document->height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);

  g_object_set (operation, "default-page-setup", setup, "n-pages", (int) document->n_pages,
                "job-name", _ ("N-Queens"), "embed-page-setup", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "nq-document", document,
                          (GDestroyNotify) nq_document_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), document);

  return operation;
}

/**
 * nq_print:
 * @document: (transfer full)
 */
void
nq_print (GtkWindow *window, NqDocument *document)
{
  g_autoptr (GtkPrintOperation) operation = nq_print_operation_new (document);

  g_object_set (operation, "allow-async", TRUE, "show-progress", TRUE, NULL);
  g_signal_connect_object (operation, "done", G_CALLBACK (done_cb), window, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}
