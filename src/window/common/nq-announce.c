/* Has a screen reader speak a text, by making it the description of the focused widget. That works
 * with every GTK. gtk_accessible_announce() came with 4.14, and crashes in 4.22 on a desktop that
 * has no accessibility bus.
 */

#include "nq-announce.h"

#include "nq-after-layout.h"

/* Longer than the gap between two keys of someone who is typing. */
#define PAUSE_MS 500

#define PENDING_KEY "nq-pending-announcement"
#define DESCRIPTION_KEY "nq-description"

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (text), g_free);
}

/* The text goes with the focus, or it would be read out again whenever that comes back. */
static void
focus_changed_cb (GtkWidget *widget)
{
  if (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN)
    return;

  g_signal_handlers_disconnect_by_func (widget, focus_changed_cb, NULL);
  describe (widget, "");
}

/**
 * nq_announce:
 * @text: plain text
 *
 * Has a screen reader speak @text, without moving the focus.
 */
void
nq_announce (GtkWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autofree char *padded = NULL;

  if (focus == NULL)
    return;

  /* The text inside an entry is not shown to screen readers; the entry stands for it. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);

  /* The same text again must differ, or it would be no change. */
  padded = g_strconcat (
      text, g_strcmp0 (text, g_object_get_data (G_OBJECT (focus), DESCRIPTION_KEY)) == 0 ? " " : "",
      NULL);
  describe (focus, padded);
  g_signal_handlers_disconnect_by_func (focus, focus_changed_cb, NULL);
  g_signal_connect (focus, "state-flags-changed", G_CALLBACK (focus_changed_cb), NULL);
}

typedef struct
{
  GtkWindow *window;
  char *text;
  guint timeout_id;
} Pending;

static void
pending_free (gpointer data)
{
  Pending *self = data;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_free (self->text);
  g_free (self);
}

static void
paused_cb (gpointer data)
{
  Pending *self = data;

  self->timeout_id = 0;
  nq_announce (self->window, self->text);
}

/**
 * nq_announce_after_pause:
 * @text: (nullable): takes the place of the last one, if that has not been spoken yet
 *
 * Speaks @text once the user pauses. That suits a text that changes with every key.
 */
void
nq_announce_after_pause (GtkWindow *window, const char *text)
{
  Pending *self = g_new0 (Pending, 1);

  *self = (Pending){ window, g_strdup (text) };
  if (text != NULL)
    self->timeout_id = g_timeout_add_once (PAUSE_MS, paused_cb, self);
  g_object_set_data_full (G_OBJECT (window), PENDING_KEY, self, pending_free);
}

static gboolean
give_focus_again_cb (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  int start = 0;
  int end = 0;

  if (focus == NULL || GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    return G_SOURCE_REMOVE;

  /* An entry would select all of its text on getting the focus. */
  if (GTK_IS_EDITABLE (focus))
    gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), &start, &end);
  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
  if (GTK_IS_EDITABLE (focus))
    gtk_editable_select_region (GTK_EDITABLE (focus), start, end);

  return G_SOURCE_REMOVE;
}

static void
activated_cb (GtkWindow *window)
{
  if (gtk_window_is_active (window))
    nq_call_after_layout (window, give_focus_again_cb);
}

/**
 * nq_announce_focus_when_active:
 *
 * GTK reports the focus first, and then that its window has become active. A screen reader attends
 * to the later of the two, and would name only the window. So the focus is given once more.
 */
void
nq_announce_focus_when_active (GtkWindow *window)
{
  g_signal_connect (window, "notify::is-active", G_CALLBACK (activated_cb), NULL);
}
