/* A list with a column for each row: numbers with one and the same thing between them, or numbers
 * in brackets. Whether they fit a board is for the resolver to say.
 */

#include "nq-recognisers.h"

#include "nq-i18n.h"

/* Two numbers are a pair unless they have a line to themselves, and three in a sentence are none.
 */
static void
add_list (NqTokens *at, NqCandidates *found, int last, NqTraits traits)
{
  const gint32 *entries = &g_array_index (found->entries, gint32, 0);
  guint length = found->entries->len;
  gint32 largest = nq_find_largest (entries, length);
  gboolean is_odd = found->fault_at > 0;
  gboolean ends_line = nq_is (at, nq_skip (at, last + 1, 1, NQ_TOKEN_SEPARATOR), NQ_TOKEN_END);
  gboolean is_labelled = nq_is (at, -1, NQ_TOKEN_END) || nq_is_among (at, -1, ":=");
  gint32 least = largest;

  for (guint i = 0; i < length; i++)
    least = MIN (least, entries[i]);

  if (length <= 2 && !(ends_line && (is_labelled || (traits != 0 && !nq_is_joined (at, 0) &&
                                                     nq_is (at, -1, NQ_TOKEN_WORD)))))
    return;

  nq_candidates_add (found, (NqCandidate){ NQ_CANDIDATE_LIST, NQ_EVIDENCE_LIKELY, NQ_FORM_LIST,
                                           traits, nq_span (at, 0, last), .value = found->fault_at,
                                           .n_entries = length });
  found->fault_at = 0;

  /* Queens use more than half of the columns, and figures such as a population's fitness do not. */
  if (length <= 2 || is_odd || largest <= 1 || (guint) (largest - MAX (least, 0) + 1) * 2 <= length)
    nq_candidates_get (found, 0)->evidence = NQ_EVIDENCE_WEAK;
}

static gboolean
is_entry (NqTokens *at, int offset)
{
  return nq_is (at, offset, NQ_TOKEN_NUMBER) || nq_is_among (at, offset, "-_");
}

static void
add_entry (NqTokens *at, int offset, NqCandidates *found)
{
  nq_candidates_add_entry (found, nq_is (at, offset, NQ_TOKEN_NUMBER) ? nq_peek (at, offset).value
                                                                      : NQ_ENTRY_EMPTY);
}

/* A dash joins only if it touches its number, and a dot only if another follows the next one. */
static gboolean
is_joint (NqTokens *at, int offset)
{
  if (!nq_is_joined (at, offset))
    return nq_is (at, offset, NQ_TOKEN_SEPARATOR);

  return nq_is_among (at, offset, ",;|-") ||
         (nq_is_among (at, offset, ".") && nq_is_among (at, offset + 2, "."));
}

/* Returns what stands after the entry at @offset, and moves to the next: a sign, or a blank. */
static gint32
skip_joint (NqTokens *at, int *offset)
{
  int next = *offset + 1;

  /* A spreadsheet may put each cell in quotes. */
  if (nq_is (at, next, NQ_TOKEN_QUOTE) && nq_is (at, next + 1, NQ_TOKEN_SEPARATOR) &&
      nq_is (at, next + 2, NQ_TOKEN_QUOTE))
    next += 3;
  else if (nq_is_among (at, next, "-") && nq_is_among (at, next + 1, ">"))
    next += 2;
  else if (is_joint (at, next))
    next++;
  else if (nq_is_joined (at, next))
    return 0;

  next -= *offset;
  *offset += next;

  return next == 1 ? ' ' : nq_peek (at, *offset - 1).value;
}

/* The number of a title, as in “#3”, “Solution 3 -” and “3:”, is no entry. */
static gboolean
is_label (NqTokens *at, int offset)
{
  return nq_is_among (at, offset + 1, ":") ||
         (nq_is_joined (at, offset) &&
          (nq_is_among (at, offset - 1, "#_") || nq_is (at, offset - 1, NQ_TOKEN_LETTERS))) ||
         (nq_is (at, offset - 1, NQ_TOKEN_WORD) && nq_is_among (at, offset + 1, "-") &&
          !nq_is_joined (at, offset + 1));
}

/* One letter or fraction between numbers, on a line without words. */
static gboolean
is_slip (NqTokens *at, int offset)
{
  NqToken token = nq_peek (at, offset);
  gboolean is_short = token.kind == NQ_TOKEN_LETTERS && nq_measure (at, offset) == 1;

  return (is_short || (token.kind == NQ_TOKEN_WORD && token.value == 0)) &&
         nq_is (at, -1, NQ_TOKEN_END) && !nq_is_among (at, offset + 1, ":=") &&
         nq_is_joined (at, offset + 1) == nq_is (at, offset + 1, NQ_TOKEN_SEPARATOR);
}

/* Whether another list begins at @next: a wide gap or a doubled separator follows numbers that
 * already have each column once. */
static gboolean
begins_next_list (NqTokens *at, int last, int next, const NqCandidates *found)
{
  guint length = found->entries->len;
  gboolean is_doubled = nq_is (at, next, NQ_TOKEN_SEPARATOR);
  gboolean is_far = nq_peek (at, next).gap > nq_peek (at, last).gap + 1;

  if (!(is_far || is_doubled) || length < NQ_SMALLEST_SURE_SIZE || length > G_MAXUINT8)
    return FALSE;

  return nq_peek (at, next + is_doubled).value <= (int) length &&
         nq_is_permutation (&g_array_index (found->entries, gint32, 0), length, 1);
}

void
nq_recognise_list (NqTokens *at, NqCandidates *found)
{
  gint32 joint = 0;
  int last = 0;

  /* A dash after words is punctuation. */
  if (!is_entry (at, 0) || is_label (at, 0) ||
      (!nq_is (at, 0, NQ_TOKEN_NUMBER) && !nq_is (at, -1, NQ_TOKEN_END) &&
       !nq_is_among (at, -1, ":=-")))
    return;

  add_entry (at, 0, found);
  for (int next = 0;; last = next)
    {
      gint32 this_joint = skip_joint (at, &next);
      guint length = found->entries->len;

      joint = length == 1 ? this_joint : joint;
      if (joint == ',' && nq_is_word (at, next, "and") && nq_is (at, next + 1, NQ_TOKEN_NUMBER) &&
          !nq_is (at, next + 2, NQ_TOKEN_SEPARATOR))
        next++;
      else if (this_joint != joint || joint == 0)
        {
          /* The dash was a bullet. */
          if (length == 2 && joint == ' ' && !nq_is (at, 0, NQ_TOKEN_NUMBER) && this_joint == ',')
            return;
          break;
        }

      if (begins_next_list (at, last, next, found))
        break;

      if (is_entry (at, next) && !is_label (at, next))
        add_entry (at, next, found);
      else if (nq_peek (at, next).value == joint && nq_is (at, next + 1, NQ_TOKEN_NUMBER))
        {
          nq_candidates_add_entry (found, NQ_ENTRY_BLANK);
          next--;
        }
      else if (found->fault_at == 0 && is_slip (at, next))
        {
          nq_candidates_add_entry (found, NQ_ENTRY_ODD);
          found->fault_at = nq_peek (at, next).span.start;
        }
      else
        break;
    }

  if (found->entries->len > 1 || (nq_is_word (at, 0, "-") && nq_is (at, -1, NQ_TOKEN_END)))
    add_list (at, found, last, 0);
}

/* Returns the offset of the number in a call such as “np.int64(3)” at @offset, or else @offset. */
static int
skip_type_name (NqTokens *at, int offset)
{
  int open = nq_is (at, offset, NQ_TOKEN_NAME)
                 ? nq_skip (at, offset, 1, NQ_TOKEN_MARK | NQ_TOKEN_WORD)
                 : offset;

  return open > offset && nq_is_among (at, open - 3, ".") && nq_is_among (at, open, "(") &&
                 nq_is (at, open + 1, NQ_TOKEN_NUMBER) && nq_is_among (at, open + 2, ")")
             ? open + 1
             : offset;
}

void
nq_recognise_bracketed_list (NqTokens *at, NqCandidates *found)
{
  int i = 1;

  /* Each number may have brackets of its own, as in “[2][4][1][3]”. */
  for (; nq_is (at, i + 1, NQ_TOKEN_CLOSE) && nq_is (at, i + 2, NQ_TOKEN_OPEN) &&
         nq_is (at, i, NQ_TOKEN_NUMBER) && nq_is (at, i + 4, NQ_TOKEN_CLOSE);
       i += 3)
    add_entry (at, i, found);

  for (; !nq_is (at, i, NQ_TOKEN_CLOSE); i++)
    {
      int number = skip_type_name (at, i);
      gboolean is_negative =
          nq_is_among (at, i, "-") && nq_is_joined (at, i) && nq_is (at, i - 1, NQ_TOKEN_NUMBER);

      if (is_entry (at, number) && !is_negative)
        {
          add_entry (at, number, found);
          i = number + (number > i || (nq_is_among (at, i + 1, ".") && nq_is_joined (at, i + 1)));
        }
      else if (!nq_is_among (at, i, ",\n\"'"))
        break;
    }

  if (nq_is (at, i, NQ_TOKEN_CLOSE) && found->entries->len > 0)
    add_list (at, found, i, NQ_TRAIT_BRACKETED);
  else if (found->entries->len > 2 && nq_is_among (at, 0, "[{") &&
           nq_find_largest (&g_array_index (found->entries, gint32, 0), found->entries->len) <
               100 * (int) found->entries->len &&
           (nq_is_last (at, i) || nq_is (at, i - 1, NQ_TOKEN_END) || nq_is_word (at, i, "...")))
    nq_candidates_fail (found, NQ_ERROR_INVALID, nq_peek (at, 0).span.start,
                        _ ("The list’s brackets do not match; it may be cut off."));
}
