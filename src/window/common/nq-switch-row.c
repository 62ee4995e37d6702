/* NqSwitchRow is a row of the side panel with a title and a switch, for the action that it names.
 * Only the switch takes the focus, so that it is one Tab stop.
 */

#include "config.h"

#include "nq-switch-row.h"

struct _NqSwitchRow
{
  AdwPreferencesRow parent_instance;
};

G_DEFINE_FINAL_TYPE (NqSwitchRow, nq_switch_row, ADW_TYPE_PREFERENCES_ROW)

static void
nq_switch_row_class_init (NqSwitchRowClass *klass)
{

  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               NQ_RESOURCE_PATH "/common/switch-row.ui");
}

static void
nq_switch_row_init (NqSwitchRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
