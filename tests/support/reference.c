/* Naive backtracking and listing, which the engine is compared with. */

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
  GPtrArray *solutions = nq_board_array_new ();

  collect ((ReferenceSearch){ .size = size }, solutions);

  return solutions;
}

gboolean
reference_fits (const NqBoard *solution, const NqBoard *pins)
{
  NqSquares queens = nq_board_get_queens (pins);
  NqSquares crosses = nq_board_get_crosses (pins);
  gboolean fits = TRUE;

  for (guint i = 0; i < queens.length; i++)
    fits &= nq_board_has_queen (solution, queens.items[i]);
  for (guint i = 0; i < crosses.length; i++)
    fits &= !nq_board_has_queen (solution, crosses.items[i]);

  return fits;
}

static gboolean
is_first_of_family (const NqBoard *solution)
{
  NqSquares queens = nq_board_get_queens (solution);
  guint last = queens.length - 1;
  guint8 images[8][64] = { 0 };

  for (guint way = 0; way < 8; way++)
    {
      for (guint i = 0; i <= last; i++)
        {
          guint row = way & 1 ? last - i : i;
          guint column = way & 2 ? last - queens.items[i].column : queens.items[i].column;

          images[way][way & 4 ? column : row] = (guint8) (way & 4 ? row : column);
        }

      if (memcmp (images[way], images[0], 64) < 0)
        return FALSE;
    }

  return TRUE;
}

GPtrArray *
reference_select (const NqBoard *pins, gboolean distinct)
{
  static GPtrArray *all[16];
  guint size = nq_board_get_size (pins);
  GPtrArray *selected = g_ptr_array_new ();

  if (all[size] == NULL)
    all[size] = reference_list_solutions (size);

  for (guint i = 0; i < all[size]->len; i++)
    if (reference_fits (all[size]->pdata[i], pins) &&
        (!distinct || is_first_of_family (all[size]->pdata[i])))
      g_ptr_array_add (selected, all[size]->pdata[i]);

  return selected;
}
