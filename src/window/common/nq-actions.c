/* Turns a feature's table into actions and keys of the window.
 *
 * The keys act wherever the focus is, so they are caught on the way down to it. Application
 * accelerators would do that too, but could not leave a text entry its own keys. Where actions
 * share a key, the first that was added and is enabled gets it.
 */

#include "nq-actions.h"

#include "nq-size-entry.h"

typedef struct
{
  const char *action; /* with its target, if it takes one */
  NqKeyRule rule;
} Key;

static GtkShortcutController *
add_controller (GtkApplicationWindow *window, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);

  return GTK_SHORTCUT_CONTROLLER (controller);
}

NqActions
nq_actions_new (GtkApplicationWindow *window)
{
  return (NqActions){ GTK_WINDOW (window), add_controller (window, GTK_PHASE_CAPTURE),
                      add_controller (window, GTK_PHASE_BUBBLE) };
}

static void
bind_enabled (GSimpleAction *action, gpointer state, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, ".", -1);
  GtkExpression *expression = NULL;
  GType type = G_OBJECT_TYPE (state);

  for (guint i = 0; names[i] != NULL; i++)
    {
      expression = gtk_property_expression_new (type, expression, names[i]);
      type = gtk_expression_get_value_type (expression);
    }

  gtk_expression_bind (expression, action, "enabled", state);
}

/**
 * nq_actions_add:
 * @actions: static
 * @target: lives as long as the window has its actions
 * @state: (nullable): the object whose properties enable them
 */
void
nq_actions_add (const NqActions *self,
                const NqAction *actions,
                gsize n_actions,
                gpointer target,
                gpointer state)
{
  for (const NqAction *entry = actions; entry < actions + n_actions; entry++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (entry->name, (const GVariantType *) entry->parameter_type);

      g_signal_connect_swapped (action, "activate", entry->run, target);
      if (entry->enabled_by != NULL)
        bind_enabled (action, state, entry->enabled_by);
      if (entry->keys != NULL)
        nq_actions_add_keys (self, entry->keys, entry->name, entry->key_rule);

      g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
    }
}

void
nq_actions_add_property (const NqActions *self,
                         const char *name,
                         gpointer object,
                         const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
}

static gboolean
key_pressed_cb (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Key *key = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  GtkWidget *size_entry =
      focus != NULL ? gtk_widget_get_ancestor (focus, NQ_TYPE_SIZE_ENTRY) : NULL;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (key->rule == NQ_KEY_UNLESS_TYPING && GTK_IS_EDITABLE (focus))
    return FALSE;
  if (key->rule == NQ_KEY_ON_FULL_SCREEN &&
      (!gtk_window_is_fullscreen (GTK_WINDOW (window)) || GTK_IS_EDITABLE (focus) ||
       (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus)))))
    return FALSE;
  if (key->rule == NQ_KEY_AFTER_SIZE && size_entry != NULL &&
      !nq_size_entry_commit (NQ_SIZE_ENTRY (size_entry)))
    return TRUE;

  if (!g_action_parse_detailed_name (key->action, &name, &target, NULL) ||
      !g_action_group_get_action_enabled (G_ACTION_GROUP (window), name))
    return FALSE;

  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);

  return TRUE;
}

/**
 * nq_actions_add_keys:
 * @action: static; with its target, if it takes one
 *
 * The user learns of keys from ui/shortcuts.ui.
 */
void
nq_actions_add_keys (const NqActions *self, const char *keys, const char *action, NqKeyRule rule)
{
  gpointer key = g_memdup2 (&(Key){ action, rule }, sizeof (Key));

  gtk_shortcut_controller_add_shortcut (
      rule == NQ_KEY_IF_UNHANDLED ? self->late_keys : self->early_keys,
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        gtk_callback_action_new (key_pressed_cb, key, g_free)));
}
