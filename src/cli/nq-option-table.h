#pragma once

#include "nq-options.h"

void
nq_add_option_entries (GOptionGroup *group, NqOptionSets sets, NqOptions *self, gboolean *help);
gboolean
nq_check_choice (const char *option, const char *value, const char *choices, GError **error);
