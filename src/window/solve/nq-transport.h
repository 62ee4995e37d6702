#pragma once

#include <adwaita.h>

#include "nq-solve-mode.h"

#define NQ_TYPE_TRANSPORT (nq_transport_get_type ())

/**
 * NqTransport:
 *
 * The controls that move a search: Solve, the steps, Watch, its speed and the timeline.
 */
G_DECLARE_FINAL_TYPE (NqTransport, nq_transport, NQ, TRANSPORT, AdwBin)

void nq_transport_show (NqTransport *self, NqSolveMode *mode);
GtkWidget *nq_transport_get_solve_button (NqTransport *self);
