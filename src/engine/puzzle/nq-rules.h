#pragma once

#include "nq-open-squares.h"

/**
 * NqRule:
 * @NQ_RULE_ONLY_SQUARE: a line with one open square gets its queen there
 * @NQ_RULE_BLOCKER: a square that attacks every open square of another line is crossed out
 * @NQ_RULE_SUPPOSE: so is one whose queen forces a few more, and then leaves a line no square
 *
 * The ways to reason about a position, from the simplest up. A line is a row or a column without a
 * queen, and a square is open if it is neither attacked nor crossed out.
 */
typedef enum
{
  NQ_RULE_NONE,
  NQ_RULE_ONLY_SQUARE,
  NQ_RULE_BLOCKER,
  NQ_RULE_SUPPOSE,
} NqRule;

#define NQ_MOST_FORCED 2

/**
 * NqDeduction:
 * @square: gets a queen by the first rule, and a cross by the others
 * @forced: the queens that one on @square would force, in turn
 * @forced_by: for each of those, the kind of the line that has no other square
 * @kind: of the line that has only @square, or would be left with none
 * @n_open: the open squares of that line
 *
 * One step of reasoning.
 */
typedef struct
{
  NqRule rule;
  NqSquare square;
  NqSquare forced[NQ_MOST_FORCED];
  NqFill forced_by[NQ_MOST_FORCED];
  guint n_forced;
  NqFill kind;
  guint line;
  guint n_open;
} NqDeduction;

NqDeduction nq_deduce (const NqBoard *board);
gboolean nq_rules_finish (const NqBoard *board, NqRule hardest);
