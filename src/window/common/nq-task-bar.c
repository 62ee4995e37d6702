#include "config.h"

#include "nq-task-bar.h"

/* A quicker task is never shown. */
#define TICK_MS 250

struct _NqTaskBar
{
  AdwBin parent_instance;

  guint tick_id;
  gboolean measured;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkProgressBar *progress_bar;
  GtkActionable *cancel_button;
};

G_DEFINE_FINAL_TYPE (NqTaskBar, nq_task_bar, ADW_TYPE_BIN)

static gboolean
tick_cb (gpointer data)
{
  NqTaskBar *self = data;

  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  if (!self->measured)
    gtk_progress_bar_pulse (self->progress_bar);

  return G_SOURCE_CONTINUE;
}

static void
nq_task_bar_dispose (GObject *object)
{
  g_clear_handle_id (&NQ_TASK_BAR (object)->tick_id, g_source_remove);

  G_OBJECT_CLASS (nq_task_bar_parent_class)->dispose (object);
}

static void
nq_task_bar_class_init (NqTaskBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_task_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/task-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTaskBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, NqTaskBar, label);
  gtk_widget_class_bind_template_child (widget_class, NqTaskBar, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, NqTaskBar, cancel_button);
}

static void
nq_task_bar_init (NqTaskBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nq_task_bar_begin (NqTaskBar *self, const char *text, const char *cancel_action)
{
  self->measured = FALSE;
  gtk_label_set_label (self->label, text);
  gtk_actionable_set_action_name (self->cancel_button, cancel_action);
  if (self->tick_id == 0)
    self->tick_id = g_timeout_add (TICK_MS, tick_cb, self);
}

void
nq_task_bar_set_fraction (NqTaskBar *self, double fraction)
{
  self->measured = fraction > 0;
  if (self->measured)
    gtk_progress_bar_set_fraction (self->progress_bar, fraction);
}

void
nq_task_bar_end (NqTaskBar *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}
