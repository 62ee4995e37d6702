/* Puts the boards into the reading. One that is given again in another form counts once, and those
 * that follow from one another are the steps of a search.
 */

#include "nq-resolver.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-symmetry.h"

gboolean
nq_fail_as_too_many_boards (NqCandidates *found, guint32 at)
{
  return nq_candidates_fail (found, NQ_ERROR_LIMIT, at,
                             _ ("The text holds more boards than the limit of %s."),
                             nq_digits (NQ_MAX_BOARDS).text);
}

static gboolean
is_drawn (const NqCandidate *board)
{
  return board->form == NQ_FORM_GRID || board->form == NQ_FORM_MATRIX;
}

static gboolean
has_marks (const NqBoard *board)
{
  return nq_board_get_crosses (board).length > 0 || nq_board_get_givens (board).length > 0;
}

/* A list does not say whether it goes by rows or by columns, so its drawing may be transposed. */
static gboolean
is_same_board (const NqCandidate *a, const NqCandidate *b)
{
  g_autoptr (NqBoard) transposed = NULL;

  if (nq_board_get_size (a->board) != nq_board_get_size (b->board) ||
      (has_marks (a->board) && has_marks (b->board)))
    return FALSE;
  if (nq_board_equal_queens (a->board, b->board))
    return TRUE;
  if (is_drawn (a) == is_drawn (b) || MAX (a->form, b->form) > NQ_FORM_PAIRS ||
      (a->title != 0 && a->title == b->title))
    return FALSE;

  transposed = nq_board_transform (a->board, NQ_SYMMETRY_TRANSPOSE);

  return nq_board_equal_queens (transposed, b->board);
}

/* Marks that could be blocked squares are queens if another grid has a full set of them, or many
 * have some. Tiny grids in a text with words are mostly its punctuation. */
static gboolean
weigh_grids (NqResolver *self)
{
  const NqCandidate *lone_queen = NULL;
  guint64 sure_mark = 0;
  guint n_doubtful = 0;
  gboolean is_bare = self->skipped.n_lines == 0;

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->board != NULL && is_drawn (each))
      {
        n_doubtful += (each->traits & NQ_TRAIT_DOUBTFUL_MARK) != 0;
        sure_mark = each->evidence == NQ_EVIDENCE_CERTAIN || (n_doubtful > 2 && sure_mark == 0)
                        ? each->value
                        : sure_mark;
        is_bare &= each->size > 1 || each->span.start == 0 ||
                   !g_ascii_isspace (self->reading->text[each->span.start - 1]) ||
                   self->reading->text[each->span.start - 1] == '\n' || self->found.items->len == 1;
      }

  NQ_FOR_EACH_CANDIDATE (self, each)
    {
      gboolean has_queens = each->board != NULL && nq_board_get_queens (each->board).length > 0;

      if (each->board != NULL && each->evidence == NQ_EVIDENCE_WEAK && !is_bare &&
          each->size != each->size_in_force &&
          (self->agreed_size > 0 || each->size == 1 || !has_queens))
        {
          if (each->size == 1 && has_queens && lone_queen != NULL && self->agreed_size == 0)
            return nq_candidates_fail_as_left_over (&self->found, lone_queen->span.start);
          lone_queen = each->size == 1 && has_queens ? each : lone_queen;
          nq_candidate_drop (each);
        }
      else if (each->board != NULL && (each->traits & NQ_TRAIT_DOUBTFUL_MARK) != 0 &&
               each->value != sure_mark)
        return nq_candidates_fail_at_mark (&self->found, (gunichar) each->value, each->span.start);
    }

  return TRUE;
}

static void
merge_forms (NqResolver *self)
{
  NqCandidate *kept = NULL;
  guint forms_met = 0;

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->board != NULL)
      {
        nq_resolver_add_part (self, NQ_PART_BOARD, each->span);
        self->reading->has_form[each->form] = TRUE;
        if (kept == NULL || (forms_met & 1U << each->form) != 0 || !is_same_board (kept, each))
          {
            kept = each;
            forms_met = 1U << each->form;
            continue;
          }

        forms_met |= 1U << each->form;
        if (!has_marks (kept->board) && (has_marks (each->board) || is_drawn (each)))
          nq_board_replace (&kept->board, each->board);
        nq_candidate_drop (each);
      }
}

static NqSource *
get_source (const NqReading *reading, guint index)
{
  return &g_array_index (reading->sources, NqSource, index);
}

/* Follows the boards from @first as long as they are steps. Returns the first that is not. */
static guint
find_run (NqResolver *self, guint first)
{
  NqReading *reading = self->reading;
  g_autoptr (NqRun) run = nq_run_new_from_board (reading->boards->pdata[first],
                                                 get_source (reading, first)->span.start);
  guint end = first + 1;

  if (run == NULL)
    return end;

  /* A full board that is no step was printed as an answer, and the search may go on after it. */
  for (; end < reading->boards->len && nq_pacer_add (self->pacer, run->size); end++)
    if (nq_run_follow (run, reading->boards->pdata[end], get_source (reading, end)->span.start))
      get_source (reading, end)->is_answer = FALSE;
    else if (nq_board_get_queens (reading->boards->pdata[end]).length < run->size ||
             !nq_run_has_grown (run))
      break;

  get_source (reading, first)->is_answer = !nq_run_has_grown (run);
  for (guint i = first; i < end && !nq_run_has_grown (run); i++)
    get_source (reading, i)->is_answer = TRUE;
  if (nq_run_has_grown (run))
    g_ptr_array_add (reading->runs, g_steal_pointer (&run));

  return end;
}

/* The first or the last board may be set apart from all others, by its title or its form. If it is
 * empty or one of them again, it shows where the search starts or ends, or an example. */
static void
find_illustration (NqResolver *self, const GPtrArray *kept, guint index)
{
  const NqCandidate *board = kept->pdata[index];
  const NqCandidate *usual = kept->pdata[index == 0 ? kept->len - 1 : index - 1];
  gboolean is_empty = nq_board_get_queens (board->board).length == 0;
  gboolean has_own_title = board->title != usual->title && (is_empty || usual->title != 0);
  gboolean is_set_apart = board->form != usual->form || has_own_title;
  gboolean is_repeat = FALSE;

  if (!is_set_apart || board->form > NQ_FORM_PAIRS)
    return;

  for (guint i = 0; i < kept->len && nq_pacer_add (self->pacer, 1); i++)
    {
      const NqCandidate *other = kept->pdata[i];

      is_repeat |= i != index && kept->len > 2 && get_source (self->reading, i)->is_answer &&
                   nq_board_equal_queens (other->board, board->board);
      if (i != 0 && i != kept->len - 1 &&
          (other->form != usual->form || other->title != usual->title))
        return;
    }

  if ((is_empty && nq_board_get_queens (usual->board).length > 0) || is_repeat)
    get_source (self->reading, index)->is_answer = FALSE;
}

gboolean
nq_settle_boards (NqResolver *self)
{
  NqReading *reading = self->reading;
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  if (!weigh_grids (self))
    return FALSE;

  merge_forms (self);
  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->board != NULL)
      {
        if (kept->len == NQ_MAX_BOARDS)
          return nq_fail_as_too_many_boards (&self->found, each->span.start);

        g_ptr_array_add (kept, each);
        g_ptr_array_add (reading->boards, nq_board_ref (each->board));
        g_array_append_vals (reading->sources,
                             &(NqSource){ each->span, each->size_in_force, each->size, TRUE }, 1);
      }

  for (guint i = 0; i < kept->len && nq_pacer_add (self->pacer, 1);)
    i = find_run (self, i);

  for (guint i = 0; i < kept->len && kept->len > 1; i += kept->len - 1)
    find_illustration (self, kept, i);

  return TRUE;
}
