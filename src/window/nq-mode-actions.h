#pragma once

#include <gio/gio.h>

#include "nq-session.h"

void nq_add_mode_actions (GActionMap *map, NqSession *session);
