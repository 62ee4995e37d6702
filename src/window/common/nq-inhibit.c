/* Asks the desktop to hold something up, such as a logout, for as long as there is a reason. */

#include "nq-inhibit.h"

/**
 * nq_inhibit:
 * @key: tells the caller's request from the others of @window
 * @reason: (nullable): %NULL to end the request. One that stands is not made again
 */
void
nq_inhibit (GtkWindow *window,
            const char *key,
            GtkApplicationInhibitFlags flags,
            const char *reason)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  guint *cookie = g_object_get_data (G_OBJECT (window), key);

  if (reason != NULL && cookie == NULL)
    {
      cookie = g_new (guint, 1);
      *cookie = gtk_application_inhibit (application, window, flags, reason);
      g_object_set_data_full (G_OBJECT (window), key, cookie, g_free);
    }
  else if (reason == NULL && cookie != NULL)
    {
      if (*cookie != 0)
        gtk_application_uninhibit (application, *cookie);
      g_object_set_data (G_OBJECT (window), key, NULL);
    }
}
