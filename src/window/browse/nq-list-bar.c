/* NqListBar says which list its `mode` shows: the subsets with their totals, the pins in force, and
 * how a long count stands. The grid has one above it, and the side panel another.
 */

#include "nq-list-bar.h"

#include "nq-i18n.h"
#include "nq-mode.h"
#include "nq-template.h"

struct _NqListBar
{
  AdwBin parent_instance;

  NqMode *mode;
  GtkAdjustment *zoom; /* gets a slider, if it is set */
};

G_DEFINE_FINAL_TYPE (NqListBar, nq_list_bar, ADW_TYPE_BIN)

static gboolean
exists (NqListBar *self, GtkAdjustment *zoom)
{
  return zoom != NULL;
}

/* While there is no count to report and no pin, the line tells how to pin. */
static char *
describe_status (NqListBar *self, const char *progress, gboolean shows_board, gboolean pinned)
{
  return g_strdup (progress == NULL && shows_board && !pinned
                       ? _ ("Click a square to pin a queen there.")
                       : progress);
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
    { "zoom", GTK_TYPE_ADJUSTMENT, offsetof (NqListBar, zoom), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_list_bar_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
  nq_set_template (GTK_WIDGET_CLASS (klass), "browse/list-bar.ui");
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), exists);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), describe_status);
}

static void
nq_list_bar_init (NqListBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
