/* Puts the boards into the reading. One that is given again in another form counts once, and those
 * that follow from one another are the steps of a search.
 */

#include "nq-resolver.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-published.h"
#include "nq-symmetry.h"

/* So many ever shorter boards after a full one are the path back to the start. Fewer could be
 * unfinished answers. */
#define SHORTEST_PATH 3

gboolean
nq_fail_as_too_many_boards (NqCandidates *found, guint32 at)
{
  return nq_candidates_fail (found, NQ_ERROR_LIMIT, at,
                             _ ("The text holds more boards than the limit of %s."),
                             nq_digits (NQ_MAX_BOARDS).text);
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
  if (nq_candidate_is_drawn (a) == nq_candidate_is_drawn (b) ||
      MAX (a->form, b->form) > NQ_FORM_PAIRS || (a->title != 0 && a->title == b->title))
    return FALSE;

  transposed = nq_board_transform (a->board, NQ_SYMMETRY_TRANSPOSE);

  return nq_board_equal_queens (transposed, b->board);
}

/* Marks that could be blocked squares are queens if another grid has a full set of them, or many
 * have some. Returns that mark, or 0. */
static guint64
find_sure_mark (NqResolver *self)
{
  guint64 mark = 0;
  guint n_doubtful = 0;

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->board != NULL && nq_candidate_is_drawn (each))
      {
        n_doubtful += (each->traits & NQ_TRAIT_DOUBTFUL_MARK) != 0;
        if (each->evidence == NQ_EVIDENCE_CERTAIN || (n_doubtful > 2 && mark == 0))
          mark = each->value;
      }

  return mark;
}

/* Whether every line of the text was read. A lone indented “Q” among other candidates does not
 * count as read: it is one row of a board whose empty squares are blanks. */
static gboolean
has_only_boards (NqResolver *self)
{
  const char *text = self->reading->text;

  NQ_FOR_EACH_CANDIDATE (self, each)
    {
      gboolean is_lone_square =
          each->board != NULL && nq_candidate_is_drawn (each) && each->size == 1;
      gboolean is_indented =
          each->span.start > 0 && strchr (" \t", text[each->span.start - 1]) != NULL;

      if (is_lone_square && is_indented && self->found.items->len > 1)
        return FALSE;
    }

  return self->skipped.n_lines == 0;
}

/* Drops the weak grids that nothing else bears out, since a tiny grid among words is mostly
 * punctuation. Fails on a grid whose marks may not be queens. */
static gboolean
weigh_grids (NqResolver *self)
{
  const NqCandidate *lone_queen = NULL;
  guint64 sure_mark = find_sure_mark (self);
  gboolean is_bare = has_only_boards (self);

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->board != NULL)
      {
        gboolean has_queens = nq_board_get_queens (each->board).length > 0;
        gboolean is_borne_out = is_bare || each->size == each->size_in_force ||
                                (self->agreed_size == 0 && each->size > 1 && has_queens);

        if (each->evidence > NQ_EVIDENCE_WEAK || is_borne_out)
          {
            if ((each->traits & NQ_TRAIT_DOUBTFUL_MARK) != 0 && each->value != sure_mark)
              return nq_candidates_fail_at_mark (&self->found, (gunichar) each->value,
                                                 each->span.start);
            continue;
          }

        if (each->size == 1 && has_queens)
          {
            if (lone_queen != NULL && self->agreed_size == 0)
              return nq_candidates_fail_as_left_over (&self->found, lone_queen->span.start);
            lone_queen = each;
          }
        nq_candidate_drop (each);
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
        if (!has_marks (kept->board) && (has_marks (each->board) || nq_candidate_is_drawn (each)))
          nq_board_replace (&kept->board, each->board);
        nq_candidate_drop (each);
      }
}

static NqSource *
get_source (const NqReading *reading, guint index)
{
  return &g_array_index (reading->sources, NqSource, index);
}

static gboolean
is_full (const NqBoard *board)
{
  return nq_board_get_queens (board).length >= nq_board_get_size (board);
}

/* A full board that makes no move was printed as an answer, unless it has the title of the steps,
 * or only repeats the answer that the search is standing on. */
static gboolean
is_answer_in_run (const NqRun *run, const GPtrArray *kept, guint index, GHashTable *step_titles)
{
  const NqCandidate *board = kept->pdata[index];

  if (!nq_run_has_filled (run, board->board))
    return TRUE;
  if (board->title != 0 && g_hash_table_contains (step_titles, GUINT_TO_POINTER (board->title)))
    return FALSE;

  return g_array_index (run->moves, NqMove, run->moves->len - 1).origin ==
         ((const NqCandidate *) kept->pdata[index - 1])->span.start;
}

/* Follows the boards from @first as long as they are steps. Returns the first that is not. */
static guint
find_run (NqResolver *self, const GPtrArray *kept, guint first)
{
  NqReading *reading = self->reading;
  const NqCandidate *start = kept->pdata[first];
  g_autoptr (NqRun) run = nq_run_new_from_board (start->board, start->span.start);
  g_autoptr (GHashTable) step_titles = NULL;
  guint end = first + 1;

  if (run == NULL)
    return end;

  step_titles = g_hash_table_new (NULL, NULL);
  for (; end < kept->len && nq_pacer_add (self->pacer, run->size); end++)
    {
      const NqCandidate *next = kept->pdata[end];
      gboolean is_step = nq_run_follow (run, next->board, next->span.start);

      if (!is_step && !(is_full (next->board) && nq_run_has_grown (run)))
        break;
      if (!is_full (next->board))
        g_hash_table_add (step_titles, GUINT_TO_POINTER (next->title));
      get_source (reading, end)->is_answer =
          !is_step && is_answer_in_run (run, kept, end, step_titles);
    }

  if (nq_run_has_grown (run))
    {
      get_source (reading, first)->is_answer = FALSE;
      g_ptr_array_add (reading->runs, g_steal_pointer (&run));
      return end;
    }

  for (guint i = first; i < end; i++)
    get_source (reading, i)->is_answer = TRUE;

  return end;
}

static gboolean
is_part_of (const NqBoard *part, const NqBoard *whole)
{
  NqSquares queens = nq_board_get_queens (part);

  for (guint i = 0; i < queens.length; i++)
    if (nq_board_get_size (part) != nq_board_get_size (whole) ||
        !nq_board_has_queen (whole, queens.items[i]))
      return FALSE;

  return TRUE;
}

/* Unfinished boards under titles of their own, which the first full board goes on from. */
static void
find_starting_position (NqResolver *self, const GPtrArray *kept)
{
  const NqCandidate *full;
  guint n_before = 0;

  while (n_before < kept->len && !is_full (self->reading->boards->pdata[n_before]))
    n_before++;
  if (n_before == kept->len)
    return;

  full = kept->pdata[n_before];
  for (guint i = 0; i < n_before && full->title != 0; i++)
    {
      const NqCandidate *start = kept->pdata[i];

      if (start->title != 0 && start->title != full->title &&
          is_part_of (start->board, full->board))
        get_source (self->reading, i)->is_answer = FALSE;
    }
}

/* A search that keeps its path may print that from the solution back to the start. */
static void
find_paths_back (NqResolver *self)
{
  const GPtrArray *boards = self->reading->boards;

  for (guint full = 0; full < boards->len && nq_pacer_add (self->pacer, 1); full++)
    {
      guint end = full + 1;

      while (end < boards->len && is_full (boards->pdata[full]) &&
             nq_board_get_queens (boards->pdata[end]).length + (end - full) ==
                 nq_board_get_size (boards->pdata[full]) &&
             is_part_of (boards->pdata[end], boards->pdata[end - 1]))
        end++;

      for (guint i = full + 1; i < end && end - full > SHORTEST_PATH; i++)
        get_source (self->reading, i)->is_answer = FALSE;
    }
}

/* Where lists count from 0, an array of zeros reads as a column of queens. It is still the empty
 * array that the program began with, unless the next list repeats a column too. */
static gboolean
is_cleared_array (const NqResolver *self, const NqCandidate *list, const NqCandidate *next)
{
  if (list->form != NQ_FORM_LIST ||
      nq_find_largest (nq_candidates_get_entries (&self->found, list), list->n_entries) > 0)
    return FALSE;

  return is_full (list->board) &&
         (next->form != NQ_FORM_LIST ||
          nq_is_permutation (nq_candidates_get_entries (&self->found, next), next->n_entries, 1));
}

/* Whether the text counts the first board among its answers: the next one is numbered 2, or there
 * would be just one too few without it. A start and one solution are no such count. */
static gboolean
is_first_counted (const NqResolver *self, const GPtrArray *kept)
{
  const NqCandidate *first = kept->pdata[0];
  const NqCandidate *next = kept->pdata[1];
  const char *text = self->reading->text;
  gsize digit = first->span.end + strcspn (text + first->span.end, "0123456789");
  NqTotal total = nq_get_known_total (nq_board_get_size (next->board), NQ_SUBSET_ALL);

  if (next->title != 0 || next->form != first->form)
    return FALSE;

  return (digit < next->span.start && text[digit] == '2') ||
         (kept->len > 2 && kept->len == total.value);
}

/* The first or the last board may be set apart from all others, by its title or its form. If it is
 * empty or one of them again, it shows where the search starts or ends, or an example. An empty
 * first board is also the start if it has no title at all. */
static void
find_illustration (NqResolver *self, const GPtrArray *kept, guint index)
{
  const NqCandidate *board = kept->pdata[index];
  const NqCandidate *usual = kept->pdata[index == 0 ? kept->len - 1 : index - 1];
  gboolean is_empty = nq_board_get_queens (board->board).length == 0 ||
                      (index == 0 && is_cleared_array (self, board, kept->pdata[1]));
  gboolean is_bare_start = index == 0 && is_empty && board->title == 0;
  gboolean has_own_title = board->title != usual->title && (is_empty || usual->title != 0);
  gboolean is_set_apart = board->form != usual->form || has_own_title || is_bare_start;
  gboolean is_repeat = FALSE;

  if (!is_set_apart || board->form > NQ_FORM_PAIRS)
    return;
  if (index == 0 && is_empty && is_first_counted (self, kept))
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
    i = find_run (self, kept, i);
  find_starting_position (self, kept);
  find_paths_back (self);

  for (guint i = 0; i < kept->len && kept->len > 1; i += kept->len - 1)
    find_illustration (self, kept, i);

  return TRUE;
}
