/* NqTotalsDialog has a plot and a table of the totals of every size. A row goes to its size. */

#include "nq-totals-dialog.h"

#include "nq-after-layout.h"
#include "nq-css.h"
#include "nq-draw-totals.h"
#include "nq-narrate-browse.h"
#include "nq-narrate-totals.h"
#include "nq-template.h"
#include "nq-totals-task.h"
#include "nq-widget-surface.h"

/* In sizes of the font. A narrower dialog has rounded numbers. */
#define FULL_WIDTH 54
#define FULL_HEIGHT 44

#define PLOT_FONT_SCALE 0.8

struct _NqTotalsDialog
{
  AdwWindow parent_instance;

  NqJob *job;
  NqTotalsTable table;
  guint size;
  gboolean rounds;
  GtkLabel *cells[NQ_MAX_BROWSE_SIZE + 1][NQ_N_SUBSETS]; /* by size, after the headings */

  GtkDrawingArea *plot;
  AdwBin *headings;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (NqTotalsDialog, nq_totals_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
create_line (NqTotalsDialog *self, guint size, const char *heading)
{
  static const int full_widths[NQ_N_SUBSETS] = { 24, 23, 16, 13 };
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkBox *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", self->rounds, NULL);

  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", heading, "width-chars", 2,
                                                "xalign", 1.0, NULL));
  for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
    {
      int width = self->rounds ? 9 : full_widths[subset];

      self->cells[size][subset] = g_object_new (
          GTK_TYPE_LABEL, "width-chars", width, "max-width-chars", width, "wrap", size == 0,
          "justify", GTK_JUSTIFY_RIGHT, "xalign", 1.0, "hexpand", TRUE, NULL);
      gtk_box_append (cells, GTK_WIDGET (self->cells[size][subset]));
    }
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (cells));

  return line;
}

static void
show_size (NqTotalsDialog *self, guint size)
{
  /* By NqOriginOfTotal. The key under the table has them too. */
  static const char *const signs[] = { "✓", "†", "‡", "≈" };
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) size - 1);
  g_autofree char *spoken = nq_narrate_totals (&self->table, size, ". ");

  for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
    {
      g_autofree char *markup = g_markup_printf_escaped (
          "%s\u2009<tt>%s</tt>",
          nq_totals_get_digits (&self->table, size, subset, self->rounds ? 6 : 20).text,
          signs[nq_totals_get_origin (&self->table, size, subset)]);

      gtk_label_set_markup (self->cells[size][subset], markup);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
posted_cb (gpointer owner, gconstpointer table)
{
  NqTotalsDialog *self = owner;
  NqTotalsTable before = self->table;

  self->table = *(const NqTotalsTable *) table;
  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    {
      gboolean changed = FALSE;

      for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
        changed |= before.of[size][subset].state != self->table.of[size][subset].state;
      if (changed)
        show_size (self, size);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
}

static void
counted_cb (gpointer self, gpointer task)
{
  posted_cb (self, &((NqTotalsTask *) task)->table);
}

static gboolean
query_tooltip_cb (NqTotalsDialog *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkListBoxRow *row = by_keyboard ? NULL : gtk_list_box_get_row_at_y (self->list, y);
  g_autofree char *text = NULL;

  if (row == NULL)
    return FALSE;

  text = nq_narrate_totals (&self->table, (guint) gtk_list_box_row_get_index (row) + 1, "\n");
  gtk_tooltip_set_text (tooltip, text);

  return TRUE;
}

static void
row_activated_cb (NqTotalsDialog *self, GtkListBoxRow *row)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));

  gtk_widget_activate_action (parent, "win.size", "u",
                              (guint) gtk_list_box_row_get_index (row) + 1);
  gtk_window_close (GTK_WINDOW (self));
}

static void
draw_plot_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqTotalsDialog *self = data;
  NqSurface surface = nq_widget_get_surface (GTK_WIDGET (area), cr);

  nq_draw_totals (&surface, (cairo_rectangle_t){ 0, 0, width, height },
                  PLOT_FONT_SCALE * nq_widget_get_font_size (GTK_WIDGET (area)), &self->table,
                  self->size);
}

static void
nq_totals_dialog_dispose (GObject *object)
{
  nq_job_cancel (&NQ_TOTALS_DIALOG (object)->job);

  G_OBJECT_CLASS (nq_totals_dialog_parent_class)->dispose (object);
}

static void
nq_totals_dialog_class_init (NqTotalsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_totals_dialog_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  nq_set_template (widget_class, "browse/totals-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTotalsDialog, plot);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsDialog, headings);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
nq_totals_dialog_init (NqTotalsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->plot, draw_plot_cb, self, NULL);
  nq_widget_follow_style (GTK_WIDGET (self->plot));
}

static void
fill_table (NqTotalsDialog *self)
{
  adw_bin_set_child (self->headings, create_line (self, 0, "N"));
  for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
    gtk_label_set_text (self->cells[0][subset], nq_subset_get_title (subset));

  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    {
      gtk_list_box_append (self->list, create_line (self, size, nq_digits (size).text));
      show_size (self, size);
    }
}

static GtkWidget *
get_nearest_row (NqTotalsDialog *self)
{
  return GTK_WIDGET (
      gtk_list_box_get_row_at_index (self->list, (int) MIN (self->size, NQ_MAX_BROWSE_SIZE) - 1));
}

static gboolean
centre_row_cb (gpointer data)
{
  NqTotalsDialog *self = data;
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (self->list);
  graphene_rect_t row;

  if (gtk_widget_compute_bounds (get_nearest_row (self), GTK_WIDGET (self->list), &row))
    gtk_adjustment_set_value (scroll, (double) (row.origin.y + row.size.height / 2) -
                                          gtk_adjustment_get_page_size (scroll) / 2);

  return G_SOURCE_REMOVE;
}

static gboolean
first_frame_cb (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  nq_call_after_layout (self, centre_row_cb);

  return G_SOURCE_REMOVE;
}

/**
 * nq_totals_dialog_new:
 * @counter: tells what has been counted, and counts what else is quick
 * @size: the one on screen
 */
GtkWindow *
nq_totals_dialog_new (GtkWindow *parent, NqCounter *counter, guint size)
{
  NqTotalsDialog *self = g_object_new (NQ_TYPE_TOTALS_DIALOG, "transient-for", parent, NULL);
  double em = nq_widget_get_font_size (GTK_WIDGET (parent));
  int width = MIN ((int) (FULL_WIDTH * em), gtk_widget_get_width (GTK_WIDGET (parent)));

  self->table = nq_recall_totals (counter);
  self->size = size;
  self->rounds = width < (int) (FULL_WIDTH * em);
  gtk_window_set_default_size (
      GTK_WINDOW (self), width,
      MIN ((int) (FULL_HEIGHT * em), gtk_widget_get_height (GTK_WIDGET (parent))));
  fill_table (self);
  nq_set_css_class (get_nearest_row (self), "chosen", size <= NQ_MAX_BROWSE_SIZE);
  gtk_widget_grab_focus (get_nearest_row (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame_cb, NULL, NULL);

  nq_job_start (&self->job, &nq_totals_task,
                &(NqTotalsTask){ nq_counter_ref (counter), self->table },
                (NqJobListener){ self, counted_cb, posted_cb });

  return GTK_WINDOW (self);
}
