#pragma once

#include "nq-cause.h"
#include "nq-claims.h"
#include "nq-reading.h"
#include "nq-selection.h"

/**
 * NqDemand:
 * @NQ_DEMAND_GOOD_BOARDS: and nothing of those that it leaves out
 * @NQ_DEMAND_ALL_IF_SEVERAL: for where nobody can say what was meant
 *
 * What a text is meant to have.
 */
typedef enum
{
  NQ_DEMAND_GOOD_BOARDS,
  NQ_DEMAND_ALL,
  NQ_DEMAND_ALL_IF_SEVERAL,
} NqDemand;

/**
 * NqHomework:
 * @reading: has no board if the text only makes a claim
 * @size: 0 if its boards differ in that
 * @true_total: of solutions, or of families for a marking by family. It is only looked for where a
 *   claim or the cause needs it
 * @denies_falsely: it says that a size has no solution, which has
 *
 * A program's output, marked.
 */
typedef struct
{
  NqReading *reading;
  NqMarking *marking;
  NqClaims claims;
  guint size;
  NqTotal true_total;
  gboolean has_wrong_total;
  gboolean denies_falsely;
  NqCause cause;
} NqHomework;

NqHomework *nq_homework_new (GBytes *text,
                             NqReadingHints hints,
                             NqDemand demand,
                             gboolean by_family,
                             NqProgress progress,
                             GError **error);
void nq_homework_free (NqHomework *self);

guint nq_homework_count_missing (const NqHomework *self);
gboolean nq_homework_has_fault (const NqHomework *self);
gboolean nq_homework_is_right (const NqHomework *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqHomework, nq_homework_free)
