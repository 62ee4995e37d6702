#pragma once

#include "nq-completion.h"
#include "nq-rules.h"

/**
 * NqAdvice:
 * @NQ_ADVICE_NONE: the board is solved, or no take-back can help
 */
typedef enum
{
  NQ_ADVICE_NONE,
  NQ_ADVICE_PLACE,
  NQ_ADVICE_CROSS_OUT,
  NQ_ADVICE_TAKE_BACK_QUEEN,
  NQ_ADVICE_TAKE_BACK_CROSS,
} NqAdvice;

/**
 * NqHint:
 * @square: what the advice is about
 * @n_take_backs: how many it takes in all, as far as was found
 * @kind: of the line to look at first
 * @tightest: the line with the fewest options; with none, it is the reason for a dead end
 * @reason: why, if a rule gives the advice
 * @goal: (nullable): the solution that the advice leads to
 */
typedef struct
{
  NqOutlook outlook;
  NqAdvice advice;
  NqSquare square;
  guint n_take_backs;
  NqFill kind;
  guint line;
  NqTightLine tightest;
  NqDeduction reason;
  NqBoard *goal;
} NqHint;

NqHint *nq_hint_new (NqBoard *board, NqBoard *last_goal, NqEffort effort);
void nq_hint_free (NqHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqHint, nq_hint_free)
