#pragma once

#include "nq-open-squares.h"

/**
 * NqCompletionProblem:
 * @squares: all that were open at the start. A square is named by its index here
 * @n_duties: the open rows and columns, each of which must get a queen
 *
 * What stays the same throughout one completion search.
 */
typedef struct
{
  NqOpenSquares squares;
  guint n_duties;

  /*< private >*/
  guint n_words;
  guint8 (*duties)[2];
  guint64 *on_line; /* a set of squares for each line */
  const guint64 *on_duty[NQ_LINES_PER_KIND];
} NqCompletionProblem;

/* In place of the number of options of a duty that has its queen. */
#define NQ_DUTY_DONE G_MAXUINT8

/**
 * NqPosition:
 * @n_options: how many open squares each duty has
 * @failed_duty: after a move has failed, the one that was left with none
 *
 * A node of the search. Its set of open squares follows it in memory.
 */
typedef struct
{
  guint8 n_options[NQ_LINES_PER_KIND];
  guint16 queens[NQ_MAX_PLAY_SIZE];
  guint n_queens;
  guint failed_duty;
  guint64 open[];
} NqPosition;

gboolean nq_completion_problem_init (NqCompletionProblem *self, const NqBoard *board);
void nq_completion_problem_clear (NqCompletionProblem *self);

gsize nq_completion_problem_get_position_size (const NqCompletionProblem *self);
gboolean nq_completion_problem_start (const NqCompletionProblem *self, NqPosition *position);
gboolean
nq_completion_problem_place (const NqCompletionProblem *self, NqPosition *position, guint square);
gboolean nq_completion_problem_strike (const NqCompletionProblem *self,
                                       NqPosition *position,
                                       const guint16 *squares,
                                       guint n_squares);

/* @squares needs room for one more than there are. */
guint nq_completion_problem_list_open (const NqCompletionProblem *self,
                                       const NqPosition *position,
                                       guint16 *squares);
guint nq_completion_problem_list_options (const NqCompletionProblem *self,
                                          const NqPosition *position,
                                          guint duty,
                                          guint16 *squares);
guint
nq_completion_problem_get_other_duty (const NqCompletionProblem *self, guint square, guint duty);
