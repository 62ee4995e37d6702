#pragma once

#include <glib-object.h>

#include "nq-playback.h"

#define NQ_TYPE_FILL (nq_fill_get_type ())
#define NQ_TYPE_SOLVE_OPTIONS (nq_solve_options_get_type ())

GType nq_fill_get_type (void);

/* The speeds on offer, in steps a second and rising order. */
#define NQ_N_SPEEDS 9
extern const guint nq_speeds[NQ_N_SPEEDS];

/**
 * NqSolveOptions:
 *
 * What the user has chosen for Solve, as the properties `method`, `fill`, `seed`
 * and `speed`. Each is notified only if it changes.
 */
G_DECLARE_FINAL_TYPE (NqSolveOptions, nq_solve_options, NQ, SOLVE_OPTIONS, GObject)

NqSearchOptions nq_solve_options_for_size (NqSolveOptions *self, guint size);
guint nq_solve_options_get_speed (NqSolveOptions *self);
void nq_solve_options_speed_up (NqSolveOptions *self);
void nq_solve_options_slow_down (NqSolveOptions *self);
