/* NqListBar has the pins of its `mode`, how a long count stands, and the way to Totals. It is in
 * the side panel beside the board, or `over-grid`, where it also leads to what needs the board.
 */

#include "nq-list-bar.h"

#include "nq-browse-mode.h"
#include "nq-template.h"

struct _NqListBar
{
  AdwBin parent_instance;

  NqMode *mode;
  gboolean over_grid;
};

G_DEFINE_FINAL_TYPE (NqListBar, nq_list_bar, ADW_TYPE_BIN)

static gboolean
is_families (NqListBar *self, NqSubset subset)
{
  return subset == NQ_SUBSET_DISTINCT;
}

static void
nq_list_bar_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_list_bar_parent_class)->dispose (object);
}

static void
nq_list_bar_class_init (NqListBarClass *klass)
{
  const NqProperty properties[] = {
    { "mode", NQ_TYPE_MODE, offsetof (NqListBar, mode), NQ_WRITABLE },
    { "over-grid", G_TYPE_BOOLEAN, offsetof (NqListBar, over_grid), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_list_bar_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
  nq_set_template (GTK_WIDGET_CLASS (klass), "browse/list-bar.ui");
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), is_families);
}

static void
nq_list_bar_init (NqListBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
