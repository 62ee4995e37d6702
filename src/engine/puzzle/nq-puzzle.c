/* A puzzle is a random solution with its queens taken off, in random order, for as long as its
 * level's rules still finish it, or for a hard one as long as it keeps its one completion. Ids are
 * shared and printed, so this recipe must never change. It uses only the completion search's exact
 * answers, so that search may change.
 */

#include "nq-puzzle.h"

#include "nq-completion.h"
#include "nq-random.h"
#include "nq-rules.h"
#include "nq-search.h"

/* Where a size has a level, one attempt in thirty or more finds a puzzle of it. */
#define MOST_ATTEMPTS 800

/* So many puzzles in a row with nothing new, and a size is taken to have no more. */
#define MOST_REPEATS 2000

/* All that the smallest hard size has. Only one seed in fifty gives such a puzzle, so it would take
 * many seconds to find that out by repeats. */
#define N_SMALLEST_HARD_PUZZLES 48
#define N_SMALLEST_HARD_ANSWERS 40

/* Each day has its own run of seeds, long enough to hold a hard puzzle. */
#define SEEDS_PER_DAY 1024

static const struct
{
  NqRule enough; /* none for a level that may take trial and error */
  NqRule not_enough;
} levels[NQ_N_DIFFICULTIES] = {
  [NQ_DIFFICULTY_EASY] = { NQ_RULE_ONLY_SQUARE, NQ_RULE_NONE },
  [NQ_DIFFICULTY_MEDIUM] = { NQ_RULE_BLOCKER, NQ_RULE_ONLY_SQUARE },
  [NQ_DIFFICULTY_TRICKY] = { NQ_RULE_SUPPOSE, NQ_RULE_BLOCKER },
  [NQ_DIFFICULTY_HARD] = { NQ_RULE_NONE, NQ_RULE_ONLY_SQUARE },
};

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
      if (levels[difficulty].enough != NQ_RULE_NONE
              ? nq_rules_finish (without, levels[difficulty].enough)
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
      if (id.difficulty == NQ_DIFFICULTY_EASY ||
          !nq_rules_finish (board, levels[id.difficulty].not_enough))
        return nq_board_new_full (id.size, nq_board_get_queens (board), nq_board_get_queens (board),
                                  NQ_NO_SQUARES, NULL);
    }

  return NULL;
}

/**
 * nq_puzzle_find:
 * @id: (inout): its seed moves on to the first one that @seeds allows
 *
 * Returns: (transfer full) (nullable): as nq_puzzle_new()
 */
NqBoard *
nq_puzzle_find (NqPuzzleId *id, NqSeeds seeds, NqProgress progress)
{
  if (seeds == NQ_SEEDS_ALL || id->difficulty != NQ_DIFFICULTY_HARD)
    return nq_puzzle_new (*id, progress);
  if (id->size < NQ_SMALLEST_HARD_SIZE)
    return NULL;

  for (;; id->seed++)
    {
      g_autoptr (NqBoard) puzzle = nq_puzzle_new (*id, progress);

      if (puzzle == NULL || !nq_rules_finish (puzzle, NQ_RULE_SUPPOSE))
        return g_steal_pointer (&puzzle);
    }
}

/**
 * nq_find_nearest_difficulty:
 * @difficulty: (inout): one that @size does not have
 *
 * Returns: whether the size has an easier one
 */
gboolean
nq_find_nearest_difficulty (guint size, NqDifficulty *difficulty)
{
  while (*difficulty != NQ_DIFFICULTY_EASY)
    {
      g_autoptr (NqBoard) puzzle = NULL;

      *difficulty = *difficulty == NQ_DIFFICULTY_HARD     ? NQ_DIFFICULTY_TRICKY
                    : *difficulty == NQ_DIFFICULTY_TRICKY ? NQ_DIFFICULTY_MEDIUM
                                                          : NQ_DIFFICULTY_EASY;
      puzzle = nq_puzzle_new ((NqPuzzleId){ size, *difficulty }, NQ_NO_PROGRESS);
      if (puzzle != NULL)
        return TRUE;
    }

  return FALSE;
}

/* The puzzles of successive seeds. Each round of a series goes through them from the start, so they
 * are kept. */
typedef struct
{
  NqPuzzleId next;
  NqSeeds seeds;
  GPtrArray *puzzles;
  GArray *ids;
} Supply;

/* Returns FALSE if the size has no puzzle of that difficulty. */
static gboolean
extend_supply (Supply *self)
{
  NqBoard *puzzle = nq_puzzle_find (&self->next, self->seeds, NQ_NO_PROGRESS);

  if (puzzle == NULL)
    return FALSE;

  g_ptr_array_add (self->puzzles, puzzle);
  g_array_append_val (self->ids, self->next);
  self->next.seed++;

  return TRUE;
}

static gboolean
is_smallest_hard (const Supply *self)
{
  return self->seeds == NQ_SEEDS_CHOSEN && self->next.difficulty == NQ_DIFFICULTY_HARD &&
         self->next.size == NQ_SMALLEST_HARD_SIZE;
}

/* Adds puzzles that are new, and whose answers differ. Returns FALSE if @progress gave up. */
static gboolean
add_round (Supply *supply, GPtrArray *puzzles, GArray *ids, guint count, NqProgress progress)
{
  g_autoptr (GHashTable) answers = nq_board_table_new ();

  for (guint i = 0, n_repeats = 0; puzzles->len < count && n_repeats++ < MOST_REPEATS; i++)
    {
      NqBoard *puzzle;
      NqBoard *answer = NULL;

      if (!nq_progress_report (progress, (double) puzzles->len / count, puzzles->len))
        return FALSE;
      if (i == supply->puzzles->len && !extend_supply (supply))
        break;

      puzzle = g_ptr_array_index (supply->puzzles, i);
      if (g_ptr_array_find_with_equal_func (puzzles, puzzle, nq_board_equal_queens, NULL))
        continue;

      nq_complete (puzzle, &(NqEffort){ NQ_UNLIMITED_WORK }, &answer);
      if (g_hash_table_add (answers, answer))
        {
          g_ptr_array_add (puzzles, nq_board_ref (puzzle));
          g_array_append_val (ids, g_array_index (supply->ids, NqPuzzleId, i));
          n_repeats = 0;
        }
      if (is_smallest_hard (supply) && g_hash_table_size (answers) == N_SMALLEST_HARD_ANSWERS)
        break;
    }

  return TRUE;
}

/**
 * nq_puzzle_new_series:
 * @ids: (element-type NqPuzzleId): gets theirs, which have seeds from that of @first on
 *
 * Returns: (transfer full) (nullable) (element-type NqBoard): @count different puzzles, or as
 *   many as a small size turns out to have. No answer comes again while there are others.
 *   %NULL if @progress gave up
 */
GPtrArray *
nq_puzzle_new_series (NqPuzzleId first,
                      NqSeeds seeds,
                      guint count,
                      GArray *ids,
                      NqProgress progress)
{
  g_autoptr (GPtrArray) puzzles = nq_board_array_new ();
  g_autoptr (GPtrArray) supplied = nq_board_array_new ();
  g_autoptr (GArray) supplied_ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));
  Supply supply = { first, seeds, supplied, supplied_ids };
  guint n_before;

  if (is_smallest_hard (&supply))
    count = MIN (count, N_SMALLEST_HARD_PUZZLES);

  do
    {
      n_before = puzzles->len;
      if (!add_round (&supply, puzzles, ids, count, progress))
        return NULL;
    }
  while (puzzles->len > n_before);

  return g_steal_pointer (&puzzles);
}

/**
 * nq_get_daily_puzzle:
 *
 * Returns: the id from which nq_puzzle_find() chooses the puzzle of @date. They grow harder
 *   through the week
 */
NqPuzzleId
nq_get_daily_puzzle (const GDate *date)
{
  static const NqPuzzleId week[] = {
    [G_DATE_MONDAY] = { 8, NQ_DIFFICULTY_EASY },
    [G_DATE_TUESDAY] = { 8, NQ_DIFFICULTY_MEDIUM },
    [G_DATE_WEDNESDAY] = { 10, NQ_DIFFICULTY_MEDIUM },
    [G_DATE_THURSDAY] = { 8, NQ_DIFFICULTY_TRICKY },
    [G_DATE_FRIDAY] = { 10, NQ_DIFFICULTY_TRICKY },
    [G_DATE_SATURDAY] = { 12, NQ_DIFFICULTY_TRICKY },
    [G_DATE_SUNDAY] = { 10, NQ_DIFFICULTY_HARD },
  };
  NqPuzzleId id = week[g_date_get_weekday (date)];

  id.seed = (guint64) g_date_get_julian (date) * SEEDS_PER_DAY;

  return id;
}

gboolean
nq_is_daily_puzzle (NqPuzzleId id, const GDate *date)
{
  id.seed -= id.seed % SEEDS_PER_DAY;

  return nq_puzzle_id_equal (id, nq_get_daily_puzzle (date));
}
