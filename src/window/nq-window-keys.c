/* The window's keys act wherever the focus is, so they are caught on the way down to it.
 * Application accelerators would do that too, but could not leave a text entry its own keys.
 */

#include "nq-window-keys.h"

typedef enum
{
  ALWAYS,
  UNLESS_TYPING, /* a focused text widget has a use for the key */
  AFTER_SIZE,    /* a size that is still being typed is applied first */
  IF_UNHANDLED,  /* a popover gets the key first */
} When;

typedef struct
{
  const char *trigger;
  const char *action; /* with its target, if it takes one */
  When when;
} Key;

/* Where actions share a key, the first that is enabled gets it. */
static const Key keys[] = {
  { "<Alt>1", "mode::solve", AFTER_SIZE },
  { "<Alt>2", "mode::play", AFTER_SIZE },
  { "<Alt>3", "mode::browse", AFTER_SIZE },
  { "<Control>l", "focus-size", ALWAYS },
  { "<Control>c", "copy", UNLESS_TYPING },
  { "<Control>v", "paste", UNLESS_TYPING },
  { "<Control>o", "open", ALWAYS },
  { "<Control>s", "save", AFTER_SIZE },
  { "<Control>e", "export", AFTER_SIZE },
  { "<Control>p", "print", AFTER_SIZE },
  { "F1", "help", ALWAYS },
  { "<Control>question", "show-help-overlay", ALWAYS },
  { "d", "describe", UNLESS_TYPING },
  { "F9", "show-panel", ALWAYS },
  { "Escape", "dismiss-panel", IF_UNHANDLED },
  { "Escape", "leave-presentation", IF_UNHANDLED },
  { "Escape", "stop", IF_UNHANDLED },
  { "F11", "present", ALWAYS },
  { "<Control>plus|<Control>equal|<Control>KP_Add", "zoom-in", ALWAYS },
  { "<Control>minus|<Control>KP_Subtract", "zoom-out", ALWAYS },
  { "<Control>0|<Control>KP_0", "zoom-to-fit", ALWAYS },
  { "<Control>g", "go-to-number", AFTER_SIZE },
  { "<Control>g", "go-to-row", AFTER_SIZE },
  { "<Control>space", "watch", AFTER_SIZE },
  { "plus|equal|KP_Add", "speed-up", UNLESS_TYPING },
  { "minus|KP_Subtract", "slow-down", UNLESS_TYPING },
  { "Page_Up|KP_Page_Up", "step-back", UNLESS_TYPING },
  { "Page_Down|KP_Page_Down", "step-forward", UNLESS_TYPING },
  { "<Control>Home|<Control>KP_Home", "first-step", UNLESS_TYPING },
  { "<Control>End|<Control>KP_End", "last-step", UNLESS_TYPING },
  { "<Control>Return|<Control>KP_Enter", "solve", AFTER_SIZE },
  { "<Control>Return|<Control>KP_Enter", "check", AFTER_SIZE },
  { "<Control>Return|<Control>KP_Enter", "accept-offer", AFTER_SIZE },
  { "h", "hint", UNLESS_TYPING },
  { "<Control>n", "new-puzzle", AFTER_SIZE },
  { "<Control>z", "undo", UNLESS_TYPING },
  { "<Control><Shift>z", "redo", UNLESS_TYPING },
  { "Page_Up|KP_Page_Up", "previous", UNLESS_TYPING },
  { "Page_Down|KP_Page_Down", "next", UNLESS_TYPING },
  { "<Control>Home|<Control>KP_Home", "first", UNLESS_TYPING },
  { "<Control>End|<Control>KP_End", "last", UNLESS_TYPING },
};

typedef struct
{
  const Key *key;
  NqSizeEntry *size_entry;
} Binding;

static gboolean
key_pressed_cb (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Binding *binding = data;
  const Key *key = binding->key;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (key->when == UNLESS_TYPING && GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (window))))
    return FALSE;

  if (key->when == AFTER_SIZE && !nq_size_entry_commit (binding->size_entry))
    return TRUE;

  if (!g_action_parse_detailed_name (key->action, &name, &target, NULL) ||
      !g_action_group_get_action_enabled (G_ACTION_GROUP (window), name))
    return FALSE;

  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);

  return TRUE;
}

static GtkShortcutController *
add_controller (GtkApplicationWindow *window, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);

  return GTK_SHORTCUT_CONTROLLER (controller);
}

/**
 * nq_add_window_keys:
 * @size_entry: a descendant of @window
 *
 * Ties keys to the actions of @window. ui/shortcuts.ui shows them to the user.
 */
void
nq_add_window_keys (GtkApplicationWindow *window, NqSizeEntry *size_entry)
{
  GtkShortcutController *early = add_controller (window, GTK_PHASE_CAPTURE);
  GtkShortcutController *late = add_controller (window, GTK_PHASE_BUBBLE);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      Binding binding = { &keys[i], size_entry };
      GtkShortcutAction *action =
          gtk_callback_action_new (key_pressed_cb, g_memdup2 (&binding, sizeof binding), g_free);

      gtk_shortcut_controller_add_shortcut (
          keys[i].when == IF_UNHANDLED ? late : early,
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger), action));
    }
}
