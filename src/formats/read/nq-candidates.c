/* What the recognisers give and the resolver keeps, and the tests on numbers that both need. */

#include "nq-candidates.h"

#include "nq-i18n.h"

void
nq_candidate_drop (NqCandidate *self)
{
  g_clear_pointer (&self->board, nq_board_unref);
  self->kind = NQ_CANDIDATE_NOTHING;
}

NqCandidates
nq_candidates_new (void)
{
  /* With some room, so that even an empty array has an address. */
  NqCandidates self = { g_array_sized_new (FALSE, FALSE, sizeof (NqCandidate), 1),
                        g_array_sized_new (FALSE, FALSE, sizeof (gint32), 16) };

  g_array_set_clear_func (self.items, (GDestroyNotify) nq_candidate_drop);

  return self;
}

void
nq_candidates_clear (NqCandidates *self)
{
  g_array_unref (self->items);
  g_array_unref (self->entries);
  g_clear_error (&self->fault);
}

void
nq_candidates_empty (NqCandidates *self)
{
  if (self->items->len > 0)
    g_array_set_size (self->items, 0);
  if (self->entries->len > 0)
    g_array_set_size (self->entries, 0);
  if (self->fault != NULL)
    g_clear_error (&self->fault);
  self->looked_until = 0;
}

void
nq_candidates_swap (NqCandidates *a, NqCandidates *b)
{
  NqCandidates kept = *a;

  *a = *b;
  *b = kept;
}

/* Adds @candidate, whose entries must be the ones that were added last. */
void
nq_candidates_add (NqCandidates *self, NqCandidate candidate)
{
  candidate.first_entry = self->entries->len - candidate.n_entries;
  g_array_append_val (self->items, candidate);
}

/* Takes @board, and adds it as certain. This is for forms such as JSON and FEN, which cannot be
 * mistaken for anything else. */
void
nq_candidates_add_board (NqCandidates *self, NqBoard *board, NqForm form, NqSpan span)
{
  nq_candidates_add (self, (NqCandidate){ NQ_CANDIDATE_BOARD, NQ_EVIDENCE_CERTAIN, form, 0, span,
                                          nq_board_get_size (board), .board = board });
}

void
nq_candidates_add_square (NqCandidates *self, NqCandidate square, gint32 row, gint32 column)
{
  square.kind = NQ_CANDIDATE_SQUARES;
  square.form = square.form == NQ_FORM_SQUARES ? NQ_FORM_SQUARES : NQ_FORM_PAIRS;
  square.n_entries = 2;
  nq_candidates_add_entry (self, row);
  nq_candidates_add_entry (self, column);
  nq_candidates_add (self, square);
}

/* Adds a fault, unless there is one already. Returns FALSE for the caller to pass on. */
gboolean
nq_candidates_fail (NqCandidates *self, NqError code, guint32 at, const char *format, ...)
{
  va_list arguments;

  if (self->fault != NULL)
    return FALSE;

  va_start (arguments, format);
  self->fault = g_error_new_valist (NQ_ERROR, (int) code, format, arguments);
  va_end (arguments);
  self->fault_at = at;

  return FALSE;
}

gboolean
nq_candidates_fail_at_word (NqCandidates *self, const char *text, guint32 at)
{
  g_autofree char *word = nq_excerpt (text + at, (gssize) strcspn (text + at, " \t\n,;|]"));

  return nq_candidates_fail (self, NQ_ERROR_INVALID, at,
                             _ ("“%s” is neither a square nor a column number."), word);
}

gboolean
nq_candidates_fail_at_mark (NqCandidates *self, gunichar mark, guint32 at)
{
  char text[8] = { 0 };

  g_unichar_to_utf8 (g_unichar_isgraph (mark) ? mark : '?', text);

  return nq_candidates_fail (
      self, NQ_ERROR_AMBIGUOUS, at,
      _ ("The marks could be queens (--queen '%s') or blocked squares (--queen Q)."), text);
}

gboolean
nq_candidates_fail_as_left_over (NqCandidates *self, guint32 at)
{
  return nq_candidates_fail (self, NQ_ERROR_INVALID, at,
                             _ ("This looks like part of a board, but belongs to none."));
}

/**
 * nq_candidates_new_board:
 * @queens: (nullable) (element-type NqSquare): in any order, as are @crosses
 *
 * Returns: (transfer full) (nullable): a board whose squares were named one by one, unless they
 *   contradict each other or the size, which is a fault @at that place
 */
NqBoard *
nq_candidates_new_board (NqCandidates *self,
                         guint size,
                         const GArray *queens,
                         const GArray *crosses,
                         guint32 at,
                         NqPacer *pacer)
{
  NqSquares both[] = { nq_squares_from_array (queens), nq_squares_from_array (crosses) };
  g_autoptr (NqBoard) board = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (both); i++)
    for (const NqSquare *square = both[i].items; square - both[i].items < both[i].length; square++)
      if (MAX (square->row, square->column) >= size)
        {
          nq_candidates_fail (self, NQ_ERROR_INVALID, at,
                              _ ("Row %u, column %u is off the %u×%u board."), square->row + 1,
                              square->column + 1, size, size);
          return NULL;
        }

  board = nq_board_new_full (size, both[0], NQ_NO_SQUARES, both[1], pacer);
  if (nq_board_get_queens (board).length != both[0].length)
    nq_candidates_fail (self, NQ_ERROR_INVALID, at, _ ("Two queens are on one square."));

  for (guint i = 0; i < both[1].length && nq_pacer_add (pacer, 1); i++)
    if (nq_board_has_queen (board, both[1].items[i]))
      nq_candidates_fail (self, NQ_ERROR_INVALID, at,
                          _ ("Row %u, column %u has a queen but is blocked."),
                          both[1].items[i].row + 1, both[1].items[i].column + 1);

  return self->fault == NULL ? g_steal_pointer (&board) : NULL;
}

gint32
nq_find_largest (const gint32 *entries, guint length)
{
  gint32 largest = -1;

  for (guint i = 0; i < length; i++)
    largest = MAX (largest, entries[i]);

  return largest;
}

/* Whether every @stride-th entry gives each line of a board once, counted from 0 or from 1. */
gboolean
nq_is_permutation (const gint32 *entries, guint length, guint stride)
{
  g_autofree guint8 *is_used = g_new0 (guint8, length + 1);

  for (gsize i = 0; i < length; i++)
    if ((guint) entries[i * stride] > length || is_used[entries[i * stride]]++ > 0)
      return FALSE;

  return !is_used[0] || !is_used[length];
}

/* Whether they go up by one from 0 or 1, or down to there, as the labels of lines do. */
gboolean
nq_is_counting (const gint32 *entries, guint length, guint stride)
{
  gint32 first = entries[0];
  gint32 last = entries[(gsize) (length - 1) * stride];

  for (gsize i = 0; i < length; i++)
    if (entries[i * stride] != (first < last ? first + (gint32) i : first - (gint32) i))
      return FALSE;

  return length > 1 && (guint) MIN (first, last) <= 1;
}
