/* The resolver's first step, which settles overlaps. It goes through the text once. At each token
 * it asks the recognisers, keeps the best candidate, and goes on where that ends.
 */

#include "nq-resolver.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-recognisers.h"

/* Stands for whatever token begins a line. */
#define LINE_START (1 << 15)

/* From here on a column can have four digits. */
#define LARGE_SIZE 1000

/* Of two candidates with the same evidence the longer wins, and then the earlier row. */
static const struct
{
  NqRecognise *recognise;
  guint first_tokens; /* the NqTokenKinds at which its form can begin */
  gboolean is_exact;  /* the form has a syntax, so that nothing overrules its faults */
} recognisers[] = {
  { nq_recognise_json, NQ_TOKEN_OPEN, TRUE },
  { nq_recognise_essence, LINE_START, TRUE },
  { nq_recognise_prompt_remark, NQ_TOKEN_OPEN },
  { nq_recognise_fen, NQ_TOKEN_NUMBER | NQ_TOKEN_LETTERS },
  { nq_recognise_table_of_totals, LINE_START },
  { nq_recognise_table_of_squares, LINE_START },
  { nq_recognise_algebraic, NQ_TOKEN_LETTERS },
  { nq_recognise_grid, LINE_START },
  { nq_recognise_nested_grid, NQ_TOKEN_OPEN | NQ_TOKEN_MARK },
  { nq_recognise_tall_grid, LINE_START },
  { nq_recognise_drawing, LINE_START },
  { nq_recognise_named_square, NQ_TOKEN_NAME },
  { nq_recognise_bracketed_list, NQ_TOKEN_OPEN },
  { nq_recognise_list, NQ_TOKEN_MARK },
  { nq_recognise_size, NQ_TOKEN_NUMBER },
  { nq_recognise_total, NQ_TOKEN_NUMBER | NQ_TOKEN_WORD },
  { nq_recognise_denial, NQ_TOKEN_NAME },
  { nq_recognise_variable, NQ_TOKEN_NUMBER },
  { nq_recognise_pair, NQ_TOKEN_NUMBER | NQ_TOKEN_OPEN },
  { nq_recognise_column, NQ_TOKEN_NUMBER },
  { nq_recognise_number, NQ_TOKEN_NUMBER },
  { nq_recognise_two_numbers, NQ_TOKEN_NUMBER },
};

typedef struct
{
  NqTokens *tokens;
  NqCandidates *kept;
  NqCandidates best;  /* at this token */
  NqCandidates other; /* room for the next recogniser */
  NqCandidates held;  /* a fault, which a board that begins later in its line overrules */
  gboolean is_fault_final;
  guint32 looked_until[G_N_ELEMENTS (recognisers)];
  guint32 kept_until;
  guint32 title;
  gboolean is_line_read;
  guint n_boards;
  guint64 n_queens;
} Scan;

static NqCandidate *
get_last (const NqCandidates *candidates)
{
  return candidates->items->len > 0 ? nq_candidates_get (candidates, candidates->items->len - 1)
                                    : NULL;
}

/* Two numbers could be a short list or a square. Returns whether @found takes them for the same as
 * the candidate before it, on a line with the same words. */
static gboolean
is_like_the_last (const Scan *self, const NqCandidates *found)
{
  const NqCandidate *last = get_last (self->kept);
  const NqCandidate *next = get_last (found);

  if (last == NULL || last->kind != next->kind || next->n_entries != 2 ||
      last->likeness != nq_tokens_get_likeness (self->tokens))
    return FALSE;

  return next->kind == NQ_CANDIDATE_SQUARES ||
         (next->kind == NQ_CANDIDATE_LIST && next->traits == last->traits &&
          (next->traits & NQ_TRAIT_DIGITS) == 0 &&
          *nq_candidates_get_entries (self->kept, last) ==
              *nq_candidates_get_entries (found, next));
}

/* Whether it is part of a board so large that “2413” is a column there, and no 4×4 board. */
static gboolean
is_of_large_board (const Scan *self, const NqCandidates *found)
{
  const NqCandidate *last = get_last (found);
  guint n_entries = last->n_entries;

  if (is_like_the_last (self, found))
    n_entries += get_last (self->kept)->n_entries;

  return n_entries >= LARGE_SIZE &&
         nq_find_largest (nq_candidates_get_entries (found, last), last->n_entries) >= LARGE_SIZE;
}

static guint64
rate (const Scan *self, const NqCandidates *found)
{
  const NqCandidate *last = get_last (found);
  NqEvidence evidence;

  if (last == NULL || found->fault != NULL ||
      nq_candidates_get (found, 0)->span.start < self->kept_until)
    return 0;

  evidence = last->evidence;
  if (is_like_the_last (self, found))
    evidence = MAX (evidence, NQ_EVIDENCE_LIKELY);
  if (is_of_large_board (self, found))
    evidence = NQ_EVIDENCE_CERTAIN;

  /* A size is never rated as certain here, so that the later recognisers are still asked about its
   * number. */
  if (last->kind == NQ_CANDIDATE_SIZE)
    evidence = MIN (evidence, NQ_EVIDENCE_LIKELY);

  return (guint64) (evidence + 1) << 32 | last->span.end;
}

static void
ask_recognisers (Scan *self)
{
  NqToken token = nq_peek (self->tokens, 0);
  guint kinds = token.kind | (nq_is (self->tokens, -1, NQ_TOKEN_END) ? LINE_START : 0);
  guint64 best_rate = 0;

  nq_candidates_empty (&self->best);
  for (gsize i = 0; i < G_N_ELEMENTS (recognisers) && best_rate >> 32 <= NQ_EVIDENCE_CERTAIN; i++)
    {
      if ((recognisers[i].first_tokens & kinds) == 0 || token.span.start < self->looked_until[i])
        continue;

      nq_candidates_empty (&self->other);
      recognisers[i].recognise (self->tokens, &self->other);
      self->looked_until[i] = self->other.looked_until;

      if (self->other.fault != NULL && (self->held.fault == NULL || recognisers[i].is_exact))
        {
          nq_candidates_swap (&self->other, &self->held);
          self->is_fault_final |= recognisers[i].is_exact;
        }
      else if (rate (self, &self->other) > best_rate)
        {
          best_rate = rate (self, &self->other);
          nq_candidates_swap (&self->other, &self->best);
        }
    }
}

/* Adds the square @next to the candidate before it, if both are on one line, or if the board is too
 * large for them to be the steps of a search. Returns whether it did. */
static gboolean
join_squares (Scan *self, const NqCandidate *next, const gint32 *square)
{
  NqCandidate *last = get_last (self->kept);

  if (last == NULL || last->kind != NQ_CANDIDATE_SQUARES || next->kind != last->kind ||
      next->form != last->form || (last->traits & NQ_TRAIT_BRACKETED) != 0 ||
      last->span.end != self->kept_until)
    return FALSE;

  if (!self->is_line_read &&
      (last->likeness != next->likeness || next->evidence == NQ_EVIDENCE_WEAK ||
       (MAX (square[0], square[1]) <= NQ_MAX_BACKTRACK_SIZE &&
        last->n_entries <= 2 * NQ_MAX_BACKTRACK_SIZE)))
    return FALSE;

  last->span.end = next->span.end;
  last->n_entries += 2;
  last->evidence = MAX (last->evidence, next->evidence);

  return TRUE;
}

static gboolean
is_within_limits (Scan *self, const NqCandidate *last)
{
  guint32 at = last->span.start;

  if (last->kind == NQ_CANDIDATE_LIST && last->n_entries > NQ_MAX_SIZE)
    return nq_candidates_fail (self->kept, NQ_ERROR_LIMIT, at,
                               _ ("The board is larger than the limit of %s."),
                               nq_digits (NQ_MAX_SIZE).text);

  if (self->n_boards > NQ_MAX_BOARDS)
    return nq_fail_as_too_many_boards (self->kept, at);

  if (self->kept->items->len > NQ_MAX_PARTS || self->n_queens > NQ_MAX_QUEENS)
    return nq_candidates_fail (
        self->kept, NQ_ERROR_LIMIT, at,
        _ ("The text passes the limit of %s queens, or of %s boards, steps and figures."),
        nq_digits (NQ_MAX_QUEENS).text, nq_digits (NQ_MAX_PARTS).text);

  return TRUE;
}

static gboolean
keep_best (Scan *self)
{
  for (guint i = 0; i < self->best.items->len; i++)
    {
      NqCandidate *found = nq_candidates_get (&self->best, i);
      const gint32 *entries =
          found->n_entries > 0 ? nq_candidates_get_entries (&self->best, found) : NULL;
      NqCandidate next = *found;

      found->board = NULL;
      next.likeness = nq_tokens_get_likeness (self->tokens);
      next.title = next.likeness != 0 ? next.likeness : self->title;
      if (next.kind == NQ_CANDIDATE_LIST &&
          nq_find_largest (entries, next.n_entries) <= (gint64) next.n_entries)
        next.size = next.n_entries;
      if ((next.kind == NQ_CANDIDATE_BOARD && next.evidence > NQ_EVIDENCE_WEAK) ||
          is_of_large_board (self, &self->best))
        g_clear_error (&self->held.fault);

      self->n_boards +=
          next.kind == NQ_CANDIDATE_BOARD ||
          (next.kind == NQ_CANDIDATE_LIST && next.size > 2 && next.evidence > NQ_EVIDENCE_WEAK);
      self->n_queens += next.kind == NQ_CANDIDATE_SQUARES ? 1 : next.n_entries;
      if (next.board != NULL)
        self->n_queens +=
            nq_board_get_queens (next.board).length + nq_board_get_crosses (next.board).length;
      if (!is_within_limits (self, &next))
        {
          g_clear_pointer (&next.board, nq_board_unref);
          return FALSE;
        }

      g_array_append_vals (self->kept->entries, entries, next.n_entries);
      if (next.kind != NQ_CANDIDATE_NOTHING && !join_squares (self, &next, entries))
        nq_candidates_add (self->kept, next);
      if (next.kind != NQ_CANDIDATE_NOTHING)
        self->kept_until = next.span.end;
      if (next.kind != NQ_CANDIDATE_SIZE)
        self->title = next.kind == NQ_CANDIDATE_TOTAL || (next.traits & NQ_TRAIT_ALONE) != 0;
    }

  return TRUE;
}

/* A list of squares ends with its bracket, which is not that of one record: “{row: 1, col: 2}”. */
static void
note_bracket (Scan *self)
{
  NqCandidate *last = get_last (self->kept);
  NqTokens *at = self->tokens;
  int before = nq_skip (at, -1, -1, NQ_TOKEN_END | NQ_TOKEN_SEPARATOR);

  if (last == NULL || last->kind != NQ_CANDIDATE_SQUARES ||
      nq_peek (at, nq_skip (at, before, -1, NQ_TOKEN_CLOSE | NQ_TOKEN_END)).span.end >
          last->span.end)
    return;

  if (nq_is (at, before, NQ_TOKEN_CLOSE) || (last->n_entries > 2 && nq_is (at, 1, NQ_TOKEN_END)))
    last->traits |= NQ_TRAIT_BRACKETED;
}

static gboolean
scan_text (Scan *self, NqSkipped *skipped)
{
  NqTokens *at = self->tokens;
  NqTokenKinds line = 0; /* of the tokens in it that nothing was made of */
  guint n_kinds = 0;
  int depth = 0;

  for (gboolean is_last = FALSE; !is_last;)
    {
      NqToken token = nq_peek (at, 0);

      ask_recognisers (self);
      if (self->held.fault != NULL &&
          (self->is_fault_final || (token.kind == NQ_TOKEN_END && self->best.items->len == 0)))
        return nq_candidates_fail (self->kept, (NqError) self->held.fault->code,
                                   self->held.fault_at, "%s", self->held.fault->message);

      if (self->best.items->len > 0)
        {
          if (!keep_best (self))
            return FALSE;
          self->is_line_read = TRUE;
          nq_tokens_move_past (at, get_last (&self->best)->span.end);
          continue;
        }

      if (token.kind == NQ_TOKEN_END)
        {
          if (!self->is_line_read && (line & (NQ_TOKEN_NAME | NQ_TOKEN_NUMBER)) != 0)
            skipped->n_lines++;
          if (!self->is_line_read && (line & NQ_TOKEN_WORD) == 0 && n_kinds > 2 &&
              skipped->n_pictured++ == 0)
            skipped->first_pictured = token.span.start;
          if ((line & NQ_TOKEN_WORD) != 0)
            self->title = nq_tokens_get_likeness (at);
          line = n_kinds = 0;
          self->is_line_read = FALSE;
          is_last = token.value == 0;
        }
      else
        {
          line |= token.kind;
          n_kinds += token.value != nq_peek (at, -1).value;
          depth = MAX (0, depth + nq_is_among (at, 0, "[{") - nq_is_among (at, 0, "]}"));
          if (token.kind == NQ_TOKEN_CLOSE)
            note_bracket (self);
        }

      if (is_last && depth > 0 && self->kept->items->len > 0 &&
          nq_is_among (at, nq_skip (at, 0, -1, NQ_TOKEN_END), ",:[{"))
        return nq_candidates_fail (self->kept, NQ_ERROR_INVALID, token.span.start,
                                   _ ("The text ends inside brackets; it may be cut off."));
      nq_tokens_move_past (at, token.span.end);
    }

  return TRUE;
}

/* Fills in the resolver's candidates, and what it knows of the lines that were skipped. */
gboolean
nq_scan (NqResolver *resolver)
{
  g_auto (NqTokens) tokens =
      nq_tokens_new (resolver->reading->text, resolver->reading->hints, resolver->pacer);
  Scan self = { &tokens, &resolver->found, nq_candidates_new (), nq_candidates_new (),
                nq_candidates_new () };

  scan_text (&self, &resolver->skipped);
  if (tokens.is_overfull)
    {
      g_clear_error (&resolver->found.fault);
      nq_candidates_fail (&resolver->found, NQ_ERROR_LIMIT, tokens.unread,
                          _ ("A board or a line passes the limit of %s numbers, words and signs."),
                          nq_digits (NQ_MAX_TOKENS).text);
    }

  nq_candidates_clear (&self.best);
  nq_candidates_clear (&self.other);
  nq_candidates_clear (&self.held);

  return resolver->found.fault == NULL;
}
