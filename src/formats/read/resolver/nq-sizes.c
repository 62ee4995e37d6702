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

/* Gives each statement, as its value, the size of the next board. Returns the size that all
 * statements but the weak ones agree on, or 0. */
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
          each->value = next_size;
          if (each->evidence > NQ_EVIDENCE_WEAK)
            sole = sole == 0 || sole == each->size ? each->size : G_MAXUINT;
        }
      else if (each->kind != NQ_CANDIDATE_TOTAL && each->size > 0 &&
               (each->size > 1 || (each->traits & NQ_TRAIT_DIGITS) == 0))
        next_size = each->size;
    }

  return sole != G_MAXUINT ? sole : 0;
}

static void
weigh_statement (const NqResolver *self,
                 NqCandidate *statement,
                 guint sole_size,
                 guint size_in_force)
{
  guint size = statement->size;
  guint other =
      self->reading->hints.size > 0 ? self->reading->hints.size : (guint) statement->value;

  if (size == statement->value)
    return;

  /* A program that is not run in a terminal prints on after its prompt. */
  if ((statement->traits & NQ_TRAIT_ANSWER) != 0 && other > 0 && other != size)
    {
      if (size == 1 && statement->value > 0)
        statement->kind = NQ_CANDIDATE_NOTHING;
      else if (size > other && size == nq_get_known_total (other, FALSE).value)
        *statement = (NqCandidate){ NQ_CANDIDATE_TOTAL, NQ_EVIDENCE_LIKELY, .span = statement->span,
                                    .value = size };
    }
  else if (statement->evidence == NQ_EVIDENCE_WEAK
               ? self->agreed_size > 0 || size_in_force > 0
               : statement->evidence == NQ_EVIDENCE_LIKELY && statement->value > 0 &&
                     size != sole_size && size >= NQ_SMALLEST_SURE_SIZE &&
                     (size_in_force > 0 || size < statement->value))
    statement->kind = NQ_CANDIDATE_NOTHING;
  if (statement->evidence == NQ_EVIDENCE_WEAK && statement->value > 0)
    statement->kind = NQ_CANDIDATE_NOTHING;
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
          gboolean is_for_all = size == 0 && each->size == sole_size && each->value == 0 &&
                                each->evidence == NQ_EVIDENCE_CERTAIN && each->traits == 0;

          /* It holds for a claim earlier in its line too, and the only one for the whole text. */
          for (NqCandidate *earlier = each;
               earlier-- > nq_candidates_get (&self->found, 0) &&
               (is_for_all ||
                (earlier->kind == NQ_CANDIDATE_TOTAL && are_on_one_line (self, earlier, each)));)
            earlier->size_in_force = earlier->firm_size = each->size;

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
