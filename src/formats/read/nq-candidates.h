#pragma once

#include "nq-tokens.h"

/* Entries of a list that are not its numbers. −1 is an empty row in a list from 0. */
#define NQ_ENTRY_EMPTY (-2)
#define NQ_ENTRY_BLANK (-3) /* nothing between two commas */
#define NQ_ENTRY_ODD (-4)   /* a slip, such as “l” for 1; the candidate's value is its place */

/* A smaller board has no solution, or only the trivial one, and so may be chance. */
#define NQ_SMALLEST_SURE_SIZE 4

typedef enum
{
  NQ_CANDIDATE_NOTHING, /* shown to be something else */
  NQ_CANDIDATE_BOARD,
  NQ_CANDIDATE_LIST,    /* its entries are columns, of a size and a base yet to be settled */
  NQ_CANDIDATE_SQUARES, /* its entries are a row and a column for each: a board, or a step */
  NQ_CANDIDATE_SIZE,
  NQ_CANDIDATE_TOTAL,
} NqCandidateKind;

typedef enum
{
  NQ_EVIDENCE_WEAK, /* it stands only if the rest of the text bears it out */
  NQ_EVIDENCE_LIKELY,
  NQ_EVIDENCE_CERTAIN,
} NqEvidence;

typedef enum
{
  NQ_TRAIT_DOUBTFUL_MARK = 1 << 0, /* a board whose queens, the value, may be blocked squares */
  NQ_TRAIT_BRACKETED = 1 << 1,     /* a list; or squares after which the brackets close */
  NQ_TRAIT_DIGITS = 1 << 2,        /* a list that is written as one number, the value */
  NQ_TRAIT_COLUMN = 1 << 3,        /* a list with a line for each entry */
  NQ_TRAIT_ALONE = 1 << 4,         /* a number that has its line to itself */
  NQ_TRAIT_ANSWER = 1 << 5,        /* a size after a prompt, where output could stand as well */
  NQ_TRAIT_DENIAL = 1 << 6,
  NQ_TRAIT_DISTINCT = 1 << 7,
} NqTraits;

/* What a span of the text would be. There may be millions, hence the narrow fields. */
typedef struct
{
  NqCandidateKind kind : 8;
  NqEvidence evidence : 8;
  NqForm form : 8;
  NqTraits traits : 8;
  NqSpan span;
  guint size; /* that it has by itself, or 0 */
  guint64 value;
  NqBoard *board;
  guint first_entry;
  guint n_entries;

  /* The resolver fills these in. */
  guint32 likeness; /* of its line */
  guint32 title;    /* the likeness of the nearest words before it */
  guint size_in_force;
  guint firm_size;    /* the same, unless that is only mentioned in passing */
  guint settled_size; /* of the board that a list will be */
  guint size_of_next_board;
} NqCandidate;

/* Candidates in the order of the text. */
typedef struct
{
  GArray *items;   /* NqCandidate */
  GArray *entries; /* gint32 */
  GError *fault;   /* of what has the shape of a board and cannot be one; it lacks its line */
  guint32 fault_at;
  guint32 looked_until; /* by a recogniser that found nothing, and need not be asked before that */
} NqCandidates;

void nq_candidate_drop (NqCandidate *self);

NqCandidates nq_candidates_new (void);
void nq_candidates_clear (NqCandidates *self);
void nq_candidates_empty (NqCandidates *self);
void nq_candidates_swap (NqCandidates *a, NqCandidates *b);

void nq_candidates_add (NqCandidates *self, NqCandidate candidate);
void nq_candidates_add_board (NqCandidates *self, NqBoard *board, NqForm form, NqSpan span);
void nq_candidates_add_square (NqCandidates *self, NqCandidate square, gint32 row, gint32 column);
gboolean nq_candidates_fail (NqCandidates *self, NqError code, guint32 at, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean nq_candidates_fail_at_word (NqCandidates *self, const char *text, guint32 at);
gboolean nq_candidates_fail_at_mark (NqCandidates *self, gunichar mark, guint32 at);
gboolean nq_candidates_fail_as_left_over (NqCandidates *self, guint32 at);
NqBoard *nq_candidates_new_board (NqCandidates *self,
                                  guint size,
                                  const GArray *queens,
                                  const GArray *crosses,
                                  guint32 at,
                                  NqPacer *pacer);

static inline NqCandidate *
nq_candidates_get (const NqCandidates *self, guint index)
{
  return &g_array_index (self->items, NqCandidate, index);
}

static inline gint32 *
nq_candidates_get_entries (const NqCandidates *self, const NqCandidate *candidate)
{
  return &g_array_index (self->entries, gint32, candidate->first_entry);
}

static inline void
nq_candidates_add_entry (NqCandidates *self, gint32 entry)
{
  g_array_append_val (self->entries, entry);
}

gint32 nq_find_largest (const gint32 *entries, guint length);
gboolean nq_is_permutation (const gint32 *entries, guint length, guint stride);
gboolean nq_is_counting (const gint32 *entries, guint length, guint stride);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCandidates, nq_candidates_clear)
