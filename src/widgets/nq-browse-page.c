#include "nq-browse-page.h"

#include "nq-browse-mode.h"
#include "nq-figure-row.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-writer.h"

struct _NqBrowsePage
{
  NqPage parent_instance;

  GtkWidget *count_button;
  GtkWidget *stop_button;
  NqFigureRow *rank_row;
  NqFigureRow *total_row;
  GtkProgressBar *progress_bar;
  GtkWidget *columns_group;
  GtkLabel *columns_label;
};

G_DEFINE_FINAL_TYPE (NqBrowsePage, nq_browse_page, NQ_TYPE_PAGE)

static char *
describe_rank (NqRank rank)
{
  if (rank.index == 0)
    return g_strdup ("–");

  if (rank.direction == NQ_DIRECTION_FORWARD)
    return g_strdup (nq_digits (rank.index).text);

  return rank.index == 1 ? g_strdup (C_ ("solution", "Last"))
                         : g_strdup_printf (_ ("%s from the end"), nq_digits (rank.index).text);
}

static void
show_total (NqBrowsePage *self, NqTotal total)
{
  if (total.state == NQ_TOTAL_KNOWN)
    nq_figure_row_set_number (self->total_row, total.value);
  else
    nq_figure_row_set_text (self->total_row,
                            total.state == NQ_TOTAL_COUNTING ? _ ("Counting…") : _ ("Not counted"));

  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), total.fraction > 0);
  gtk_progress_bar_set_fraction (self->progress_bar, total.fraction);
}

static void
show_columns (NqBrowsePage *self, const NqBoard *solution)
{
  g_autofree char *columns = solution != NULL ? nq_board_to_text (solution, NQ_FORMAT_LIST) : NULL;

  gtk_widget_set_visible (self->columns_group, columns != NULL);
  if (columns != NULL)
    gtk_label_set_label (self->columns_label, g_strchomp (columns));
}

static void
nq_browse_page_update (NqPage *page, NqMode *mode)
{
  NqBrowsePage *self = NQ_BROWSE_PAGE (page);
  NqBrowseMode *browse = NQ_BROWSE_MODE (mode);
  NqRank rank = nq_browse_mode_get_rank (browse);
  g_autofree char *rank_text = describe_rank (rank);
  gboolean busy = nq_mode_is_busy (mode);

  gtk_widget_set_visible (self->stop_button, busy);
  gtk_widget_set_visible (self->count_button, !busy && nq_browse_mode_can_count (browse));
  nq_figure_row_set_text (self->rank_row, rank_text);
  show_total (self, nq_browse_mode_get_total (browse));
  show_columns (self, rank.index > 0 ? nq_mode_get_board (mode) : NULL);
}

static void
nq_browse_page_class_init (NqBrowsePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->update = nq_browse_page_update;

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/browse-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, count_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, rank_row);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, total_row);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, columns_group);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, columns_label);
}

static void
nq_browse_page_init (NqBrowsePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
