/* The windows that tell of the program itself. */

#include "nq-help.h"

#include <adwaita.h>

#include "nq-i18n.h"
#include "nq-key-list.h"
#include "nq-messages.h"

#define HELP_WIDTH 560
#define HELP_HEIGHT 600

static void
show_window (GtkBuilder *builder, GtkWindow *parent)
{
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_set_default_size (window, MIN (HELP_WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (HELP_HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))));
  nq_present_dialog (window);
}

void
nq_show_help (const NqActions *actions)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (NQ_RESOURCE_PATH "/help.ui");

  /* A screen reader reads a label that has the focus, which takes a selectable one. That should not
   * select all of its text. */
  g_object_set (gtk_widget_get_settings (GTK_WIDGET (actions->window)), "gtk-label-select-on-focus",
                FALSE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_builder_get_object (builder, "first_paragraph")));
  show_window (builder, actions->window);
}

void
nq_show_shortcuts (const NqActions *actions)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (NQ_RESOURCE_PATH "/shortcuts.ui");

  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "list")), nq_key_list_new (actions));
  show_window (builder, actions->window);
}

void
nq_show_about (GtkWindow *parent)
{
  const char *ideas[] = {
    _ ("SergeyChere and peterallenwebb: counting by the colour of the squares"),
    _ ("Evgeny Kluev: counting by joining half boards"),
    _ ("Rok Sosič and Jun Gu: the greedy start of Min-Conflicts"),
    _ ("Ian Gent, Christopher Jefferson and Peter Nightingale: the study of completion"),
    NULL,
  };
  const char *figures[] = { "The On-Line Encyclopedia of Integer Sequences https://oeis.org",
                            NULL };
  AdwAboutWindow *window = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", _ ("N-Queens"),
      "application-icon", NQ_APPLICATION_ID, "version", NQ_VERSION, "license-type",
      GTK_LICENSE_MIT_X11, "translator-credits", _ ("translator-credits"), "comments",
      _ ("Solve boards with a click, place queens by hand and check them, and browse all solutions."),
      NULL);

  adw_about_window_add_credit_section (window, _ ("Ideas"), ideas);
  adw_about_window_add_credit_section (window, _ ("Published Totals"), figures);
  nq_present_dialog (window);
}
