#pragma once

#include <gio/gio.h>

#include "nq-session.h"

void nq_add_mode_actions (GActionMap *map, NqSession *session);
void nq_set_action_enabled (GActionMap *map, const char *name, gboolean enabled);
