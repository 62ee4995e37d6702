/* Decides which lists are boards, and what they count from. Lists of one length that one statement
 * printed are taken together: they are boards, unfinished boards, or figures.
 */

#include "nq-resolver.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-published.h"

/* So many lists must agree on a size before a shorter one among them is taken to be unfinished. */
#define FEWEST_TO_AGREE 4

/* Counts of the lists that have the same words and brackets around them. */
typedef struct
{
  guint n_sure;
  guint n_near; /* whose numbers could be columns */
  guint n_far;
  guint n_short; /* that fit only a board longer than they are */
} Tally;

typedef struct
{
  NqResolver *resolver;
  GHashTable *tallies;
  gboolean is_bare; /* the text has lists and nothing else, as this program writes them */
  gboolean has_boards;
  gboolean has_grids;
  gboolean has_table_of_totals;
} Lists;

static gint32 *
get_entries (const NqResolver *self, const NqCandidate *list)
{
  return nq_candidates_get_entries (&self->found, list);
}

static gboolean
is_plain_list (const NqCandidate *each)
{
  return each->kind == NQ_CANDIDATE_LIST &&
         (each->traits & (NQ_TRAIT_DIGITS | NQ_TRAIT_COLUMN)) == 0;
}

/* A program that counts from 1 may print its array from index 0. “0 2 4 1 3” is also a 5×5 board,
 * so the 0 is taken as unused only if there is a list for each solution of the smaller size. For
 * 4×4 and 6×6 even that says nothing, since all their solutions stay good behind a 0. */
static gboolean
have_unused_zero (const NqResolver *self, const NqCandidate *lists, guint n_lists)
{
  guint size = lists->n_entries - 1;

  if (n_lists <= 4 || n_lists != nq_get_known_total (size, NQ_SUBSET_ALL).value ||
      lists->size_in_force > size)
    return FALSE;

  for (guint i = 0; i < n_lists && nq_pacer_add (self->pacer, size); i++)
    if (*get_entries (self, &lists[i]) != 0 ||
        !nq_is_permutation (get_entries (self, &lists[i]), size + 1, 1))
      return FALSE;

  return TRUE;
}

/* Returns how many entries at the start of each of the lists are not its own, and those at the end
 * in @n_after. The first kind numbers the lists, and the second is a figure such as their cost. */
static guint
measure_margins (const NqResolver *self, const NqCandidate *lists, guint n_lists, guint *n_after)
{
  guint length = lists->n_entries;
  gint32 first = *get_entries (self, lists);
  gboolean is_too_long = lists->firm_size > 0 && length == lists->firm_size + 1;
  guint n_counting = 0;
  guint n_unused = 0;
  guint n_dashes = 0;
  guint n_better = 0;
  guint n_whole = 0;
  guint n_off = 0;

  for (guint i = 0; i < n_lists && nq_pacer_add (self->pacer, length); i++)
    {
      const gint32 *entries = get_entries (self, &lists[i]);

      n_counting += first >= 0 && first <= 1 && entries[0] == first + (gint32) i;
      n_unused += entries[0] <= 0;
      n_dashes += entries[1] == NQ_ENTRY_EMPTY;
      n_off += entries[length - 1] > (gint32) length;
      if (n_counting == i + 1)
        {
          n_whole += nq_is_permutation (entries, length, 1);
          n_better += nq_is_permutation (entries + 1, length - 1, 1);
        }
    }

  *n_after = n_off * 2 > n_lists && (n_lists > 2 || is_too_long);
  if (n_counting == n_lists && n_lists > 1 && n_dashes == n_lists &&
      length > NQ_SMALLEST_SURE_SIZE + 1)
    return 2;
  if (is_too_long && *n_after == 0)
    return (n_counting == n_lists && n_whole == 0) || n_unused == n_lists;
  if (have_unused_zero (self, lists, n_lists))
    return 1;

  if (n_counting < n_lists || (lists->traits & NQ_TRAIT_BRACKETED) != 0)
    return 0;

  /* The number of a single list is known by the wide gap after it. */
  if (n_lists == 1 && strspn (self->reading->text + lists->span.start + 1, " \t") <= 1)
    return 0;

  return n_better > n_whole || (n_whole == 0 && n_lists > 3);
}

void
nq_cut_margins_of_lists (NqResolver *self)
{
  NqCandidate *end = nq_candidates_get (&self->found, self->found.items->len);

  for (NqCandidate *first = nq_candidates_get (&self->found, 0), *next; first < end; first = next)
    {
      guint n_before;
      guint n_after;

      next = first + 1;
      if (!is_plain_list (first) || first->n_entries <= NQ_SMALLEST_SURE_SIZE)
        continue;

      while (next < end && is_plain_list (next) && next->n_entries == first->n_entries)
        next++;
      n_before = measure_margins (self, first, (guint) (next - first), &n_after);

      for (NqCandidate *each = first; each < next && n_before + n_after > 0; each++)
        {
          each->first_entry += n_before;
          each->n_entries -= n_before + n_after;
          each->size = nq_find_largest (get_entries (self, each), each->n_entries) <=
                               (gint32) each->n_entries
                           ? each->n_entries
                           : 0;
          if (each->size >= NQ_SMALLEST_SURE_SIZE &&
              nq_is_permutation (get_entries (self, each), each->size, 1))
            each->evidence = NQ_EVIDENCE_LIKELY;
          if (nq_candidate_is_sure (each))
            self->agreed_size = each->size;
        }
    }
}

/* @length is 0 for the lists of any length. */
static Tally *
get_tally (const Lists *self, const NqCandidate *list, guint length)
{
  gpointer key = GUINT_TO_POINTER (
      (list->likeness * 31 + (list->traits & ~NQ_TRAIT_ALONE)) * 1000003 + length);
  Tally *tally = g_hash_table_lookup (self->tallies, key);

  if (tally == NULL)
    g_hash_table_insert (self->tallies, key, tally = g_new0 (Tally, 1));

  return tally;
}

static guint
get_expected_size (const NqResolver *self, const NqCandidate *list)
{
  return list->size_in_force > 0 ? list->size_in_force : self->agreed_size;
}

/* The numbers over the columns of a grid or a table, or under them. */
static gboolean
is_heading (const NqResolver *self, const NqCandidate *list)
{
  const NqCandidate *first = nq_candidates_get (&self->found, 0);
  const NqCandidate *last = nq_candidates_get (&self->found, self->found.items->len - 1);

  if (!nq_is_counting (get_entries (self, list), list->n_entries, 1))
    return FALSE;

  for (const NqCandidate *other = list > first ? list - 1 : list; other <= MIN (list + 1, last);
       other++)
    {
      gboolean is_drawn = other->board != NULL && nq_candidate_is_drawn (other);
      gboolean is_numbered = other > list && other->kind == NQ_CANDIDATE_LIST &&
                             other->first_entry > list->first_entry + list->n_entries;

      if ((is_drawn || is_numbered) && list->n_entries - other->size <= 1)
        return TRUE;
    }

  return FALSE;
}

static void
count_lists (Lists *self)
{
  NqResolver *resolver = self->resolver;

  NQ_FOR_EACH_CANDIDATE (resolver, each)
    {
      gint32 largest = each->kind == NQ_CANDIDATE_LIST
                           ? nq_find_largest (get_entries (resolver, each), each->n_entries)
                           : 0;
      guint expected = get_expected_size (resolver, each);
      gboolean is_near = largest <= (gint32) MAX (each->n_entries + 1, expected);

      self->has_boards |= each->kind == NQ_CANDIDATE_BOARD && each->size > 1;
      self->has_grids |= each->kind == NQ_CANDIDATE_BOARD && nq_candidate_is_drawn (each);
      self->has_table_of_totals |= each->kind == NQ_CANDIDATE_TOTAL && each->size > 0;
      self->is_bare &=
          each->kind == NQ_CANDIDATE_LIST
              ? each->size > 0 && ((each->traits & NQ_TRAIT_DIGITS) == 0 || each->size == 1)
              : each->kind == NQ_CANDIDATE_BOARD || each->kind == NQ_CANDIDATE_SIZE;
      if (each->kind != NQ_CANDIDATE_LIST)
        continue;
      if (is_heading (resolver, each))
        {
          each->kind = NQ_CANDIDATE_NOTHING;
          continue;
        }

      for (guint length = 0; length <= each->n_entries; length += each->n_entries)
        {
          Tally *tally = get_tally (self, each, length);

          tally->n_sure += each->size >= NQ_SMALLEST_SURE_SIZE && each->evidence > NQ_EVIDENCE_WEAK;
          tally->n_near += is_near;
          tally->n_far += !is_near;
          tally->n_short += is_near && each->size == 0 && each->n_entries < expected;
        }
    }

  self->has_boards |= resolver->agreed_size > 0;
}

/* A number, or a column of them, is a board only if the size says so or nothing else is one. */
static gboolean
is_weak_list_a_board (const Lists *self, const NqCandidate *list)
{
  const NqCandidate *next = list + 1;
  gboolean is_among_its_like = get_tally (self, list, list->n_entries)->n_sure > 0;

  if (list->n_entries == 1)
    {
      /* A number right above a drawn board counts the boards. */
      gboolean is_title =
          next < nq_candidates_get (&self->resolver->found, self->resolver->found.items->len) &&
          next->board != NULL &&
          (next->form == NQ_FORM_GRID || next->span.start <= list->span.end + 1);

      if (list->size == 1 && list->size_in_force == 1)
        return TRUE;
      return list->size == 1 && self->is_bare && !is_title &&
             !(list->size_in_force > 1 && list->traits != NQ_TRAIT_BRACKETED);
    }

  if (self->has_boards)
    return is_among_its_like && (list->traits & NQ_TRAIT_ALONE) != 0 &&
           list->n_entries == self->resolver->agreed_size;
  if (list->size == 0 || list->size_in_force > 0)
    return is_among_its_like || (list->size == list->size_in_force && list->size > 0);

  return is_among_its_like || (list->traits & NQ_TRAIT_COLUMN) != 0 ||
         (self->resolver->skipped.n_lines == 0 && !self->has_table_of_totals);
}

/* Whether @list is only dashes. “- - - -” is an empty board in a text of lists, and a rule in any
 * other. */
static gboolean
is_dashes (const Lists *self, const NqCandidate *list)
{
  return list->traits == 0 &&
         nq_find_largest (get_entries (self->resolver, list), list->n_entries) < 0;
}

/* Whether numbers with something between them are a board, perhaps a faulty one, or figures. */
static gboolean
is_plain_list_a_board (const Lists *self, const NqCandidate *list, gboolean is_step)
{
  const Tally *own = get_tally (self, list, list->n_entries);
  guint length = list->n_entries;
  gboolean is_expected = length == get_expected_size (self->resolver, list);
  gboolean is_bracketed = list->traits != 0;
  gboolean has_words = list->likeness != 0;

  if (own->n_far > 0 && length < NQ_SMALLEST_SURE_SIZE && self->has_boards)
    return FALSE;
  if (own->n_far > own->n_near)
    return !self->has_boards && own->n_far == 1 && !has_words;

  /* One that does not fit is a faulty board if it looks like the others. */
  if (list->size == 0)
    {
      if (is_expected || get_tally (self, list, 0)->n_sure > 0)
        return TRUE;
      return !self->has_boards && (length > 3 || is_bracketed || !has_words);
    }

  if (nq_candidate_is_sure (list))
    return TRUE;
  if (is_dashes (self, list))
    return self->is_bare && (!self->has_grids || length > NQ_MAX_BACKTRACK_SIZE);
  if (self->is_bare || is_step || is_expected)
    return TRUE;

  return !self->has_boards && (length > 2 || is_bracketed);
}

/* Returns the size of the board that @list is, or 0 if it is none. */
static guint
find_size (const Lists *self, const NqCandidate *list)
{
  const Tally *alike = get_tally (self, list, 0);
  guint expected = get_expected_size (self->resolver, list);
  guint length = list->n_entries;
  guint stated = list->size == 0 ? list->size_in_force : list->firm_size;
  gboolean is_step = alike->n_short > 0 && alike->n_sure > 0 && length < expected;
  gboolean is_unfinished = stated > length || is_step;

  if (!is_plain_list (list) || (length == 1 && !is_step))
    {
      if (!is_weak_list_a_board (self, list))
        return 0;
      return is_unfinished && list->evidence > NQ_EVIDENCE_WEAK ? MAX (expected, length) : length;
    }

  if (!is_plain_list_a_board (self, list, is_step))
    return 0;

  /* One short list among many that agree. */
  if (nq_candidate_is_sure (list) && length < expected &&
      get_tally (self, list, length)->n_sure == 1)
    is_unfinished |= get_tally (self, list, expected)->n_sure >= FEWEST_TO_AGREE;

  return is_unfinished ? expected : length;
}

/* Finds whether the lists count from 0 or from 1. One list that shows it decides for all. */
static gboolean
find_base (NqResolver *self, NqBase *base)
{
  const NqCandidate *doubtful = NULL;
  guint n_doubtful = 0;
  gboolean has_one_zero = FALSE;
  gboolean has_whole_from_one = FALSE;
  gboolean has_inner_zero = FALSE;

  *base = NQ_BASE_ZERO;
  NQ_FOR_EACH_CANDIDATE (self, list)
    {
      const gint32 *entries = list->kind == NQ_CANDIDATE_LIST ? get_entries (self, list) : NULL;
      gboolean has_dash = FALSE;
      guint n_zeros = 0;

      for (guint i = 0; entries != NULL && i < list->n_entries; i++)
        {
          if (entries[i] == -1)
            return TRUE;
          has_inner_zero |= n_zeros > 0 && entries[i] > 0;
          has_dash |= entries[i] == NQ_ENTRY_EMPTY;
          n_zeros += entries[i] == 0;
        }

      /* Where dashes mark the empty rows, zeros cannot be doing so. */
      has_one_zero |= n_zeros == 1 || (n_zeros > 1 && has_dash);
      n_doubtful += n_zeros > 1;
      doubtful = doubtful == NULL && n_zeros > 1 ? list : doubtful;
      has_whole_from_one |= entries != NULL && n_zeros == 0 &&
                            nq_find_largest (entries, list->n_entries) == (gint32) list->n_entries;
    }

  /* Zeros at the ends of lists that grow to a whole one are the rows still to come. */
  if ((has_whole_from_one || n_doubtful > 3) && doubtful != NULL && !has_inner_zero)
    doubtful = NULL;
  else if (has_one_zero)
    return TRUE;

  *base = NQ_BASE_ONE;

  return doubtful == NULL ||
         nq_candidates_fail (
             &self->found, NQ_ERROR_AMBIGUOUS, doubtful->span.start,
             _ ("The zeros could be the first column (--base 0) or empty rows (--base 1)."));
}

static gboolean
fail_at_entry (NqResolver *self, const NqCandidate *list, guint index, guint size)
{
  const gint32 *entries = get_entries (self, list);
  guint32 at = list->span.start;

  if (entries[index] == NQ_ENTRY_BLANK)
    return nq_candidates_fail (&self->found, NQ_ERROR_INVALID, at,
                               _ ("A cell is empty; write “-” in it."));

  if (self->reading->list_base == NQ_BASE_ZERO &&
      nq_find_largest (entries, list->n_entries) == (gint32) size)
    return nq_candidates_fail (
        &self->found, NQ_ERROR_INVALID, at,
        _ ("%u is off the %u×%u board when counting from 0; --base 1 counts from 1 and takes 0 for an empty row."),
        size, size, size);

  return nq_candidates_fail (&self->found, NQ_ERROR_INVALID, at,
                             _ ("Entry %u is off the %u×%u board; the list may be cut off."),
                             index + 1, size, size);
}

static gboolean
make_board (NqResolver *self, NqCandidate *list, guint size)
{
  const gint32 *entries = get_entries (self, list);
  gint32 first = self->reading->list_base == NQ_BASE_ONE;
  g_autoptr (GArray) queens = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), list->n_entries);

  for (guint i = 0; i < list->n_entries && nq_pacer_add (self->pacer, 1); i++)
    {
      NqSquare queen =
          nq_square_on_line (self->reading->hints.fill, i, (guint32) (entries[i] - first));

      if (entries[i] == NQ_ENTRY_ODD)
        return nq_candidates_fail_at_word (&self->found, self->reading->text,
                                           (guint32) list->value);
      if (entries[i] == NQ_ENTRY_BLANK || entries[i] - first >= (gint32) size)
        return fail_at_entry (self, list, i, size);
      if (entries[i] >= first)
        g_array_append_val (queens, queen);
      if (entries[i] - first >= (gint32) list->n_entries)
        list->size = 0;
    }

  list->kind = NQ_CANDIDATE_BOARD;
  list->evidence = NQ_EVIDENCE_CERTAIN;
  list->board = nq_board_new_full (size, nq_squares_from_array (queens), NQ_NO_SQUARES,
                                   NQ_NO_SQUARES, self->pacer);

  return TRUE;
}

gboolean
nq_settle_lists (NqResolver *self)
{
  g_autoptr (GHashTable) tallies = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Lists lists = { self, tallies, self->skipped.n_lines == 0 };

  count_lists (&lists);

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->kind == NQ_CANDIDATE_LIST)
      {
        guint size = find_size (&lists, each);

        if (size > 0)
          each->settled_size = size;
        else if ((each->traits & NQ_TRAIT_ALONE) != 0)
          *each = (NqCandidate){ NQ_CANDIDATE_TOTAL, NQ_EVIDENCE_WEAK, .span = each->span,
                                 .value = each->value, .size_in_force = each->size_in_force };
        else
          {
            each->kind = NQ_CANDIDATE_NOTHING;
            self->skipped.n_lines++;
            if (each->n_entries >= NQ_SMALLEST_SURE_SIZE && (each->traits & NQ_TRAIT_DIGITS) == 0 &&
                self->skipped.n_pictured++ == 0)
              self->skipped.first_pictured = each->span.start;
          }
      }

  self->reading->list_base = self->reading->hints.base;
  if (self->reading->list_base == NQ_BASE_UNSTATED && !find_base (self, &self->reading->list_base))
    return FALSE;

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->kind == NQ_CANDIDATE_LIST && !make_board (self, each, each->settled_size))
      return FALSE;

  return TRUE;
}
