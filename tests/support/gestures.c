/* Random input for a window in this process. Gestures are sent as the signals of their controllers,
 * in any order, so they also cover a press that never ends and a pinch, which xdotool cannot make.
 */

#include "gestures.h"

#include <adwaita.h>

#include "nq-totals-dialog.h"
#include "windows.h"

static const char *const answers[] = { "1", "0", "7", "1,000", "6H-1P", "10T-3A", "", "<b>" };

guint
pick (GRand *random, gsize n_choices)
{
  return (guint) g_rand_int_range (random, 0, (gint32) n_choices);
}

/* A button with an action of the window adds nothing to that action, and a menu's grabs the
 * pointer. */
static gboolean
is_button_of_its_own (GtkWidget *widget)
{
  const char *action =
      GTK_IS_BUTTON (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : "win";

  return !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)) &&
         (action == NULL || !g_str_has_prefix (action, "win"));
}

/* The program's own sliders, scroll bars and buttons, and the controllers of its own widgets. */
static void
collect_targets (GtkWidget *widget, GPtrArray *targets)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      (GTK_IS_SCROLLBAR (widget) && GTK_IS_SCROLLED_WINDOW (gtk_widget_get_parent (widget))))
    return;

  if (GTK_IS_RANGE (widget) || is_button_of_its_own (widget))
    g_ptr_array_add (targets, g_object_ref (widget));

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Nq") && !GTK_IS_WINDOW (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        g_ptr_array_add (targets, g_list_model_get_item (controllers, i));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_targets (child, targets);
}

static void
press_keys (GtkEventController *controller, GRand *random)
{
  GListModel *shortcuts = G_LIST_MODEL (controller);

  for (guint n_left = 1 + pick (random, 4); n_left > 0 && g_list_model_get_n_items (shortcuts) > 0;
       n_left--)
    {
      g_autoptr (GtkShortcut) shortcut =
          g_list_model_get_item (shortcuts, pick (random, g_list_model_get_n_items (shortcuts)));

      gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0,
                                    gtk_event_controller_get_widget (controller),
                                    gtk_shortcut_get_arguments (shortcut));
    }
}

static void
drag (GtkEventController *controller, double x, double y, GRand *random)
{
  double reach = pick (random, 2) * 300;
  double right = reach * g_rand_double_range (random, -1, 1);
  double down = reach * g_rand_double_range (random, -1, 1);

  if (pick (random, 8) > 0)
    g_signal_emit_by_name (controller, "drag-begin", x, y);
  g_signal_emit_by_name (controller, "drag-update", right, down);
  if (pick (random, 8) == 0)
    g_signal_emit_by_name (controller, "cancel", NULL);
  if (pick (random, 4) > 0)
    g_signal_emit_by_name (controller, "drag-end", right, down);
}

static void
stop_beginning_cb (GtkGesture *gesture)
{
  g_signal_stop_emission_by_name (gesture, "begin");
}

/* Takes the place of GTK's function, which looks for real fingers. */
gboolean
gtk_gesture_get_bounding_box_center (GtkGesture *gesture, double *x, double *y)
{
  *x = *y = 150;

  return TRUE;
}

/* GTK's own handler, which runs last, would look for them too. */
static void
pinch (GtkEventController *controller, double scale)
{
  gulong handler = g_signal_connect (controller, "begin", G_CALLBACK (stop_beginning_cb), NULL);

  g_signal_emit_by_name (controller, "begin", NULL);
  g_signal_handler_disconnect (controller, handler);
  g_signal_emit_by_name (controller, "scale-changed", scale);
}

static void
use_controller (GtkEventController *controller, GRand *random)
{
  GtkWidget *widget = gtk_event_controller_get_widget (controller);
  double x = g_rand_double_range (random, -10, gtk_widget_get_width (widget) + 10);
  double y = g_rand_double_range (random, -10, gtk_widget_get_height (widget) + 10);
  gboolean handled;

  if (GTK_IS_SHORTCUT_CONTROLLER (controller))
    press_keys (controller, random);
  else if (GTK_IS_GESTURE_DRAG (controller))
    drag (controller, x, y, random);
  else if (GTK_IS_GESTURE_CLICK (controller))
    g_signal_emit_by_name (controller, pick (random, 4) == 0 ? "pressed" : "released",
                           1 + pick (random, 2), x, y);
  else if (GTK_IS_GESTURE_LONG_PRESS (controller))
    g_signal_emit_by_name (controller, "pressed", x, y);
  else if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
    g_signal_emit_by_name (controller, pick (random, 5) == 0 ? "leave" : "motion", x, y);
  else if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
    g_signal_emit_by_name (controller, "scroll", 0.0, g_rand_double_range (random, -9, 9),
                           &handled);
  else if (GTK_IS_GESTURE_ZOOM (controller))
    pinch (controller, g_rand_double_range (random, 0.1, 5));
}

/* On any widget that is on screen. */
void
make_gesture (GtkWidget *window, GRand *random)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new_with_free_func (g_object_unref);
  GtkAdjustment *range;
  gpointer target;
  gboolean handled;

  collect_targets (window, targets);
  if (targets->len == 0)
    return;

  target = targets->pdata[pick (random, targets->len)];
  if (GTK_IS_BUTTON (target))
    {
      g_signal_emit_by_name (target, "clicked");
      return;
    }
  if (!GTK_IS_RANGE (target))
    {
      use_controller (target, random);
      return;
    }

  range = gtk_range_get_adjustment (target);
  g_signal_emit_by_name (target, "change-value", GTK_SCROLL_JUMP,
                         g_rand_double_range (random, gtk_adjustment_get_lower (range),
                                              gtk_adjustment_get_upper (range)),
                         &handled);
}

void
drop_text (GtkWidget *window, const char *text)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_string (g_value_init (&value, G_TYPE_STRING), text);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

/* Makes a choice in each row that offers one, such as those of Save or Print. */
static void
choose_in_rows (GtkWidget *widget, GRand *random)
{
  GListModel *choices =
      ADW_IS_COMBO_ROW (widget) ? adw_combo_row_get_model (ADW_COMBO_ROW (widget)) : NULL;

  if (choices != NULL && g_list_model_get_n_items (choices) > 0)
    adw_combo_row_set_selected (ADW_COMBO_ROW (widget),
                                pick (random, g_list_model_get_n_items (choices)));
  else if (ADW_IS_ENTRY_ROW (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), answers[pick (random, G_N_ELEMENTS (answers))]);
  else
    for (widget = gtk_widget_get_first_child (widget); widget != NULL;
         widget = gtk_widget_get_next_sibling (widget))
      choose_in_rows (widget, random);
}

/* Uses a dialog of @window, and closes it. Returns FALSE if there is none. */
gboolean
answer_dialog (GtkWindow *window, GRand *random)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_visible (link->data))
      {
        GtkWidget *entry = find_widget (link->data, GTK_TYPE_ENTRY);
        GtkWidget *totals =
            NQ_IS_TOTALS_DIALOG (link->data) ? find_widget (link->data, GTK_TYPE_LIST_BOX) : NULL;
        GtkListBoxRow *row =
            totals != NULL
                ? gtk_list_box_get_row_at_index (GTK_LIST_BOX (totals), (int) pick (random, 40))
                : NULL;
        g_autoptr (GtkWindow) dialog = g_object_ref (link->data);

        choose_in_rows (link->data, random);
        if (row != NULL)
          g_signal_emit_by_name (totals, "row-activated", row);
        if (ADW_IS_MESSAGE_DIALOG (link->data) && entry != NULL)
          {
            gtk_editable_set_text (GTK_EDITABLE (entry),
                                   answers[pick (random, G_N_ELEMENTS (answers))]);
            adw_message_dialog_response (link->data, "accept");
          }
        gtk_window_destroy (dialog);

        return TRUE;
      }

  return FALSE;
}
