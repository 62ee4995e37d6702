#pragma once

#include "nq-colour-kernels.h"

void nq_groups_fill (NqGroups *self, const NqSide *stored, const NqSide *queries);
void nq_groups_clear (NqGroups *self);
