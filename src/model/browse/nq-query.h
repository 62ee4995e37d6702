#pragma once

#include "nq-counter.h"
#include "nq-job.h"
#include "nq-listing.h"
#include "nq-mode.h"
#include "nq-narrate-browse.h"

/* A count that would take one core longer than this waits until the user asks for it. */
#define NQ_FEW_SECONDS 5.0

/**
 * NqQuestionKind:
 * @NQ_ASK_TOTAL: of the selection
 * @NQ_ASK_USES: how many of its solutions use each square
 * @NQ_ASK_NUMBER: that of @solution
 * @NQ_ASK_IMAGE_NUMBERS: those of all images of @solution
 * @NQ_ASK_SOLUTION: the one with @number, and those after it
 * @NQ_ASK_NEIGHBOURS: the solutions next to @solution, or from one end without it
 * @NQ_ASK_ANY: some solution, with @number as the seed
 */
typedef enum
{
  NQ_ASK_TOTAL,
  NQ_ASK_USES,
  NQ_ASK_NUMBER,
  NQ_ASK_IMAGE_NUMBERS,
  NQ_ASK_SOLUTION,
  NQ_ASK_NEIGHBOURS,
  NQ_ASK_ANY,
} NqQuestionKind;

/**
 * NqQuestion:
 * @n_wanted: how many solutions in a row
 * @most_seconds: a total, uses or a number that would take one core longer is declined
 */
typedef struct
{
  NqQuestionKind kind;
  NqSelection selection;
  NqBoard *solution;
  guint64 number;
  NqDirection direction;
  guint n_wanted;
  double most_seconds;
} NqQuestion;

/**
 * NqAnswer:
 * @complete: else the work goes on, and this is how it stands
 * @declined: it would take too long
 * @seconds: then, how long it would take one core
 * @number: the total or the number
 * @image_numbers: by #NqSymmetry; 0 for one that was declined
 * @solutions: (element-type NqBoard): those found so far. If the complete answer has
 *   fewer than were wanted, there are no more
 * @uses: (nullable) (element-type guint64): row by row
 */
typedef struct
{
  gboolean complete;
  gboolean declined;
  double seconds;
  guint64 number;
  guint64 image_numbers[NQ_N_SYMMETRIES];
  GPtrArray *solutions;
  GArray *uses;
} NqAnswer;

typedef void (*NqAnswerFunc) (gpointer owner, const NqAnswer *answer);

/**
 * NqQuery:
 * @fraction: of the counting that the answer takes
 *
 * A question about a selection of solutions, put to a job. Begin with it zeroed,
 * keep it in one place, and end it before it goes away.
 */
typedef struct
{
  double fraction;
  gint64 began_at;

  /*< private >*/
  NqJob *job;
  NqAnswerFunc answered;
  gpointer owner;
} NqQuery;

void nq_query_ask (NqQuery *self,
                   NqCounter *counter,
                   NqQuestion question,
                   NqAnswerFunc answered,
                   gpointer owner);
void nq_query_end (NqQuery *self);
gboolean nq_query_is_open (const NqQuery *self);
gboolean nq_query_is_slow (const NqQuery *self);
