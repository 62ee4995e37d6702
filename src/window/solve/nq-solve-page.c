/* NqSolvePage has Solve's controls, its actions and keys, and the options and figures of its
 * search. */

#include "nq-solve-page.h"

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-search-view.h"
#include "nq-template.h"
#include "nq-toast.h"
#include "nq-transport.h"

/* A shuffled seed is short enough to read out to a class. */
#define LARGEST_SHUFFLED_SEED 99999

struct _NqSolvePage
{
  NqPage parent_instance;

  NqTransport *transport;
  GtkWidget *method_row;
  GtkStringList *methods;
  GtkWidget *fill_row;
  GtkEditable *seed_row;
  NqSearchView *search_view;
};

G_DEFINE_FINAL_TYPE (NqSolvePage, nq_solve_page, NQ_TYPE_PAGE)

static const NqAction actions[] = {
  { "solve", G_CALLBACK (nq_solve_mode_start), "can-solve", "<Control>Return|<Control>KP_Enter",
    NQ_KEY_AFTER_SIZE },
  { "watch", G_CALLBACK (nq_solve_mode_toggle_watch), "can-watch", "<Control>space",
    NQ_KEY_AFTER_SIZE },
  { "speed-up", G_CALLBACK (nq_solve_mode_speed_up), "can-watch", "plus|equal|KP_Add",
    NQ_KEY_UNLESS_TYPING },
  { "slow-down", G_CALLBACK (nq_solve_mode_slow_down), "can-watch", "minus|KP_Subtract",
    NQ_KEY_UNLESS_TYPING },
  { "step-back", G_CALLBACK (nq_solve_mode_step_back), "can-step-back", "Page_Up|KP_Page_Up",
    NQ_KEY_UNLESS_TYPING },
  { "step-forward", G_CALLBACK (nq_solve_mode_step_forward), "can-step-forward",
    "Page_Down|KP_Page_Down", NQ_KEY_UNLESS_TYPING },
  { "first-step", G_CALLBACK (nq_solve_mode_rewind), "can-step-back",
    "<Control>Home|<Control>KP_Home", NQ_KEY_UNLESS_TYPING },
  { "last-step", G_CALLBACK (nq_solve_mode_go_to_furthest), "can-step-forward",
    "<Control>End|<Control>KP_End", NQ_KEY_UNLESS_TYPING },
};

static gboolean
has_tree (NqSolvePage *self, const char *method)
{
  return nq_method_find (method) != NULL && nq_method_has_tree (nq_method_find (method));
}

static gboolean
repairs (NqSolvePage *self, const char *method)
{
  return nq_method_find (method) != NULL && nq_method_repairs (nq_method_find (method));
}

static gboolean
searches (NqSolvePage *self, const char *method)
{
  return nq_method_find (method) != NULL && nq_method_find (method)->searches;
}

static char *
summarize (NqSolvePage *self, const char *method)
{
  return g_strdup (nq_method_find (method) != NULL ? _ (nq_method_find (method)->summary) : "");
}

static char *
name_chart (NqSolvePage *self, gboolean is_tree)
{
  return g_strdup (is_tree ? _ ("Search Tree") : _ ("Conflicts over Time"));
}

static char *
format_seed (NqSolvePage *self, guint64 seed)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, seed);
}

static void
seed_applied_cb (NqSolvePage *self)
{
  g_autoptr (GError) error = NULL;
  guint64 seed;

  if (nq_parse_number (gtk_editable_get_text (self->seed_row), 0, G_MAXUINT64, &seed, &error))
    g_object_set (nq_page_get_mode (self), "seed", seed, NULL);
  else
    nq_widget_show_message (GTK_WIDGET (self), error->message);

  /* The row shows the seed that is in force, whatever was typed. */
  g_object_notify (nq_page_get_mode (self), "seed");
}

static void
shuffle_cb (NqSolvePage *self)
{
  g_object_set (nq_page_get_mode (self), "seed",
                (guint64) g_random_int_range (1, LARGEST_SHUFFLED_SEED + 1), NULL);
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
nq_solve_page_attach (NqPage *page, NqMode *mode, const NqActions *window)
{
  NqSolvePage *self = NQ_SOLVE_PAGE (page);
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  nq_actions_add (window, actions, G_N_ELEMENTS (actions), mode, mode);
  nq_actions_add_property (window, "fill-by", mode, "fill");
  nq_search_view_set_mode (self->search_view, NQ_SOLVE_MODE (mode));

  g_object_bind_property_full (mode, "method", self->method_row, "selected", flags,
                               method_to_position, position_to_method, NULL, NULL);
  g_object_bind_property (mode, "fill", self->fill_row, "selected", flags);
}

static void
nq_solve_page_class_init (NqSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->attach = nq_solve_page_attach;

  g_type_ensure (NQ_TYPE_SEARCH_VIEW);
  g_type_ensure (NQ_TYPE_TRANSPORT);
  nq_set_template (widget_class, "solve/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, transport);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, method_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, methods);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, fill_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, seed_row);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, search_view);
  gtk_widget_class_bind_template_callback (widget_class, has_tree);
  gtk_widget_class_bind_template_callback (widget_class, repairs);
  gtk_widget_class_bind_template_callback (widget_class, searches);
  gtk_widget_class_bind_template_callback (widget_class, summarize);
  gtk_widget_class_bind_template_callback (widget_class, name_chart);
  gtk_widget_class_bind_template_callback (widget_class, format_seed);
  gtk_widget_class_bind_template_callback (widget_class, seed_applied_cb);
  gtk_widget_class_bind_template_callback (widget_class, shuffle_cb);
}

static void
nq_solve_page_init (NqSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->transport, "solve-button", self, "main-button",
                          G_BINDING_SYNC_CREATE);

  for (guint i = 0; nq_methods[i] != NULL; i++)
    gtk_string_list_append (self->methods, _ (nq_methods[i]->name));
}
