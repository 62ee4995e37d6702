/* Works the real program from outside: xdotool sends input, and AT-SPI reads the outcome. */

#pragma once

#include <atspi/atspi.h>
#include <gio/gio.h>

#define BUTTON ATSPI_ROLE_PUSH_BUTTON
#define TAB ATSPI_ROLE_PAGE_TAB

typedef struct
{
  GSubprocess *process;
  AtspiAccessible *application;
  char *window_id;
  char *folder; /* empty at the start of each test */
} Driver;

/* Runs @test on a program of its own, which is started with @options and must close cleanly. */
void add_test (const char *path, const char *options, void (*test) (Driver *, gconstpointer));

/* The same without the check for leaks, of which GTK's file chooser has many. */
void add_test_without_leak_check (const char *path,
                                  const char *options,
                                  void (*test) (Driver *, gconstpointer));

void driver_launch (Driver *self, gconstpointer options);
void driver_restart (Driver *self);
void driver_relaunch_after_exit (Driver *self);
void driver_signal_and_relaunch (Driver *self, int number);
void driver_kill_and_relaunch (Driver *self, const char *text);
void driver_close (Driver *self, gconstpointer options);

void wait_a_little (gint64 since, const char *what);

#define wait_until(condition)                                                                      \
  for (const gint64 waiting_since = g_get_monotonic_time (); !(condition);)                        \
  wait_a_little (waiting_since, G_STRLOC ": " #condition)

/* Returns what a shell command prints. It must succeed. */
char *run (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A name is a glob. Each of these waits until it is there. */
void expect (Driver *self, AtspiRole role, const char *name);
void expect_text (Driver *self, const char *text);
void expect_focus (Driver *self, const char *name);
void expect_checked (Driver *self, const char *name);
void expect_sensitive (Driver *self, const char *name, gboolean sensitive);
void point_at (Driver *self, AtspiRole role, const char *name);
void click (Driver *self, AtspiRole role, const char *name);
void push (Driver *self, const char *name);
void switch_off (Driver *self, const char *name);

gboolean has_text (Driver *self, const char *text);
void wait_for_frame (Driver *self);

void point_at_square (Driver *self, int rows_down, int columns_right);
void click_square (Driver *self, int rows_down, int columns_right);
void click_slowly (Driver *self);
void use_mouse (const char *commands);

void press (const char *keys);
void move_focus (Driver *self, const char *key);
void tab_to (Driver *self, const char *name);
void fill_in (Driver *self, const char *name, const char *text);
void type_size (const char *size);

void wait_for_dialog (Driver *self);
void wait_for_window (const char *title);
void close_dialog (Driver *self, const char *key);
void answer_prompt (Driver *self, const char *text);
void choose_to_open (Driver *self, const char *title, const char *path);
void answer_save_chooser (Driver *self, const char *path);
void choose_file_to_save (Driver *self, const char *title, const char *path);

/* The window's actions, over D-Bus. Values are written as GVariant prints them. */
void activate (const char *action, const char *parameter);
gboolean action_has_state (const char *action, const char *state);
gboolean action_is_enabled (const char *action);
void expect_state (const char *action, const char *state);

void expect_clipboard (const char *glob);
void expect_board (const char *list);
