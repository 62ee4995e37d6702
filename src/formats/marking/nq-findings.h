#pragma once

#include "nq-submission.h"

/**
 * NqFindingKind:
 * @NQ_FINDING_ERROR: the text could not be read or marked
 * @NQ_FINDING_UNMARKED: a board that is no answer, such as a starting position
 *
 * In the order in which they are listed. All before %NQ_FINDING_GOOD are faults.
 */
typedef enum
{
  NQ_FINDING_ERROR,
  NQ_FINDING_WRONG_STEP,
  NQ_FINDING_CAUSE,
  NQ_FINDING_ATTACKED,
  NQ_FINDING_WRONG_SIZE,
  NQ_FINDING_UNFINISHED,
  NQ_FINDING_REPEAT,
  NQ_FINDING_FALSE_CLAIM,
  NQ_FINDING_MISSING,
  NQ_FINDING_GOOD,
  NQ_FINDING_TRUE_CLAIM,
  NQ_FINDING_RUN,
  NQ_FINDING_UNMARKED,
} NqFindingKind;

#define NQ_N_FINDING_KINDS 13

/**
 * NqFinding:
 * @index: among the homework's answers, its claims of that kind or its missing solutions, or among
 *   the reading's runs or boards
 * @step: of a run, the moves that have been made
 *
 * One thing that can be said of a text, and shown.
 */
typedef struct
{
  NqFindingKind kind;
  guint index;
  guint step;
} NqFinding;

/**
 * NqFindings:
 * @indices: (element-type guint32): those of each kind, rising
 * @has_part: whether the text has any of each #NqPartKind
 *
 * All the findings on a submission that has been marked, at least one.
 */
typedef struct
{
  NqSubmission *submission;
  GArray *indices[NQ_N_FINDING_KINDS];
  gboolean has_part[NQ_N_PART_KINDS];

  /*< private >*/
  guint *answers; /* for each board of the reading, its index among the answers */
} NqFindings;

NqFindings *nq_findings_new (NqSubmission *submission);
void nq_findings_free (NqFindings *self);

NqFinding nq_findings_get (const NqFindings *self, NqFindingKind kind, guint place);
guint nq_findings_get_place (const NqFindings *self, NqFinding finding);
NqFinding nq_findings_get_first (const NqFindings *self);
gboolean nq_findings_move (const NqFindings *self, NqFinding *finding, gboolean forward);
NqFinding nq_findings_get_step (const NqFindings *self, guint run, guint step);
gboolean nq_findings_find_in_part (const NqFindings *self, NqPart part, NqFinding *finding);
gboolean nq_findings_find_in_row (const NqFindings *self, guint row, NqFinding *finding);

NqBoard *nq_finding_dup_board (NqFinding self, const NqHomework *homework);
NqSpan nq_finding_get_span (NqFinding self, const NqSubmission *submission);
gboolean nq_cause_shows_missing (const NqHomework *homework);

static inline gboolean
nq_finding_is_fault (NqFinding self)
{
  return self.kind < NQ_FINDING_GOOD;
}

static inline gboolean
nq_finding_is_step (NqFinding self)
{
  return self.kind == NQ_FINDING_RUN || self.kind == NQ_FINDING_WRONG_STEP;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqFindings, nq_findings_free)
