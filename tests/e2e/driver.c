/* Starts the real program, sends it input with xdotool, and reads the outcome over AT-SPI. */

#include "driver.h"

#include "../support/warnings.h"
#include "frames.h"

/* Only ends a test that would hang. */
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

#define ANY_ROLE ATSPI_ROLE_INVALID
#define FOCUSED_ENTRY ((Query){ ATSPI_ROLE_TEXT, "*", ATSPI_STATE_FOCUSED })
#define BUS_NAME "org.nqueens.NQueens"
#define WINDOW_PATH "/org/nqueens/NQueens/window/1"

typedef struct
{
  AtspiRole role;
  const char *name;
  AtspiStateType state; /* one that it must have, or 0 */
} Query;

/* Each question is work for the program too, so it gets a rest between two. */
void
wait_a_little (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("Gave up waiting at %s", what);

  g_usleep (30 * G_TIME_SPAN_MILLISECOND);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

/* Returns what a shell command prints, or NULL if it fails. */
static char *
try_to_run (const char *command, GSubprocessFlags flags)
{
  g_autoptr (GSubprocess) shell =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | flags, NULL, "sh", "-c", command, NULL);
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, &output, NULL, NULL));
  g_strchomp (output);

  return g_subprocess_get_successful (shell) ? g_steal_pointer (&output) : NULL;
}

static gboolean
prints (const char *command, const char *glob)
{
  g_autofree char *output = try_to_run (command, G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  return output != NULL && g_pattern_match_simple (glob, output);
}

char *
run (const char *format, ...)
{
  g_autofree char *command = NULL;
  char *output;
  va_list list;

  va_start (list, format);
  command = g_strdup_vprintf (format, list);
  va_end (list);

  output = try_to_run (command, G_SUBPROCESS_FLAGS_NONE);
  if (output == NULL)
    g_error ("This failed: %s", command);

  return output;
}

static gboolean
has_state (AtspiAccessible *node, AtspiStateType state)
{
  AtspiStateSet *states = atspi_accessible_get_state_set (node);
  gboolean has = atspi_state_set_contains (states, state);

  g_object_unref (states);

  return has;
}

/* A button may also be one that stays down. */
static gboolean
has_role (AtspiAccessible *node, AtspiRole wanted)
{
  AtspiRole role = atspi_accessible_get_role (node, NULL);

  return role == wanted ||
         (wanted == BUTTON && (role == ATSPI_ROLE_TOGGLE_BUTTON ||
                               role == ATSPI_ROLE_RADIO_BUTTON || role == ATSPI_ROLE_CHECK_BOX));
}

static gboolean
matches (AtspiAccessible *node, const Query *query)
{
  g_autofree char *name = NULL;

  /* Each question is a round trip, so the one that rules out most comes first. */
  if (query->state != 0 && !has_state (node, query->state))
    return FALSE;

  name = atspi_accessible_get_name (node, NULL);

  return name != NULL && g_pattern_match_simple (query->name, name) &&
         (query->role == ANY_ROLE || has_role (node, query->role));
}

/* The tree changes during the walk, so a node that has gone is no error. libatspi caches nothing
 * while its own main loop does not run, and clearing its cache can recurse without end. */
static AtspiAccessible *
find (AtspiAccessible *node, const Query *query)
{
  AtspiAccessible *found = NULL;
  int n_children;

  if (matches (node, query))
    return g_object_ref (node);

  n_children = atspi_accessible_get_child_count (node, NULL);
  for (int i = 0; found == NULL && i < n_children; i++)
    {
      AtspiAccessible *child = atspi_accessible_get_child_at_index (node, i, NULL);

      if (child != NULL)
        found = find (child, query);
      g_clear_object (&child);
    }

  return found;
}

/* The newest window comes first, for a dialog is much smaller than what is under it. */
static AtspiAccessible *
find_in_windows (AtspiAccessible *application, const Query *query)
{
  AtspiAccessible *found = NULL;

  for (int i = atspi_accessible_get_child_count (application, NULL) - 1; found == NULL && i >= 0;
       i--)
    {
      AtspiAccessible *window = atspi_accessible_get_child_at_index (application, i, NULL);

      if (window != NULL)
        found = find (window, query);
      g_clear_object (&window);

      /* The keys go to that window alone. */
      if (query->state == ATSPI_STATE_FOCUSED)
        break;
    }

  return found;
}

static void
print_names (AtspiAccessible *node)
{
  g_autofree char *name = atspi_accessible_get_name (node, NULL);
  g_autofree char *role = atspi_accessible_get_role_name (node, NULL);
  gboolean focused = has_state (node, ATSPI_STATE_FOCUSED);

  if (name != NULL && (focused || !g_regex_match_simple ("^(Gtk|Adw|Nq|$)", name, 0, 0)))
    g_printerr ("  %s “%s”%s\n", role, name, focused ? ", focused" : "");

  for (int i = 0; i < atspi_accessible_get_child_count (node, NULL); i++)
    {
      AtspiAccessible *child = atspi_accessible_get_child_at_index (node, i, NULL);

      if (child != NULL)
        print_names (child);
      g_clear_object (&child);
    }
}

/* Shows what the program has written to standard error, and fails if that has a warning. */
static void
check_errors (Driver *self)
{
  g_autofree char *path = g_strconcat (self->folder, ".errors", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_printerr ("%s", text);
  g_assert_false (
      g_regex_match_simple ("WARNING \\*\\*: \\S+ (?!" LIBADWAITA_LABEL_WARNING ")", text, 0, 0));
}

/* A long wait says what there is instead, for whoever reads the log of a failure. */
static AtspiAccessible *
wait_for (Driver *self, Query query)
{
  gint64 report_at = g_get_monotonic_time () + 10 * G_TIME_SPAN_SECOND;
  AtspiAccessible *found = NULL;

  g_test_message ("Waiting for “%s”", query.name);
  wait_until ((found = find_in_windows (self->application, &query)) != NULL ||
              g_get_monotonic_time () > report_at);
  if (found != NULL)
    return found;

  g_printerr ("Still waiting for “%s”, among:\n", query.name);
  print_names (self->application);
  check_errors (self);
  wait_until ((found = find_in_windows (self->application, &query)) != NULL);

  return found;
}

static AtspiAccessible *
find_application (const char *process_id)
{
  AtspiAccessible *desktop = atspi_get_desktop (0);
  AtspiAccessible *found = NULL;

  for (int i = 0; found == NULL && i < atspi_accessible_get_child_count (desktop, NULL); i++)
    {
      found = atspi_accessible_get_child_at_index (desktop, i, NULL);
      if (found != NULL &&
          atspi_accessible_get_process_id (found, NULL) != g_ascii_strtoull (process_id, NULL, 10))
        g_clear_object (&found);
    }
  g_object_unref (desktop);

  return found;
}

/* Its state and its settings are in the test's folder. */
static void
launch (Driver *self, const char *options)
{
  g_autofree char *command = g_strconcat (
      "XDG_STATE_HOME=$0 XDG_CONFIG_HOME=$0 GSETTINGS_BACKEND=keyfile G_DEBUG=fatal-criticals "
      "exec env --default-signal \"$NQUEENS\" 2>$0.errors ",
      options, NULL);
  g_autofree char *process_id = NULL;
  g_autofree char *search = NULL;

  self->process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-c", command, self->folder, NULL);
  process_id = g_strdup (g_subprocess_get_identifier (self->process));
  search = g_strconcat ("xdotool search --onlyvisible --limit 1 --pid ", process_id, NULL);

  wait_until ((self->window_id = try_to_run (search, G_SUBPROCESS_FLAGS_STDERR_SILENCE)) != NULL);
  g_free (run ("xdotool windowactivate --sync %s", self->window_id));
  wait_until ((self->application = find_application (process_id)) != NULL);
}

static void
wait_for_clean_exit (Driver *self)
{
  gboolean clean = g_subprocess_wait_check (self->process, NULL, NULL);

  check_errors (self);
  g_assert_true (clean);
}

static void
forget_process (Driver *self)
{
  g_clear_object (&self->application);
  g_clear_object (&self->process);
  g_clear_pointer (&self->window_id, g_free);
}

/* libatspi warns if a program that is starting or ending does not answer it. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, "dbind") != 0;
}

static void
ignore_message (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

/* @options is the program's command line, after its name. */
void
driver_launch (Driver *self, gconstpointer options)
{
  /* Outside tests/with-display, the keys would go to somebody's own desktop. */
  g_assert_nonnull (g_getenv ("NQ_ON_VIRTUAL_DISPLAY"));
  atspi_init ();
  g_test_log_set_fatal_handler (is_fatal, NULL);
  g_log_set_handler ("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, ignore_message, NULL);

  /* tests/with-display removes it. */
  self->folder = g_mkdtemp (g_build_filename (g_get_user_cache_dir (), "test-XXXXXX", NULL));
  g_assert_nonnull (self->folder);
  launch (self, options);
}

static gboolean
has_saved (Driver *self, const char *text)
{
  g_autofree char *path = g_build_filename (self->folder, "nqueens", "state", NULL);
  g_autofree char *state = NULL;

  return g_file_get_contents (path, &state, NULL, NULL) && strstr (state, text) != NULL;
}

/* As soon as the state file has @text in it. */
void
driver_kill_and_relaunch (Driver *self, const char *text)
{
  wait_until (has_saved (self, text));
  g_subprocess_force_exit (self->process);
  g_subprocess_wait (self->process, NULL, NULL);
  check_errors (self);
  forget_process (self);
  launch (self, "");
}

static void
close_window (Driver *self)
{
  press ("ctrl+w");
  wait_for_clean_exit (self);
  forget_process (self);
}

void
driver_restart (Driver *self)
{
  close_window (self);
  launch (self, "");
}

/* The program must end by itself, and cleanly. */
void
driver_relaunch_after_exit (Driver *self)
{
  wait_for_clean_exit (self);
  forget_process (self);
  launch (self, "");
}

void
driver_signal_and_relaunch (Driver *self, int number)
{
  g_subprocess_send_signal (self->process, number);
  driver_relaunch_after_exit (self);
}

void
driver_close (Driver *self, gconstpointer options)
{
  close_window (self);
  g_free (self->folder);
}

void
add_test (const char *path, const char *options, void (*test) (Driver *, gconstpointer))
{
  g_test_add (path, Driver, options, driver_launch, test, driver_close);
}

static void
launch_without_leak_check (Driver *self, gconstpointer options)
{
  g_autofree char *usual = g_strdup (g_getenv ("LSAN_OPTIONS"));

  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE);
  driver_launch (self, options);
  g_setenv ("LSAN_OPTIONS", usual != NULL ? usual : "", TRUE);
}

void
add_test_without_leak_check (const char *path,
                             const char *options,
                             void (*test) (Driver *, gconstpointer))
{
  g_test_add (path, Driver, options, launch_without_leak_check, test, driver_close);
}

void
expect (Driver *self, AtspiRole role, const char *name)
{
  g_object_unref (wait_for (self, (Query){ role, name }));
}

void
expect_text (Driver *self, const char *text)
{
  expect (self, ATSPI_ROLE_LABEL, text);
}

void
expect_focus (Driver *self, const char *name)
{
  g_object_unref (wait_for (self, (Query){ ANY_ROLE, name, ATSPI_STATE_FOCUSED }));
}

void
expect_checked (Driver *self, const char *name)
{
  g_object_unref (wait_for (self, (Query){ BUTTON, name, ATSPI_STATE_CHECKED }));
}

gboolean
has_text (Driver *self, const char *text)
{
  AtspiAccessible *found = find_in_windows (self->application, &(Query){ ATSPI_ROLE_LABEL, text });
  gboolean has = found != NULL;

  g_clear_object (&found);

  return has;
}

static AtspiAccessible *
wait_for_focus (Driver *self)
{
  return wait_for (self, (Query){ ANY_ROLE, "*", ATSPI_STATE_FOCUSED });
}

static void
press_to_leave (AtspiAccessible *focus, const char *key)
{
  press (key);
  wait_until (!has_state (focus, ATSPI_STATE_FOCUSED));
}

/* Presses @key, and waits until that has moved the focus. */
void
move_focus (Driver *self, const char *key)
{
  AtspiAccessible *focus = wait_for_focus (self);

  press_to_leave (focus, key);
  g_object_unref (focus);
}

void
tab_to (Driver *self, const char *name)
{
  AtspiAccessible *focus = wait_for_focus (self);

  for (guint n_tabs = 0; !matches (focus, &(Query){ ANY_ROLE, name }); n_tabs++)
    {
      g_assert_cmpuint (n_tabs, <, 40);
      press_to_leave (focus, "Tab");
      g_object_unref (focus);
      focus = wait_for_focus (self);
    }

  g_object_unref (focus);
}

static AtspiRect
get_extents (AtspiAccessible *node)
{
  AtspiComponent *component = atspi_accessible_get_component_iface (node);
  g_autofree AtspiRect *extents =
      atspi_component_get_extents (component, ATSPI_COORD_TYPE_WINDOW, NULL);

  g_object_unref (component);

  return extents != NULL ? *extents : (AtspiRect){ 0 };
}

void
wait_for_frame (Driver *self)
{
  wait_for_frame_of (self->window_id);
}

/* A widget has its name before it has its place, which it gets with the next frame. */
static gboolean
has_settled (Driver *self, AtspiAccessible *node, AtspiRect *box)
{
  AtspiRect before = get_extents (node);

  wait_for_frame (self);
  *box = get_extents (node);

  return box->width > 0 && memcmp (box, &before, sizeof before) == 0;
}

/* Points at the middle of a node, or of its neighbour so many of its own sizes away. */
static void
point_beside (Driver *self, Query query, int down, int right)
{
  AtspiAccessible *node = wait_for (self, query);
  AtspiRect box;

  wait_until (has_settled (self, node, &box));
  g_free (run ("xdotool mousemove --window %s %d %d", self->window_id,
               box.x + box.width / 2 + right * box.width,
               box.y + box.height / 2 + down * box.height));
  g_object_unref (node);
}

void
point_at (Driver *self, AtspiRole role, const char *name)
{
  point_beside (self, (Query){ role, name }, 0, 0);
}

/* As a hand does. A busy GTK loses a click that is over before it has seen the press. */
void
click_slowly (Driver *self)
{
  use_mouse ("mousedown 1");
  wait_for_frame (self);
  use_mouse ("mouseup 1");
}

void
click (Driver *self, AtspiRole role, const char *name)
{
  point_at (self, role, name);
  click_slowly (self);
}

void
expect_sensitive (Driver *self, const char *name, gboolean sensitive)
{
  AtspiAccessible *button = wait_for (self, (Query){ BUTTON, name });

  wait_until (has_state (button, ATSPI_STATE_SENSITIVE) == sensitive);
  g_object_unref (button);
}

static void
do_action (AtspiAccessible *node)
{
  AtspiAction *action = atspi_accessible_get_action_iface (node);

  g_assert_true (atspi_action_do_action (action, 0, NULL));
  g_object_unref (action);
}

/* For a button in a dialog or the side panel: GTK 4.22 leaves padding out of the places that it
 * reports. */
void
push (Driver *self, const char *name)
{
  AtspiAccessible *button = wait_for (self, (Query){ BUTTON, name, ATSPI_STATE_SENSITIVE });

  do_action (button);
  g_object_unref (button);
}

void
switch_off (Driver *self, const char *name)
{
  AtspiAccessible *toggle = wait_for (self, (Query){ ANY_ROLE, name, ATSPI_STATE_CHECKED });

  do_action (toggle);
  wait_until (!has_state (toggle, ATSPI_STATE_CHECKED));
  g_object_unref (toggle);
}

/* Counts from the square that has the focus. */
void
point_at_square (Driver *self, int rows_down, int columns_right)
{
  point_beside (self, (Query){ ANY_ROLE, "Row *", ATSPI_STATE_FOCUSED }, rows_down, columns_right);
}

void
click_square (Driver *self, int rows_down, int columns_right)
{
  point_at_square (self, rows_down, columns_right);
  use_mouse ("click 1");
}

/* As in "click 3" or "mousedown 1", to xdotool. */
void
use_mouse (const char *commands)
{
  g_free (run ("xdotool %s", commands));
}

/* @keys are xdotool's names, with spaces between. */
void
press (const char *keys)
{
  g_free (run ("xdotool key --delay 30 %s", keys));
}

void
type_size (const char *size)
{
  press ("ctrl+l");
  g_free (run ("xdotool type -- %s", size));
  press ("Return");
}

static gboolean
is_active (Driver *self)
{
  return prints ("xdotool getactivewindow", self->window_id);
}

/* Between two windows, none is active. */
static gboolean
has_dialog (Driver *self)
{
  g_autofree char *id = try_to_run ("xdotool getactivewindow", G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  return id != NULL && !g_str_equal (id, self->window_id);
}

/* These ask AT-SPI nothing: GTK 4.8 warns if it is asked for a window that comes or goes. */
void
wait_for_dialog (Driver *self)
{
  wait_until (has_dialog (self));
}

void
wait_for_window (const char *title)
{
  wait_until (prints ("xdotool getactivewindow getwindowname", title));
}

void
close_dialog (Driver *self, const char *key)
{
  press (key);
  wait_until (is_active (self));
}

void
answer_prompt (Driver *self, const char *text)
{
  wait_for_dialog (self);
  g_object_unref (wait_for (self, FOCUSED_ENTRY));
  g_free (run ("xdotool type -- %s", text));
  close_dialog (self, "Return");
}

/* In one go, for a file chooser completes a path while it is typed. */
static void
replace_text (Driver *self, Query query, const char *text)
{
  AtspiAccessible *entry = wait_for (self, query);
  AtspiEditableText *editable = atspi_accessible_get_editable_text_iface (entry);

  g_assert_true (atspi_editable_text_set_text_contents (editable, text, NULL));
  g_object_unref (editable);
  g_object_unref (entry);
}

void
fill_in (Driver *self, const char *name, const char *text)
{
  replace_text (self, (Query){ ATSPI_ROLE_TEXT, name }, text);
}

void
choose_to_open (Driver *self, const char *title, const char *path)
{
  wait_for_window (title);
  press ("ctrl+l");
  replace_text (self, FOCUSED_ENTRY, path);
  push (self, "*Open");
  wait_until (is_active (self));
}

void
answer_save_chooser (Driver *self, const char *path)
{
  replace_text (self, FOCUSED_ENTRY, path);
  push (self, "*Save");
}

void
choose_file_to_save (Driver *self, const char *title, const char *path)
{
  wait_for_window (title);
  answer_save_chooser (self, path);
  wait_until (is_active (self));
}

static GVariant *
call_actions (const char *method, GVariant *arguments)
{
  static GDBusConnection *bus;
  g_autoptr (GError) error = NULL;
  GVariant *reply;

  if (bus == NULL)
    bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  reply =
      g_dbus_connection_call_sync (bus, BUS_NAME, WINDOW_PATH, "org.gtk.Actions", method, arguments,
                                   NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, &error);

  g_assert_no_error (error);

  return reply;
}

void
activate (const char *action, const char *parameter)
{
  GVariantBuilder parameters = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));

  if (parameter != NULL)
    g_variant_builder_add (&parameters, "v", g_variant_new_parsed (parameter));
  g_variant_unref (
      call_actions ("Activate", g_variant_new ("(sava{sv})", action, &parameters, NULL)));
}

gboolean
action_has_state (const char *action, const char *state)
{
  g_autoptr (GVariant) description = call_actions ("Describe", g_variant_new ("(s)", action));
  g_autofree char *text = g_variant_print (description, FALSE);
  g_autofree char *expected = g_strdup_printf ("[<%s>]", state);

  return strstr (text, expected) != NULL;
}

gboolean
action_is_enabled (const char *action)
{
  g_autoptr (GVariant) description = call_actions ("Describe", g_variant_new ("(s)", action));
  gboolean enabled;

  g_variant_get (description, "((bgav))", &enabled, NULL, NULL);

  return enabled;
}

void
expect_state (const char *action, const char *state)
{
  g_test_message ("Waiting for %s to be %s", action, state);
  wait_until (action_has_state (action, state));
}

void
expect_clipboard (const char *glob)
{
  g_test_message ("Waiting for the clipboard");
  wait_until (prints ("xclip -out -selection clipboard", glob));
}

/* The clipboard must hold something else before. */
void
expect_board (const char *list)
{
  activate ("copy-as", "'list'");
  expect_clipboard (list);
}
