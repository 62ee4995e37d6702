/* Decides what the squares of a text are. Squares that follow one another are boards if they fill
 * some. If they do not, they may be the log of a search. What is neither is a remark, unless it
 * begins as a board would.
 */

#include "nq-resolver.h"

#include "nq-i18n.h"
#include "nq-limits.h"

/* Candidates that follow one another, and so have their entries in one piece. */
typedef struct
{
  NqCandidate *first;
  NqCandidate *end;
  const gint32 *entries;
  guint n_squares;
  gint32 bases[2]; /* of the rows and of the columns */
  guint extent;    /* the size of the smallest board that holds them */
} Group;

typedef struct
{
  NqResolver *resolver;
  gboolean has_zero;
  gboolean has_partial_lists; /* so that a short one that fills a board does so by chance */
  guint longest_list;
  GArray *boards; /* NqCandidate */
} Squares;

static Group
make_group (const Squares *self, NqCandidate *first, NqCandidate *end)
{
  NqBase asked = first->form == NQ_FORM_SQUARES ? NQ_BASE_ONE : self->resolver->reading->hints.base;
  Group group = { first, end, nq_candidates_get_entries (&self->resolver->found, first) };
  gint32 lows[2] = { G_MAXINT32, G_MAXINT32 };
  gint32 highs[2] = { 0, 0 };
  gint32 base;

  group.n_squares = (end[-1].first_entry + end[-1].n_entries - first->first_entry) / 2;
  for (gsize i = 0; i < 2 * (gsize) group.n_squares; i++)
    {
      lows[i % 2] = MIN (lows[i % 2], group.entries[i]);
      highs[i % 2] = MAX (highs[i % 2], group.entries[i]);
    }

  base = MIN (lows[0], lows[1]) > 0 &&
         (!self->has_zero ||
          (group.n_squares > 1 && group.n_squares % (guint) MAX (highs[0], highs[1]) == 0));
  base = asked == NQ_BASE_UNSTATED ? base : asked == NQ_BASE_ONE;
  group.bases[0] = group.bases[1] = base;

  /* Variables may be numbered from 1 and have values from 0, or the other way round. */
  if (!self->has_partial_lists && group.n_squares > 2 && lows[0] + lows[1] == 1 &&
      highs[0] - lows[0] == highs[1] - lows[1] &&
      group.n_squares % (guint) (highs[0] - lows[0] + 1) == 0 && asked == NQ_BASE_UNSTATED)
    memcpy (group.bases, lows, sizeof lows);

  group.extent = (guint) MAX (1, MAX (highs[0] - group.bases[0], highs[1] - group.bases[1]) + 1);

  return group;
}

/* Whether every so many squares have each row once (@axis is 0), or each column (1). */
static gboolean
has_each_line (const Group *group, guint axis)
{
  for (gsize i = 0; i < group->n_squares; i += group->extent)
    if (!nq_is_permutation (group->entries + 2 * i + axis, group->extent, 2))
      return FALSE;

  return TRUE;
}

static gboolean
is_one_list (const Group *group)
{
  return (group->end[-1].traits & NQ_TRAIT_BRACKETED) != 0 ||
         (group->end - group->first == 1 && group->n_squares > 1);
}

/* Two numbers in a sentence that says nothing of a square. */
static gboolean
may_be_figures (const NqCandidate *squares)
{
  return squares->evidence == NQ_EVIDENCE_WEAK && squares->likeness != 0;
}

/* Whether the squares are as many as one board needs, or several. */
static gboolean
divides_into_boards (const Group *group)
{
  if (group->extent > NQ_MAX_SIZE || group->n_squares % group->extent != 0)
    return FALSE;
  if (group->n_squares == group->extent)
    return TRUE;

  return group->extent >= 3 && (has_each_line (group, 0) || has_each_line (group, 1));
}

/* Each row and each column once, and not just down the diagonal, as two counters would go. */
static gboolean
has_shape_of_solutions (const Group *group)
{
  if (group->extent < NQ_SMALLEST_SURE_SIZE || !has_each_line (group, 0) ||
      !has_each_line (group, 1))
    return FALSE;

  return !nq_is_counting (group->entries, group->extent, 2) ||
         !nq_is_counting (group->entries + 1, group->extent, 2);
}

/* Figures in two columns may fill a board by chance, so beside other boards that is not enough. */
static gboolean
fills_boards (const Squares *self, const Group *group)
{
  guint agreed = self->resolver->agreed_size;

  if ((self->has_partial_lists && group->extent < self->longest_list) ||
      !divides_into_boards (group))
    return FALSE;
  if (has_shape_of_solutions (group))
    return TRUE;

  if (may_be_figures (group->first) && group->end[-1].evidence == NQ_EVIDENCE_WEAK)
    return FALSE;
  if (group->extent < 3 && !is_one_list (group))
    return group->extent == group->first->size_in_force ||
           (self->resolver->skipped.n_lines == 0 && group->first->likeness == 0);

  return agreed == 0 || group->extent == agreed || group->extent == group->first->size_in_force;
}

/* Makes a board of every @per_board squares. */
static gboolean
add_boards (Squares *self, const Group *group, guint per_board, guint size)
{
  NqResolver *resolver = self->resolver;
  g_autoptr (GArray) queens = nq_squares_to_array (NQ_NO_SQUARES);
  const NqCandidate *last = group->first;

  for (gsize top = 0; top < group->n_squares && nq_pacer_add (resolver->pacer, per_board);
       top += per_board)
    {
      NqCandidate board = {
        NQ_CANDIDATE_BOARD,   NQ_EVIDENCE_CERTAIN,
        last->form,           .size = per_board == group->extent ? per_board : 0,
        .title = last->title, .size_in_force = last->size_in_force
      };

      g_array_set_size (queens, 0);
      for (gsize i = top; i < top + per_board; i++)
        {
          guint32 line = (guint32) (group->entries[2 * i] - group->bases[0]);
          guint32 place = (guint32) (group->entries[2 * i + 1] - group->bases[1]);
          NqSquare queen = nq_square_on_line (resolver->reading->hints.fill, line, place);

          while (last->first_entry + last->n_entries <= group->first->first_entry + 2 * i)
            last++;
          board.span = (NqSpan){ i == top ? last->span.start : board.span.start, last->span.end };
          if (board.form == NQ_FORM_SQUARES)
            queen = (NqSquare){ line < size ? size - 1 - line : line, place };
          if (group->entries[2 * i + 1] != -1)
            g_array_append_val (queens, queen);
        }

      board.board = nq_candidates_new_board (&resolver->found, size, queens, NULL, board.span.start,
                                             resolver->pacer);
      if (board.board == NULL)
        return FALSE;
      g_array_append_val (self->boards, board);
    }

  if (group->first->form == NQ_FORM_PAIRS)
    resolver->reading->pair_base = group->bases[1] == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
  for (NqCandidate *each = group->first; each < group->end; each++)
    each->kind = NQ_CANDIDATE_NOTHING;

  return self->boards->len <= NQ_MAX_BOARDS ||
         nq_fail_as_too_many_boards (&resolver->found, last->span.start);
}

static gboolean
begins_new_group (const Squares *self, const NqCandidate *first, const NqCandidate *next)
{
  const NqCandidate *previous = next - 1;
  const char *gap = self->resolver->reading->text + previous->span.end;

  if ((previous->traits & NQ_TRAIT_BRACKETED) != 0 || next->form != first->form ||
      may_be_figures (next) != may_be_figures (first))
    return TRUE;
  if (first->form != NQ_FORM_SQUARES)
    return FALSE;

  return next->n_entries > 2 ||
         g_strstr_len (gap, next->span.start - previous->span.end, "\n\n") != NULL;
}

/* Returns the end of the squares that go on from @first. */
static NqCandidate *
find_end (const Squares *self, NqCandidate *first, gboolean must_be_alike)
{
  const NqCandidates *found = &self->resolver->found;
  NqCandidate *end = first + 1;

  /* A line of several squares is a board of its own if it fills one. */
  if (first->n_entries > 2 && (first->form == NQ_FORM_SQUARES ||
                               first->n_entries % (2 * make_group (self, first, end).extent) == 0))
    return end;

  for (; end < nq_candidates_get (found, found->items->len) && end->kind == NQ_CANDIDATE_SQUARES;
       end++)
    if (begins_new_group (self, first, end) || (must_be_alike && end->likeness != first->likeness))
      break;

  return end;
}

/* Gives each group of the squares that are left to @settle, until that returns FALSE. */
static gboolean
for_each_group (Squares *self,
                gboolean must_be_alike,
                gboolean (*settle) (Squares *, const Group *))
{
  NqCandidate *end = NULL;

  NQ_FOR_EACH_CANDIDATE (self->resolver, each)
    if (each->kind == NQ_CANDIDATE_SQUARES && (end == NULL || each >= end))
      {
        Group group = make_group (self, each, end = find_end (self, each, must_be_alike));

        if (!settle (self, &group))
          return FALSE;
      }

  return TRUE;
}

static gboolean
take_whole_boards (Squares *self, const Group *group)
{
  return !fills_boards (self, group) ||
         add_boards (self, group, group->extent, MAX (group->extent, group->first->firm_size));
}

static gboolean
survey_list (Squares *self, const Group *group)
{
  if (is_one_list (group) && group->n_squares % group->extent == 0)
    self->longest_list = MAX (self->longest_list, group->extent);
  else if ((group->end[-1].traits & NQ_TRAIT_BRACKETED) != 0 &&
           nq_is_counting (group->entries, group->n_squares, 2))
    self->has_partial_lists = TRUE;

  return TRUE;
}

static gboolean
take_whole_lists (Squares *self, const Group *group)
{
  return !is_one_list (group) || take_whole_boards (self, group);
}

/* A search names many squares on which no queen stays. So in a text with a search, squares are an
 * answer only if they have each row and each column once. */
static gboolean
take_answers_of_run (Squares *self, const Group *group)
{
  gboolean is_answer = group->extent == ((NqRun *) self->resolver->reading->runs->pdata[0])->size &&
                       fills_boards (self, group) && has_each_line (group, 0) &&
                       has_each_line (group, 1);

  return !is_answer || take_whole_boards (self, group);
}

static gboolean
is_whole_or_list (Squares *self, const Group *group)
{
  return is_one_list (group) || fills_boards (self, group);
}

/* Whether a square is named twice running, in other words. A search that fills the board at once
 * and then unwinds would otherwise pass for the same board twice. */
static gboolean
has_take_back (const Squares *self)
{
  const NqCandidates *found = &self->resolver->found;
  const NqCandidate *last = NULL;

  NQ_FOR_EACH_CANDIDATE (self->resolver, each)
    if (each->kind == NQ_CANDIDATE_SQUARES && each->n_entries == 2)
      {
        if (last != NULL && last->likeness != each->likeness &&
            memcmp (nq_candidates_get_entries (found, last),
                    nq_candidates_get_entries (found, each), 2 * sizeof (gint32)) == 0)
          return TRUE;
        last = each;
      }

  return FALSE;
}

/* Looks for a search among the lone squares from @first on that have its size. Returns their end.
 */
static NqCandidate *
find_run (Squares *self, NqCandidate *first)
{
  NqResolver *resolver = self->resolver;
  NqCandidate *end = first;
  g_autoptr (GArray) lines = g_array_sized_new (FALSE, FALSE, sizeof (NqLogLine), 1);
  NqBase asked = resolver->reading->hints.base;
  gint32 base = first->form == NQ_FORM_SQUARES ||
                (asked == NQ_BASE_UNSTATED ? !self->has_zero : asked == NQ_BASE_ONE);
  guint size = first->size_in_force > 0 ? first->size_in_force : resolver->agreed_size;
  NqRun *run;

  for (; end < nq_candidates_get (&resolver->found, resolver->found.items->len) &&
         end->size_in_force == first->size_in_force;
       end++)
    if (end->kind == NQ_CANDIDATE_SQUARES && end->n_entries <= 4 &&
        (end->traits & NQ_TRAIT_BRACKETED) == 0)
      {
        const gint32 *square = nq_candidates_get_entries (&resolver->found, end);
        NqLogLine line = { nq_square_on_line (resolver->reading->hints.fill,
                                              (guint32) (square[0] - base),
                                              (guint32) (square[1] - base)),
                           end->likeness, end->span.start };

        g_array_append_val (lines, line);
      }

  run =
      nq_run_new_from_log ((NqLogLine *) (gpointer) lines->data, lines->len, size, resolver->pacer);
  if (run == NULL)
    return end;

  run->from_zero = base == 0;
  g_ptr_array_add (resolver->reading->runs, run);
  for (guint i = 0; i < run->moves->len; i++)
    {
      NqMove *move = &g_array_index (run->moves, NqMove, i);

      while (first->span.start < move->origin)
        first++;
      if (first->form == NQ_FORM_SQUARES)
        move->square.row = run->size - 1 - move->square.row;
      if (first->kind == NQ_CANDIDATE_SQUARES)
        nq_resolver_add_part (resolver, NQ_PART_STEP, first->span);
      first->kind = NQ_CANDIDATE_NOTHING;
    }

  return end;
}

/* Whether squares that fill no board are only mentioned. @is_alone if the text has no other board.
 */
static gboolean
is_remark (const NqResolver *resolver, const Group *group, guint size, gboolean is_alone)
{
  const NqCandidate *first = group->first;
  gboolean has_words = first->likeness != 0;
  gboolean is_algebraic = first->form == NQ_FORM_SQUARES;
  guint n_first = MIN (group->n_squares, 3);

  if (is_alone)
    return has_words && group->n_squares == 1 && (size == 0 || is_algebraic) &&
           !is_one_list (group);

  /* Names such as “q1, q2, q3” head a table. */
  if (is_algebraic && (has_words || resolver->skipped.n_lines > 0) &&
      group->n_squares < group->extent)
    return TRUE;
  if (group->extent > MAX (size, 1) || first->evidence == NQ_EVIDENCE_WEAK)
    return TRUE;
  if (!has_words || (is_one_list (group) && group->n_squares == 1))
    return FALSE;

  /* A board begins with its first rows, or its first columns. */
  return !nq_is_counting (group->entries, n_first, 2) &&
         !nq_is_counting (group->entries + 1, n_first, 2);
}

/* Squares that fill no board are an unfinished one, a part that is left over, or a remark. */
static gboolean
settle_rest (Squares *self, const Group *group)
{
  NqResolver *resolver = self->resolver;
  const NqCandidate *first = group->first;
  gboolean is_alone = resolver->agreed_size == 0 && first->evidence > NQ_EVIDENCE_WEAK;
  guint size = first->size_in_force > 0 ? first->size_in_force : resolver->agreed_size;
  guint32 at = first->span.start;

  if (first->form == NQ_FORM_SQUARES && first->size_in_force == 0 &&
      (size == 0 || first->likeness == 0))
    size = nq_size_of_algebraic (group->n_squares, group->extent - 1);
  if (is_remark (resolver, group, size, is_alone))
    return TRUE;

  if (group->n_squares > MAX (group->extent, size) && !is_one_list (group))
    return nq_candidates_fail_as_left_over (&resolver->found, group->end[-1].span.start);
  if (!is_alone && !is_one_list (group) && first->form != NQ_FORM_SQUARES)
    return nq_candidates_fail_as_left_over (&resolver->found, at);

  size = size == 0 && group->n_squares > group->extent ? group->extent : size;
  if (size > 0)
    return add_boards (self, group, group->n_squares, size);

  return nq_candidates_fail (
      &resolver->found, NQ_ERROR_AMBIGUOUS, at, "%s",
      first->form == NQ_FORM_SQUARES
          ? _ ("The squares neither fill a board nor fit a chessboard, so it could be of any size (--size N).")
          : _ ("The pairs do not fill a board, so it could be of any size (--size N), counted from 0 or from 1 (--base)."));
}

static void
note_agreed_size (Squares *self)
{
  for (guint i = 0; i < self->boards->len; i++)
    if (nq_candidate_is_sure (&g_array_index (self->boards, NqCandidate, i)))
      self->resolver->agreed_size =
          MAX (self->resolver->agreed_size, g_array_index (self->boards, NqCandidate, i).size);
}

static gboolean
settle_groups (Squares *self)
{
  NqCandidate *end = NULL;

  if (!for_each_group (self, FALSE, survey_list) || !for_each_group (self, FALSE, take_whole_lists))
    return FALSE;
  note_agreed_size (self);

  if (has_take_back (self) || !for_each_group (self, FALSE, is_whole_or_list))
    NQ_FOR_EACH_CANDIDATE (self->resolver, each)
      if (each->kind == NQ_CANDIDATE_SQUARES && (end == NULL || each >= end))
        end = find_run (self, each);

  if (self->resolver->reading->runs->len > 0)
    return for_each_group (self, TRUE, take_answers_of_run);

  if (!for_each_group (self, FALSE, take_whole_boards) ||
      !for_each_group (self, TRUE, take_whole_boards))
    return FALSE;
  note_agreed_size (self);

  return for_each_group (self, TRUE, settle_rest);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) (((const NqCandidate *) a)->span.start - ((const NqCandidate *) b)->span.start);
}

gboolean
nq_settle_squares (NqResolver *self)
{
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (NqCandidate));
  Squares squares = { self, .boards = boards };
  gboolean is_settled;

  NQ_FOR_EACH_CANDIDATE (self, each)
    for (guint i = 0; each->kind == NQ_CANDIDATE_SQUARES && i < each->n_entries; i++)
      squares.has_zero |= nq_candidates_get_entries (&self->found, each)[i] == 0;

  is_settled = settle_groups (&squares);

  /* The boards take the places of their squares. */
  if (boards->len > 0)
    {
      guint n_kept = 0;

      NQ_FOR_EACH_CANDIDATE (self, each)
        if (each->kind != NQ_CANDIDATE_NOTHING)
          {
            NqCandidate kept = *each;

            each->board = NULL;
            *nq_candidates_get (&self->found, n_kept++) = kept;
          }
      g_array_set_size (self->found.items, n_kept);
      g_array_append_vals (self->found.items, boards->data, boards->len);
      g_array_sort (self->found.items, compare_places);
    }

  return is_settled;
}
