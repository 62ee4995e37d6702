/* What the files that add actions to the window share. */

#pragma once

#include <gio/gio.h>

void nq_set_action_enabled (GActionMap *map, const char *name, gboolean enabled);
void
nq_add_property_action (GActionMap *map, const char *name, gpointer object, const char *property);
