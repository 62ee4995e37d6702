/* What the symbols of one drawn board stand for. X, * and O can each be a queen, an empty square
 * or a blocked one, and the rest of the board decides.
 */

#include "nq-i18n.h"
#include "nq-reader-parts.h"

#define N_SYMBOLS (1 - NQ_CELL_DARK)

/* Symbols are negative numbers, so each array is indexed by minus the symbol. */
typedef struct
{
  guint64 counts[N_SYMBOLS];
  NqCell meanings[N_SYMBOLS];
  gboolean is_matrix;
} Legend;

/* Numbers become symbols; any but 0, 1 and the stated queen stays as it is. */
static NqCell
get_symbol (const NqBlock *grid, NqSquare corner, guint32 row, guint32 column, gunichar queen)
{
  NqCell cell =
      nq_block_get_cells (grid, nq_block_get_row (grid, corner.row + row))[corner.column + column];

  if (cell >= 0 && cell == (g_unichar_isdigit (queen) ? (NqCell) queen - '0' : 1))
    return queen == 0 || g_unichar_isdigit (queen) ? NQ_CELL_QUEEN : NQ_CELL_EMPTY;

  return cell == 0 || cell == 1 || cell == NQ_CELL_DASH || cell == NQ_CELL_BLANK ? NQ_CELL_EMPTY
                                                                                 : cell;
}

static gboolean
interpret (Legend *self, guint size, gboolean queen_is_stated)
{
  static const NqCell doubtful[] = { NQ_CELL_X, NQ_CELL_STAR, NQ_CELL_O };
  gboolean has_queen = queen_is_stated || self->counts[-NQ_CELL_QUEEN] > 0;
  gboolean has_empty = self->counts[-NQ_CELL_EMPTY] + self->counts[-NQ_CELL_DARK] > 0;
  NqCell commonest = NQ_CELL_X;

  for (gsize i = 0; i < G_N_ELEMENTS (doubtful); i++)
    if (self->counts[-doubtful[i]] > self->counts[-commonest])
      commonest = doubtful[i];

  for (gsize i = 0; i < G_N_ELEMENTS (doubtful); i++)
    {
      NqCell symbol = doubtful[i];
      guint64 count = self->counts[-symbol];

      if (count == 0 || (!has_empty && symbol == commonest && size > 1))
        self->meanings[-symbol] = NQ_CELL_EMPTY;
      else if (!has_queen && (symbol == NQ_CELL_X || count == size))
        self->meanings[-symbol] = NQ_CELL_QUEEN;
      else if (symbol == NQ_CELL_X || queen_is_stated)
        self->meanings[-symbol] = NQ_CELL_CROSS;
      else
        return FALSE;

      has_queen |= self->meanings[-symbol] == NQ_CELL_QUEEN;
    }

  /* A chequered 2×2 board has two dark squares anyway. */
  if (!has_queen && size > 2 && self->counts[-NQ_CELL_DARK] == size)
    self->meanings[-NQ_CELL_DARK] = NQ_CELL_QUEEN;

  return TRUE;
}

/**
 * nq_read_grid_symbols:
 * @corner: the board's top left among the cells of @grid
 *
 * Adds that board to @reading.
 */
gboolean
nq_read_grid_symbols (const NqBlock *grid,
                      NqSquare corner,
                      guint size,
                      NqReading *reading,
                      GError **error)
{
  g_autoptr (GArray) queens = nq_squares_to_array (NQ_NO_SQUARES);
  g_autoptr (GArray) crosses = nq_squares_to_array (NQ_NO_SQUARES);
  Legend legend = { .meanings = { [-NQ_CELL_QUEEN] = NQ_CELL_QUEEN,
                                  [-NQ_CELL_CROSS] = NQ_CELL_CROSS },
                    .is_matrix = TRUE };
  gunichar queen = reading->hints.queen;
  const NqRow *rows = nq_block_get_row (grid, corner.row);

  for (guint32 row = 0; row < size && nq_pacer_add (grid->pacer, size); row++)
    for (guint32 column = 0; column < size; column++)
      {
        NqCell symbol = get_symbol (grid, corner, row, column, queen);

        if (symbol >= -1)
          return nq_fail_at_line (
              error, NQ_ERROR_INVALID, rows[row].line,
              _ ("A number or a square’s name stands among the squares of a grid."));
        legend.counts[-symbol]++;
        legend.is_matrix &= nq_block_get_cells (grid, &rows[row])[corner.column + column] >= 0;
      }

  if (!interpret (&legend, size, queen != 0))
    return nq_fail_at_line (
        error, NQ_ERROR_AMBIGUOUS, rows->line,
        _ ("The marks could be queens (--queen '%c') or blocked squares (--queen Q)."),
        legend.counts[-NQ_CELL_STAR] > 0 ? '*' : 'O');

  for (guint32 row = 0; row < size && nq_pacer_add (grid->pacer, size); row++)
    for (guint32 column = 0; column < size; column++)
      {
        NqCell meaning = legend.meanings[-get_symbol (grid, corner, row, column, queen)];

        if (meaning == NQ_CELL_QUEEN || meaning == NQ_CELL_CROSS)
          g_array_append_vals (meaning == NQ_CELL_QUEEN ? queens : crosses,
                               &(NqSquare){ row, column }, 1);
      }

  return nq_check_stated_size (reading, size, rows->line, error) &&
         nq_reading_add (reading,
                         nq_board_new_full (size, nq_squares_from_array (queens), NQ_NO_SQUARES,
                                            nq_squares_from_array (crosses), grid->pacer),
                         legend.is_matrix ? NQ_FORM_MATRIX : NQ_FORM_GRID, error);
}
