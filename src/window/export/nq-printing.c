/* Sends a document to the print dialog. */

#include "nq-printing.h"

#include "nq-i18n.h"
#include "nq-messages.h"

#define CHECK_INTERVAL_MS 250

typedef struct
{
  GtkWindow *window;
  GtkPrintOperation *operation;
  gboolean done;
} Printing;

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

static void
printing_free (gpointer data)
{
  Printing *self = data;

  g_signal_handlers_disconnect_by_data (self->operation, self);
  g_object_unref (self->operation);
  g_object_unref (self->window);
  g_free (self);
}

static void
done_cb (Printing *self)
{
  self->done = TRUE;
}

/* If the print portal is missing or fails, GTK keeps the error but emits no signal. */
static gboolean
check_cb (gpointer data)
{
  Printing *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (!gtk_widget_get_realized (GTK_WIDGET (self->window)))
    return G_SOURCE_REMOVE;

  gtk_print_operation_get_error (self->operation, &error);
  if (error == NULL)
    return self->done ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;

  g_dbus_error_strip_remote_error (error);
  /* Translators: %s is the system's reason */
  body = g_strdup_printf (_ ("%s\n\nYou can export a PDF and print that instead."), error->message);
  nq_show_alert (GTK_WIDGET (self->window), _ ("Printing Failed"), body);

  return G_SOURCE_REMOVE;
}

/**
 * nq_print:
 * @document: (transfer full)
 *
 * Returns at once. A dialog with a main loop of its own would keep the program from ending.
 */
void
nq_print (GtkWindow *window, NqDocument *document)
{
  Printing *self = g_new0 (Printing, 1);

  *self = (Printing){ g_object_ref (window), nq_print_operation_new (document) };
  gtk_print_operation_set_show_progress (self->operation, TRUE);
  gtk_print_operation_set_allow_async (self->operation, TRUE);
  g_signal_connect_swapped (self->operation, "done", G_CALLBACK (done_cb), self);
  gtk_print_operation_run (self->operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
  g_timeout_add_full (G_PRIORITY_DEFAULT, CHECK_INTERVAL_MS, check_cb, self, printing_free);
}
