#pragma once

#include <gtk/gtk.h>

/**
 * NqKeyRule:
 * @NQ_KEY_UNLESS_TYPING: a focused text widget has a use for the key
 * @NQ_KEY_AFTER_SIZE: a size that is still being typed is applied first
 * @NQ_KEY_ON_FULL_SCREEN: only there, and not in a text widget or a menu
 * @NQ_KEY_IF_UNHANDLED: a popover gets the key first
 */
typedef enum
{
  NQ_KEY_ALWAYS,
  NQ_KEY_UNLESS_TYPING,
  NQ_KEY_AFTER_SIZE,
  NQ_KEY_ON_FULL_SCREEN,
  NQ_KEY_IF_UNHANDLED,
} NqKeyRule;

/**
 * NqAction:
 * @run: gets the table's target, and then the parameter if there is one
 * @enabled_by: (nullable): a boolean property, or a path to one such as `mode.has-board`
 * @keys: (nullable): as gtk_shortcut_trigger_parse_string() takes them
 */
typedef struct
{
  const char *name;
  GCallback run;
  const char *enabled_by;
  const char *keys;
  NqKeyRule key_rule;
  const char *parameter_type;
} NqAction;

/**
 * NqActions:
 *
 * Where a feature adds its actions and keys.
 */
typedef struct
{
  GtkWindow *window;

  /*< private >*/
  GtkShortcutController *early_keys;
  GtkShortcutController *late_keys;
} NqActions;

NqActions nq_actions_new (GtkApplicationWindow *window);

void nq_actions_add (const NqActions *self,
                     const NqAction *actions,
                     gsize n_actions,
                     gpointer target,
                     gpointer state);
void nq_actions_add_property (const NqActions *self,
                              const char *name,
                              gpointer object,
                              const char *property);
void
nq_actions_add_keys (const NqActions *self, const char *keys, const char *action, NqKeyRule rule);
