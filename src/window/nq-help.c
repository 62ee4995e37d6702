/* The windows that tell of the program itself. */

#include "nq-help.h"

#include <adwaita.h>

#include "nq-i18n.h"

#define HELP_WIDTH 560
#define HELP_HEIGHT 600

static GtkWindow *
load_window (const char *resource, GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_transient_for (window, parent);

  return window;
}

void
nq_show_help (GtkWindow *parent)
{
  GtkWindow *window = load_window (NQ_RESOURCE_PATH "/help.ui", parent);

  gtk_window_set_default_size (window, MIN (HELP_WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (HELP_HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))));
  gtk_window_present (window);
}

/* Without a translation of its own, GTK shows the names of keys as “Page_Up”. */
static void
mend_key_names (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "keycap"))
    {
      g_autofree char *name =
          g_strdelimit (g_strdup (gtk_label_get_label (GTK_LABEL (widget))), "_", ' ');

      gtk_label_set_label (GTK_LABEL (widget), name);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mend_key_names (child);
}

/* Not GTK's automatic help overlay, which is built at every start. */
void
nq_show_shortcuts (GtkWindow *parent)
{
  GtkWindow *window = load_window (NQ_RESOURCE_PATH "/shortcuts.ui", parent);

  mend_key_names (GTK_WIDGET (window));
  gtk_window_present (window);
}

void
nq_show_about (GtkWindow *parent)
{
  const char *ideas[] = {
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
  gtk_window_present (GTK_WINDOW (window));
}
