#include "reference.h"

#include <stdlib.h>

gboolean
reference_attacks (NqSquare a, NqSquare b)
{
  int rows_apart = abs ((int) a.row - (int) b.row);
  int columns_apart = abs ((int) a.column - (int) b.column);

  return rows_apart == 0 || columns_apart == 0 || rows_apart == columns_apart;
}

static gboolean
is_safe (const ReferenceSearch *search, guint column)
{
  for (guint row = 0; row < search->depth; row++)
    if (reference_attacks ((NqSquare){ row, search->columns[row] },
                           (NqSquare){ search->depth, column }))
      return FALSE;

  return TRUE;
}

/* One try, or one take-back. */
void
reference_step (ReferenceSearch *search)
{
  if (search->next_column == search->size)
    {
      search->stats.backtracks++;
      search->next_column = search->columns[--search->depth] + 1;
    }
  else if (is_safe (search, search->next_column))
    {
      search->stats.tries++;
      search->stats.placements++;
      search->columns[search->depth++] = search->next_column;
      search->next_column = 0;
    }
  else
    {
      search->stats.tries++;
      search->next_column++;
    }

  if (search->depth == search->size)
    search->state = NQ_SEARCH_SOLVED;
  else if (search->depth == 0 && search->next_column == search->size)
    search->state = NQ_SEARCH_EXHAUSTED;
}

NqBoard *
reference_dup_board (const ReferenceSearch *search)
{
  NqSquare queens[G_N_ELEMENTS (search->columns)];

  for (guint row = 0; row < search->depth; row++)
    queens[row] = (NqSquare){ row, search->columns[row] };

  return nq_board_new (search->size, (NqSquares){ queens, search->depth });
}

static void
collect (ReferenceSearch search, GPtrArray *solutions)
{
  if (search.depth == search.size)
    g_ptr_array_add (solutions, reference_dup_board (&search));

  for (guint column = 0; search.depth < search.size && column < search.size; column++)
    if (is_safe (&search, column))
      {
        ReferenceSearch deeper = search;

        deeper.columns[deeper.depth++] = column;
        collect (deeper, solutions);
      }
}

/* In lexicographic order. */
GPtrArray *
reference_list_solutions (guint size)
{
  GPtrArray *solutions = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);

  collect ((ReferenceSearch){ .size = size }, solutions);

  return solutions;
}
