/* NqFigureRow is a row of the side panel: a title, and its `figure` beside that. */

#include "nq-figure-row.h"

#include "nq-properties.h"

struct _NqFigureRow
{
  AdwActionRow parent_instance;

  char *figure;
};

G_DEFINE_FINAL_TYPE (NqFigureRow, nq_figure_row, ADW_TYPE_ACTION_ROW)

static void
nq_figure_row_finalize (GObject *object)
{
  g_free (NQ_FIGURE_ROW (object)->figure);

  G_OBJECT_CLASS (nq_figure_row_parent_class)->finalize (object);
}

static void
nq_figure_row_class_init (NqFigureRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_figure_row_finalize;
  nq_install_properties (
      klass, &(NqProperty){ "figure", G_TYPE_STRING, offsetof (NqFigureRow, figure) }, 1);
}

static void
nq_figure_row_init (NqFigureRow *self)
{
  GtkWidget *figure = gtk_label_new (NULL);

  g_object_bind_property (self, "figure", figure, "label", G_BINDING_DEFAULT);
  gtk_widget_add_css_class (GTK_WIDGET (self), "figure");
  gtk_widget_add_css_class (figure, "numeric");
  gtk_widget_add_css_class (figure, "heading");
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), figure);
}
