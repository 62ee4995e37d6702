/* Turns a feature's table into actions of the window, GtkShortcuts, and rows in the list of keys.
 * Where actions share a key, the first that was added and is enabled gets it. Features may
 * also share an action's name, as Solve and Marking do `watch`: it runs for the one that enables
 * it.
 */

#include "nq-actions.h"

#define KEYS_FIRST "nq-keys-first"
#define PARTS_KEY "nq-parts"

static gboolean
is_in_long_text (GtkWidget *widget)
{
  GtkWidget *list = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);

  return list != NULL && gtk_widget_has_css_class (list, "long-text");
}

/* The shortcuts come before the focused widget, or a slider or a scrolled window would keep Page
 * Down for itself. Only a text entry, a menu and the lines of a long text come before them.
 * Application accelerators would make no such exception.
 */
static void
choose_phase (NqActions *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  gboolean in_menu = focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));
  gboolean in_long_text = focus != NULL && is_in_long_text (focus);
  gboolean focus_first = GTK_IS_EDITABLE (focus) || in_menu || in_long_text;
  gboolean presenting =
      gtk_window_is_fullscreen (self->window) && !focus_first && !self->board_keeps_keys;

  gtk_event_controller_set_propagation_phase (self->keys,
                                              focus_first ? GTK_PHASE_BUBBLE : GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (self->presenting_keys,
                                              presenting ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
}

/**
 * nq_let_board_keep_keys:
 *
 * While it @keeps them, the keys of the full screen are off.
 */
void
nq_let_board_keep_keys (GtkWindow *window, gboolean keeps)
{
  NqActions *self = g_object_get_data (G_OBJECT (window), "nq-actions");

  self->board_keeps_keys = keeps;
  choose_phase (self);
}

/**
 * nq_let_take_keys_first:
 *
 * While @widget has the focus, its own keys win over the window's. The other keys work as usual.
 */
void
nq_let_take_keys_first (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (widget), KEYS_FIRST, widget);
}

/**
 * nq_let_take_commands_first:
 * @takes: whether its own keys with Ctrl win over the window's, wherever the focus is
 */
void
nq_let_take_commands_first (GtkWidget *widget, gboolean takes)
{
  NqActions *self = g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "nq-actions");

  self->takes_commands = takes ? widget : NULL;
}

static gboolean
offer_key_first_cb (GtkEventControllerKey *controller,
                    guint keyval,
                    guint keycode,
                    GdkModifierType modifiers,
                    NqActions *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (focus != NULL && g_object_get_data (G_OBJECT (focus), KEYS_FIRST) != NULL)
    return gtk_event_controller_key_forward (controller, focus);
  if ((modifiers & GDK_CONTROL_MASK) == 0 || self->takes_commands == NULL)
    return GDK_EVENT_PROPAGATE;

  return gtk_widget_get_mapped (self->takes_commands) &&
         gtk_event_controller_key_forward (controller, self->takes_commands);
}

static void
actions_free (gpointer data)
{
  NqActions *self = data;

  for (NqKeyGroup group = 0; group < NQ_N_KEY_GROUPS; group++)
    g_array_unref (self->listed[group]);
  g_free (self);
}

/**
 * nq_actions_new:
 *
 * Returns: (transfer none)
 */
NqActions *
nq_actions_new (GtkApplicationWindow *window, NqSession *session)
{
  NqActions *self = g_new0 (NqActions, 1);
  GtkEventController *first = gtk_event_controller_key_new ();

  self->window = GTK_WINDOW (window);
  self->session = session;
  self->keys = gtk_shortcut_controller_new ();
  self->presenting_keys = gtk_shortcut_controller_new ();
  for (NqKeyGroup group = 0; group < NQ_N_KEY_GROUPS; group++)
    self->listed[group] = g_array_new (FALSE, FALSE, sizeof (NqListedKeys));
  g_object_set_data_full (G_OBJECT (window), "nq-actions", self, actions_free);

  gtk_widget_add_controller (GTK_WIDGET (window), self->keys);
  gtk_widget_add_controller (GTK_WIDGET (window), self->presenting_keys);

  /* The controller that is added last is asked first. */
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  g_signal_connect (first, "key-pressed", G_CALLBACK (offer_key_first_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), first);

  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (choose_phase), self);
  g_signal_connect_swapped (window, "notify::fullscreened", G_CALLBACK (choose_phase), self);
  choose_phase (self);

  return self;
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

static GAction *
find_enabled_part (GObject *shared)
{
  GPtrArray *parts = g_object_get_data (shared, PARTS_KEY);

  for (guint i = 0; i < parts->len; i++)
    if (g_action_get_enabled (parts->pdata[i]))
      return parts->pdata[i];

  return NULL;
}

static void
activate_part_cb (GObject *shared, GVariant *parameter)
{
  g_action_activate (find_enabled_part (shared), parameter);
}

static void
part_changed_cb (GSimpleAction *shared)
{
  g_simple_action_set_enabled (shared, find_enabled_part (G_OBJECT (shared)) != NULL);
}

/* Takes the place of the window's action of the same name, with one that stands for both. */
static void
share_action (GActionMap *window, GAction *first, GAction *second)
{
  g_autoptr (GSimpleAction) shared =
      g_simple_action_new (g_action_get_name (first), g_action_get_parameter_type (first));
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (parts, g_object_ref (first));
  g_ptr_array_add (parts, g_object_ref (second));
  g_object_set_data_full (G_OBJECT (shared), PARTS_KEY, parts, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < parts->len; i++)
    g_signal_connect_object (parts->pdata[i], "notify::enabled", G_CALLBACK (part_changed_cb),
                             shared, G_CONNECT_SWAPPED);

  part_changed_cb (shared);
  g_signal_connect (shared, "activate", G_CALLBACK (activate_part_cb), NULL);
  g_action_map_add_action (window, G_ACTION (shared));
}

/**
 * nq_actions_add:
 * @actions: static
 * @target: lives as long as the window has its actions
 * @state: (nullable): the object whose properties enable them
 */
void
nq_actions_add (NqActions *self,
                NqKeyGroup group,
                const NqAction *actions,
                gsize n_actions,
                gpointer target,
                gpointer state)
{
  for (const NqAction *entry = actions; entry < actions + n_actions; entry++)
    {
      g_autofree char *full_name = g_strconcat ("win.", entry->name, NULL);
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (entry->name, (const GVariantType *) entry->parameter_type);
      GAction *namesake = g_action_map_lookup_action (G_ACTION_MAP (self->window), entry->name);

      g_signal_connect_swapped (action, "activate", entry->run, target);
      if (entry->enabled_by != NULL)
        bind_enabled (action, state, entry->enabled_by);
      if (entry->keys != NULL)
        nq_actions_add_keys (self, group, entry->keys, full_name, entry->title);

      if (namesake != NULL)
        share_action (G_ACTION_MAP (self->window), namesake, G_ACTION (action));
      else
        g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
    }
}

void
nq_actions_add_property (NqActions *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
}

/**
 * nq_actions_add_options:
 *
 * Adds an action for each property of @mode that is an %NQ_OPTION.
 */
void
nq_actions_add_options (NqActions *self, NqMode *mode)
{
  guint n_pspecs;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (mode), &n_pspecs);

  for (guint i = 0; i < n_pspecs; i++)
    if (nq_property_is_option (pspecs[i]))
      nq_actions_add_property (self, pspecs[i]->name, mode, pspecs[i]->name);
}

/**
 * nq_actions_add_keys:
 * @keys: static, as is @title
 * @action: with its prefix, and its target if it takes one
 */
void
nq_actions_add_keys (NqActions *self,
                     NqKeyGroup group,
                     const char *keys,
                     const char *action,
                     const char *title)
{
  GtkEventController *controller = group == NQ_KEYS_PRESENTING ? self->presenting_keys : self->keys;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkShortcut *shortcut;

  if (!g_action_parse_detailed_name (action, &name, &target, NULL))
    g_return_if_reached ();

  shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  nq_actions_list_keys (self, group, keys, title);
}

/**
 * nq_actions_list_keys:
 * @keys: static, as is @title
 *
 * Only puts keys in the list. That is for those that a widget handles itself.
 */
void
nq_actions_list_keys (NqActions *self, NqKeyGroup group, const char *keys, const char *title)
{
  g_return_if_fail (title != NULL);

  g_array_append_vals (self->listed[group], &(NqListedKeys){ keys, title }, 1);
}
