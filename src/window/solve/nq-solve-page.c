/* NqSolvePage has Solve's controls, and the options, figures and charts of its search. To
 * enlarge the tree, it moves those out of its panel: the tree below the board, the rest beside it.
 */

#include "nq-solve-page.h"

#include "nq-actions.h"
#include "nq-after-layout.h"
#include "nq-code-chart.h"
#include "nq-comparison-chart.h"
#include "nq-i18n.h"
#include "nq-plot-chart.h"
#include "nq-template.h"
#include "nq-transport.h"
#include "nq-tree-pane.h"

struct _NqSolvePage
{
  NqPage parent_instance;

  NqTransport *transport;
  GMenu *methods;
  GMenu *method_options;
  GMenuModel *fill_menu;
  GMenuModel *sideways_menu;
  GtkWidget *middle_figures[2];
  GBinding *figure_bindings[2];
  GtkBox *panel;
  GtkBox *side;
  GtkBox *below;
  GtkWidget *summary;
  GtkOrientable *figures;
  GtkWidget *tree_pane;
  GtkWidget *chart_card;
  GtkWidget *code_bar;
  GtkStack *charts;
};

G_DEFINE_FINAL_TYPE (NqSolvePage, nq_solve_page, NQ_TYPE_PAGE)

static gboolean
repairs (NqSolvePage *self, const char *method)
{
  return nq_method_repairs (nq_method_find (method));
}

static char *
name_first_view (NqSolvePage *self, gboolean is_plot)
{
  return g_strdup (is_plot ? _ ("Plot") : _ ("Tree"));
}

/* The two figures in the middle are those that tell most about the method. */
static void
bind_figure (NqSolvePage *self, guint index, const char *title, const char *property)
{
  g_clear_pointer (&self->figure_bindings[index], g_binding_unbind);
  g_object_set (self->middle_figures[index], "title", title, NULL);
  self->figure_bindings[index] =
      g_object_bind_property (nq_page_get_mode (self), property, self->middle_figures[index],
                              "number", G_BINDING_SYNC_CREATE);
}

static void
method_changed_cb (NqSolvePage *self)
{
  const NqMethod *method = nq_solve_mode_get_method (nq_page_get_mode (self));

  if (method->weighs_all_moves)
    bind_figure (self, 0, _ ("Restarts"), "restarts");
  else if (method->tests_full_boards)
    bind_figure (self, 0, _ ("Boards"), "boards");
  else
    bind_figure (self, 0, _ ("Placements"), "placements");

  if (nq_method_repairs (method))
    bind_figure (self, 1, _ ("Repairs"), "repairs");
  else
    bind_figure (self, 1, _ ("Backtracks"), "backtracks");

  g_menu_remove_all (self->method_options);
  if (nq_method_has_tree (method))
    g_menu_append_section (self->method_options, NULL, self->fill_menu);
  if (method->weighs_all_moves)
    g_menu_append_section (self->method_options, NULL, self->sideways_menu);
}

static char *
summarize (NqSolvePage *self, const char *method)
{
  return g_strdup (_ (nq_method_find (method)->summary));
}

static char *
name_method (NqSolvePage *self, const char *in_use, gboolean completed)
{
  return g_strdup (completed ? _ ("Completion") : _ (nq_method_find (in_use)->name));
}

/* At the end of @box. */
static void
move (GtkWidget *widget, GtkBox *box)
{
  g_object_ref (widget);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (widget)), widget);
  gtk_box_append (box, widget);
  g_object_unref (widget);
}

static GtkWidget *
get_tree (NqSolvePage *self)
{
  return nq_tree_pane_get_chart (NQ_TREE_PANE (self->tree_pane));
}

static void
set_spread (NqSolvePage *self, gboolean spread)
{
  gboolean had_focus = gtk_widget_get_focus_child (self->tree_pane) != NULL;

  move (self->tree_pane, spread ? self->below : self->panel);
  move (self->chart_card, spread ? self->side : self->panel);
  move (self->summary, spread ? self->side : self->panel);
  if (!spread)
    gtk_box_reorder_child_after (self->panel, self->summary, NULL);
  gtk_orientable_set_orientation (self->figures,
                                  spread ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);

  nq_page_set_spread (NQ_PAGE (self), spread);
  if (had_focus && !gtk_window_is_fullscreen (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    gtk_widget_grab_focus (get_tree (self));
}

/* The keys that zoom are for whichever is the large picture. */
static void
tree_mapped_cb (NqSolvePage *self)
{
  nq_let_take_commands_first (get_tree (self),
                              gtk_widget_get_parent (self->tree_pane) == GTK_WIDGET (self->below));
}

/* The first view is the tree or the plot. Where it is neither, or the tree is enlarged, the code
 * stands there. */
static void
arrange (NqSolvePage *self)
{
  NqSolveMode *mode = nq_page_get_mode (self);
  const NqMethod *method = nq_solve_mode_get_method (mode);
  NqChartKind view = nq_solve_mode_get_view (mode);
  gboolean spread = nq_solve_mode_has_tree (mode) && nq_solve_mode_enlarges_tree (mode);
  gboolean shows_tree = nq_solve_mode_has_tree (mode) && view == NQ_CHART_TREE;
  const char *chart = "code";

  if (view == NQ_CHART_COMPARE)
    chart = "comparison";
  else if (view == NQ_CHART_TREE && nq_method_repairs (method))
    chart = "plot";

  gtk_stack_set_visible_child_name (self->charts, chart);
  gtk_widget_set_visible (self->code_bar,
                          g_str_equal (chart, "code") && nq_method_has_program (method));
  gtk_widget_set_visible (self->tree_pane, spread || shows_tree);
  gtk_widget_set_visible (self->chart_card, spread || !shows_tree);
  if (spread != nq_page_is_spread (NQ_PAGE (self)))
    set_spread (self, spread);
}

static gboolean
focus_board_cb (gpointer self)
{
  gtk_widget_activate_action (self, "win.focus-board", NULL);

  return G_SOURCE_REMOVE;
}

/* A little later, since a menu that closes gives the focus back to its button. */
static void
takes_moves_changed_cb (NqSolvePage *self)
{
  if (nq_solve_mode_takes_moves (nq_page_get_mode (self)))
    nq_call_after_layout (self, focus_board_cb);
}

static void
nq_solve_page_constructed (GObject *object)
{
  static const char *const changes[] = { "notify::solve-view", "notify::method-in-use",
                                         "notify::has-tree", "notify::enlarge-tree" };

  G_OBJECT_CLASS (nq_solve_page_parent_class)->constructed (object);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (nq_page_get_mode (object), changes[i], G_CALLBACK (arrange), object,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_page_get_mode (object), "notify::method-in-use",
                           G_CALLBACK (method_changed_cb), object, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_page_get_mode (object), "notify::takes-moves",
                           G_CALLBACK (takes_moves_changed_cb), object, G_CONNECT_SWAPPED);
  arrange (NQ_SOLVE_PAGE (object));
  method_changed_cb (NQ_SOLVE_PAGE (object));
}

static void
nq_solve_page_class_init (NqSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = nq_solve_page_constructed;

  g_type_ensure (NQ_TYPE_CODE_CHART);
  g_type_ensure (NQ_TYPE_COMPARISON_CHART);
  g_type_ensure (NQ_TYPE_PLOT_CHART);
  g_type_ensure (NQ_TYPE_TREE_PANE);
  g_type_ensure (NQ_TYPE_TRANSPORT);
  nq_set_template (widget_class, "solve/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, transport);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, methods);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, method_options);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, fill_menu);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, sideways_menu);
  gtk_widget_class_bind_template_child_full (widget_class, "second_figure", FALSE,
                                             offsetof (NqSolvePage, middle_figures[0]));
  gtk_widget_class_bind_template_child_full (widget_class, "third_figure", FALSE,
                                             offsetof (NqSolvePage, middle_figures[1]));
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, panel);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, side);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, below);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, summary);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, figures);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, tree_pane);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, chart_card);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, code_bar);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, charts);
  gtk_widget_class_bind_template_callback (widget_class, repairs);
  gtk_widget_class_bind_template_callback (widget_class, summarize);
  gtk_widget_class_bind_template_callback (widget_class, name_first_view);
  gtk_widget_class_bind_template_callback (widget_class, name_method);
}

static void
nq_solve_page_init (NqSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->tree_pane, "map", G_CALLBACK (tree_mapped_cb), self);
  nq_page_set_main_button (NQ_PAGE (self), nq_transport_get_solve_button (self->transport));

  for (guint i = 0; nq_methods[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.method::", nq_methods[i]->id, NULL);

      g_menu_append (self->methods, _ (nq_methods[i]->name), action);
    }
}
