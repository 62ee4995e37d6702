#include "driver.h"

#include <glib/gstdio.h>

#include "waiting.h"

#define ANY_ROLE ATSPI_ROLE_INVALID

typedef struct
{
  AtspiRole role;
  const char *name;
  gboolean focused;
} Query;

/* libatspi leaks a name when an event overtakes the query for it. The program under test is
 * another process, and is still checked. */
int __lsan_is_turned_off (void);

int
__lsan_is_turned_off (void)
{
  return TRUE;
}

static char *run_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

static char *
run_xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  char *output;
  va_list list;
  int status;

  va_start (list, format);
  arguments = g_strdup_vprintf (format, list);
  va_end (list);

  command = g_strconcat ("xdotool ", arguments, NULL);
  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));

  return g_strchomp (output);
}

static gboolean
has_state (AtspiAccessible *node, AtspiStateType state)
{
  AtspiStateSet *states = atspi_accessible_get_state_set (node);
  gboolean has = atspi_state_set_contains (states, state);

  g_object_unref (states);

  return has;
}

static gboolean
matches (AtspiAccessible *node, const Query *query)
{
  g_autofree char *name = atspi_accessible_get_name (node, NULL);

  return name != NULL && g_pattern_match_simple (query->name, name) &&
         (query->role == ANY_ROLE || atspi_accessible_get_role (node, NULL) == query->role) &&
         (!query->focused || has_state (node, ATSPI_STATE_FOCUSED));
}

/* The tree changes during the walk, so a node that has gone is no error. */
static AtspiAccessible *
find (AtspiAccessible *node, const Query *query)
{
  AtspiAccessible *found = NULL;
  int n_children;

  atspi_accessible_clear_cache (node);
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

static AtspiAccessible *
wait_for (Driver *self, Query query)
{
  AtspiAccessible *found = NULL;

  g_test_message ("Waiting for “%s”", query.name);
  wait_until ((found = find (self->application, &query)) != NULL);

  return found;
}

static AtspiAccessible *
find_application (const char *process_id)
{
  AtspiAccessible *desktop = atspi_get_desktop (0);
  AtspiAccessible *found = NULL;

  atspi_accessible_clear_cache (desktop);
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

static void
launch (Driver *self, const char *options)
{
  g_autofree char *command = g_strconcat ("exec \"$NQUEENS\" ", options, NULL);
  const char *process_id;

  self->process = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-c", command, NULL);
  process_id = g_subprocess_get_identifier (self->process);

  self->window_id = run_xdotool ("search --sync --onlyvisible --limit 1 --pid %s", process_id);
  g_free (run_xdotool ("windowactivate --sync %s", self->window_id));
  wait_until ((self->application = find_application (process_id)) != NULL);
}

static void
forget_process (Driver *self)
{
  g_clear_object (&self->application);
  g_clear_object (&self->process);
  g_clear_pointer (&self->window_id, g_free);
}

static char *
get_state_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "nqueens", "state", NULL);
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
  g_autofree char *path = get_state_path ();

  /* Outside tests/with-display, that would be somebody's own games. */
  g_assert_nonnull (g_getenv ("NQ_ON_VIRTUAL_DISPLAY"));
  g_test_log_set_fatal_handler (is_fatal, NULL);
  g_log_set_handler ("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, ignore_message, NULL);
  g_unlink (path);
  launch (self, options);
}

static gboolean
has_saved (const char *text)
{
  g_autofree char *path = get_state_path ();
  g_autofree char *state = NULL;

  return g_file_get_contents (path, &state, NULL, NULL) && strstr (state, text) != NULL;
}

/* As soon as the state file has @text in it. */
void
driver_kill_and_relaunch (Driver *self, const char *text)
{
  wait_until (has_saved (text));
  g_subprocess_force_exit (self->process);
  g_subprocess_wait (self->process, NULL, NULL);
  forget_process (self);
  launch (self, "");
}

/* Warnings are fatal in the program, so a clean exit also shows that it had none. */
void
driver_close (Driver *self, gconstpointer options)
{
  g_autoptr (GError) error = NULL;

  press ("ctrl+w");
  g_subprocess_wait_check (self->process, NULL, &error);
  g_assert_no_error (error);
  forget_process (self);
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
  g_object_unref (wait_for (self, (Query){ ANY_ROLE, name, .focused = TRUE }));
}

static AtspiAccessible *
wait_for_focus (Driver *self)
{
  return wait_for (self, (Query){ ANY_ROLE, "*", .focused = TRUE });
}

static gboolean
has_focus (Driver *self, const char *name)
{
  AtspiAccessible *focus = wait_for_focus (self);
  gboolean has = matches (focus, &(Query){ ANY_ROLE, name });

  g_object_unref (focus);

  return has;
}

static gboolean
has_lost_focus (AtspiAccessible *node)
{
  atspi_accessible_clear_cache (node);

  return !has_state (node, ATSPI_STATE_FOCUSED);
}

/* Presses Tab, and waits until that has moved the focus. */
static void
tab_on (Driver *self)
{
  AtspiAccessible *focus = wait_for_focus (self);

  press ("Tab");
  wait_until (has_lost_focus (focus));
  g_object_unref (focus);
}

void
tab_to (Driver *self, const char *name)
{
  for (guint n_tabs = 0; !has_focus (self, name); n_tabs++)
    {
      g_assert_cmpuint (n_tabs, <, 20);
      tab_on (self);
    }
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

/* Points at the middle of a node, or of its neighbour so many of its own sizes away. */
static void
point_beside (Driver *self, Query query, int down, int right)
{
  AtspiAccessible *node = wait_for (self, query);
  AtspiRect before = { 0 };
  AtspiRect box = get_extents (node);

  /* A widget has its name before it has its place, which it gets with the next frame. */
  while (box.width <= 0 || memcmp (&box, &before, sizeof box) != 0)
    {
      g_usleep (G_USEC_PER_SEC / 5);
      before = box;
      box = get_extents (node);
    }

  g_free (run_xdotool ("mousemove --window %s %d %d", self->window_id,
                       box.x + box.width / 2 + right * box.width,
                       box.y + box.height / 2 + down * box.height));
  g_object_unref (node);
}

void
click (Driver *self, AtspiRole role, const char *name)
{
  point_beside (self, (Query){ role, name }, 0, 0);
  use_mouse ("click 1");
}

/* For a button in the side panel: GTK 4.22 leaves padding out of the places that it reports. */
void
push (Driver *self, const char *name)
{
  AtspiAccessible *button = wait_for (self, (Query){ ATSPI_ROLE_PUSH_BUTTON, name });
  AtspiAction *action = atspi_accessible_get_action_iface (button);

  g_assert_true (atspi_action_do_action (action, 0, NULL));
  g_object_unref (action);
  g_object_unref (button);
}

/* Counts from the square that has the focus. */
void
point_at_square (Driver *self, int rows_down, int columns_right)
{
  point_beside (self, (Query){ ANY_ROLE, "Row *", .focused = TRUE }, rows_down, columns_right);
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
  g_free (run_xdotool ("%s", commands));
}

/* @keys are xdotool's names, with spaces between. */
void
press (const char *keys)
{
  g_free (run_xdotool ("key --delay 30 %s", keys));
}

void
type_size (const char *size)
{
  press ("ctrl+l");
  g_free (run_xdotool ("type -- %s", size));
  press ("Return");
}

static gboolean
is_active (Driver *self)
{
  g_autofree char *command =
      g_strdup_printf ("sh -c 'test \"$(xdotool getactivewindow)\" = %s'", self->window_id);
  g_autofree char *complaint = NULL;
  int status;

  return g_spawn_command_line_sync (command, NULL, &complaint, &status, NULL) && status == 0;
}

/* These ask AT-SPI nothing: GTK 4.8 warns if it is asked for a window that comes or goes. */
void
wait_for_dialog (Driver *self)
{
  wait_until (!is_active (self));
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
  g_object_unref (wait_for (self, (Query){ ATSPI_ROLE_TEXT, "*", .focused = TRUE }));
  g_free (run_xdotool ("type -- %s", text));
  close_dialog (self, "Return");
}
