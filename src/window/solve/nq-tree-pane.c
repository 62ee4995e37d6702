/* NqTreePane has the search tree of its `mode`, under its heading and its buttons. */

#include "nq-tree-pane.h"

#include "nq-template.h"
#include "nq-tree-input.h"

struct _NqTreePane
{
  AdwBin parent_instance;

  NqTreeChart *chart;

  /* Properties */
  NqMode *mode;
};

G_DEFINE_FINAL_TYPE (NqTreePane, nq_tree_pane, ADW_TYPE_BIN)

static void
nq_tree_pane_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_tree_pane_parent_class)->dispose (object);
}

static void
nq_tree_pane_class_init (NqTreePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty mode = { "mode", NQ_TYPE_MODE, offsetof (NqTreePane, mode), NQ_WRITABLE };

  G_OBJECT_CLASS (klass)->dispose = nq_tree_pane_dispose;
  nq_install_properties (klass, &mode, 1);

  g_type_ensure (NQ_TYPE_TREE_CHART);
  nq_set_template (widget_class, "solve/tree-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTreePane, chart);
  gtk_widget_class_bind_template_callback (widget_class, nq_tree_chart_zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, nq_tree_chart_zoom_out);
}

static void
nq_tree_pane_init (NqTreePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_add_tree_input (self->chart);
}

GtkWidget *
nq_tree_pane_get_chart (NqTreePane *self)
{
  return GTK_WIDGET (self->chart);
}
