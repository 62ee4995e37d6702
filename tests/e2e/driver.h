/* Works the real program from outside: xdotool sends input, and AT-SPI reads the outcome. */

#pragma once

#include <atspi/atspi.h>
#include <gio/gio.h>

typedef struct
{
  GSubprocess *process;
  AtspiAccessible *application;
  char *window_id;
} Driver;

void driver_launch (Driver *self, gconstpointer options);
void driver_kill_and_relaunch (Driver *self, const char *text);
void driver_close (Driver *self, gconstpointer options);

/* A name is a glob. Each of these waits until it is there. */
void expect (Driver *self, AtspiRole role, const char *name);
void expect_text (Driver *self, const char *text);
void expect_focus (Driver *self, const char *name);
void click (Driver *self, AtspiRole role, const char *name);

void push (Driver *self, const char *name);
void point_at_square (Driver *self, int rows_down, int columns_right);
void use_mouse (const char *commands);
void click_square (Driver *self, int rows_down, int columns_right);
void press (const char *keys);
void type_size (const char *size);
void answer_prompt (Driver *self, const char *text);
void wait_for_dialog (Driver *self);
void close_dialog (Driver *self, const char *key);
void tab_to (Driver *self, const char *name);
