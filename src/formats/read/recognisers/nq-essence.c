/* The Essence files of CSPLib's problems 79 and 80. The first counts its “init” from 0, and the
 * second its “blocks” from 1.
 */

#include "nq-recognisers.h"

#include "nq-i18n.h"
#include "nq-limits.h"

/* Reads the pairs of the list at @offset, and moves to its end. Returns FALSE if it has others. */
static gboolean
read_pairs (NqTokens *at, int *offset, gint32 base, GArray *squares)
{
  for (int depth = 0; !nq_is_last (at, *offset); ++*offset)
    {
      int i = *offset;

      depth += nq_is (at, i, NQ_TOKEN_OPEN) - nq_is (at, i, NQ_TOKEN_CLOSE);
      if (depth == 0)
        return nq_is (at, i, NQ_TOKEN_CLOSE);
      if (depth == 1 || nq_is (at, i, NQ_TOKEN_OPEN | NQ_TOKEN_END))
        continue;

      if (!nq_is (at, i, NQ_TOKEN_NUMBER) || !nq_is (at, i + 2, NQ_TOKEN_NUMBER) ||
          !nq_is (at, i + 3, NQ_TOKEN_CLOSE))
        return FALSE;
      g_array_append_vals (squares,
                           &(NqSquare){ (guint32) (nq_peek (at, i).value - base),
                                        (guint32) (nq_peek (at, i + 2).value - base) },
                           1);
      *offset += 2;
    }

  return FALSE;
}

void
nq_recognise_essence (NqTokens *at, NqCandidates *found)
{
  g_autoptr (GArray) queens = NULL;
  g_autoptr (GArray) crosses = NULL;
  guint32 start = nq_peek (at, 0).span.start;
  NqBoard *board;
  gint32 size = 0;
  int last = 0;

  if (!nq_is_word (at, 0, "letting"))
    return;

  queens = nq_squares_to_array (NQ_NO_SQUARES);
  crosses = nq_squares_to_array (NQ_NO_SQUARES);
  for (int i = 0; !nq_is_last (at, i) && found->fault == NULL; i++)
    {
      gboolean is_init = nq_is_word (at, i + 1, "init");
      guint32 place = nq_peek (at, i).span.start;

      if (!nq_is_word (at, i, "letting") || !nq_is (at, i - 1, NQ_TOKEN_END))
        continue;

      i += 3;
      if (nq_is_word (at, i - 2, "n") && size == 0)
        size = nq_peek (at, i).value;
      else if (nq_is_word (at, i - 2, "diags") && !nq_is (at, i + 1, NQ_TOKEN_CLOSE))
        nq_candidates_fail (found, NQ_ERROR_INVALID, place,
                            _ ("Excluded diagonals (“diags”) are not supported."));
      else if (!is_init && !nq_is_word (at, i - 2, "blocks"))
        found->looked_until = place;
      else if (size >= 1 && size <= NQ_MAX_SIZE && (is_init ? queens : crosses)->len == 0 &&
               read_pairs (at, &i, !is_init, is_init ? queens : crosses))
        last = i;
      else
        nq_candidates_fail (
            found, NQ_ERROR_INVALID, place,
            _ ("An Essence file needs its n first, and then one list of pairs for init or blocks."));
    }

  board = last > 0
              ? nq_candidates_new_board (found, (guint) size, queens, crosses, start, at->pacer)
              : NULL;
  if (board != NULL)
    nq_candidates_add_board (found, board, NQ_FORM_ESSENCE, nq_span (at, 0, last));
}
