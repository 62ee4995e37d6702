#pragma once

#include "nq-search.h"

char *nq_narrate_local_step (const NqSearch *search, const NqBoard *board, guint first);
