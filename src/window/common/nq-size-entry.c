/* NqSizeEntry is the spin button for the size. Text that is no size is never clamped: the size
 * stays, and a message says why. Enter, Esc and the two buttons give the focus back to the page.
 */

#include "config.h"

#include "nq-size-entry.h"

#include "nq-limits.h"
#include "nq-messages.h"
#include "nq-number.h"

#define FEWEST_DIGITS_SHOWN 3

/* A longer number takes the label's room, so that the header still fits a phone. */
#define MOST_DIGITS_BESIDE_LABEL 4

struct _NqSizeEntry
{
  AdwBin parent_instance;

  GtkWidget *label;
  GtkSpinButton *spin_button;
  int size_at_press;
};

G_DEFINE_FINAL_TYPE (NqSizeEntry, nq_size_entry, ADW_TYPE_BIN)

static gboolean
parse (NqSizeEntry *self, guint *size, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin_button));
  guint64 grouped;

  if (!nq_parse_number (text, 1, NQ_MAX_SIZE, &grouped, NULL))
    return nq_parse_size (text, NQ_MAX_SIZE, size, error);

  *size = (guint) grouped;

  return TRUE;
}

static int
input_cb (NqSizeEntry *self, double *value)
{
  g_autoptr (GError) error = NULL;
  guint size = (guint) gtk_spin_button_get_value_as_int (self->spin_button);

  if (!parse (self, &size, &error))
    nq_widget_show_message (GTK_WIDGET (self), error->message);

  *value = size;

  return TRUE;
}

static void
value_changed_cb (NqSizeEntry *self)
{
  g_autofree char *digits =
      g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (self->spin_button));
  int n_digits = (int) strlen (digits);

  gtk_editable_set_width_chars (GTK_EDITABLE (self->spin_button),
                                MAX (FEWEST_DIGITS_SHOWN, n_digits));
  gtk_widget_set_visible (self->label, n_digits <= MOST_DIGITS_BESIDE_LABEL);
}

static void
give_focus_back (NqSizeEntry *self)
{
  gtk_editable_select_region (GTK_EDITABLE (self->spin_button), 0, 0);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-page", NULL);
}

static void
accept_size (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSizeEntry *self = NQ_SIZE_ENTRY (widget);

  gtk_spin_button_update (self->spin_button);
  give_focus_back (self);
}

static void
revert (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSizeEntry *self = NQ_SIZE_ENTRY (widget);
  g_autofree char *size =
      g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (self->spin_button));

  gtk_editable_set_text (GTK_EDITABLE (self->spin_button), size);
  accept_size (widget, action, parameter);
}

/* A key that the text has no use for is on its way to the window's shortcuts. They should act on
 * the size that has been typed, and not at all if that is no size.
 */
static gboolean
unused_key_cb (NqSizeEntry *self,
               guint keyval,
               guint keycode,
               GdkModifierType modifiers,
               GtkEventController *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);
  gboolean is_command = (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0;
  gboolean valid;
  guint size;

  if (!is_command || gdk_key_event_is_modifier (event))
    return GDK_EVENT_PROPAGATE;

  valid = parse (self, &size, NULL);
  gtk_spin_button_update (self->spin_button);

  return valid ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;
}

/* A click that changes the size was on + or −. Those claim it, so a gesture would not see it end.
 */
static gboolean
event_cb (NqSizeEntry *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  int size = gtk_spin_button_get_value_as_int (self->spin_button);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->size_at_press = size;
  else if ((type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END) && size != self->size_at_press)
    give_focus_back (self);

  return GDK_EVENT_PROPAGATE;
}

static gboolean
select_all_cb (GtkWidget *spin_button, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_state_flags (spin_button) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_editable_select_region (GTK_EDITABLE (spin_button), 0, -1);

  return G_SOURCE_REMOVE;
}

/* What is typed after a click replaces the number. The click itself has yet to place the caret. */
static void
pressed_cb (NqSizeEntry *self)
{
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_add_tick_callback (GTK_WIDGET (self->spin_button), select_all_cb, NULL, NULL);
}

static void
nq_size_entry_class_init (NqSizeEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/common/size-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSizeEntry, label);
  gtk_widget_class_bind_template_child (widget_class, NqSizeEntry, spin_button);
  gtk_widget_class_bind_template_callback (widget_class, input_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, event_cb);
  gtk_widget_class_bind_template_callback (widget_class, unused_key_cb);
  gtk_widget_class_bind_template_callback (widget_class, value_changed_cb);

  gtk_widget_class_install_action (widget_class, "size.accept", NULL, accept_size);
  gtk_widget_class_install_action (widget_class, "size.revert", NULL, revert);
}

static void
nq_size_entry_init (NqSizeEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->spin_button, 1, NQ_MAX_SIZE);
}

/**
 * nq_size_entry_bind:
 *
 * Keeps the entry and the size of @session the same.
 */
void
nq_size_entry_bind (NqSizeEntry *self, NqSession *session)
{
  g_return_if_fail (NQ_IS_SIZE_ENTRY (self));

  g_object_bind_property (session, "size", gtk_spin_button_get_adjustment (self->spin_button),
                          "value", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

/**
 * nq_size_entry_focus:
 *
 * Selects the number, so that typing replaces it.
 */
void
nq_size_entry_focus (NqSizeEntry *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->spin_button));
  gtk_editable_select_region (GTK_EDITABLE (self->spin_button), 0, -1);
}
