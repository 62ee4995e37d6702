#include "nq-solve-page.h"

#include "nq-figure-row.h"
#include "nq-i18n.h"
#include "nq-solve-mode.h"

struct _NqSolvePage
{
  NqPage parent_instance;

  GtkWidget *solve_button;
  AdwComboRow *fill_row;
  NqFigureRow *tries_row;
  NqFigureRow *placements_row;
  NqFigureRow *backtracks_row;
};

G_DEFINE_FINAL_TYPE (NqSolvePage, nq_solve_page, NQ_TYPE_PAGE)

/* One button for both, so that it keeps the focus and stays under the pointer. */
static void
set_button_role (GtkWidget *button, gboolean stops)
{
  const char *action = stops ? "win.stop" : "win.solve";

  if (g_strcmp0 (action, gtk_actionable_get_action_name (GTK_ACTIONABLE (button))) == 0)
    return;

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_button_set_label (GTK_BUTTON (button), stops ? _ ("Stop") : C_ ("button", "Solve"));
  gtk_widget_remove_css_class (button, stops ? "suggested-action" : "destructive-action");
  gtk_widget_add_css_class (button, stops ? "destructive-action" : "suggested-action");
}

static void
nq_solve_page_bind (NqPage *page, NqMode *mode)
{
  /* The row lists the choices in the order of NqFill. */
  g_object_bind_property (mode, "fill", NQ_SOLVE_PAGE (page)->fill_row, "selected",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void
nq_solve_page_update (NqPage *page, NqMode *mode)
{
  NqSolvePage *self = NQ_SOLVE_PAGE (page);
  NqSearchStats stats = nq_solve_mode_get_stats (NQ_SOLVE_MODE (mode));

  set_button_role (self->solve_button, nq_mode_is_busy (mode));
  nq_figure_row_set_number (self->tries_row, stats.tries);
  nq_figure_row_set_number (self->placements_row, stats.placements);
  nq_figure_row_set_number (self->backtracks_row, stats.backtracks);
}

static void
nq_solve_page_class_init (NqSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->bind = nq_solve_page_bind;
  NQ_PAGE_CLASS (klass)->update = nq_solve_page_update;

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, solve_button);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, fill_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, tries_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, placements_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, backtracks_row);
}

static void
nq_solve_page_init (NqSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
