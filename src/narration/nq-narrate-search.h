/* Sentences about the search for a solution. Each function returns a new string. */

#pragma once

#include "nq-search.h"

char *nq_narrate_search_ready (guint size);
char *nq_narrate_search (const NqSearch *search);
char *nq_narrate_search_stopped (const NqSearch *search);
char *nq_narrate_no_solution (guint size);
