/* NqApplication is the program with its one window. A second launch hands its options to that
 * window. However the program is asked to end, it first finishes what it is saving.
 */

#include "nq-application.h"

#include <errno.h>
#include <glib-unix.h>
#include <stdlib.h>

#include "nq-error.h"
#include "nq-files.h"
#include "nq-help.h"
#include "nq-i18n.h"
#include "nq-import-actions.h"
#include "nq-job.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-settings.h"

#define EXIT_BAD_USAGE 2
#define CONTINUE_RUNNING (-1)

/* For a cancelled export to remove the file that it had begun. */
#define LONGEST_WAIT_FOR_WORKERS (2 * G_TIME_SPAN_SECOND)

struct _NqApplication
{
  AdwApplication parent_instance;

  NqStore *store;
  gboolean signalled;
  gboolean gave_up_moves; /* at a signal, without asking */
};

G_DEFINE_FINAL_TYPE (NqApplication, nq_application, ADW_TYPE_APPLICATION)

static NqWindow *
ensure_window (GtkApplication *application)
{
  NqApplication *self = NQ_APPLICATION (application);
  NqWindow *window;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (NQ_IS_WINDOW (link->data))
      return link->data;

  window = nq_window_new (application);
  g_clear_object (&self->store);
  self->store = nq_remember_window (window);

  return window;
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  nq_show_about (gtk_application_get_active_window (application));
}

/* The program ends with its last window, which may wait for a file first. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    if (NQ_IS_WINDOW (link->data))
      {
        /* GTK ignores a request to close a window that has yet to appear. */
        gtk_widget_realize (link->data);
        gtk_window_close (link->data);
      }
}

/* Nobody may be there to answer a question, so moves that cannot be saved are only reported. A file
 * that is being written is given up at the second signal.
 */
static gboolean
signal_cb (gpointer application)
{
  NqApplication *self = application;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (self->signalled && NQ_IS_WINDOW (link->data))
      g_action_group_activate_action (link->data, "stop-export", NULL);

  if (self->store != NULL && nq_store_has_unsaved_moves (self->store))
    {
      nq_store_try_again (self->store);
      nq_store_dismiss_unsaved_moves (self->store);
      self->gave_up_moves = TRUE;
    }

  self->signalled = TRUE;
  quit_cb (NULL, NULL, self);

  return G_SOURCE_CONTINUE;
}

/* A signal that was ignored at the start, as nohup does with one, stays so. */
static void
quit_on_signal (GApplication *application, int number)
{
  struct sigaction before;

  if (sigaction (number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
    g_unix_signal_add (number, signal_cb, application);
}

static gboolean
has_stream (GStrv files)
{
  for (; *files != NULL; files++)
    if (g_str_equal (*files, "-") || nq_path_get_descriptor (*files) >= 0)
      return TRUE;

  return FALSE;
}

/* Leaves what @options does not give as it is. */
static gboolean
parse_options (GVariantDict *options, guint *size, NqModeId *mode_id, GError **error)
{
  g_autofree char **files = NULL;
  const char *text;

  if (g_variant_dict_lookup (options, "size", "&s", &text) &&
      !nq_parse_size (text, NQ_MAX_SIZE, size, error))
    return FALSE;

  if (g_variant_dict_lookup (options, "mode", "&s", &text) && !nq_mode_id_from_name (text, mode_id))
    {
      g_autofree char *excerpt = nq_excerpt (text, -1);

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("The mode must be solve, play or browse, not “%s”."), excerpt);
      return FALSE;
    }

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) &&
      g_strv_length (files) > 1 && has_stream (files))
    {
      g_set_error_literal (
          error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
          _ ("Standard input or a pipe cannot be opened together with other files."));
      return FALSE;
    }

  return TRUE;
}

/* /dev/stdin and the name of a shell's <(…) mean something else in the window's process. Standard
 * input is the one descriptor that GApplication hands over, so such a file takes its place.
 */
static gboolean
move_descriptor_to_input (GVariantDict *options, GError **error)
{
  g_autofree char **files = NULL;
  int fd = g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files)
               ? nq_path_get_descriptor (files[0])
               : -1;

  if (fd < 0)
    return TRUE;

  if (dup2 (fd, STDIN_FILENO) < 0)
    {
      nq_fail (error, NQ_ERROR_INVALID, "%s", g_strerror (errno));
      nq_prefix_error_with_file (error, files[0]);
      return FALSE;
    }

  g_variant_dict_insert (options, G_OPTION_REMAINING, "^aay", (const char *[]){ "-", NULL });

  return TRUE;
}

/* Runs in the launching process, so that a mistake is reported there and opens no window. */
static int
nq_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  guint size;
  NqModeId mode_id;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("nqueens %s\n", NQ_VERSION);
      return EXIT_SUCCESS;
    }

  if (!parse_options (options, &size, &mode_id, &error) ||
      !move_descriptor_to_input (options, &error))
    {
      g_printerr ("nqueens: %s\n", error->message);
      return EXIT_BAD_USAGE;
    }

  return CONTINUE_RUNNING;
}

static gboolean
open_arguments (GtkWindow *window, GApplicationCommandLine *command_line, GStrv arguments)
{
  g_autoptr (GInputStream) input = NULL;
  g_autoslist (GFile) files = NULL;

  if (!g_str_equal (arguments[0], "-"))
    {
      for (guint i = g_strv_length (arguments); i-- > 0;)
        files = g_slist_prepend (
            files, g_application_command_line_create_file_for_arg (command_line, arguments[i]));

      nq_import_files (window, files, arguments);
      return TRUE;
    }

  input = g_application_command_line_get_stdin (command_line);
  if (input == NULL)
    {
      g_application_command_line_printerr (command_line, "nqueens: -: %s\n", g_strerror (ENOTSUP));
      return FALSE;
    }

  /* A second launch lasts as long as its command line, and must not give the terminal back to the
   * shell while the window reads from it. */
  g_object_set_data_full (G_OBJECT (input), "nq-command-line", g_object_ref (command_line),
                          g_object_unref);
  nq_import_stream (window, input);

  return TRUE;
}

static int
nq_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  NqWindow *window = ensure_window (GTK_APPLICATION (application));
  NqSession *session = nq_window_get_session (window);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree char **files = NULL;
  guint size = nq_session_get_size (session);
  NqModeId mode_id = nq_session_get_mode_id (session);
  gboolean valid = parse_options (options, &size, &mode_id, NULL);

  if (g_variant_dict_contains (options, "mode"))
    nq_session_go_to (session, mode_id, size);
  else
    nq_session_set_size (session, size);
  g_application_activate (application);

  if (valid && g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files))
    valid = open_arguments (GTK_WINDOW (window), command_line, files);

  return valid ? EXIT_SUCCESS : EXIT_BAD_USAGE;
}

static void
nq_application_activate (GApplication *application)
{
  nq_window_present (ensure_window (GTK_APPLICATION (application)));
}

static void
nq_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "about", .activate = about_cb },
    { .name = "quit", .activate = quit_cb },
  };

  nq_group_digits_everywhere ();
  g_set_application_name (_ ("N-Queens"));
  G_APPLICATION_CLASS (nq_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (NQ_APPLICATION_ID);
  quit_on_signal (application, SIGHUP);
  quit_on_signal (application, SIGINT);
  quit_on_signal (application, SIGTERM);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
}

/* The window is gone by now, so nobody is kept waiting. */
static void
nq_application_shutdown (GApplication *application)
{
  NqApplication *self = NQ_APPLICATION (application);

  while (self->store != NULL && nq_store_is_saving (self->store))
    g_main_context_iteration (NULL, TRUE);
  if (self->gave_up_moves && nq_store_get_trouble (self->store) != NULL)
    g_printerr ("nqueens: %s\n", nq_store_get_trouble (self->store));
  g_clear_object (&self->store);
  nq_wait_for_workers (LONGEST_WAIT_FOR_WORKERS);

  G_APPLICATION_CLASS (nq_application_parent_class)->shutdown (application);
}

static void
nq_application_class_init (NqApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = nq_application_handle_local_options;
  application_class->command_line = nq_application_command_line;
  application_class->activate = nq_application_activate;
  application_class->startup = nq_application_startup;
  application_class->shutdown = nq_application_shutdown;
}

static void
nq_application_init (NqApplication *self)
{
  static const GOptionEntry options[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open on a board of N×N"), "N" },
    { "mode", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open in this mode"), "solve|play|browse" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE|FOLDER…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

NqApplication *
nq_application_new (void)
{
  return g_object_new (NQ_TYPE_APPLICATION, "application-id", NQ_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
