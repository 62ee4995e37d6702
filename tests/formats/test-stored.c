/* Whatever the program stores, it opens again, at each limit. With -m thorough, the boards are as
 * large and as many as they may be.
 */

#include "boards.h"
#include "nq-files.h"
#include "nq-limits.h"
#include "nq-puzzle-id.h"
#include "nq-reader.h"
#include "nq-search.h"
#include "nq-shard.h"
#include "nq-state.h"

/* Columns 2, 4, … and then 1, 3, … are a solution unless N mod 6 is 2 or 3. */
static NqBoard *
create_staircase (guint size)
{
  g_autofree guint32 *columns = g_new (guint32, size);

  for (guint row = 0; row < size; row++)
    columns[row] = row < size / 2 ? 2 * row + 1 : 2 * (row - size / 2);

  return nq_board_new_from_columns (size, columns, size);
}

static NqBoard *
solve (guint size)
{
  g_autoptr (NqSearch) search = nq_search_new ((NqSearchOptions){ &nq_method_formula, size });

  return nq_search_advance (search, G_MAXUINT64) == NQ_SEARCH_SOLVED ? nq_search_dup_board (search)
                                                                     : NULL;
}

static void
assert_opens (const NqBoard *board, guint n_copies, const NqFormat *format)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (NqReading) reading = NULL;
  g_autoptr (GError) error = NULL;
  NqWriter writer = { format };

  if (!nq_format_can_hold (format, board, NULL))
    return;

  g_test_message ("%u of size %u as %s", n_copies, nq_board_get_size (board), format->id);
  for (guint i = 0; i < n_copies; i++)
    nq_writer_append (&writer, board, text);
  g_assert_cmpuint (text->len, <=, NQ_MAX_TEXT_BYTES);

  reading = nq_read_boards (text->str, text->len, (NqReadingHints){ 0 }, NQ_NO_PROGRESS, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (reading->boards->len, ==, n_copies);
  g_assert_cmpint (nq_board_compare (reading->boards->pdata[n_copies - 1], board), ==, 0);
}

static void
test_boards (void)
{
  const guint sizes[] = { 1,
                          26,
                          27,
                          NQ_MAX_BACKTRACK_SIZE,
                          NQ_MAX_PLAY_SIZE,
                          NQ_MAX_GRID_SIZE,
                          g_test_thorough () ? NQ_MAX_SIZE : 20000 };
  g_autoptr (NqBoard) small = create_staircase (4);

  for (const NqFormat *const *format = nq_formats; *format != NULL; format++)
    {
      if (nq_format_is_picture (*format))
        continue;

      assert_opens (small, g_test_thorough () ? NQ_MAX_BOARDS : 2000, *format);
      for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
        {
          g_autoptr (NqBoard) full = create_staircase (sizes[i]);
          g_autoptr (NqBoard) empty = nq_board_new (sizes[i], NQ_NO_SQUARES);

          assert_opens (full, 1, *format);
          assert_opens (empty, 1, *format);
        }
    }
}

/* Every square gets a locked queen or a cross, and the other turns only name a puzzle. */
static NqGame *
create_game (GRand *random, guint size, guint n_turns)
{
  g_autoptr (GArray) toggles = g_array_new (FALSE, FALSE, sizeof (NqToggle));
  guint n_queens = (guint) g_rand_int_range (random, 0, (gint32) (size * size) + 1);
  NqGame *game = nq_game_new (size);

  for (NqLayer layer = 0; layer < NQ_N_LAYERS; layer++)
    for (guint i = 0; i < size * size; i++)
      if ((layer == NQ_LAYER_CROSSES) == (i >= n_queens))
        g_array_append_vals (toggles, &(NqToggle){ layer, i / size, i % size }, 1);

  for (guint i = 0; i < n_turns; i++)
    {
      NqPuzzleId puzzle = { size <= NQ_MAX_PUZZLE_SIZE ? size : 0, i % NQ_N_DIFFICULTIES,
                            G_MAXUINT64 - i };

      g_ptr_array_add (game->turns, nq_turn_new ((NqStanding){ puzzle, g_rand_boolean (random),
                                                               g_rand_boolean (random) },
                                                 toggles));
      g_array_set_size (toggles, 0);
    }
  game->index = n_turns - 1;

  return game;
}

static void
test_state (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (NqState) state = nq_state_new ();
  g_autoptr (NqState) opened = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  *state = (NqState){ NQ_MAX_SIZE,   "browse",     { G_MAXINT, 1, TRUE }, state->games,
                      state->starts, state->found, state->scores };
  for (guint size = 1; size <= NQ_MAX_PLAY_SIZE; size++)
    {
      gboolean at_limit = size == 1 || size == NQ_MAX_PUZZLE_SIZE || size == NQ_MAX_PLAY_SIZE;
      g_autoptr (NqBoard) solution = solve (size);
      g_autoptr (NqBoard) pins = board_with_marks (random, size, size / 2, size * size / 2);

      g_ptr_array_add (state->games, create_game (random, size, at_limit ? NQ_MAX_UNDOS + 1 : 2));
      g_ptr_array_add (state->starts, nq_board_ref (pins));
      if (size <= NQ_MAX_PUZZLE_SIZE)
        g_array_append_vals (
            state->scores,
            &(NqScore){
                { size, size % NQ_N_DIFFICULTIES, G_MAXUINT64 }, G_MAXUINT64, G_MAXUINT, size % 3 },
            1);
      if (solution != NULL)
        g_ptr_array_add (state->found, nq_board_ref (solution));
      if (size <= NQ_MAX_BROWSE_SIZE)
        nq_place_set (&state->places[size], (NqPlace){ nq_select_subset (pins, size % NQ_N_SUBSETS),
                                                       solution, G_MAXINT64, size % 2 == 0 });
    }

  text = nq_state_to_text (state);
  opened = nq_state_parse (text, strlen (text), &error);
  g_assert_no_error (error);
  g_assert_cmpuint (opened->games->len, ==, NQ_MAX_PLAY_SIZE);
  g_assert_cmpuint (opened->starts->len, ==, NQ_MAX_PLAY_SIZE);
  g_assert_cmpuint (opened->scores->len, ==, NQ_MAX_PUZZLE_SIZE);
  g_assert_true (opened->places[3].selection.quarter);
  g_assert_cmpuint (opened->found->len, ==, NQ_MAX_PLAY_SIZE - 2);
  assert_new_string (nq_state_to_text (opened), text);
}

static void
assert_count_opens (NqSelection selection, GRand *random)
{
  static const guint divisions[] = { 1, 7, NQ_MAX_SHARDS };
  g_autoptr (NqCount) count =
      nq_count_new (selection, nq_selection_choose_division (selection), NQ_SIMD_NONE);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (divisions); i++)
    {
      NqShard shard = { nq_count_name_new (selection, count), i % 2 * (divisions[i / 2] - 1),
                        divisions[i / 2], G_MAXUINT64 };
      g_autofree NqCountProgress *progress = nq_shard_new_progress (&shard);
      g_autofree NqCountProgress *resumed = NULL;
      g_autofree char *line = nq_shard_to_line (&shard);
      g_autofree char *checkpoint = NULL;
      g_autoptr (GError) error = NULL;
      NqShard opened;

      nq_shard_from_line (line, strlen (line), &opened, &error);
      g_assert_no_error (error);
      g_assert_cmpmem (&opened, sizeof opened, &shard, sizeof shard);

      for (guint unit = 0; unit < progress->n_units; unit++)
        if (!progress->done[unit] && g_rand_int_range (random, 0, 50) == 0)
          nq_count_progress_enter (progress, unit, 0);
      progress->sum = G_MAXUINT64;
      checkpoint = nq_checkpoint_write (shard, progress);
      resumed = nq_checkpoint_read (checkpoint, strlen (checkpoint), &shard, &error);
      g_assert_no_error (error);
      g_assert_cmpmem (resumed, nq_count_progress_get_bytes (resumed->n_units), progress,
                       nq_count_progress_get_bytes (progress->n_units));
    }
}

static void
test_counts (void)
{
  static const guint sizes[] = { 1, 9, 10, 20, 27, NQ_MAX_COUNT_SIZE };
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (NqBoard) pins = board_with_marks (random, NQ_MAX_BROWSE_SIZE, 1, 100);

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (sizes[i / 3], NQ_NO_SQUARES);

      assert_count_opens ((NqSelection){ empty, i % 3 == 1, i % 3 == 2 }, random);
    }
  assert_count_opens ((NqSelection){ pins }, random);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/stored/boards", test_boards);
  g_test_add_func ("/stored/state", test_state);
  g_test_add_func ("/stored/counts", test_counts);

  return g_test_run ();
}
