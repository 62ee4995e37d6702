/* The placement of a FEN record, of any size. The fields after it are passed over. */

#include "nq-recognisers.h"

#include "nq-i18n.h"
#include "nq-limits.h"

/* Returns how many squares the rank has, and moves past it. */
static guint64
read_rank (const char **at, guint32 row, GArray *queens)
{
  guint64 column = 0;

  while (column <= NQ_MAX_SIZE && (g_ascii_isdigit (**at) || g_ascii_toupper (**at) == 'Q'))
    if (g_ascii_isdigit (**at))
      {
        guint64 n_empty = g_ascii_strtoull (*at, (char **) at, 10);

        column += MIN (n_empty, NQ_MAX_SIZE + 1);
      }
    else
      {
        g_array_append_vals (queens, &(NqSquare){ row, (guint32) column++ }, 1);
        ++*at;
      }

  return column;
}

void
nq_recognise_fen (NqTokens *at, NqCandidates *found)
{
  NqSpan span = nq_peek (at, 0).span;
  const char *place = at->text + span.start;
  g_autoptr (GArray) queens = NULL;
  gboolean has_queen = FALSE;
  guint size = 1;

  if (nq_is_joined (at, 0) && nq_is (at, -1, NQ_TOKEN_MARK) && !nq_is_among (at, -1, ":="))
    return;

  span.end = span.start + (guint32) strspn (place, "0123456789Qq/");
  for (guint32 i = span.start; i < span.end; i++)
    {
      size += at->text[i] == '/';
      has_queen |= g_ascii_toupper (at->text[i]) == 'Q';
    }

  /* Without a queen, “2/2” in a sentence is a count. */
  if (size == 1 || strchr (" \t\n\"',;\\", at->text[span.end]) == NULL ||
      (!has_queen && size < NQ_SMALLEST_SURE_SIZE && !nq_is (at, -1, NQ_TOKEN_END)))
    return;

  queens = nq_squares_to_array (NQ_NO_SQUARES);
  for (guint32 row = 0; row < size && nq_pacer_add (at->pacer, 1); row++, place++)
    if (read_rank (&place, row, queens) != size || size > NQ_MAX_SIZE)
      {
        if (has_queen)
          nq_candidates_fail (found, NQ_ERROR_INVALID, span.start,
                              _ ("The FEN has %u rows, but row %u does not have as many squares."),
                              size, row + 1);
        return;
      }

  if (at->text[span.end] == ' ' && (at->text[span.end + 1] == 'w' || at->text[span.end + 1] == 'b'))
    span.end += (guint32) strspn (at->text + span.end, " wb-KQkq0123456789");
  nq_candidates_add_board (found, nq_board_new (size, nq_squares_from_array (queens)), NQ_FORM_FEN,
                           span);
}
