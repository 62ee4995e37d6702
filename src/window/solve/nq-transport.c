#include "nq-transport.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-number.h"

struct _NqTransport
{
  AdwBin parent_instance;

  NqSolveMode *mode;
  gboolean updating;

  GtkWidget *solve_button;
  GtkWidget *watch_button;
  GtkLabel *watch_label;
  GtkMenuButton *speed_button;
  GtkLabel *speed_label;
  GtkWidget *timeline;
  GtkAdjustment *position;
  GtkLabel *position_label;
};

G_DEFINE_FINAL_TYPE (NqTransport, nq_transport, ADW_TYPE_BIN)

static char *
name_speed (guint speed)
{
  if (speed == NQ_SPEED_UNLIMITED)
    return g_strdup (_ ("Fastest"));

  /* Translators: a speed, in steps a second */
  return g_strdup_printf (nq_ngettext ("%s step/s", "%s steps/s", speed), nq_digits (speed).text);
}

static void
speed_changed_cb (NqTransport *self)
{
  g_autofree char *name =
      name_speed (nq_solve_options_get_speed (nq_solve_mode_get_options (self->mode)));

  gtk_label_set_label (self->speed_label, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static void
position_changed_cb (NqTransport *self)
{
  if (!self->updating && nq_solve_mode_can_watch (self->mode))
    nq_solve_mode_go_to_step (self->mode,
                              (guint64) round (gtk_adjustment_get_value (self->position)));
}

/* One button for both, so that it keeps the focus and stays under the pointer. */
static void
set_button_role (GtkWidget *button, gboolean stops)
{
  const char *action = stops ? "win.stop" : "win.solve";

  if (g_strcmp0 (action, gtk_actionable_get_action_name (GTK_ACTIONABLE (button))) == 0)
    return;

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_button_set_label (GTK_BUTTON (button), stops ? _ ("Stop") : C_ ("button", "Solve"));
  gtk_widget_remove_css_class (button, stops ? "suggested-action" : "destructive-action");
  gtk_widget_add_css_class (button, stops ? "destructive-action" : "suggested-action");
}

static char *
describe_position (NqSolveMode *mode, guint64 position, guint64 length)
{
  if (nq_mode_get_size (NQ_MODE (mode)) > NQ_MAX_WATCH_SIZE)
    return g_strdup_printf (_ ("Watch takes sizes up to %s"), nq_digits (NQ_MAX_WATCH_SIZE).text);

  if (position == length)
    return g_strdup_printf (_ ("Step %s"), nq_digits (position).text);

  return g_strdup_printf (_ ("Step %s of %s"), nq_digits (position).text, nq_digits (length).text);
}

static void
show_position (NqTransport *self)
{
  const NqPlayback *playback = nq_solve_mode_get_playback (self->mode);
  guint64 position = playback != NULL ? nq_playback_get_position (playback) : 0;
  guint64 length =
      playback != NULL ? nq_search_count_steps (nq_playback_get_furthest (playback)) : 0;
  g_autofree char *text = describe_position (self->mode, position, length);

  /* GTK draws no knob for an empty range. */
  self->updating = TRUE;
  gtk_adjustment_configure (self->position, (double) position, 0, (double) MAX (length, 1), 1,
                            ceil ((double) length / 10), 0);
  self->updating = FALSE;

  gtk_widget_set_sensitive (self->timeline, length > 0);
  gtk_label_set_label (self->position_label, text);
}

static void
nq_transport_dispose (GObject *object)
{
  g_clear_object (&NQ_TRANSPORT (object)->mode);

  G_OBJECT_CLASS (nq_transport_parent_class)->dispose (object);
}

static void
nq_transport_class_init (NqTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_transport_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTransport, solve_button);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, watch_button);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, watch_label);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, speed_button);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, speed_label);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, timeline);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, position);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, position_label);
  gtk_widget_class_bind_template_callback (widget_class, position_changed_cb);
}

static void
nq_transport_init (NqTransport *self)
{
  g_autoptr (GMenu) speeds = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < NQ_N_SPEEDS; i++)
    {
      g_autofree char *name = name_speed (nq_speeds[i]);
      g_autofree char *action = g_strdup_printf ("win.speed(uint32 %u)", nq_speeds[i]);

      g_menu_append (speeds, name, action);
    }
  gtk_menu_button_set_menu_model (self->speed_button, G_MENU_MODEL (speeds));
}

/**
 * nq_transport_show:
 *
 * Catches up with @mode, which must be the same each time.
 */
void
nq_transport_show (NqTransport *self, NqSolveMode *mode)
{
  NqActivity activity = nq_solve_mode_get_activity (mode);
  const char *watch = activity == NQ_ACTIVITY_WATCHING ? _ ("Pause") : _ ("Watch");

  if (g_set_object (&self->mode, mode))
    {
      g_signal_connect_object (nq_solve_mode_get_options (mode), "notify::speed",
                               G_CALLBACK (speed_changed_cb), self, G_CONNECT_SWAPPED);
      speed_changed_cb (self);
    }

  if (!g_str_equal (watch, gtk_label_get_label (self->watch_label)))
    {
      gtk_label_set_label (self->watch_label, watch);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->watch_button),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, watch, -1);
    }

  set_button_role (self->solve_button, activity == NQ_ACTIVITY_SOLVING);
  gtk_widget_set_sensitive (GTK_WIDGET (self->speed_button), nq_solve_mode_can_watch (mode));
  show_position (self);
}

GtkWidget *
nq_transport_get_solve_button (NqTransport *self)
{
  return self->solve_button;
}
