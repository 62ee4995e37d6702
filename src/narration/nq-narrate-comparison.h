#pragma once

#include "nq-comparison.h"

char *nq_narrate_compared (NqCompared compared);
char *nq_narrate_run (NqMethodRun run);
char *nq_narrate_seeds (NqMethodRun run);
char *nq_narrate_whole_run (NqCompared compared, guint size, NqMethodRun run);
