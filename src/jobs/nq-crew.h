#pragma once

#include "nq-count.h"
#include "nq-ledger.h"

/**
 * NqCrewFunc:
 * @ledger: a copy of how it stands
 * @at_least: the solutions found so far, with those of units that are under way
 *
 * Is called every few milliseconds, in the thread that waits for the crew.
 *
 * Returns: %FALSE to give the count up
 */
typedef gboolean (*NqCrewFunc) (const NqLedger *ledger, guint64 at_least, gpointer data);

gboolean
nq_crew_count (NqCount *count, NqLedger *ledger, guint n_threads, NqCrewFunc watch, gpointer data);
