#pragma once

#include "nq-candidates.h"

/* The lines in which nothing was found. */
typedef struct
{
  guint n_lines;    /* with words or numbers */
  guint n_pictured; /* with various signs and no words, as a board has */
  guint32 first_pictured;
} NqSkipped;

/* A text on its way from candidates to a reading. nq-reader.c has the order of the steps. One that
 * returns FALSE has left a fault in @found.
 */
typedef struct
{
  NqReading *reading;
  NqCandidates found;
  NqSkipped skipped;
  guint agreed_size; /* the largest of the boards that need nothing to bear them out, or 0 */
  NqPacer *pacer;
} NqResolver;

gboolean nq_scan (NqResolver *resolver);
void nq_settle_sizes (NqResolver *self);
void nq_cut_margins_of_lists (NqResolver *self);
gboolean nq_settle_squares (NqResolver *self);
gboolean nq_settle_lists (NqResolver *self);
gboolean nq_settle_boards (NqResolver *self);
void nq_settle_claims (NqResolver *self);

gboolean nq_fail_as_too_many_boards (NqCandidates *found, guint32 at);

/* Goes through the candidates, until the work is given up. */
#define NQ_FOR_EACH_CANDIDATE(self, each)                                                          \
  for (NqCandidate *each = (NqCandidate *) (gpointer) (self)->found.items->data;                   \
       each != NULL && each < nq_candidates_get (&(self)->found, (self)->found.items->len) &&      \
       nq_pacer_add ((self)->pacer, 1 + each->n_entries);                                          \
       each++)

static inline void
nq_resolver_add_part (NqResolver *self, NqPartKind kind, NqSpan span)
{
  g_array_append_vals (self->reading->parts, &(NqPart){ kind, span }, 1);
}

static inline gboolean
nq_candidate_is_drawn (const NqCandidate *board)
{
  return board->form == NQ_FORM_GRID || board->form == NQ_FORM_MATRIX;
}

/* Whether it is a board whatever else the text holds. */
static inline gboolean
nq_candidate_is_sure (const NqCandidate *self)
{
  return (self->kind == NQ_CANDIDATE_BOARD || self->kind == NQ_CANDIDATE_LIST) &&
         self->size >= NQ_SMALLEST_SURE_SIZE && self->evidence > NQ_EVIDENCE_WEAK &&
         (self->traits & NQ_TRAIT_DIGITS) == 0;
}
