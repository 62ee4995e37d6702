/* The state file, to and from text; docs/formats.md describes it. Reading has no limit that
 * writing lacks, so whatever was written opens again.
 */

#include "nq-state.h"

#include <string.h>

#include "nq-attacks.h"
#include "nq-limits.h"
#include "nq-puzzle-id.h"
#include "nq-record.h"

#define NAME "nqueens-state"
#define VERSION 4
#define LARGEST_WINDOW 100000

static const char *const layer_keys[NQ_N_LAYERS] = { "q", "g", "x" };

static const char *const subsets[NQ_N_SUBSETS] = { "", " distinct", " symmetric",
                                                   " symmetric quarter" };

/* By NqEnding. */
static const char *const endings[] = { "open", "void", "solved" };

/**
 * nq_place_set:
 * @from: is borrowed. A zeroed one clears @self
 */
void
nq_place_set (NqPlace *self, NqPlace from)
{
  nq_board_replace (&self->selection.pins, from.selection.pins);
  nq_board_replace (&self->solution, from.solution);
  *self = from;
}

NqState *
nq_state_new (void)
{
  NqState *self = g_new0 (NqState, 1);

  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_game_free);
  self->starts = nq_board_array_new ();
  self->found = nq_board_array_new ();
  self->scores = g_array_new (FALSE, FALSE, sizeof (NqScore));

  return self;
}

void
nq_state_free (NqState *self)
{
  g_ptr_array_unref (self->games);
  g_ptr_array_unref (self->starts);
  g_ptr_array_unref (self->found);
  g_array_unref (self->scores);
  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    nq_place_set (&self->places[size], (NqPlace){ 0 });
  g_free (self);
}

static void
append_turn (GString *text, const NqTurn *turn)
{
  g_string_append (text, turn->standing.helped ? "\nturn helped" : "\nturn");
  g_string_append (text, turn->standing.trial ? " trial" : "");

  if (turn->standing.puzzle.size > 0)
    {
      g_autofree char *id = nq_puzzle_id_to_text (turn->standing.puzzle);

      g_string_append_printf (text, " puzzle %s", id);
    }

  for (guint i = 0; i < turn->n_toggles; i++)
    g_string_append_printf (text, " %s%d,%d", layer_keys[turn->toggles[i].layer],
                            turn->toggles[i].row + 1, turn->toggles[i].column + 1);
}

static void
append_solution (GString *text, const NqBoard *solution)
{
  NqSquares queens = nq_board_get_queens (solution);

  for (guint i = 0; i < queens.length; i++)
    g_string_append_printf (text, " c%u", queens.items[i].column + 1);
}

static void
append_squares (GString *text, NqLayer layer, NqSquares squares)
{
  for (guint i = 0; i < squares.length; i++)
    g_string_append_printf (text, " %s%u,%u", layer_keys[layer], squares.items[i].row + 1,
                            squares.items[i].column + 1);
}

static void
append_pieces (GString *text, const NqBoard *board)
{
  append_squares (text, NQ_LAYER_QUEENS, nq_board_get_queens (board));
  append_squares (text, NQ_LAYER_CROSSES, nq_board_get_crosses (board));
}

static void
append_place (GString *text, const NqPlace *place)
{
  const NqBoard *pins = place->selection.pins;

  g_string_append_printf (text, "\nbrowse %u %s%s", nq_board_get_size (pins),
                          place->shows_board ? "board" : "grid",
                          subsets[nq_selection_get_subset (place->selection)]);
  append_pieces (text, pins);
  if (place->solution == NULL)
    return;

  g_string_append_printf (text, " number %" G_GUINT64_FORMAT, place->number);
  append_solution (text, place->solution);
}

static void
append_score (GString *text, const NqScore *score)
{
  g_autofree char *id = nq_puzzle_id_to_text (score->id);

  g_string_append_printf (text, "\nscore %s ms %" G_GUINT64_FORMAT " hints %u %s", id,
                          score->milliseconds, score->n_hints, endings[score->ending]);
}

char *
nq_state_to_text (const NqState *self)
{
  GString *text = nq_record_begin (NAME, VERSION);

  g_string_append_printf (text, "\nsize %u\nmode %s\nwidth %u\nheight %u\nmaximized %d", self->size,
                          self->mode, MIN (self->window.width, LARGEST_WINDOW),
                          MIN (self->window.height, LARGEST_WINDOW), self->window.maximized);

  for (guint i = 0; i < self->starts->len; i++)
    {
      g_string_append_printf (text, "\nstart %u", nq_board_get_size (self->starts->pdata[i]));
      append_pieces (text, self->starts->pdata[i]);
    }

  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    if (self->places[size].selection.pins != NULL)
      append_place (text, &self->places[size]);

  for (guint i = 0; i < self->found->len; i++)
    {
      g_string_append_printf (text, "\nfound %u", nq_board_get_size (self->found->pdata[i]));
      append_solution (text, self->found->pdata[i]);
    }

  for (guint i = 0; i < self->scores->len; i++)
    append_score (text, &g_array_index (self->scores, NqScore, i));

  for (guint i = 0; i < self->games->len; i++)
    {
      const NqGame *game = g_ptr_array_index (self->games, i);

      g_string_append_printf (text, "\ngame %u at %u", game->size, game->index);
      for (guint j = 0; j < game->turns->len; j++)
        append_turn (text, g_ptr_array_index (game->turns, j));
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

static gboolean
take_puzzle_id (const char **text, NqPuzzleId *id)
{
  g_autofree char *token = take_token (text);

  return nq_puzzle_id_parse (token, id, NULL);
}

/* Returns FALSE unless the squares are on the board and in reading order. */
static gboolean
take_toggles (const char **text, NqLayer layer, guint size, GArray *toggles)
{
  const char *rest = *text;
  guint64 last_place = 0;
  guint64 row;
  guint64 column;

  while (nq_record_take_field (&rest, layer_keys[layer], size, &row) &&
         nq_record_take_field (&rest, ",", size, &column))
    {
      if (row == 0 || column == 0 || row * size + column <= last_place)
        return FALSE;

      g_array_append_vals (toggles, &(NqToggle){ layer, row - 1, column - 1 }, 1);
      last_place = row * size + column;
      *text = rest;
    }

  return TRUE;
}

static gboolean
take_turn (const char **text, NqGame *game, NqBoardGrid *position)
{
  g_autoptr (GArray) toggles = g_array_new (FALSE, FALSE, sizeof (NqToggle));
  NqStanding standing = { 0 };
  NqTurn *turn;

  standing.helped = nq_record_take_word (text, "helped");
  standing.trial = nq_record_take_word (text, "trial");
  if (nq_record_take_word (text, "puzzle") && !take_puzzle_id (text, &standing.puzzle))
    return FALSE;

  for (NqLayer layer = 0; layer < NQ_N_LAYERS; layer++)
    if (!take_toggles (text, layer, game->size, toggles))
      return FALSE;

  turn = nq_turn_new (standing, toggles);
  g_ptr_array_add (game->turns, turn);

  return nq_board_grid_toggle (position, turn->toggles, turn->n_toggles);
}

static gboolean
take_game (const char **text, NqGame *game)
{
  NqBoardGrid position = { .size = game->size };
  guint64 index;

  if (!nq_record_take_field (text, "at", NQ_MAX_UNDOS, &index))
    return FALSE;
  game->index = (guint) index;

  while (nq_record_take_word (text, "turn"))
    if (!take_turn (text, game, &position))
      return FALSE;

  return game->index < game->turns->len && game->turns->len <= NQ_MAX_UNDOS + 1;
}

/* Returns NULL unless the columns make a solution. */
static NqBoard *
take_solution (const char **text, guint size)
{
  guint32 columns[NQ_MAX_PLAY_SIZE];
  g_autoptr (NqBoard) board = NULL;
  guint64 column;

  for (guint row = 0; row < size; row++)
    {
      if (!nq_record_take_field (text, "c", size, &column) || column == 0)
        return NULL;
      columns[row] = (guint32) column - 1;
    }

  board = size > 0 ? nq_board_new_from_columns (size, columns, size) : NULL;

  return board != NULL && nq_board_is_solution (board) ? g_steal_pointer (&board) : NULL;
}

/* Returns NULL unless they are queens and crosses of a board of that size. */
static NqBoard *
take_pieces (const char **text, guint size)
{
  g_autoptr (GArray) toggles = g_array_new (FALSE, FALSE, sizeof (NqToggle));
  NqBoardGrid grid = { .size = size };

  if (size == 0 || !take_toggles (text, NQ_LAYER_QUEENS, size, toggles) ||
      !take_toggles (text, NQ_LAYER_CROSSES, size, toggles) ||
      !nq_board_grid_toggle (&grid, (const NqToggle *) (gpointer) toggles->data, toggles->len))
    return NULL;

  return nq_board_grid_dup_board (&grid);
}

static gboolean
take_place (const char **text, guint size, NqPlace *place)
{
  place->shows_board = nq_record_take_word (text, "board");
  if (size == 0 || place->selection.pins != NULL ||
      !(place->shows_board || nq_record_take_word (text, "grid")))
    return FALSE;

  place->selection.distinct = nq_record_take_word (text, "distinct");
  place->selection.symmetric =
      !place->selection.distinct && nq_record_take_word (text, "symmetric");
  place->selection.quarter = place->selection.symmetric && nq_record_take_word (text, "quarter");
  place->selection.pins = take_pieces (text, size);
  if (place->selection.pins == NULL)
    return FALSE;

  return !nq_record_take_field (text, "number", G_MAXINT64, &place->number) ||
         (place->solution = take_solution (text, size)) != NULL;
}

static gboolean
take_score (const char **text, GArray *scores)
{
  NqScore score = { 0 };
  guint64 n_hints;

  if (!take_puzzle_id (text, &score.id) ||
      !nq_record_take_field (text, "ms", G_MAXUINT64, &score.milliseconds) ||
      !nq_record_take_field (text, "hints", G_MAXUINT, &n_hints))
    return FALSE;

  score.n_hints = (guint) n_hints;
  while (!nq_record_take_word (text, endings[score.ending]))
    if (score.ending++ == NQ_ENDING_SOLVED)
      return FALSE;
  g_array_append_val (scores, score);

  return TRUE;
}

static gboolean
take_state (const char *text, NqState *self)
{
  g_autofree char *mode = NULL;
  guint64 size, width, height, maximized;
  guint64 last_size = 0;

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

  while (nq_record_take_field (&text, "start", NQ_MAX_PLAY_SIZE, &size))
    {
      NqBoard *start = take_pieces (&text, (guint) size);

      if (start == NULL)
        return FALSE;
      g_ptr_array_add (self->starts, start);
    }

  while (nq_record_take_field (&text, "browse", NQ_MAX_BROWSE_SIZE, &size))
    if (!take_place (&text, (guint) size, &self->places[size]))
      return FALSE;

  while (nq_record_take_field (&text, "found", NQ_MAX_PLAY_SIZE, &size))
    {
      NqBoard *solution = take_solution (&text, (guint) size);

      if (solution == NULL)
        return FALSE;
      g_ptr_array_add (self->found, solution);
    }

  while (nq_record_take_word (&text, "score"))
    if (!take_score (&text, self->scores))
      return FALSE;

  while (*text != '\0')
    {
      NqGame *game;

      if (!nq_record_take_field (&text, "game", NQ_MAX_PLAY_SIZE, &size) || size <= last_size)
        return FALSE;

      game = nq_game_new ((guint) size);
      g_ptr_array_add (self->games, game);
      if (!take_game (&text, game))
        return FALSE;

      last_size = size;
    }

  return TRUE;
}

NqState *
nq_state_parse (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = nq_record_open (bytes, length, NAME, VERSION, error);
  g_autoptr (NqState) self = nq_state_new ();

  if (text == NULL || !(take_state (text, self) || nq_record_fail_as_damaged (error)))
    return NULL;

  return g_steal_pointer (&self);
}
