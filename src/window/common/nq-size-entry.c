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

static gboolean
key_pressed_cb (NqSizeEntry *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  g_autofree char *size =
      g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (self->spin_button));

  if (keyval == GDK_KEY_Escape)
    gtk_editable_set_text (GTK_EDITABLE (self->spin_button), size);
  else if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_ISO_Enter)
    return GDK_EVENT_PROPAGATE;

  gtk_spin_button_update (self->spin_button);
  give_focus_back (self);

  return GDK_EVENT_STOP;
}

/* The spin button's own gesture claims the click, so no other gesture would see it end. */
static gboolean
button_event_cb (NqSizeEntry *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE ||
      gdk_event_get_event_type (event) == GDK_TOUCH_END)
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
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, value_changed_cb);
}

static void
nq_size_entry_init (NqSizeEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->spin_button, 1, NQ_MAX_SIZE);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->spin_button));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_BUTTON (child))
      {
        GtkEventController *events = g_object_new (GTK_TYPE_EVENT_CONTROLLER_LEGACY,
                                                   "propagation-phase", GTK_PHASE_CAPTURE, NULL);

        g_signal_connect_swapped (events, "event", G_CALLBACK (button_event_cb), self);
        gtk_widget_add_controller (child, events);
      }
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
 * nq_size_entry_commit:
 *
 * Applies what has been typed so far, as Enter would.
 *
 * Returns: %FALSE if it was rejected
 */
gboolean
nq_size_entry_commit (NqSizeEntry *self)
{
  guint size;
  gboolean valid = parse (self, &size, NULL);

  gtk_spin_button_update (self->spin_button);

  return valid;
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
