#pragma once

#include "nq-comparison.h"
#include "nq-job.h"
#include "nq-mode.h"

/**
 * NqComparer:
 *
 * Begin with the first two fields set and the rest zeroed, and cancel its job before it goes away.
 */
typedef struct
{
  NqChangedFunc changed;
  gpointer owner;
  NqJob *job;
  NqComparison comparison;
} NqComparer;

void nq_comparer_start (NqComparer *self, NqBoard *start);
