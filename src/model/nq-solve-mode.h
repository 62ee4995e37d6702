#pragma once

#include "nq-mode.h"
#include "nq-search-types.h"

#define NQ_TYPE_FILL (nq_fill_get_type ())
#define NQ_TYPE_SOLVE_MODE (nq_solve_mode_get_type ())

GType nq_fill_get_type (void);

/**
 * NqSolveMode:
 *
 * Runs a search in a job and shows its placements as they come.
 */
G_DECLARE_FINAL_TYPE (NqSolveMode, nq_solve_mode, NQ, SOLVE_MODE, NqMode)

void nq_solve_mode_start (NqSolveMode *self);
NqSearchStats nq_solve_mode_get_stats (NqSolveMode *self);
void nq_solve_mode_set_fill (NqSolveMode *self, NqFill fill);
