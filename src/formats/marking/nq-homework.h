#pragma once

#include "nq-cause.h"
#include "nq-reading.h"
#include "nq-selection.h"

/**
 * NqDemand:
 * @NQ_DEMAND_GOOD_BOARDS: and nothing of those that it leaves out
 * @NQ_DEMAND_LAST: a good last board, whatever came before it
 *
 * What a text is meant to have.
 */
typedef enum
{
  NQ_DEMAND_GOOD_BOARDS,
  NQ_DEMAND_ALL,
  NQ_DEMAND_LAST,
} NqDemand;

/**
 * NqHomework:
 * @answers: (element-type NqBoard): the boards that are marked. Steps are not among them
 * @sources: (element-type NqSource): one for each answer
 * @true_claims: (element-type NqClaim): as is @false_claims. Weak ones may be in neither
 * @size: that the text is about, or 0 if it has several
 * @wrong_step: of a search whose answers or claims are wrong
 * @wrong_run: the index of that search among the reading's
 *
 * A program's output, marked.
 */
typedef struct
{
  NqReading *reading;
  GPtrArray *answers;
  GArray *sources;
  NqMarking *marking;
  GArray *true_claims;
  GArray *false_claims;
  guint size;
  NqWrongStep wrong_step;
  guint wrong_run;
  NqCause cause;
} NqHomework;

NqHomework *nq_homework_new (NqReading *reading,
                             NqDemand demand,
                             gboolean by_family,
                             NqProgress progress,
                             GError **error);
void nq_homework_free (NqHomework *self);

guint nq_homework_count_missing (const NqHomework *self);
gboolean nq_homework_claims_total (const NqHomework *self, NqClaim claim);
gboolean nq_homework_has_fault (const NqHomework *self);
gboolean nq_homework_is_right (const NqHomework *self);
gboolean nq_homework_only_denies (const NqHomework *self);

static inline gboolean
nq_size_has_solutions (guint size)
{
  return size != 2 && size != 3;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqHomework, nq_homework_free)
