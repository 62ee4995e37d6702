#pragma once

#include "nq-open-squares.h"

/**
 * NqCompletionProblem:
 * @squares: all that were open at the start. A square is named by its index here
 * @n_open_lines: the rows and columns that must yet get a queen, numbered from 0
 *
 * What stays the same throughout one completion search.
 */
typedef struct
{
  NqOpenSquares squares;
  guint n_open_lines;
  gsize position_size; /* in bytes */

  /*< private >*/
  guint n_words;
  guint8 (*open_lines)[2];                        /* the row and the column of each square */
  guint64 *on_line;                               /* a set of squares for each line */
  const guint64 *on_open_line[NQ_LINES_PER_KIND]; /* the same sets, by open line */
} NqCompletionProblem;

/* In place of the number of options of an open line that has got its queen. */
#define NQ_LINE_FILLED G_MAXUINT8

/**
 * NqPosition:
 * @n_options: how many open squares each open line has
 * @failed_line: after a move has failed, the open line that was left with none
 *
 * A node of the search. Its set of open squares follows it in memory.
 */
typedef struct
{
  guint8 n_options[NQ_LINES_PER_KIND];
  guint16 queens[NQ_MAX_PLAY_SIZE];
  guint n_queens;
  guint failed_line;
  guint64 open[];
} NqPosition;

gboolean nq_completion_problem_init (NqCompletionProblem *self, const NqBoard *board);
void nq_completion_problem_clear (NqCompletionProblem *self);

gboolean nq_completion_problem_start (const NqCompletionProblem *self, NqPosition *position);
gboolean
nq_completion_problem_place (const NqCompletionProblem *self, NqPosition *position, guint square);
gboolean nq_completion_problem_exclude (const NqCompletionProblem *self,
                                        NqPosition *position,
                                        const guint16 *squares,
                                        guint n_squares);

/* @squares needs room for one more than there are. */
guint nq_completion_problem_list_open (const NqCompletionProblem *self,
                                       const NqPosition *position,
                                       guint16 *squares);
guint nq_completion_problem_list_options (const NqCompletionProblem *self,
                                          const NqPosition *position,
                                          guint open_line,
                                          guint16 *squares);
guint nq_completion_problem_get_other_line (const NqCompletionProblem *self,
                                            guint square,
                                            guint open_line);
