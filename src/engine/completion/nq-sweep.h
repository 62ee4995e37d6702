#pragma once

#include "nq-open-squares.h"
#include "nq-outlook.h"

#define NQ_MAX_SWEEP_SIZE 32

/**
 * NqSweep:
 *
 * A complete search for a board of up to %NQ_MAX_SWEEP_SIZE, whose work can be
 * foreseen. It can pause after any batch.
 */
typedef struct _NqSweep NqSweep;

NqSweep *nq_sweep_new (NqOpenSquares open_squares, guint64 *work);
void nq_sweep_free (NqSweep *self);

guint64 nq_sweep_estimate_work (const NqSweep *self);
NqOutlook nq_sweep_advance (NqSweep *self, guint64 *work, guint64 until);
gboolean nq_sweep_has_queen (const NqSweep *self, NqOpenSquare square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSweep, nq_sweep_free)
