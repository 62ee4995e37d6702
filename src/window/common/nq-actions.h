#pragma once

#include <gtk/gtk.h>

#include "nq-session.h"

/**
 * NqKeyGroup:
 * @NQ_KEYS_PRESENTING: these work only on the full screen
 *
 * The headings of the list of keys, in their order.
 */
typedef enum
{
  NQ_KEYS_GENERAL,
  NQ_KEYS_FILES,
  NQ_KEYS_BOARD,
  NQ_KEYS_SOLVE,
  NQ_KEYS_TREE,
  NQ_KEYS_PLAY,
  NQ_KEYS_BROWSE,
  NQ_KEYS_MARKING,
  NQ_KEYS_PRESENTING,
} NqKeyGroup;

#define NQ_N_KEY_GROUPS 9

/**
 * NqAction:
 * @run: gets the table's target, and then the parameter if there is one
 * @enabled_by: (nullable): a boolean property, or a path to one such as `mode.has-board`
 * @keys: (nullable): as gtk_shortcut_trigger_parse_string() takes them
 * @title: what the keys do, untranslated. Neighbours with the same title share a row in the list
 */
typedef struct
{
  const char *name;
  GCallback run;
  const char *enabled_by;
  const char *keys;
  const char *title;
  const char *parameter_type;
} NqAction;

typedef struct
{
  const char *keys;
  const char *title;
} NqListedKeys;

/**
 * NqActions:
 * @listed: (element-type NqListedKeys): all that have been added, by group
 *
 * Where a feature adds its actions and keys. It belongs to the window.
 */
typedef struct
{
  GtkWindow *window;
  NqSession *session;
  GArray *listed[NQ_N_KEY_GROUPS];

  /*< private >*/
  GtkEventController *keys;
  GtkEventController *presenting_keys;
  gboolean board_keeps_keys;
  GtkWidget *takes_commands;
} NqActions;

NqActions *nq_actions_new (GtkApplicationWindow *window, NqSession *session);

void nq_actions_add (NqActions *self,
                     NqKeyGroup group,
                     const NqAction *actions,
                     gsize n_actions,
                     gpointer target,
                     gpointer state);
void
nq_actions_add_property (NqActions *self, const char *name, gpointer object, const char *property);
void nq_actions_add_options (NqActions *self, NqMode *mode);
void nq_actions_add_keys (NqActions *self,
                          NqKeyGroup group,
                          const char *keys,
                          const char *action,
                          const char *title);
void nq_actions_list_keys (NqActions *self, NqKeyGroup group, const char *keys, const char *title);
void nq_let_take_keys_first (GtkWidget *widget);
void nq_let_take_commands_first (GtkWidget *widget, gboolean takes);
void nq_let_board_keep_keys (GtkWindow *window, gboolean keeps);
