/* Starts GTK and libadwaita without waiting for work that they throw away: GTK's own style sheet,
 * and its first reading of the icon theme.
 */

#include "config.h"

#include "nq-toolkit.h"

#include <adwaita.h>

#define THEME_VARIABLE "GTK_THEME"

/* Only the environment can name the theme that GTK starts with. The variable must go again, or
 * libadwaita would load no style. It is set while the only other threads, GIO's, are idle.
 */
static void
start_gtk_without_theme (void)
{
  g_setenv (THEME_VARIABLE, "Empty", TRUE);
  gtk_init ();
  gtk_settings_get_default ();
  g_unsetenv (THEME_VARIABLE);
}

/**
 * nq_toolkit_start:
 *
 * Comes before the application's own startup.
 */
void
nq_toolkit_start (void)
{
  if (g_getenv (THEME_VARIABLE) == NULL)
    start_gtk_without_theme ();

  /* Left to AdwApplication, this would wait for GTK's thread to read the icon theme. */
  adw_init ();
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer unused, GCancellable *cancellable)
{
  gtk_icon_theme_has_icon (theme, NQ_APPLICATION_ID);
}

/**
 * nq_toolkit_preload_icons:
 *
 * GTK forgets the icon theme when the application's startup adds icons. This reads it again while
 * the window is built, instead of at the first icon.
 */
void
nq_toolkit_preload_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}
