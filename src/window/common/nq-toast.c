/* Messages for the user: toasts, and alerts for what is too long or too grave for one.
 *
 * A new message takes over the toast on screen instead of queueing behind it. Dismissing that
 * toast would do too, but libadwaita 1.2 can crash if one is dismissed while it is sliding in.
 */

#include "nq-toast.h"

#include "nq-announce.h"
#include "nq-i18n.h"

#define NOTICE_KEY "nq-notice"
#define SECONDS_SHOWN 5

/* Below this width a toast is wrapped, at so many characters. */
#define NARROW_WIDTH 640
#define NARROW_CHARACTERS 26

typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *toast;
  guint timeout_id;
} Notice;

static void
notice_free (gpointer data)
{
  Notice *notice = data;

  g_clear_handle_id (&notice->timeout_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (notice->toast, notice);
  g_object_unref (notice->toast);
  g_free (notice);
}

static void
dismissed_cb (Notice *notice)
{
  g_object_set_data (G_OBJECT (notice->overlay), NOTICE_KEY, NULL);
}

static void
timeout_cb (gpointer data)
{
  Notice *notice = data;

  notice->timeout_id = 0;
  adw_toast_dismiss (notice->toast);
}

static Notice *
add_notice (AdwToastOverlay *overlay)
{
  Notice *notice = g_new0 (Notice, 1);

  notice->overlay = overlay;
  notice->toast = adw_toast_new ("");
  adw_toast_set_timeout (notice->toast, 0);

  /* A label of its own can wrap, and takes no text for markup. */
  adw_toast_set_custom_title (notice->toast,
                              g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL));

  g_signal_connect_swapped (notice->toast, "dismissed", G_CALLBACK (dismissed_cb), notice);
  g_object_set_data_full (G_OBJECT (overlay), NOTICE_KEY, notice, notice_free);
  adw_toast_overlay_add_toast (overlay, g_object_ref (notice->toast));

  return notice;
}

/**
 * nq_show_toast:
 * @text: plain text
 *
 * Shows @text at once, for a few seconds.
 */
void
nq_show_toast (AdwToastOverlay *overlay, const char *text)
{
  Notice *notice = g_object_get_data (G_OBJECT (overlay), NOTICE_KEY);
  gboolean narrow = gtk_widget_get_width (GTK_WIDGET (overlay)) < NARROW_WIDTH;

  if (notice == NULL)
    notice = add_notice (overlay);

  g_object_set (adw_toast_get_custom_title (notice->toast), "label", text, "max-width-chars",
                narrow ? NARROW_CHARACTERS : -1, NULL);
  g_clear_handle_id (&notice->timeout_id, g_source_remove);
  notice->timeout_id = g_timeout_add_once (SECONDS_SHOWN * 1000, timeout_cb, notice);
  nq_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (overlay))), text);
}

/**
 * nq_widget_show_message:
 * @text: plain text
 *
 * Has the window of @widget show @text in its toast.
 */
void
nq_widget_show_message (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.show-message", "s", text);
}

/**
 * nq_show_alert:
 * @body: plain text
 *
 * Shows a message that is too long or too grave for a toast.
 */
void
nq_show_alert (GtkWidget *widget, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);

  /* Over its window, not before it. */
  if (gtk_widget_get_mapped (widget))
    gtk_window_present (GTK_WINDOW (dialog));
  else
    g_signal_connect_object (widget, "map", G_CALLBACK (gtk_window_present), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
