/* The ladder of rules, against a plain solver on a grid that shares no code with it. */

#include "nq-completion.h"
#include "nq-hint.h"
#include "nq-puzzle.h"
#include "reference.h"

typedef struct
{
  int size;
  int n_queens;
  gboolean open[32][32];
  gboolean filled[2][32];
} Grid;

static Grid
with_queen (Grid grid, int row, int column)
{
  for (int r = 0; r < grid.size; r++)
    for (int c = 0; c < grid.size; c++)
      grid.open[r][c] &= r != row && c != column && ABS (r - row) != ABS (c - column);
  grid.filled[0][row] = grid.filled[1][column] = TRUE;
  grid.n_queens++;

  return grid;
}

/* Lines are the rows and then the columns. Returns -1 for one with a queen. */
static int
count_open (const Grid *grid, int line, int *row, int *column)
{
  int kind = line / grid->size;
  int count = 0;

  for (int i = 0; i < grid->size; i++)
    {
      int r = kind == 0 ? line : i;
      int c = kind == 0 ? i : line - grid->size;

      if (grid->open[r][c] && ++count)
        *row = r, *column = c;
    }

  return grid->filled[kind][line % grid->size] ? -1 : count;
}

static gboolean
fails_within (Grid grid, int n_forced)
{
  for (int line = 0, row = 0, column = 0; line < 2 * grid.size; line++)
    {
      int count = count_open (&grid, line, &row, &column);

      if (count == 0 || (count == 1 && n_forced > 0 &&
                         fails_within (with_queen (grid, row, column), n_forced - 1)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
take_step (Grid *grid, NqRule hardest)
{
  for (int line = 0, row = 0, column = 0; line < 2 * grid->size; line++)
    if (count_open (grid, line, &row, &column) == 1)
      {
        *grid = with_queen (*grid, row, column);
        return TRUE;
      }

  for (int i = 0; hardest >= NQ_RULE_BLOCKER && i < grid->size * grid->size; i++)
    {
      int row = i / grid->size;
      int column = i % grid->size;

      if (grid->open[row][column] &&
          fails_within (with_queen (*grid, row, column), hardest == NQ_RULE_SUPPOSE ? 2 : 0))
        {
          grid->open[row][column] = FALSE;
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
is_finished_by (const NqBoard *board, NqRule hardest)
{
  NqSquares queens = nq_board_get_queens (board);
  Grid grid = { (int) nq_board_get_size (board) };

  for (int i = 0; i < 32 * 32; i++)
    grid.open[i / 32][i % 32] = TRUE;
  for (guint i = 0; i < queens.length; i++)
    grid = with_queen (grid, (int) queens.items[i].row, (int) queens.items[i].column);
  while (take_step (&grid, hardest))
    continue;

  return grid.n_queens == grid.size;
}

static void
assert_hints_finish (NqBoard *puzzle, NqRule hardest)
{
  g_autoptr (NqBoard) board = nq_board_ref (puzzle);

  while (!nq_board_is_solution (board))
    {
      g_autoptr (NqHint) hint = nq_hint_new (board, NULL, (NqEffort){ NQ_UNLIMITED_WORK });
      g_autoptr (NqBoard) next = hint->advice == NQ_ADVICE_PLACE
                                     ? nq_board_toggle_queen (board, hint->square)
                                     : nq_board_toggle_cross (board, hint->square);

      g_assert_cmpint (hint->reason.rule, >, NQ_RULE_NONE);
      g_assert_cmpint (hint->reason.rule, <=, hardest);
      g_assert_cmpint (nq_board_has_queen (hint->goal, hint->square), ==,
                       hint->advice == NQ_ADVICE_PLACE);
      if (hint->reason.rule == NQ_RULE_BLOCKER)
        g_assert_true (hint->reason.n_open == 2 || hint->reason.n_open == 3);
      nq_board_replace (&board, next);
    }
}

static void
test_each_level_needs_its_rule (void)
{
  static const guint sizes[] = { 6, 7, 8, 10, 13, 20, 32 };
  static const NqDifficulty levels[] = { NQ_DIFFICULTY_EASY, NQ_DIFFICULTY_MEDIUM,
                                         NQ_DIFFICULTY_TRICKY };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (NqRule rule = NQ_RULE_ONLY_SQUARE; rule <= NQ_RULE_SUPPOSE; rule++)
      for (guint64 seed = 0; seed < 12; seed++)
        {
          g_autoptr (NqBoard) puzzle =
              nq_puzzle_new ((NqPuzzleId){ sizes[i], levels[rule - 1], seed }, NQ_NO_PROGRESS);

          g_assert_nonnull (puzzle);
          g_assert_true (is_finished_by (puzzle, rule));
          g_assert_true (rule == NQ_RULE_ONLY_SQUARE || !is_finished_by (puzzle, rule - 1));
          assert_hints_finish (puzzle, rule);
        }
}

static void
test_missing_level_falls_back_to_an_easier (void)
{
  NqDifficulty difficulty = NQ_DIFFICULTY_TRICKY;

  g_assert_null (nq_puzzle_new ((NqPuzzleId){ 5, difficulty }, NQ_NO_PROGRESS));
  g_assert_true (nq_find_nearest_difficulty (5, &difficulty));
  g_assert_cmpint (difficulty, ==, NQ_DIFFICULTY_MEDIUM);
  g_assert_false (nq_find_nearest_difficulty (3, &difficulty));
}

static void
test_series_repeats_no_answer_early (void)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));
  g_autoptr (GPtrArray) puzzles = nq_puzzle_new_series ((NqPuzzleId){ 8, NQ_DIFFICULTY_EASY, 1 },
                                                        NQ_SEEDS_ALL, 100, ids, NQ_NO_PROGRESS);
  g_autoptr (GHashTable) answers = nq_board_table_new ();

  g_assert_cmpuint (puzzles->len, ==, 100);
  for (guint i = 0; i < puzzles->len; i++)
    {
      NqBoard *answer = NULL;

      nq_complete (puzzles->pdata[i], &(NqEffort){ NQ_UNLIMITED_WORK }, &answer);
      g_assert_cmpint (g_hash_table_add (answers, answer), ==, i < 92);
    }
}

static void
test_new_hard_puzzles_are_beyond_them (void)
{
  for (guint size = NQ_SMALLEST_HARD_SIZE; size <= NQ_MAX_PUZZLE_SIZE; size++)
    for (guint64 seed = 0; seed < 3000; seed += 1000)
      {
        NqPuzzleId id = { size, NQ_DIFFICULTY_HARD, seed };
        g_autoptr (NqBoard) puzzle = nq_puzzle_find (&id, NQ_SEEDS_CHOSEN, NQ_NO_PROGRESS);
        g_autoptr (NqBoard) by_id = nq_puzzle_new (id, NQ_NO_PROGRESS);

        g_assert_false (is_finished_by (puzzle, NQ_RULE_SUPPOSE));
        g_assert_cmpint (nq_board_compare (puzzle, by_id), ==, 0);
      }
}

/* The queens of @solution in the rows whose bits are set. */
static NqBoard *
keep_rows (const NqBoard *solution, guint rows)
{
  NqSquares queens = nq_board_get_queens (solution);
  NqSquare kept[NQ_SMALLEST_HARD_SIZE];
  guint n_kept = 0;

  for (guint row = 0; row < queens.length; row++)
    if (rows >> row & 1)
      kept[n_kept++] = queens.items[row];

  return nq_board_new (queens.length, (NqSquares){ kept, n_kept });
}

/* Whether no other of @solutions has the same queens as @solution in those rows. */
static gboolean
is_decided_by_rows (GPtrArray *solutions, const NqBoard *solution, guint rows)
{
  NqSquares queens = nq_board_get_queens (solution);
  guint n_answers = 0;

  for (guint i = 0; i < solutions->len; i++)
    {
      NqSquares others = nq_board_get_queens (solutions->pdata[i]);
      guint n_differences = 0;

      for (guint row = 0; row < queens.length; row++)
        n_differences += (rows >> row & 1) && others.items[row].column != queens.items[row].column;
      n_answers += n_differences == 0;
    }

  return n_answers == 1;
}

/* Every board with one completion, no given to spare, and more to it than the rules find. */
static GPtrArray *
list_hard_puzzles (guint size)
{
  g_autoptr (GPtrArray) solutions = reference_list_solutions (size);
  GPtrArray *puzzles = nq_board_array_new ();

  for (guint i = 0; i < solutions->len; i++)
    for (guint rows = 0; rows < 1U << size; rows++)
      {
        const NqBoard *solution = solutions->pdata[i];
        g_autoptr (NqBoard) board = keep_rows (solution, rows);
        gboolean is_hard = !nq_rules_finish (board, NQ_RULE_SUPPOSE) &&
                           is_decided_by_rows (solutions, solution, rows);

        for (guint row = 0; row < size && is_hard; row++)
          if (rows >> row & 1)
            is_hard = !is_decided_by_rows (solutions, solution, rows ^ 1U << row);
        if (is_hard)
          g_ptr_array_add (puzzles, g_steal_pointer (&board));
      }

  return puzzles;
}

static void
test_finish_every_small_puzzle (void)
{
  for (guint size = 4; size < NQ_SMALLEST_HARD_SIZE; size++)
    {
      g_autoptr (GPtrArray) hard = list_hard_puzzles (size);

      g_assert_cmpuint (hard->len, ==, 0);
    }
}

/* The series ends early at this size, because nq-puzzle.c knows how many there are. */
static void
test_series_has_every_smallest_hard_puzzle (void)
{
  g_autoptr (GPtrArray) all = list_hard_puzzles (NQ_SMALLEST_HARD_SIZE);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));
  g_autoptr (GPtrArray) series =
      nq_puzzle_new_series ((NqPuzzleId){ NQ_SMALLEST_HARD_SIZE, NQ_DIFFICULTY_HARD, 1 },
                            NQ_SEEDS_CHOSEN, NQ_MAX_PUZZLES, ids, NQ_NO_PROGRESS);
  g_autoptr (GHashTable) answers = nq_board_table_new ();

  g_assert_cmpuint (all->len, ==, 48);
  g_assert_cmpuint (series->len, ==, all->len);
  for (guint i = 0; i < series->len; i++)
    {
      NqBoard *answer = NULL;

      g_assert_true (
          g_ptr_array_find_with_equal_func (all, series->pdata[i], nq_board_equal_queens, NULL));
      nq_complete (series->pdata[i], &(NqEffort){ NQ_UNLIMITED_WORK }, &answer);
      g_assert_cmpint (g_hash_table_add (answers, answer), ==, i < 40);
    }
}

/* People compare their times, so a date must give the same puzzle in every release. */
static void
test_each_day_has_its_own_puzzle (void)
{
  g_autoptr (GDate) date = g_date_new_dmy (3, G_DATE_JANUARY, 2027);
  NqPuzzleId sunday = { 10, NQ_DIFFICULTY_HARD, G_GUINT64_CONSTANT (739984) * 1024 };

  g_assert_true (nq_puzzle_id_equal (nq_get_daily_puzzle (date), sunday));
  for (guint day = 0; day < 400; day++)
    {
      NqPuzzleId id = nq_get_daily_puzzle (date);
      g_autoptr (NqBoard) puzzle = nq_puzzle_find (&id, NQ_SEEDS_CHOSEN, NQ_NO_PROGRESS);

      g_assert_nonnull (puzzle);
      g_assert_true (nq_is_daily_puzzle (id, date));
      g_date_add_days (date, 1);
      g_assert_false (nq_is_daily_puzzle (id, date));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/each-level-needs-its-rule", test_each_level_needs_its_rule);
  g_test_add_func ("/rules/missing-level-falls-back-to-an-easier",
                   test_missing_level_falls_back_to_an_easier);
  g_test_add_func ("/rules/series-repeats-no-answer-early", test_series_repeats_no_answer_early);
  g_test_add_func ("/rules/new-hard-puzzles-are-beyond-them",
                   test_new_hard_puzzles_are_beyond_them);
  g_test_add_func ("/rules/finish-every-small-puzzle", test_finish_every_small_puzzle);
  g_test_add_func ("/rules/series-has-every-smallest-hard-puzzle",
                   test_series_has_every_smallest_hard_puzzle);
  g_test_add_func ("/rules/each-day-has-its-own-puzzle", test_each_day_has_its_own_puzzle);

  return g_test_run ();
}
