#include "nq-solve-page.h"

#include "nq-figure-row.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-number.h"
#include "nq-search-view.h"
#include "nq-toast.h"
#include "nq-transport.h"

/* A shuffled seed is short enough to read out to a class. */
#define LARGEST_SHUFFLED_SEED 99999

struct _NqSolvePage
{
  NqPage parent_instance;

  NqSolveOptions *options;

  NqTransport *transport;
  AdwComboRow *method_row;
  GtkStringList *methods;
  GtkLabel *description;
  GtkWidget *fill_row;
  GtkWidget *seed_row;
  NqFigureRow *tries_row;
  NqFigureRow *placements_row;
  NqFigureRow *backtracks_row;
  NqFigureRow *repairs_row;
  GtkWidget *picture_group;
  GtkLabel *picture_title;
  NqSearchView *search_view;
};

G_DEFINE_FINAL_TYPE (NqSolvePage, nq_solve_page, NQ_TYPE_PAGE)

static void
show_options (NqSolvePage *self)
{
  NqSearchOptions options = nq_solve_options_for_size (self->options, 0);
  gboolean has_tree = nq_method_has_tree (options.method);
  gboolean repairs = nq_method_repairs (options.method);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, options.seed);

  gtk_label_set_label (self->description, _ (options.method->summary));
  gtk_widget_set_visible (self->fill_row, has_tree);
  gtk_widget_set_visible (self->seed_row, repairs);
  gtk_editable_set_text (GTK_EDITABLE (self->seed_row), seed);
  gtk_widget_set_visible (GTK_WIDGET (self->backtracks_row), !repairs);
  gtk_widget_set_visible (GTK_WIDGET (self->repairs_row), repairs);
  gtk_label_set_label (self->picture_title,
                       has_tree ? _ ("Search Tree") : _ ("Conflicts over Time"));
}

static void
seed_applied_cb (NqSolvePage *self)
{
  g_autoptr (GError) error = NULL;
  guint64 seed;

  if (nq_parse_number (gtk_editable_get_text (GTK_EDITABLE (self->seed_row)), 0, G_MAXUINT64, &seed,
                       &error))
    g_object_set (self->options, "seed", seed, NULL);
  else
    nq_widget_show_message (GTK_WIDGET (self), error->message);

  show_options (self);
}

static void
shuffle_cb (NqSolvePage *self)
{
  g_object_set (self->options, "seed", (guint64) g_random_int_range (1, LARGEST_SHUFFLED_SEED + 1),
                NULL);
}

static gboolean
method_to_position (GBinding *binding, const GValue *id, GValue *position, gpointer unused)
{
  for (guint i = 0; nq_methods[i] != NULL; i++)
    if (nq_methods[i] == nq_method_find (g_value_get_string (id)))
      g_value_set_uint (position, i);

  return TRUE;
}

static gboolean
position_to_method (GBinding *binding, const GValue *position, GValue *id, gpointer unused)
{
  if (g_value_get_uint (position) != GTK_INVALID_LIST_POSITION)
    g_value_set_static_string (id, nq_methods[g_value_get_uint (position)]->id);

  return TRUE;
}

static void
nq_solve_page_bind (NqPage *page, NqMode *mode)
{
  NqSolvePage *self = NQ_SOLVE_PAGE (page);
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  self->options = g_object_ref (nq_solve_mode_get_options (NQ_SOLVE_MODE (mode)));

  /* Each row lists its choices in the order of their enum. */
  g_object_bind_property_full (self->options, "method", self->method_row, "selected", flags,
                               method_to_position, position_to_method, NULL, NULL);
  g_object_bind_property (self->options, "fill", self->fill_row, "selected", flags);
  g_signal_connect_object (self->options, "notify", G_CALLBACK (show_options), self,
                           G_CONNECT_SWAPPED);
  show_options (self);
}

static void
nq_solve_page_update (NqPage *page, NqMode *base)
{
  NqSolvePage *self = NQ_SOLVE_PAGE (page);
  NqSolveMode *mode = NQ_SOLVE_MODE (base);
  NqSearchStats stats = nq_solve_mode_get_stats (mode);
  const NqMethod *method = nq_solve_options_for_size (self->options, 0).method;

  nq_transport_show (self->transport, mode);
  nq_search_view_show (self->search_view, mode);
  gtk_widget_set_visible (self->picture_group, method->searches && nq_solve_mode_can_start (mode));
  gtk_widget_set_vexpand (self->picture_group, nq_method_has_tree (method));

  nq_figure_row_set_number (self->tries_row, stats.tries);
  nq_figure_row_set_number (self->placements_row, stats.placements);
  nq_figure_row_set_number (self->backtracks_row, stats.backtracks);
  nq_figure_row_set_number (self->repairs_row, stats.repairs);
}

static void
nq_solve_page_dispose (GObject *object)
{
  g_clear_object (&NQ_SOLVE_PAGE (object)->options);

  G_OBJECT_CLASS (nq_solve_page_parent_class)->dispose (object);
}

static void
nq_solve_page_class_init (NqSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_solve_page_dispose;
  NQ_PAGE_CLASS (klass)->bind = nq_solve_page_bind;
  NQ_PAGE_CLASS (klass)->update = nq_solve_page_update;

  g_type_ensure (NQ_TYPE_SEARCH_VIEW);
  g_type_ensure (NQ_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, transport);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, method_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, methods);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, description);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, fill_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, seed_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, tries_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, placements_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, backtracks_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, repairs_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, picture_group);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, picture_title);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, search_view);
  gtk_widget_class_bind_template_callback (widget_class, seed_applied_cb);
  gtk_widget_class_bind_template_callback (widget_class, shuffle_cb);
}

static void
nq_solve_page_init (NqSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self, "main-button", nq_transport_get_solve_button (self->transport), NULL);

  for (guint i = 0; nq_methods[i] != NULL; i++)
    gtk_string_list_append (self->methods, _ (nq_methods[i]->name));
}
