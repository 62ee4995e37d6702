/* What every template may use: the common widgets, and a few functions for its bindings.
 * A template must not bind a property of its own widget: GTK 4.8 warns when that is destroyed.
 */

#include "config.h"

#include "nq-template.h"

#include "nq-fit.h"
#include "nq-statistic.h"
#include "nq-switch-row.h"
#include "nq-wrap-box.h"

static gboolean
is_false (GObject *self, gboolean value)
{
  return !value;
}

static gboolean
are_both (GObject *self, gboolean first, gboolean second)
{
  return first && second;
}

static gboolean
is_either (GObject *self, gboolean first, gboolean second)
{
  return first || second;
}

static gboolean
is_set (GObject *self, const char *text)
{
  return text != NULL;
}

static gboolean
is_positive (GObject *self, guint64 number)
{
  return number > 0;
}

static char *
choose_text (GObject *self, gboolean condition, const char *if_true, const char *if_false)
{
  return g_strdup (condition ? if_true : if_false);
}

static void
describe_button_cb (GtkAccessible *button, GParamSpec *pspec, GtkLabel *label)
{
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_label (label), -1);
}

/**
 * nq_set_template:
 * @name: the path of a file in ui/
 */
void
nq_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_strconcat (NQ_RESOURCE_PATH "/", name, NULL);

  g_type_ensure (NQ_TYPE_FIT);
  g_type_ensure (NQ_TYPE_STATISTIC);
  g_type_ensure (NQ_TYPE_SWITCH_ROW);
  g_type_ensure (NQ_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, path);
  gtk_widget_class_bind_template_callback (widget_class, is_false);
  gtk_widget_class_bind_template_callback (widget_class, are_both);
  gtk_widget_class_bind_template_callback (widget_class, is_either);
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, is_positive);
  gtk_widget_class_bind_template_callback (widget_class, choose_text);

  gtk_widget_class_bind_template_callback (widget_class, describe_button_cb);
}
