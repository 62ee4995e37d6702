/* NqTimelineBar is the slider of a search's steps, over a line that gives the step and the speed,
 * or else its `note`. It emits `moved` with the step that the user has chosen.
 */

#include "nq-timeline-bar.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-properties.h"
#include "nq-step-buttons.h"
#include "nq-template.h"

struct _NqTimelineBar
{
  AdwBin parent_instance;

  GtkAdjustment *position;

  /* Properties */
  guint64 step;
  guint64 last_step;
  guint speed;
  char *note;
};

G_DEFINE_FINAL_TYPE (NqTimelineBar, nq_timeline_bar, ADW_TYPE_BIN)

static guint moved_signal;

static char *
describe_position (NqTimelineBar *self, const char *note, guint64 step, guint64 last, guint speed)
{
  g_autofree char *position = NULL;
  g_autofree char *pace = nq_name_speed (speed);

  if (note != NULL)
    return g_strdup (note);

  if (step == last)
    position = g_strdup_printf (_ ("Step %s"), nq_digits (step).text);
  else
    position = g_strdup_printf (_ ("Step %s of %s"), nq_digits (step).text, nq_digits (last).text);

  return g_strconcat (position, " · ", pace, NULL);
}

static void
dragged_cb (NqTimelineBar *self)
{
  g_signal_emit (self, moved_signal, 0,
                 (guint64) round (gtk_adjustment_get_value (self->position)));
}

static void
update_slider (NqTimelineBar *self)
{
  /* GTK draws no knob for an empty range. */
  g_signal_handlers_block_by_func (self->position, dragged_cb, self);
  gtk_adjustment_configure (self->position, (double) self->step, 0,
                            (double) MAX (self->last_step, 1), 1,
                            ceil ((double) self->last_step / 10), 0);
  g_signal_handlers_unblock_by_func (self->position, dragged_cb, self);
}

static void
set_step (NqTimelineBar *self, guint64 step)
{
  self->step = step;
  update_slider (self);
}

static void
set_last_step (NqTimelineBar *self, guint64 step)
{
  self->last_step = step;
  update_slider (self);
}

static void
nq_timeline_bar_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_timeline_bar_parent_class)->dispose (object);
}

static void
nq_timeline_bar_class_init (NqTimelineBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "step", G_TYPE_UINT64, offsetof (NqTimelineBar, step), NQ_WRITABLE, G_CALLBACK (set_step) },
    { "last-step", G_TYPE_UINT64, offsetof (NqTimelineBar, last_step), NQ_WRITABLE,
      G_CALLBACK (set_last_step) },
    { "speed", G_TYPE_UINT, offsetof (NqTimelineBar, speed), NQ_WRITABLE },
    { "note", G_TYPE_STRING, offsetof (NqTimelineBar, note), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_timeline_bar_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
  moved_signal = g_signal_new ("moved", NQ_TYPE_TIMELINE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);

  nq_set_template (widget_class, "common/timeline-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTimelineBar, position);
  gtk_widget_class_bind_template_callback (widget_class, describe_position);
  gtk_widget_class_bind_template_callback (widget_class, dragged_cb);
}

static void
nq_timeline_bar_init (NqTimelineBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_slider (self);
}
