/* A grid with a line for each square, which is what one line end too many in a loop prints. Its
 * rows are parted by a rule or an empty line.
 */

#include "nq-cells.h"
#include "nq-recognisers.h"

#include "nq-limits.h"

static gboolean
is_lone_cell (NqTokens *at, int offset)
{
  return nq_is (at, offset, NQ_TOKEN_MARK) && nq_measure (at, offset) == 1 &&
         nq_is (at, offset + 1, NQ_TOKEN_END);
}

static int
skip_rule (NqTokens *at, int offset)
{
  offset = nq_skip (at, offset, 1, NQ_TOKEN_END);

  return nq_measure (at, offset) > 1 ? nq_skip (at, offset, 1, NQ_TOKEN_SIGN | NQ_TOKEN_END)
                                     : offset;
}

void
nq_recognise_tall_grid (NqTokens *at, NqCandidates *found)
{
  g_autoptr (GArray) cells = NULL;
  guint size = 0;
  int last = 0;

  while (size <= NQ_MAX_BACKTRACK_SIZE && is_lone_cell (at, 2 * (int) size))
    size++;
  found->looked_until = nq_peek (at, 2 * (int) size - 1).span.end;
  if (size < NQ_SMALLEST_SURE_SIZE || size > NQ_MAX_BACKTRACK_SIZE)
    return;

  cells = g_array_new (FALSE, FALSE, sizeof (NqCell));
  for (int i = 0; cells->len < size * size;
       i = cells->len % size == 0 ? skip_rule (at, i + 2) : i + 2)
    {
      if (!is_lone_cell (at, i))
        return;
      nq_append_characters (cells, at, i);
      last = i;
    }

  /* Only a queen for each row shows that this is a board. */
  nq_read_lattice ((NqLattice){ &g_array_index (cells, NqCell, 0), size, size },
                   nq_span (at, 0, last), at, found);
  if (found->items->len == 0 || nq_candidates_get (found, 0)->evidence != NQ_EVIDENCE_CERTAIN)
    nq_candidates_empty (found);
}
