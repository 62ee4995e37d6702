#pragma once

#include "nq-search.h"

char *nq_narrate_search_ready (guint size);
char *nq_narrate_search_start (const NqSearch *search, guint first);
char *nq_narrate_search_failed (const NqSearch *search, guint first);
char *nq_narrate_lost_position (void);
char *nq_narrate_empty_only (const NqMethod *method);
char *nq_narrate_position_limit (void);
char *nq_narrate_method_limit (const NqMethod *method);
char *nq_narrate_searching (gboolean slow);
char *nq_narrate_search_solved (NqSearchOptions options, NqSearchStats stats);
char *nq_narrate_all_solutions (NqSearchOptions options, NqSearchStats stats);
char *nq_narrate_search_stopped (NqSearchOptions options, NqSearchStats stats);
char *nq_narrate_no_solution (guint size);
char *nq_narrate_failed_check (void);
char *nq_narrate_last_solution (guint64 n_solutions);
