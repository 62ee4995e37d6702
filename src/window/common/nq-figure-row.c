#include "nq-figure-row.h"

#include "nq-number.h"

struct _NqFigureRow
{
  AdwActionRow parent_instance;

  GtkLabel *figure;
};

G_DEFINE_FINAL_TYPE (NqFigureRow, nq_figure_row, ADW_TYPE_ACTION_ROW)

static void
nq_figure_row_class_init (NqFigureRowClass *klass)
{
}

static void
nq_figure_row_init (NqFigureRow *self)
{
  GtkWidget *figure = gtk_label_new (NULL);

  self->figure = GTK_LABEL (figure);
  gtk_widget_add_css_class (GTK_WIDGET (self), "figure");
  gtk_widget_add_css_class (figure, "numeric");
  gtk_widget_add_css_class (figure, "heading");
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), figure);
}

void
nq_figure_row_set_number (NqFigureRow *self, guint64 number)
{
  nq_figure_row_set_text (self, nq_digits (number).text);
}

void
nq_figure_row_set_text (NqFigureRow *self, const char *text)
{
  g_return_if_fail (NQ_IS_FIGURE_ROW (self));

  gtk_label_set_label (self->figure, text);
}
