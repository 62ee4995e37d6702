/* A puzzle is a random solution with its queens taken off, in random order, for as long as it
 * keeps its one completion. Ids are shared and printed, so this recipe must never change. It
 * uses only the completion search's exact answers, so that search may change.
 */

#include "nq-puzzle.h"

#include "nq-completion.h"
#include "nq-open-squares.h"
#include "nq-random.h"
#include "nq-search.h"

/* Where a size has a hard puzzle, one attempt in ten or more finds one. */
#define MOST_ATTEMPTS 400

static gboolean
falls_to_forced_moves (NqBoard *start)
{
  g_autoptr (NqBoard) board = nq_board_ref (start);
  NqTightLine line;

  while ((line = nq_find_tightest_line (board)).found && line.n_options == 1)
    {
      g_autoptr (NqBoard) next = nq_board_toggle_queen (board, line.first_option);

      nq_board_replace (&board, next);
    }

  return nq_board_is_solution (board);
}

/* With @queen there was one completion, so any other leaves its square empty. */
static gboolean
is_implied (const NqBoard *without, NqSquare queen)
{
  g_autoptr (NqBoard) crossed = nq_board_toggle_cross (without, queen);

  return nq_complete (crossed, &(NqEffort){ NQ_UNLIMITED_WORK }, NULL) == NQ_OUTLOOK_IMPOSSIBLE;
}

static NqBoard *
thin_out (NqBoard *solution, NqDifficulty difficulty, NqRandom *random)
{
  g_autoptr (GArray) untried = nq_squares_to_array (nq_board_get_queens (solution));
  NqBoard *board = nq_board_ref (solution);

  while (untried->len > 0)
    {
      guint index = nq_random_below (random, untried->len);
      NqSquare queen = g_array_index (untried, NqSquare, index);
      g_autoptr (NqBoard) without = nq_board_toggle_queen (board, queen);

      g_array_remove_index (untried, index);
      if (difficulty == NQ_DIFFICULTY_EASY ? falls_to_forced_moves (without)
                                           : is_implied (without, queen))
        nq_board_replace (&board, without);
    }

  return board;
}

/**
 * nq_puzzle_new:
 *
 * Returns: (transfer full) (nullable): locked givens with exactly one completion, or
 *   %NULL if the size has no puzzle of that difficulty, or @progress gave up
 */
NqBoard *
nq_puzzle_new (NqPuzzleId id, NqProgress progress)
{
  NqRandom random = { id.seed };

  g_return_val_if_fail (id.size >= 1 && id.size <= NQ_MAX_PUZZLE_SIZE, NULL);

  for (guint attempt = 0; attempt < MOST_ATTEMPTS && nq_progress_report (progress, 0, 0); attempt++)
    {
      g_autoptr (NqSearch) search = nq_search_new (
          (NqSearchOptions){ &nq_method_min_conflicts, id.size, .seed = nq_random_next (&random) });
      g_autoptr (NqBoard) solution = NULL;
      g_autoptr (NqBoard) board = NULL;

      if (nq_search_advance (search, G_MAXUINT64) != NQ_SEARCH_SOLVED)
        return NULL;

      solution = nq_search_dup_board (search);
      board = thin_out (solution, id.difficulty, &random);
      if (id.difficulty == NQ_DIFFICULTY_EASY || !falls_to_forced_moves (board))
        return nq_board_new_full (id.size, nq_board_get_queens (board), nq_board_get_queens (board),
                                  NQ_NO_SQUARES, NULL);
    }

  return NULL;
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return nq_board_compare (a, b) == 0;
}

/**
 * nq_puzzle_new_series:
 * @ids: (element-type NqPuzzleId): gets theirs, which have the seeds from that of @first on
 *
 * Returns: (transfer full) (nullable) (element-type NqBoard): @count different puzzles, or as
 *   many as a small size turns out to have. %NULL if @progress gave up
 */
GPtrArray *
nq_puzzle_new_series (NqPuzzleId first, guint count, GArray *ids, NqProgress progress)
{
  g_autoptr (GPtrArray) puzzles = nq_board_array_new ();
  guint n_repeats = 0;

  for (NqPuzzleId id = first; puzzles->len < count && n_repeats < MOST_ATTEMPTS; id.seed++)
    {
      g_autoptr (NqBoard) puzzle = nq_puzzle_new (id, NQ_NO_PROGRESS);

      if (!nq_progress_report (progress, (double) puzzles->len / count, puzzles->len))
        return NULL;

      if (puzzle == NULL)
        break;

      if (g_ptr_array_find_with_equal_func (puzzles, puzzle, are_equal, NULL))
        n_repeats++;
      else
        {
          g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
          g_array_append_val (ids, id);
        }
    }

  return g_steal_pointer (&puzzles);
}
