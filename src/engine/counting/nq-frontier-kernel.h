#pragma once

#include "nq-progress.h"

/**
 * NqOpenRow:
 * @allowed: its columns that no pin attacks and no cross excludes
 * @gap: how far it is below the open row before it
 */
typedef struct
{
  guint32 allowed;
  guint32 gap;
} NqOpenRow;

/**
 * NqPartial:
 *
 * The queens placed so far, as the masks of the first open row after them.
 */
typedef struct
{
  guint32 free_columns;
  guint32 falling;
  guint32 rising;
} NqPartial;

/* Counts the completions of @start. Returns %FALSE if @progress gave up. */
typedef gboolean NqFrontierKernel (const NqOpenRow *rows,
                                   guint n_rows,
                                   NqPartial start,
                                   NqProgress progress,
                                   guint64 *total);
