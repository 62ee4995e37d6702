/* NqSolvePage has Solve's controls, and the options, figures and charts of its search. */

#include "nq-solve-page.h"

#include "nq-code-chart.h"
#include "nq-comparison-chart.h"
#include "nq-i18n.h"
#include "nq-plot-chart.h"
#include "nq-template.h"
#include "nq-transport.h"
#include "nq-tree-chart.h"

struct _NqSolvePage
{
  NqPage parent_instance;

  NqTransport *transport;
  GMenu *methods;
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

/* The first view is the tree or the plot. A method that has neither shows its code there. */
static char *
choose_chart (NqSolvePage *self, NqChartKind view, const char *method_id, guint size)
{
  const NqMethod *method = nq_method_find (method_id);

  if (view == NQ_CHART_COMPARE)
    return g_strdup ("comparison");
  if (view == NQ_CHART_TREE && nq_method_repairs (method))
    return g_strdup ("plot");
  if (view == NQ_CHART_TREE && nq_method_has_tree (method) && size <= method->max_size)
    return g_strdup ("tree");

  return g_strdup ("code");
}

static gboolean
shows_program (NqSolvePage *self, NqChartKind view, const char *method)
{
  return view == NQ_CHART_CODE && nq_method_has_program (nq_method_find (method));
}

static char *
name_corrections (NqSolvePage *self, gboolean are_repairs)
{
  return g_strdup (are_repairs ? _ ("Repairs") : _ ("Backtracks"));
}

static char *
summarize (NqSolvePage *self, const char *method)
{
  return g_strdup (_ (nq_method_find (method)->summary));
}

static char *
name_method (NqSolvePage *self, const char *chosen, const char *in_use)
{
  const char *name = _ (nq_method_find (in_use)->name);

  /* Translators: %s is the name of a method, such as “Backtracking” */
  return nq_method_find (chosen) == NULL ? g_strdup_printf (_ ("Automatic: %s"), name)
                                         : g_strdup (name);
}

static void
nq_solve_page_class_init (NqSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NQ_TYPE_CODE_CHART);
  g_type_ensure (NQ_TYPE_COMPARISON_CHART);
  g_type_ensure (NQ_TYPE_PLOT_CHART);
  g_type_ensure (NQ_TYPE_TREE_CHART);
  g_type_ensure (NQ_TYPE_TRANSPORT);
  nq_set_template (widget_class, "solve/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, transport);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, methods);
  gtk_widget_class_bind_template_callback (widget_class, repairs);
  gtk_widget_class_bind_template_callback (widget_class, summarize);
  gtk_widget_class_bind_template_callback (widget_class, name_first_view);
  gtk_widget_class_bind_template_callback (widget_class, choose_chart);
  gtk_widget_class_bind_template_callback (widget_class, shows_program);
  gtk_widget_class_bind_template_callback (widget_class, name_corrections);
  gtk_widget_class_bind_template_callback (widget_class, name_method);
}

static void
nq_solve_page_init (NqSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_page_set_main_button (NQ_PAGE (self), nq_transport_get_solve_button (self->transport));

  for (guint i = 0; nq_methods[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.method::", nq_methods[i]->id, NULL);

      g_menu_append (self->methods, _ (nq_methods[i]->name), action);
    }
}
