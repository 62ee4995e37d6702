#pragma once

#include <glib.h>

gboolean skip_without_tools (const char *command);
