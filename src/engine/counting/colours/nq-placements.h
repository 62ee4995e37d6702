#pragma once

#include "nq-colour-kernels.h"
#include "nq-simd.h"

void nq_placements_empty (NqPlacements *self, gsize capacity);
void nq_placements_clear (NqPlacements *self);
void nq_placements_list (NqPlacements *self,
                         const NqQueenClass *class,
                         NqSimd simd,
                         NqPlacements *spare);
