/* docs/formats.md describes the file. Each turn is written as what it changes. */

#include "nq-state.h"

#include <string.h>

#include "nq-limits.h"
#include "nq-puzzle-id.h"
#include "nq-record.h"

#define NAME "nqueens-state"
#define VERSION 1
#define LARGEST_WINDOW 100000

/* Far more than hands can make, and little enough to hold in memory. */
#define MOST_SQUARES_IN_ALL_TURNS (1 << 26)

static const struct
{
  const char *key;
  NqSquares (*get) (const NqBoard *board);
} layers[] = {
  { "q", nq_board_get_queens },
  { "g", nq_board_get_givens },
  { "x", nq_board_get_crosses },
};

#define N_LAYERS G_N_ELEMENTS (layers)

NqState *
nq_state_new (void)
{
  NqState *self = g_new0 (NqState, 1);

  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_history_free);

  return self;
}

void
nq_state_free (NqState *self)
{
  g_ptr_array_unref (self->games);
  g_free (self);
}

static void
append_turn (GString *text, NqTurn turn, const NqBoard *before)
{
  g_string_append (text, "\nturn");
  if (turn.puzzle.size > 0)
    {
      g_autofree char *id = nq_puzzle_id_to_text (turn.puzzle);

      g_string_append_printf (text, " puzzle %s", id);
    }

  for (gsize i = 0; i < N_LAYERS; i++)
    {
      g_autoptr (GArray) array = nq_squares_toggle (
          layers[i].get (turn.board), before != NULL ? layers[i].get (before) : NQ_NO_SQUARES);
      NqSquares changed = nq_squares_from_array (array);

      for (guint j = 0; j < changed.length; j++)
        g_string_append_printf (text, " %s%u,%u", layers[i].key, changed.items[j].row + 1,
                                changed.items[j].column + 1);
    }
}

char *
nq_state_to_text (const NqState *self)
{
  GString *text = nq_record_begin (NAME, VERSION);

  g_string_append_printf (text, "\nsize %u\nmode %s\nwidth %u\nheight %u\nmaximized %d", self->size,
                          self->mode, self->window.width, self->window.height,
                          self->window.maximized);

  for (guint i = 0; i < self->games->len; i++)
    {
      const NqHistory *game = g_ptr_array_index (self->games, i);

      g_string_append_printf (text, "\ngame %u at %u",
                              nq_board_get_size (nq_history_get_current (game).board),
                              nq_history_get_index (game));
      for (guint j = 0; j < nq_history_get_length (game); j++)
        append_turn (text, nq_history_get_turn (game, j),
                     j > 0 ? nq_history_get_turn (game, j - 1).board : NULL);
    }

  return nq_record_finish (text, '\n');
}

static char *
take_token (const char **text)
{
  const char *start = *text + strspn (*text, " ");

  *text = start + strcspn (start, " \n");

  return g_strndup (start, (gsize) (*text - start));
}

/* Returns NULL unless the squares are on the board and in order. */
static GArray *
take_layer (const char **text, const char *key, guint size, NqSquares before)
{
  g_autoptr (GArray) changed = nq_squares_to_array (NQ_NO_SQUARES);
  const char *rest = *text;
  guint64 row;
  guint64 column;

  while (nq_record_take_field (&rest, key, size, &row) &&
         nq_record_take_field (&rest, ",", size, &column))
    {
      NqSquare square = { (guint32) row - 1, (guint32) column - 1 };

      if (row == 0 || column == 0 ||
          (changed->len > 0 &&
           nq_square_compare (&g_array_index (changed, NqSquare, changed->len - 1), &square) >= 0))
        return NULL;

      g_array_append_val (changed, square);
      *text = rest;
    }

  return nq_squares_toggle (before, nq_squares_from_array (changed));
}

static gboolean
is_consistent (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);
  guint n_givens = 0;

  for (guint i = 0; i < queens.length; i++)
    {
      if (nq_board_has_cross (board, queens.items[i]))
        return FALSE;
      n_givens += nq_board_has_given (board, queens.items[i]);
    }

  return n_givens == nq_board_get_givens (board).length;
}

/* Changes @turn into the next one. */
static gboolean
take_turn (const char **text, NqTurn *turn)
{
  guint size = nq_board_get_size (turn->board);
  g_autoptr (GPtrArray) squares = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  turn->puzzle = (NqPuzzleId){ 0 };
  if (nq_record_take_word (text, "puzzle"))
    {
      g_autofree char *id = take_token (text);

      if (!nq_puzzle_id_parse (id, &turn->puzzle, NULL))
        return FALSE;
    }

  for (gsize i = 0; i < N_LAYERS; i++)
    {
      GArray *layer = take_layer (text, layers[i].key, size, layers[i].get (turn->board));

      if (layer == NULL)
        return FALSE;
      g_ptr_array_add (squares, layer);
    }

  nq_board_unref (turn->board);
  turn->board = nq_board_new_full (size, nq_squares_from_array (squares->pdata[0]),
                                   nq_squares_from_array (squares->pdata[1]),
                                   nq_squares_from_array (squares->pdata[2]));

  return is_consistent (turn->board);
}

static NqHistory *
take_game (const char **text, guint size, guint64 *n_squares)
{
  g_autoptr (NqHistory) game = NULL;
  NqTurn turn = { nq_board_new (size, NQ_NO_SQUARES) };
  guint64 index;
  gboolean valid = nq_record_take_field (text, "at", NQ_MAX_UNDOS, &index);

  for (guint n_turns = 0; valid && nq_record_take_word (text, "turn"); n_turns++)
    {
      valid = n_turns <= NQ_MAX_UNDOS && *n_squares <= MOST_SQUARES_IN_ALL_TURNS &&
              take_turn (text, &turn);
      for (gsize i = 0; i < N_LAYERS; i++)
        *n_squares += layers[i].get (turn.board).length;

      if (game == NULL)
        game = nq_history_new (turn);
      else
        nq_history_push (game, turn);
    }

  nq_board_unref (turn.board);
  if (!valid || game == NULL || index >= nq_history_get_length (game))
    return NULL;

  nq_history_go_to (game, (guint) index);

  return g_steal_pointer (&game);
}

static gboolean
take_state (const char *text, NqState *self)
{
  g_autofree char *mode = NULL;
  guint64 size, width, height, maximized;
  guint64 last_size = 0;
  guint64 n_squares = 0;

  if (!nq_record_take_field (&text, "size", NQ_MAX_SIZE, &size) || size == 0 ||
      !nq_record_take_word (&text, "mode"))
    return FALSE;

  mode = take_token (&text);
  if (!nq_record_take_field (&text, "width", LARGEST_WINDOW, &width) ||
      !nq_record_take_field (&text, "height", LARGEST_WINDOW, &height) ||
      !nq_record_take_field (&text, "maximized", 1, &maximized))
    return FALSE;

  self->size = (guint) size;
  self->window = (NqWindowShape){ (guint) width, (guint) height, maximized == 1 };
  g_strlcpy (self->mode, mode, sizeof self->mode);

  while (*text != '\0')
    {
      NqHistory *game =
          nq_record_take_field (&text, "game", NQ_MAX_PLAY_SIZE, &size) && size > last_size
              ? take_game (&text, (guint) size, &n_squares)
              : NULL;

      if (game == NULL)
        return FALSE;
      g_ptr_array_add (self->games, game);
      last_size = size;
    }

  return TRUE;
}

/**
 * nq_state_parse:
 *
 * Returns: (transfer full) (nullable): the whole state, or nothing
 */
NqState *
nq_state_parse (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = nq_record_open (bytes, length, NAME, VERSION, error);
  g_autoptr (NqState) self = nq_state_new ();

  if (text == NULL || !(take_state (text, self) || nq_record_fail_as_damaged (error)))
    return NULL;

  return g_steal_pointer (&self);
}
