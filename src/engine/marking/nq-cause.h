#pragma once

#include "nq-marking.h"

typedef enum
{
  NQ_CAUSE_NONE,
  NQ_CAUSE_ATTACK_NOT_TESTED,
  NQ_CAUSE_QUEENS_LEFT_ON,
  NQ_CAUSE_ONE_SHARED_BOARD,
  NQ_CAUSE_STOPS_A_ROW_EARLY,
  NQ_CAUSE_FALSE_NO_SOLUTION,
  NQ_CAUSE_WRONG_TOTAL,
  NQ_CAUSE_DISTINCT_ONLY,
  NQ_CAUSE_SQUARES_NEVER_TRIED,
  NQ_CAUSE_FIRST_ONLY,
  NQ_CAUSE_WRONG_SIZE,
} NqCauseKind;

/**
 * NqGap:
 *
 * The part of a row or a column that is never tried.
 */
typedef enum
{
  NQ_GAP_AFTER,
  NQ_GAP_BEFORE,
  NQ_GAP_SCATTERED,
} NqGap;

/**
 * NqCause:
 * @lines: a bit for each #NqLine that is not tested; 0 if @pairing is meant
 * @fill: whether rows or columns are meant
 * @place: along @line, the last or the first square that is tried
 * @example: (nullable) (transfer none): a board that shows it
 * @pairing: the queens that are not tested against each other
 *
 * The bug that would account for every fault in a program's output.
 */
typedef struct
{
  NqCauseKind kind;
  guint lines;
  NqFill fill;
  guint line;
  NqGap gap;
  guint place;
  NqBoard *example;
  NqPairing pairing;
} NqCause;

const char *nq_cause_get_key (NqCauseKind kind);
gboolean nq_board_is_stuck (const NqBoard *board, NqFill fill);
NqCause nq_find_cause_of_bad_boards (const GPtrArray *boards, const NqMarking *marking);
NqCause
nq_find_cause_of_missing (const GPtrArray *boards, const NqMarking *marking, NqProgress progress);
