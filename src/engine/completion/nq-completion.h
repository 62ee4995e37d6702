#pragma once

#include "nq-board.h"
#include "nq-outlook.h"
#include "nq-progress.h"

#define NQ_UNLIMITED_WORK G_MAXUINT64

/* A rough rate. Work is counted, not timed, so a limit on it acts the same on every machine. */
#define NQ_WORK_PER_MS 150000

/**
 * NqEffort:
 * @work: how much is left to spend
 * @seed: varies which completion is found
 * @doubtful: the board is likely to have no completion, so little is spent on guessing one
 *
 * How hard to try.
 */
typedef struct
{
  guint64 work;
  NqProgress progress;
  guint64 seed;
  gboolean doubtful;
} NqEffort;

NqOutlook nq_complete (const NqBoard *board, NqEffort *effort, NqBoard **completion);
