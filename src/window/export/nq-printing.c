/* Sends a document to the print dialog. */

#include "nq-printing.h"

#include "nq-i18n.h"
#include "nq-messages.h"

#define WINDOW_KEY "nq-window"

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

/* The dialog has a main loop of its own, which would keep the program from ending. */
static void
close_dialog (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window)
      {
        gtk_window_close (link->data);
        return;
      }
}

/* Not with allow-async, under which GTK never tells that the portal failed or is missing. */
static void
run_cb (gpointer data)
{
  g_autoptr (GtkPrintOperation) operation = data;
  GtkWindow *window = g_object_get_data (data, WINDOW_KEY);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;

  g_signal_connect_object (window, "unrealize", G_CALLBACK (close_dialog), operation,
                           G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);

  if (error != NULL)
    {
      g_autofree char *body = NULL;

      g_dbus_error_strip_remote_error (error);
      /* Translators: %s is the system's reason */
      body = g_strdup_printf (_ ("%s\n\nYou can export a PDF and print that instead."),
                              error->message);
      nq_show_alert (GTK_WIDGET (window), _ ("Printing Failed"), body);
    }
}

/**
 * nq_print:
 * @document: (transfer full)
 *
 * Returns at once, so that the caller is done before the dialog's main loop runs.
 */
void
nq_print (GtkWindow *window, NqDocument *document)
{
  GtkPrintOperation *operation = nq_print_operation_new (document);

  gtk_print_operation_set_show_progress (operation, TRUE);
  g_object_set_data_full (G_OBJECT (operation), WINDOW_KEY, g_object_ref (window), g_object_unref);
  g_idle_add_once (run_cb, operation);
}
