#pragma once

#include "nq-search.h"

/**
 * NqSlipKind:
 * @NQ_SLIP_NONE: it is the move that the search makes
 * @NQ_SLIP_BLOCKING: a queen there would leave another line no safe square
 * @NQ_SLIP_TRIED: the search has been there and come back
 * @NQ_SLIP_TOO_FAR: the search meets another square of that line first
 * @NQ_SLIP_LEAVES_DEAD_END: on another line, where the move is to take a queen back
 * @NQ_SLIP_TOO_SOON: a take-back, while the open line has a square left
 * @NQ_SLIP_NOT_LAST: a take-back of an earlier queen
 * @NQ_SLIP_LOCKED: a take-back of a starting queen
 * @NQ_SLIP_BOARD_FULL: a placement when no line is open
 */
typedef enum
{
  NQ_SLIP_NONE,
  NQ_SLIP_ATTACKED,
  NQ_SLIP_CROSSED,
  NQ_SLIP_BLOCKING,
  NQ_SLIP_TRIED,
  NQ_SLIP_TOO_FAR,
  NQ_SLIP_OTHER_LINE,
  NQ_SLIP_LEAVES_DEAD_END,
  NQ_SLIP_TOO_SOON,
  NQ_SLIP_NOT_LAST,
  NQ_SLIP_LOCKED,
  NQ_SLIP_BOARD_FULL,
} NqSlipKind;

/**
 * NqSlip:
 * @square: the one that was chosen
 * @other: the square that the search meets first, or for %NQ_SLIP_NOT_LAST the last queen
 * @line: the one that is open, or for %NQ_SLIP_BLOCKING the one that would be blocked
 *
 * How a learner's move differs from that of the search.
 */
typedef struct
{
  NqSlipKind kind;
  NqSquare square;
  NqSquare other;
  guint line;
} NqSlip;

/* The try that fails for the same reason; a step of no kind if there is no such try. */
static inline NqStep
nq_slip_to_step (NqSlip slip)
{
  NqStepKind kind = slip.kind == NQ_SLIP_ATTACKED   ? NQ_STEP_FAIL_ATTACKED
                    : slip.kind == NQ_SLIP_CROSSED  ? NQ_STEP_FAIL_CROSSED
                    : slip.kind == NQ_SLIP_BLOCKING ? NQ_STEP_FAIL_BLOCKING
                                                    : NQ_STEP_NONE;

  return (NqStep){ .kind = kind, .square = slip.square, .blocked_line = slip.line };
}

NqSearch *nq_search_dup_after_move (const NqSearch *self);
gboolean nq_search_has_move (const NqSearch *self);
NqSlip nq_search_judge_move (const NqSearch *self, NqSquare square);
