/* NqTransport has the controls that move the search of its `mode`: Solve, the steps, Watch, its
 * speed, the timeline and Your Turn. A lesson has its title and its way out in place of the last
 * two.
 */

#include "nq-transport.h"

#include <math.h>

#include "nq-container.h"
#include "nq-css.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-solve-mode.h"
#include "nq-template.h"

struct _NqTransport
{
  AdwBin parent_instance;

  GtkAdjustment *position;
  GMenu *speeds;
  GtkWidget *solve_button;
  GtkWidget *watch_button;

  /* Properties */
  NqSolveMode *mode;
  guint64 step;
  guint64 furthest_step;
};

G_DEFINE_FINAL_TYPE (NqTransport, nq_transport, ADW_TYPE_BIN)

static char *
label_solve (NqTransport *self, gboolean solving, gboolean takes_moves)
{
  if (solving)
    return g_strdup (_ ("Stop"));

  return g_strdup (takes_moves ? _ ("Show Me") : C_ ("button", "Solve"));
}

static char *
name_main_action (NqTransport *self, gboolean solving, gboolean takes_moves)
{
  if (solving)
    return g_strdup ("win.stop");

  return g_strdup (takes_moves ? "win.show-me" : "win.solve");
}

static char *
label_watch (NqTransport *self, gboolean watching)
{
  return g_strdup (watching ? _ ("Pause") : _ ("Watch"));
}

static char *
name_speed (guint speed)
{
  if (speed == NQ_SPEED_UNLIMITED)
    return g_strdup (_ ("Fastest"));

  /* Translators: a speed, in steps a second */
  return g_strdup_printf (_ ("%s/s"), nq_digits (speed).text);
}

static char *
describe_position (NqTransport *self, guint size, guint64 step, guint64 furthest, guint speed)
{
  g_autofree char *position = NULL;
  g_autofree char *pace = name_speed (speed);

  if (size > NQ_MAX_WATCH_SIZE)
    return g_strdup_printf (_ ("Watch takes sizes up to %s"), nq_digits (NQ_MAX_WATCH_SIZE).text);

  if (step == furthest)
    position = g_strdup_printf (_ ("Step %s"), nq_digits (step).text);
  else
    position =
        g_strdup_printf (_ ("Step %s of %s"), nq_digits (step).text, nq_digits (furthest).text);

  return g_strconcat (position, " · ", pace, NULL);
}

/* One button solves and stops, so that it keeps the focus and stays under the pointer. */
static void
role_changed_cb (GtkWidget *button)
{
  gboolean stops =
      g_str_equal (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), "win.stop");

  nq_set_css_class (button, "suggested-action", !stops);
  nq_set_css_class (button, "destructive-action", stops);
}

static void
position_dragged_cb (NqTransport *self)
{
  if (nq_solve_mode_can_watch (self->mode))
    nq_solve_mode_go_to_step (self->mode,
                              (guint64) round (gtk_adjustment_get_value (self->position)));
}

static void
update_timeline (NqTransport *self)
{
  /* GTK draws no knob for an empty range. */
  g_signal_handlers_block_by_func (self->position, position_dragged_cb, self);
  gtk_adjustment_configure (self->position, (double) self->step, 0,
                            (double) MAX (self->furthest_step, 1), 1,
                            ceil ((double) self->furthest_step / 10), 0);
  g_signal_handlers_unblock_by_func (self->position, position_dragged_cb, self);
}

static void
set_step (NqTransport *self, guint64 step)
{
  self->step = step;
  update_timeline (self);
}

static void
set_furthest_step (NqTransport *self, guint64 step)
{
  self->furthest_step = step;
  update_timeline (self);
}

/* Gives @button the first of @labels, and makes it wide enough for any, so that a change moves
 * nothing. */
static void
reserve_labels (GtkWidget *button, const char *const *labels)
{
  int width = 0;

  for (guint i = g_strv_length ((char **) labels); i-- > 0;)
    {
      gtk_button_set_label (GTK_BUTTON (button), labels[i]);
      width = MAX (width, nq_get_minimum_size (gtk_button_get_child (GTK_BUTTON (button)),
                                               GTK_ORIENTATION_HORIZONTAL, -1));
    }

  /* The label is not bold until it is in a window. */
  gtk_widget_set_size_request (gtk_button_get_child (GTK_BUTTON (button)), width * 6 / 5, -1);
}

static void
nq_transport_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_transport_parent_class)->dispose (object);
}

static void
nq_transport_class_init (NqTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "mode", NQ_TYPE_MODE, offsetof (NqTransport, mode), NQ_WRITABLE },
    { "step", G_TYPE_UINT64, offsetof (NqTransport, step), NQ_WRITABLE, G_CALLBACK (set_step) },
    { "furthest-step", G_TYPE_UINT64, offsetof (NqTransport, furthest_step), NQ_WRITABLE,
      G_CALLBACK (set_furthest_step) },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_transport_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  nq_set_template (widget_class, "solve/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTransport, position);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, speeds);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, watch_button);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, solve_button);
  gtk_widget_class_bind_template_callback (widget_class, label_solve);
  gtk_widget_class_bind_template_callback (widget_class, name_main_action);
  gtk_widget_class_bind_template_callback (widget_class, label_watch);
  gtk_widget_class_bind_template_callback (widget_class, describe_position);
  gtk_widget_class_bind_template_callback (widget_class, role_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, position_dragged_cb);
}

static void
nq_transport_init (NqTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_timeline (self);
  reserve_labels (self->solve_button,
                  (const char *[]){ C_ ("button", "Solve"), _ ("Stop"), _ ("Show Me"), NULL });
  reserve_labels (self->watch_button, (const char *[]){ _ ("Watch"), _ ("Pause"), NULL });

  for (guint i = 0; i < NQ_N_SPEEDS; i++)
    {
      g_autofree char *name = name_speed (nq_speeds[i]);
      g_autofree char *action = g_strdup_printf ("win.speed(uint32 %u)", nq_speeds[i]);

      g_menu_append (self->speeds, name, action);
    }
}

GtkWidget *
nq_transport_get_solve_button (NqTransport *self)
{
  return self->solve_button;
}
