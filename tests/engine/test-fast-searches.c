/* The mask search and the sweep by themselves, since probes decide small boards before them. */

#include "hard-boards.h"
#include "instruction-sets.h"
#include "nq-attacks.h"
#include "nq-completion-problem.h"
#include "nq-mask-search.h"
#include "nq-sweep.h"
#include "reference.h"

#define MOST_SQUARES (NQ_MAX_SWEEP_SIZE * NQ_MAX_SWEEP_SIZE)

/* A board after propagation, as both searches need it. */
typedef struct
{
  NqOpenSquare items[MOST_SQUARES];
  NqOpenSquares open;
  NqSquare queens[NQ_MAX_SWEEP_SIZE];
  guint n_queens;
} Start;

/* Returns FALSE if nothing is left to search. */
static gboolean
propagate (const NqBoard *board, Start *start)
{
  NqCompletionProblem problem;
  g_autofree NqPosition *position = NULL;
  guint16 indices[MOST_SQUARES + 1];

  *start = (Start){ .open.items = start->items };
  g_assert_true (nq_completion_problem_init (&problem, board));
  position = g_malloc (problem.position_size);
  if (nq_completion_problem_start (&problem, position))
    start->open.length = nq_completion_problem_list_open (&problem, position, indices);

  for (guint i = 0; i < start->open.length; i++)
    start->items[i] = problem.squares.items[indices[i]];
  for (guint i = 0; i < position->n_queens; i++)
    start->queens[start->n_queens++] =
        nq_open_square_get_square (problem.squares.items[position->queens[i]]);
  nq_completion_problem_clear (&problem);

  return start->open.length > 0;
}

/* Pauses as often as it can, and checks the completion. Returns whether there is one. */
static gboolean
search (const NqBoard *board, Start start, gboolean by_sweep, guint64 *work)
{
  g_autoptr (NqSweep) sweep = by_sweep ? nq_sweep_new (start.open, work) : NULL;
  g_autoptr (NqMaskSearch) masks = by_sweep ? NULL : nq_mask_search_new (start.open, work);
  g_autoptr (NqBoard) completion = NULL;
  NqOutlook outlook = NQ_OUTLOOK_UNDECIDED;

  while (outlook == NQ_OUTLOOK_UNDECIDED)
    outlook = by_sweep ? nq_sweep_advance (sweep, work, *work + 1)
                       : nq_mask_search_advance (masks, work, *work + 1);
  if (outlook == NQ_OUTLOOK_IMPOSSIBLE)
    return FALSE;

  for (guint i = 0; i < start.open.length; i++)
    if (by_sweep ? nq_sweep_has_queen (sweep, start.items[i]) : nq_mask_search_has_queen (masks, i))
      start.queens[start.n_queens++] = nq_open_square_get_square (start.items[i]);

  completion =
      nq_board_new (nq_board_get_size (board), (NqSquares){ start.queens, start.n_queens });
  g_assert_true (nq_board_is_solution (completion) && reference_fits (completion, board));

  return TRUE;
}

/* Returns the outlook on which both agree, or that it is undecided if neither was needed. */
static NqOutlook
search_both_ways (const NqBoard *board, guint64 *work)
{
  Start start;
  gboolean completable;

  if (!propagate (board, &start))
    return NQ_OUTLOOK_UNDECIDED;

  completable = search (board, start, FALSE, work);
  g_assert_cmpint (search (board, start, TRUE, work), ==, completable);

  return completable ? NQ_OUTLOOK_COMPLETABLE : NQ_OUTLOOK_IMPOSSIBLE;
}

static void
use_simd (NqSimd simd)
{
  g_setenv (NQ_SIMD_VARIABLE, nq_simd_get_name (simd), TRUE);
}

static void
test_match_brute_force (void)
{
  guint n_of_outlook[NQ_OUTLOOK_UNDECIDED + 1] = { 0 };

  for (guint seed = 0; seed < 1500; seed++)
    {
      guint size = 5 + seed % 6;
      g_autoptr (NqBoard) board = seed % 5 < 3 ? board_with_open_squares (size, 5 * size, seed)
                                               : board_without_diagonals (size, size - 3, seed);
      g_autoptr (GPtrArray) completions = reference_select (board, FALSE);
      NqOutlook outlook = search_both_ways (board, &(guint64){ 0 });

      g_assert_cmpint (outlook, !=,
                       completions->len > 0 ? NQ_OUTLOOK_IMPOSSIBLE : NQ_OUTLOOK_COMPLETABLE);
      n_of_outlook[outlook]++;
    }

  g_assert_cmpuint (n_of_outlook[NQ_OUTLOOK_COMPLETABLE], >, 100);
  g_assert_cmpuint (n_of_outlook[NQ_OUTLOOK_IMPOSSIBLE], >, 100);
}

/* These fill the sweep's batches, and the masks at each of their lengths. Returns the work. */
static guint64
search_larger_boards (void)
{
  guint64 work = 0;

  for (guint size = 12; size <= 29; size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
      g_autoptr (NqBoard) blocked = board_with_open_squares (size, 6 * size, size);
      g_autoptr (NqBoard) striped = board_without_diagonals (16, 15, size);

      g_assert_cmpint (search_both_ways (empty, &work), ==, NQ_OUTLOOK_COMPLETABLE);
      search_both_ways (blocked, &work);
      search_both_ways (striped, &work);
    }

  return work;
}

static void
test_same_work_as_the_plain_kernels (NqSimd simd)
{
  NqSimd best = nq_simd_get_best ();
  guint64 portable_work;

  use_simd (NQ_SIMD_NONE);
  portable_work = search_larger_boards ();
  use_simd (simd);
  g_assert_cmpuint (search_larger_boards (), ==, portable_work);
  use_simd (best);
}

static void
test_masks_refuse_a_line_of_32_squares (void)
{
  for (guint size = 31; size <= 32; size++)
    {
      g_autoptr (NqBoard) board = nq_board_new (size, NQ_NO_SQUARES);
      g_autoptr (NqMaskSearch) masks = NULL;
      Start start;

      g_assert_true (propagate (board, &start));
      masks = nq_mask_search_new (start.open, &(guint64){ 0 });
      g_assert_cmpint (masks != NULL, ==, size == 31);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fast-searches/match-brute-force", test_match_brute_force);
  add_simd_tests ("/fast-searches/same-work-as-the-plain-kernels", NQ_SIMD_AVX2,
                  test_same_work_as_the_plain_kernels);
  g_test_add_func ("/fast-searches/masks-refuse-a-line-of-32-squares",
                   test_masks_refuse_a_line_of_32_squares);

  return g_test_run ();
}
