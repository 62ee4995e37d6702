/* A board whose rows are not lines: lists in a list, strings of squares, or all squares in a row.
 * What stands between two rows is stronger than what stands between two squares.
 */

#include "nq-cells.h"
#include "nq-recognisers.h"

/* What can stand between two cells, from the weakest up. */
typedef enum
{
  BREAK_NONE,
  BREAK_BLANK,
  BREAK_COMMA,
  BREAK_QUOTE,
  BREAK_BAR,
  BREAK_BRACKET,
} Break;

typedef struct
{
  GArray *cells;
  Break between_squares;
  guint size; /* 0 until the first row has ended */
  guint n_larger_numbers;
  gint32 larger_number; /* the last */
} Rows;

static Break
get_break (NqTokens *at, int offset)
{
  if (nq_is (at, offset, NQ_TOKEN_OPEN | NQ_TOKEN_CLOSE))
    return BREAK_BRACKET;
  if (nq_is (at, offset, NQ_TOKEN_QUOTE))
    return BREAK_QUOTE;
  if (nq_is_among (at, offset, "|;/"))
    return BREAK_BAR;
  if (nq_is (at, offset, NQ_TOKEN_SEPARATOR))
    return BREAK_COMMA;

  return nq_is (at, offset, NQ_TOKEN_END) ? BREAK_BLANK : BREAK_NONE;
}

/* Returns FALSE if a cell after such a break does not fit the rows so far. */
static gboolean
may_follow (Rows *self, Break before, guint index)
{
  if (index == 1)
    self->between_squares = before;
  if (index <= 1)
    return TRUE;

  if (self->size == 0 && before > self->between_squares)
    self->size = index;
  if (self->size > 0 && index % self->size == 0)
    return before > self->between_squares && index / self->size < self->size;

  return before == self->between_squares;
}

/* Returns the offset of the last token that it took, or −1 if the cells are no rows. */
static int
add_cells (Rows *self, NqTokens *at, int offset, Break before)
{
  NqToken token = nq_peek (at, offset);
  guint first = self->cells->len;
  gboolean is_float = token.kind == NQ_TOKEN_NUMBER && nq_is_among (at, offset + 1, ".") &&
                      nq_is_joined (at, offset + 1) && before > BREAK_NONE && token.value <= 1 &&
                      (nq_is (at, offset + 2, NQ_TOKEN_CLOSE | NQ_TOKEN_SEPARATOR) ||
                       !nq_is_joined (at, offset + 2));

  if (token.kind == NQ_TOKEN_QUOTE)
    g_array_append_vals (self->cells, &(NqCell){ NQ_BLANK_CELL, token.span }, 1);
  else if (token.kind == NQ_TOKEN_NUMBER &&
           strspn (at->text + token.span.start, "01") < MAX (3, nq_measure (at, offset)))
    g_array_append_vals (self->cells, &(NqCell){ nq_token_get_key (token), token.span }, 1);
  else if (nq_measure (at, offset) < G_MAXUINT16)
    nq_append_characters (self->cells, at, offset);

  for (guint i = first; i < self->cells->len; i++)
    if (!may_follow (self, i == first ? before : BREAK_NONE, i))
      return -1;

  /* A row has one number above 1 at most: that of its queen, or of its empty squares. */
  if (token.kind == NQ_TOKEN_NUMBER && token.value > 1 && self->cells->len == first + 1)
    {
      self->n_larger_numbers += token.value != self->larger_number;
      self->larger_number = token.value;
    }
  if (self->n_larger_numbers > (self->size > 0 ? self->cells->len / self->size + 1 : 1))
    return -1;

  return offset + is_float;
}

void
nq_recognise_nested_grid (NqTokens *at, NqCandidates *found)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (NqCell));
  gboolean is_bracketed = nq_is (at, 0, NQ_TOKEN_OPEN);
  gboolean is_quoted = FALSE;
  Break before = BREAK_BLANK;
  Rows rows = { cells };
  int depth = 0;
  int i = 0;
  guint side = 0;

  if (!is_bracketed && !nq_is (at, -1, NQ_TOKEN_END | NQ_TOKEN_QUOTE) &&
      !nq_is_among (at, -1, ":="))
    return;

  for (; is_bracketed ? i == 0 || depth > 0 : !nq_is (at, i, NQ_TOKEN_END | NQ_TOKEN_WORD); i++)
    {
      gboolean is_blank =
          is_quoted && nq_is (at, i, NQ_TOKEN_QUOTE) && nq_is (at, i - 1, NQ_TOKEN_QUOTE);

      depth += nq_is (at, i, NQ_TOKEN_OPEN) - nq_is (at, i, NQ_TOKEN_CLOSE);
      is_quoted ^= nq_is (at, i, NQ_TOKEN_QUOTE);
      if (depth > 2 || nq_is (at, i, NQ_TOKEN_WORD) || nq_is_among (at, i, ":=") ||
          nq_is_last (at, i))
        return;

      before = MAX (before, nq_peek (at, i).gap > 0 ? BREAK_BLANK : BREAK_NONE);
      if (get_break (at, i) == BREAK_NONE || is_blank)
        {
          if ((i = add_cells (&rows, at, i, before)) < 0)
            return;
          before = BREAK_NONE;
        }
      before = MAX (before, get_break (at, i));
    }

  while (side * side < cells->len)
    side++;
  if (cells->len == 0 || side * side != cells->len || (rows.size != side && rows.size != 0) ||
      (side < NQ_SMALLEST_SURE_SIZE && (!is_bracketed || nq_is_among (at, 1, "("))) ||
      (side == 1 && !(nq_key_is_queen (g_array_index (cells, NqCell, 0).key, at->hints))))
    return;

  nq_read_lattice ((NqLattice){ &g_array_index (cells, NqCell, 0), side, side },
                   nq_span (at, 0, i - 1), at, found);

  /* With nothing between the rows, only a queen for each shows that there are any. */
  if (rows.size == 0 && side > 1 &&
      (side < NQ_SMALLEST_SURE_SIZE || found->items->len == 0 ||
       nq_candidates_get (found, 0)->evidence != NQ_EVIDENCE_CERTAIN ||
       !(nq_candidates_get (found, 0)->value == '1' ||
         nq_key_is_queen ((gunichar) nq_candidates_get (found, 0)->value, at->hints))))
    nq_candidates_empty (found);
}
