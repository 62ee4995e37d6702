#pragma once

#include "nq-board.h"
#include "nq-limits.h"

/**
 * NqMove:
 * @origin: where the caller found it, such as a place in a text
 */
typedef struct
{
  NqSquare square;
  gboolean is_take_back;
  guint32 origin;
} NqMove;

/**
 * NqRun:
 * @moves: (element-type NqMove)
 * @from_zero: its log counts rows and columns from 0
 *
 * The steps of someone else's search, as far as its output shows them.
 */
typedef struct
{
  guint size;
  GArray *moves;
  gboolean from_zero;

  /*< private >*/
  NqSquare queens[NQ_MAX_BACKTRACK_SIZE]; /* after the last move, in the order of placing */
  guint n_queens;
  guint n_at_start;
  guint most_queens;
} NqRun;

/**
 * NqLogLine:
 * @likeness: is the same for the lines that one statement printed
 *
 * A line that names a square. It may place a queen there, take one back, or only report a try.
 */
typedef struct
{
  NqSquare square;
  guint32 likeness;
  guint32 origin;
} NqLogLine;

typedef enum
{
  NQ_WRONG_STEP_NONE,
  NQ_WRONG_STEP_ATTACKED_SQUARE,
  NQ_WRONG_STEP_SAFE_SQUARE_MISSED,
} NqWrongStepKind;

/**
 * NqWrongStep:
 * @number: among the moves, from 1
 * @other: the queen that attacks the move's square, or the safe square that was never tried
 * @keeps_marks: every square that the run misses is on a line of a queen that it has taken back
 */
typedef struct
{
  NqWrongStepKind kind;
  guint number;
  NqMove move;
  NqSquare other;
  gboolean keeps_marks;
} NqWrongStep;

NqRun *nq_run_new_from_board (const NqBoard *board, guint32 origin);
NqRun *nq_run_new_from_log (const NqLogLine *lines, guint n_lines, guint size, NqPacer *pacer);
void nq_run_free (NqRun *self);

gboolean nq_run_follow (NqRun *self, const NqBoard *board, guint32 origin);
gboolean nq_run_has_filled (const NqRun *self, const NqBoard *board);
gboolean nq_run_has_grown (const NqRun *self);

void
nq_run_list_full_boards (const NqRun *self, GPtrArray *boards, GArray *origins, NqPacer *pacer);
NqBoard *nq_run_dup_board (const NqRun *self, guint n_moves);
guint nq_run_count_moves_before (const NqRun *self, guint32 origin);
NqWrongStep nq_run_find_wrong_step (const NqRun *self, NqPacer *pacer);
const char *nq_wrong_step_get_key (NqWrongStepKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqRun, nq_run_free)
