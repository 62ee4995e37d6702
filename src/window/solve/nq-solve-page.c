/* NqSolvePage has Solve's controls, its actions and keys, and the options and figures of its
 * search. */

#include "nq-solve-page.h"

#include "nq-container.h"
#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-number.h"
#include "nq-prompt.h"
#include "nq-search-view.h"
#include "nq-template.h"
#include "nq-transport.h"

/* A shuffled seed is short enough to read out to a class. */
#define LARGEST_SHUFFLED_SEED 99999

struct _NqSolvePage
{
  NqPage parent_instance;

  NqTransport *transport;
  GtkMenuButton *method_button;
  GMenuModel *method_menu;
  GMenu *methods;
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
  { "previous-milestone", G_CALLBACK (nq_solve_mode_go_to_previous_milestone), "can-step-back",
    "<Shift>Page_Up", NQ_KEY_UNLESS_TYPING },
  { "next-milestone", G_CALLBACK (nq_solve_mode_go_to_next_milestone), "can-step-forward",
    "<Shift>Page_Down", NQ_KEY_UNLESS_TYPING },
  { "next-solution", G_CALLBACK (nq_solve_mode_find_next), "can-find-next", "<Control>n",
    NQ_KEY_AFTER_SIZE },
  { "first-step", G_CALLBACK (nq_solve_mode_rewind), "can-step-back",
    "<Control>Home|<Control>KP_Home", NQ_KEY_UNLESS_TYPING },
  { "last-step", G_CALLBACK (nq_solve_mode_go_to_furthest), "can-step-forward",
    "<Control>End|<Control>KP_End", NQ_KEY_UNLESS_TYPING },
};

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

static char *
name_chart (NqSolvePage *self, NqChartKind view, gboolean is_plot)
{
  return g_strdup (view == NQ_CHART_CODE      ? _ ("Code")
                   : view == NQ_CHART_COMPARE ? _ ("Comparison of Methods")
                   : is_plot                  ? _ ("Conflicts over Time")
                                              : _ ("Search Tree"));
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
ask_for_seed (GtkWidget *page)
{
  NqPrompt prompt = {
    .heading = _ ("Seed"),
    .body = _ ("The same seed gives the same run on any computer."),
    .accept_label = _ ("_Use"),
    .action = "win.seed",
    .largest = G_MAXUINT64,
    .takes_zero = TRUE,
  };
  g_autofree char *text = NULL;
  guint64 seed;

  g_object_get (nq_page_get_mode (page), "seed", &seed, NULL);
  text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);
  prompt.text = text;
  nq_show_prompt (page, &prompt);
}

static void
copy_code (GtkWidget *page)
{
  NqSolveMode *mode = nq_page_get_mode (page);
  g_autofree char *program = NULL;
  NqLanguage language;

  g_object_get (mode, "language", &language, NULL);
  program = nq_write_program (nq_playback_get_search (nq_solve_mode_get_playback (mode)), language);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), program);
  nq_widget_show_message (page, _ ("Program copied"));
}

static void
set_seed (NqPage *page, GVariant *seed)
{
  g_object_set (nq_page_get_mode (page), "seed", g_variant_get_uint64 (seed), NULL);
}

static void
shuffle_seed (NqPage *page)
{
  g_object_set (nq_page_get_mode (page), "seed",
                (guint64) g_random_int_range (1, LARGEST_SHUFFLED_SEED + 1), NULL);
}

static const NqAction page_actions[] = {
  { "seed", G_CALLBACK (set_seed), .parameter_type = "t" },
  { "copy-code", G_CALLBACK (copy_code), "can-watch" },
  { "enter-seed", G_CALLBACK (ask_for_seed), "takes-seed" },
  { "new-seed", G_CALLBACK (shuffle_seed), "takes-seed" },
};

static void
nq_solve_page_add_actions (NqPage *page, NqMode *mode, const NqActions *window)
{
  nq_actions_add (window, actions, G_N_ELEMENTS (actions), mode, mode);
  nq_actions_add (window, page_actions, G_N_ELEMENTS (page_actions), page, mode);
  nq_actions_add_property (window, "fill-by", mode, "fill");
  nq_actions_add_keys (window, "Left|Up", "step-back", NQ_KEY_ON_FULL_SCREEN);
  nq_actions_add_keys (window, "Right|Down|space", "step-forward", NQ_KEY_ON_FULL_SCREEN);
}

static void
nq_solve_page_follow (NqPage *page, NqMode *mode)
{
  NqSolvePage *self = NQ_SOLVE_PAGE (page);

  nq_search_view_set_mode (self->search_view, NQ_SOLVE_MODE (mode));
  g_object_bind_property (self->transport, "solve-button", self, "main-button",
                          G_BINDING_SYNC_CREATE);

  for (guint i = 0; nq_methods[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.method::", nq_methods[i]->id, NULL);

      g_menu_append (self->methods, _ (nq_methods[i]->name), action);
    }
  nq_menu_button_defer_model (self->method_button, self->method_menu);
}

static void
nq_solve_page_class_init (NqSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->add_actions = nq_solve_page_add_actions;
  NQ_PAGE_CLASS (klass)->follow = nq_solve_page_follow;

  g_type_ensure (NQ_TYPE_SEARCH_VIEW);
  g_type_ensure (NQ_TYPE_TRANSPORT);
  nq_set_template (widget_class, "solve/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, transport);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, method_button);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, method_menu);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, methods);
  gtk_widget_class_bind_template_child (widget_class, NqSolvePage, search_view);
  gtk_widget_class_bind_template_callback (widget_class, repairs);
  gtk_widget_class_bind_template_callback (widget_class, summarize);
  gtk_widget_class_bind_template_callback (widget_class, name_first_view);
  gtk_widget_class_bind_template_callback (widget_class, name_chart);
  gtk_widget_class_bind_template_callback (widget_class, shows_program);
  gtk_widget_class_bind_template_callback (widget_class, name_corrections);
  gtk_widget_class_bind_template_callback (widget_class, name_method);
}

static void
nq_solve_page_init (NqSolvePage *self)
{
}
