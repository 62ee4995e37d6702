/* Has a screen reader speak a text. This is the one file that tells old GTK from new. */

#include "nq-announce.h"

#if GTK_CHECK_VERSION(4, 14, 0)

static void
speak (GtkWindow *window, const char *text)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr (GObject) context = G_OBJECT (gtk_accessible_get_at_context (GTK_ACCESSIBLE (window)));

  /* GTK 4.22 crashes on announcing to the stand-in that it uses for want of an accessibility bus.
   */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

#define DESCRIPTION_KEY "nq-description"

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (text), g_free);
}

/* Or old news would be read out whenever the focus comes back. */
static void
focus_changed_cb (GtkWidget *widget)
{
  if (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN)
    return;

  g_signal_handlers_disconnect_by_func (widget, focus_changed_cb, NULL);
  describe (widget, "");
}

/* A screen reader speaks a change in the description of the focused widget. */
static void
speak (GtkWindow *window, const char *text)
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

#endif

/**
 * nq_announce:
 * @text: plain text
 *
 * Has a screen reader speak @text, without moving the focus.
 */
void
nq_announce (GtkWindow *window, const char *text)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  speak (window, text);
}

/**
 * nq_mend_spoken_names:
 *
 * Names each icon button within @widget by its tooltip, and each page of a stack not at all. Old
 * GTK has a screen reader say “GtkImage” and “GtkStackPage”.
 */
void
nq_mend_spoken_names (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  gboolean has_icon =
      (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL) ||
      (GTK_IS_MENU_BUTTON (widget) && gtk_menu_button_get_child (GTK_MENU_BUTTON (widget)) == NULL);

  if (GTK_IS_STACK (parent))
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (parent), widget)),
        GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  if (has_icon)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (has_icon && gtk_widget_get_tooltip_text (widget) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_widget_get_tooltip_text (widget), -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nq_mend_spoken_names (child);
}
