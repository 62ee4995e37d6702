/* NqStepButtons has Watch, a step back and forward, and the menu of speeds. Its `more` is what that
 * menu has besides.
 */

#include "nq-step-buttons.h"

#include "nq-container.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-properties.h"
#include "nq-speeds.h"
#include "nq-template.h"

struct _NqStepButtons
{
  AdwBin parent_instance;

  GMenu *speeds;
  GtkButton *watch_button;

  /* Properties */
  gboolean watching;
  gboolean can_watch;
  GMenuModel *more;
};

G_DEFINE_FINAL_TYPE (NqStepButtons, nq_step_buttons, ADW_TYPE_BIN)

char *
nq_name_speed (guint speed)
{
  if (speed == NQ_SPEED_UNLIMITED)
    return g_strdup (_ ("Fastest"));

  /* Translators: a speed, in steps a second */
  return g_strdup_printf (_ ("%s/s"), nq_digits (speed).text);
}

static char *
label_watch (NqStepButtons *self, gboolean watching)
{
  return g_strdup (watching ? _ ("Pause") : _ ("Watch"));
}

static void
set_more (NqStepButtons *self, GMenuModel *more)
{
  g_set_object (&self->more, more);
  g_menu_append_section (self->speeds, NULL, more);
}

static void
nq_step_buttons_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_step_buttons_parent_class)->dispose (object);
}

static void
nq_step_buttons_class_init (NqStepButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "watching", G_TYPE_BOOLEAN, offsetof (NqStepButtons, watching), NQ_WRITABLE },
    { "can-watch", G_TYPE_BOOLEAN, offsetof (NqStepButtons, can_watch), NQ_WRITABLE },
    { "more", G_TYPE_MENU_MODEL, offsetof (NqStepButtons, more), NQ_WRITABLE,
      G_CALLBACK (set_more) },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_step_buttons_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  nq_set_template (widget_class, "common/step-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, NqStepButtons, speeds);
  gtk_widget_class_bind_template_child (widget_class, NqStepButtons, watch_button);
  gtk_widget_class_bind_template_callback (widget_class, label_watch);
}

static void
nq_step_buttons_init (NqStepButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_reserve_labels (self->watch_button, (const char *[]){ _ ("Watch"), _ ("Pause"), NULL });

  for (guint i = 0; i < NQ_N_SPEEDS; i++)
    {
      g_autofree char *name = nq_name_speed (nq_speeds[i]);
      g_autofree char *action = g_strdup_printf ("win.speed(uint32 %u)", nq_speeds[i]);

      g_menu_append (self->speeds, name, action);
    }
}
