/* Ties a window to what outlasts it: preferences in GSettings, and the rest in the state file. */

#include "nq-settings.h"

#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-save-guard.h"

/* The schema that came with this program wins over another release's in the system's folders.
 * A program that is not installed finds it through the variable, which ./dev sets.
 */
static GSettingsSchema *
find_schema (void)
{
  const char *folder = g_getenv ("NQUEENS_SCHEMA_DIR");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own = g_settings_schema_source_new_from_directory (
      folder != NULL ? folder : NQ_SCHEMA_DIR, system, FALSE, NULL);
  GSettingsSchema *schema = NULL;

  if (own != NULL || system != NULL)
    schema = g_settings_schema_source_lookup (own != NULL ? own : system, NQ_APPLICATION_ID, TRUE);
  g_clear_pointer (&own, g_settings_schema_source_unref);

  return schema;
}

/* Each key goes with the mode that has a property of its name. */
static void
remember_preferences (NqWindow *window)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();
  g_autoptr (GSettings) settings = NULL;
  g_auto (GStrv) keys = NULL;

  if (schema == NULL)
    {
      nq_widget_show_message (
          GTK_WIDGET (window),
          _ ("The settings schema is not installed, so preferences will not be kept."));
      return;
    }

  settings = g_settings_new_full (schema, NULL, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    {
      NqMode *mode = nq_session_get_mode (nq_window_get_session (window), id);

      for (char **key = keys; *key != NULL; key++)
        if (g_object_class_find_property (G_OBJECT_GET_CLASS (mode), *key) != NULL)
          g_settings_bind (settings, *key, mode, *key, G_SETTINGS_BIND_DEFAULT);
    }
}

static void
shape_changed_cb (GtkWindow *window, GParamSpec *pspec, NqStore *store)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  if (width > 0 && height > 0)
    nq_store_set_window_shape (
        store, (NqWindowShape){ (guint) width, (guint) height, gtk_window_is_maximized (window) });
}

static void
remember_shape (GtkWindow *window, NqStore *store)
{
  NqWindowShape shape = nq_store_get_window_shape (store);

  if (shape.width > 0 && shape.height > 0)
    gtk_window_set_default_size (window, (int) shape.width, (int) shape.height);
  if (shape.maximized)
    gtk_window_maximize (window);

  g_signal_connect_object (window, "notify::default-width", G_CALLBACK (shape_changed_cb), store,
                           0);
  g_signal_connect_object (window, "notify::default-height", G_CALLBACK (shape_changed_cb), store,
                           0);
  g_signal_connect_object (window, "notify::maximized", G_CALLBACK (shape_changed_cb), store, 0);
}

/**
 * nq_remember_window:
 * @window: a new one
 *
 * Returns: (transfer full): its store, which the caller keeps until that has finished saving
 */
NqStore *
nq_remember_window (NqWindow *window)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "nqueens", "state", NULL);
  NqStore *store = nq_store_new (path);
  g_autoptr (GError) error = NULL;

  remember_preferences (window);
  if (!nq_store_attach (store, nq_window_get_session (window), &error))
    nq_show_alert (GTK_WIDGET (window), _ ("Saved Games Could Not Be Read"), error->message);

  remember_shape (GTK_WINDOW (window), store);
  nq_guard_saving (window, store);

  return store;
}
