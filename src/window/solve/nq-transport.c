/* NqTransport has the controls that move the search of its `mode`: Solve, the steps, Watch, its
 * speed, the timeline and Your Turn. A lesson has its title and its way out in place of the last
 * two.
 */

#include "nq-transport.h"

#include "nq-container.h"
#include "nq-css.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-solve-mode.h"
#include "nq-step-buttons.h"
#include "nq-template.h"
#include "nq-timeline-bar.h"

struct _NqTransport
{
  AdwBin parent_instance;

  GtkWidget *solve_button;

  /* Properties */
  NqSolveMode *mode;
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

/* One button solves and stops, so that it keeps the focus and stays under the pointer. */
static void
role_changed_cb (GtkWidget *button)
{
  gboolean stops =
      g_str_equal (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), "win.stop");

  nq_set_css_class (button, "suggested-action", !stops);
  nq_set_css_class (button, "destructive-action", stops);
}

static char *
note_limit (NqTransport *self, guint size)
{
  return size > NQ_MAX_WATCH_SIZE ? g_strdup_printf (_ ("Watch takes sizes up to %s"),
                                                     nq_digits (NQ_MAX_WATCH_SIZE).text)
                                  : NULL;
}

static void
moved_cb (NqTransport *self, guint64 step)
{
  if (nq_solve_mode_can_watch (self->mode))
    nq_solve_mode_go_to_step (self->mode, step);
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
  };

  G_OBJECT_CLASS (klass)->dispose = nq_transport_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  g_type_ensure (NQ_TYPE_STEP_BUTTONS);
  g_type_ensure (NQ_TYPE_TIMELINE_BAR);
  nq_set_template (widget_class, "solve/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTransport, solve_button);
  gtk_widget_class_bind_template_callback (widget_class, label_solve);
  gtk_widget_class_bind_template_callback (widget_class, name_main_action);
  gtk_widget_class_bind_template_callback (widget_class, note_limit);
  gtk_widget_class_bind_template_callback (widget_class, role_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
}

static void
nq_transport_init (NqTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_reserve_labels (GTK_BUTTON (self->solve_button),
                     (const char *[]){ C_ ("button", "Solve"), _ ("Stop"), _ ("Show Me"), NULL });
}

GtkWidget *
nq_transport_get_solve_button (NqTransport *self)
{
  return self->solve_button;
}
