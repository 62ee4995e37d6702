/* Keeps the screen from going dark during a presentation or a slideshow, when nobody touches a key.
 */

#include "nq-keep-awake.h"

#include "nq-browse-mode.h"
#include "nq-i18n.h"
#include "nq-inhibit.h"

#define BROWSE_KEY "nq-browse-mode"

static void
update (GtkWindow *window)
{
  gboolean needed = FALSE;

  if (gtk_widget_get_realized (GTK_WIDGET (window)))
    needed = gtk_window_is_fullscreen (window) ||
             nq_browse_mode_is_in_slideshow (g_object_get_data (G_OBJECT (window), BROWSE_KEY));

  nq_inhibit (window, "nq-awake", GTK_APPLICATION_INHIBIT_IDLE, needed ? _ ("Presenting") : NULL);
}

void
nq_keep_awake (GtkWindow *window, NqSession *session)
{
  NqMode *browse = nq_session_get_mode (session, NQ_MODE_BROWSE);

  g_object_set_data (G_OBJECT (window), BROWSE_KEY, browse);
  g_signal_connect (window, "notify::fullscreened", G_CALLBACK (update), NULL);
  g_signal_connect_after (window, "unrealize", G_CALLBACK (update), NULL);
  g_signal_connect_object (browse, "notify::slideshow", G_CALLBACK (update), window,
                           G_CONNECT_SWAPPED);
}
