#pragma once

#include <glib.h>

/* How many boards one pass advances, and how many lines below a new queen must keep a square. */
#define NQ_SWEEP_BATCH 128
#define NQ_SWEEP_LOOK_AHEAD 4

/* Two batches, and room to write a whole vector after them. */
#define NQ_SWEEP_CAPACITY (2 * NQ_SWEEP_BATCH + 16)

/**
 * NqSweepLine:
 * @open: its open squares
 * @gap: how far it is from the line before it
 * @past_end: 1 for the padding after the last line, which always has a square
 * @is_traced: whether its queens are added to the trails
 *
 * An open row, or an open column if the sweep goes sideways.
 */
typedef struct
{
  guint32 open;
  guint32 gap;
  guint32 past_end;
  gboolean is_traced;
} NqSweepLine;

/**
 * NqSweepStack:
 * @trail: the codes of the last traced queens, the latest in the lowest bits
 *
 * The partial boards that are waiting for a queen in one line, as masks of that line.
 */
typedef struct
{
  guint32 straight[NQ_SWEEP_CAPACITY];
  guint32 falling[NQ_SWEEP_CAPACITY];
  guint32 rising[NQ_SWEEP_CAPACITY];
  guint32 untried[NQ_SWEEP_CAPACITY];
  guint32 trail[NQ_SWEEP_CAPACITY];
  guint length;
} NqSweepStack;

/* A code for a single bit, or for a vector of them. The factor is a de Bruijn sequence. */
#define NQ_SWEEP_CODE_BITS 5
#define NQ_SWEEP_CODE(queen) (0x077CB531U * (queen) >> (32 - NQ_SWEEP_CODE_BITS))

/* Gives each board of a batch from @stack its first untried square of @line. Their children go on
 * the next stack, which must hold less than a batch.
 */
typedef void NqSweepKernel (NqSweepStack *stack, const NqSweepLine *line);
