/* NqTaskBar lies over the sentence, and tells of a reading or an export that takes a while. It has
 * a `title`, a `fraction` (0 if unknown) and a button for its `cancel-action`, and shows while it
 * is `busy`.
 */

#include "config.h"

#include "nq-task-bar.h"

#include "nq-properties.h"

/* A quicker task is never shown. */
#define TICK_MS 250

struct _NqTaskBar
{
  AdwBin parent_instance;

  guint tick_id;
  GtkProgressBar *progress_bar;

  /* Properties */
  char *title;
  char *cancel_action;
  gboolean busy;
  double fraction;
};

G_DEFINE_FINAL_TYPE (NqTaskBar, nq_task_bar, ADW_TYPE_BIN)

static gboolean
tick_cb (gpointer data)
{
  NqTaskBar *self = data;

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (self->fraction == 0)
    gtk_progress_bar_pulse (self->progress_bar);

  return G_SOURCE_CONTINUE;
}

static void
set_busy (NqTaskBar *self, gboolean busy)
{
  self->busy = busy;
  g_clear_handle_id (&self->tick_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (self->busy)
    self->tick_id = g_timeout_add (TICK_MS, tick_cb, self);
}

static void
nq_task_bar_dispose (GObject *object)
{
  g_clear_handle_id (&NQ_TASK_BAR (object)->tick_id, g_source_remove);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_task_bar_parent_class)->dispose (object);
}

static void
nq_task_bar_class_init (NqTaskBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "title", G_TYPE_STRING, offsetof (NqTaskBar, title), NQ_WRITABLE },
    { "cancel-action", G_TYPE_STRING, offsetof (NqTaskBar, cancel_action), NQ_WRITABLE },
    { "busy", G_TYPE_BOOLEAN, offsetof (NqTaskBar, busy), NQ_WRITABLE, G_CALLBACK (set_busy) },
    { "fraction", G_TYPE_DOUBLE, offsetof (NqTaskBar, fraction), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_task_bar_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/common/task-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTaskBar, progress_bar);
}

static void
nq_task_bar_init (NqTaskBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
