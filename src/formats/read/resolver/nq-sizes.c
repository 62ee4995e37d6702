/* Gives each candidate the size that is in force where it stands: the one asked for, or else the
 * last that the text has stated and that its boards do not show to be something else.
 */

#include "nq-resolver.h"

#include "nq-published.h"

static gboolean
are_on_one_line (const NqResolver *self, const NqCandidate *first, const NqCandidate *second)
{
  return memchr (self->reading->text + first->span.end, '\n',
                 second->span.start - MIN (first->span.end, second->span.start)) == NULL;
}

/* Tells each statement the size of the next board. Returns the size that all statements but the
 * weak ones agree on, or 0. */
static guint
survey_statements (NqResolver *self)
{
  guint next_size = 0;
  guint sole = 0;

  for (guint i = self->found.items->len; i-- > 0;)
    {
      NqCandidate *each = nq_candidates_get (&self->found, i);

      if (each->kind == NQ_CANDIDATE_SIZE)
        {
          each->size_of_next_board = next_size;
          if (each->evidence > NQ_EVIDENCE_WEAK)
            sole = sole == 0 || sole == each->size ? each->size : G_MAXUINT;
        }
      else if (each->kind != NQ_CANDIDATE_TOTAL && each->size > 0 &&
               (each->size > 1 || (each->traits & NQ_TRAIT_DIGITS) == 0))
        next_size = each->size;
    }

  return sole != G_MAXUINT ? sole : 0;
}

/* A program that is not run in a terminal prints on after its prompt, so the number there may be
 * that of its first board, or its total. */
static void
weigh_answer (NqCandidate *answer, guint real_size)
{
  gboolean is_total = real_size > 0
                          ? answer->size == nq_get_known_total (real_size, NQ_SUBSET_ALL).value
                          : nq_is_total_of_some_size (answer->size);

  if (answer->size == 1 && answer->size_of_next_board > 0)
    answer->kind = NQ_CANDIDATE_NOTHING;
  else if (answer->size > real_size && is_total)
    *answer = (NqCandidate){ NQ_CANDIDATE_TOTAL, NQ_EVIDENCE_LIKELY, .span = answer->span,
                             .value = answer->size };
}

/* Whether @statement counts the queens on the board and gives no size, as “4 queens placed” does in
 * a search of 8×8. */
static gboolean
counts_queens_so_far (const NqCandidate *statement, guint sole_size, guint size_in_force)
{
  guint size = statement->size;

  if (statement->evidence != NQ_EVIDENCE_LIKELY)
    return FALSE;
  if (statement->size_of_next_board == 0 || size == sole_size || size < NQ_SMALLEST_SURE_SIZE)
    return FALSE;

  return size_in_force > 0 || size < statement->size_of_next_board;
}

static void
weigh_statement (const NqResolver *self,
                 NqCandidate *statement,
                 guint sole_size,
                 guint size_in_force)
{
  guint next_size = statement->size_of_next_board;
  guint real_size = self->reading->hints.size > 0 ? self->reading->hints.size : next_size;
  gboolean is_doubtful = real_size > 0 ? real_size != statement->size : self->found.items->len == 1;
  gboolean is_weak = statement->evidence == NQ_EVIDENCE_WEAK;
  gboolean is_outweighed = is_weak && (self->agreed_size > 0 || size_in_force > 0);

  if (statement->size == next_size)
    return;

  if ((statement->traits & NQ_TRAIT_ANSWER) != 0 && is_doubtful)
    weigh_answer (statement, real_size);
  else if (is_outweighed || counts_queens_so_far (statement, sole_size, size_in_force))
    statement->kind = NQ_CANDIDATE_NOTHING;

  if (is_weak && statement->kind == NQ_CANDIDATE_SIZE && next_size > 0)
    statement->kind = NQ_CANDIDATE_NOTHING;
}

/* Gives the size of @statement to the totals before it in its line, as in “92 solutions for N=8”.
 * If it @is_for_all, everything before it gets that size. */
static void
apply_backwards (NqResolver *self, NqCandidate *statement, gboolean is_for_all)
{
  for (NqCandidate *earlier = statement; earlier-- > nq_candidates_get (&self->found, 0);)
    {
      if (!is_for_all &&
          (earlier->kind != NQ_CANDIDATE_TOTAL || !are_on_one_line (self, earlier, statement)))
        return;
      earlier->size_in_force = earlier->firm_size = statement->size;
    }
}

void
nq_settle_sizes (NqResolver *self)
{
  guint asked = self->reading->hints.size;
  gboolean states_asked = FALSE;
  guint sole_size;
  guint firm_size = 0;
  guint size = 0;

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (nq_candidate_is_sure (each))
      self->agreed_size = MAX (self->agreed_size, each->size);

  sole_size = survey_statements (self);
  NQ_FOR_EACH_CANDIDATE (self, each)
    {
      if (each->kind == NQ_CANDIDATE_SIZE)
        weigh_statement (self, each, sole_size, size);

      if (each->kind == NQ_CANDIDATE_SIZE)
        {
          gboolean is_for_all = size == 0 && each->size == sole_size &&
                                each->size_of_next_board == 0 &&
                                each->evidence == NQ_EVIDENCE_CERTAIN && each->traits == 0;

          apply_backwards (self, each, is_for_all);
          size = each->size;
          firm_size = each->evidence == NQ_EVIDENCE_CERTAIN || size == firm_size ? size : 0;
          states_asked |= size == asked;
          nq_resolver_add_part (self, NQ_PART_SIZE, each->span);
        }

      each->firm_size = firm_size;
      each->size_in_force = each->kind == NQ_CANDIDATE_TOTAL && each->size > 0 ? each->size : size;
      states_asked |= each->kind == NQ_CANDIDATE_TOTAL && each->size == asked;
    }

  /* A text that goes through several sizes, among them the one asked for, keeps its claims apart.
   */
  if (asked > 0)
    NQ_FOR_EACH_CANDIDATE (self, each)
      if (each->kind != NQ_CANDIDATE_TOTAL || !states_asked || each->size_in_force == 0)
        each->size_in_force = each->firm_size = asked;
}
