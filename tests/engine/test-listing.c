/* Listing solutions in order, in both directions and from any solution on. */

#include "boards.h"
#include "nq-listing.h"
#include "nq-symmetry.h"
#include "published.h"
#include "reference.h"
#include "searches.h"

static gboolean
go_to_next (NqListing *listing)
{
  NqSearchState state;

  while ((state = nq_listing_advance (listing)) == NQ_SEARCH_RUNNING)
    continue;

  return state == NQ_SEARCH_SOLVED;
}

static void
assert_next (NqListing *listing, GPtrArray *solutions, guint index)
{
  g_autoptr (NqBoard) board = NULL;

  g_assert_cmpint (go_to_next (listing), ==, index < solutions->len);
  if (index >= solutions->len)
    return;

  board = nq_listing_dup_board (listing);
  g_assert_true (nq_board_equal_queens (board, g_ptr_array_index (solutions, index)));
}

static NqSelection
select_at_random (GRand *random, guint size, guint round)
{
  return (NqSelection){ board_with_marks (random, size, round / 2 % 3, round / 6 * size),
                        round % 2 == 1 };
}

static void
test_matches_brute_force_in_both_directions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint size = 1; size <= 10; size++)
    for (guint round = 0; round < 18; round++)
      {
        NqSelection selection = select_at_random (random, size, round);
        g_autoptr (GPtrArray) solutions = reference_select (selection.pins, selection.distinct);
        g_autoptr (NqListing) forward = nq_listing_new (selection, NQ_DIRECTION_FORWARD, NULL);
        g_autoptr (NqListing) backward = nq_listing_new (selection, NQ_DIRECTION_BACKWARD, NULL);

        if (round < 2)
          g_assert_cmpuint (solutions->len, ==,
                            (round == 0 ? published_totals : published_distinct_totals)[size]);

        for (guint i = 0; i <= solutions->len; i++)
          {
            assert_next (forward, solutions, i);
            assert_next (backward, solutions, solutions->len - 1 - i);
          }

        g_assert_false (go_to_next (forward));
        nq_board_unref (selection.pins);
      }
}

/* Also those of a solution that the selection leaves out. */
static void
test_goes_on_from_any_solution (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (GPtrArray) all = reference_list_solutions (9);

  for (guint round = 0; round < 18; round++)
    {
      NqSelection selection = select_at_random (random, 9, round);
      g_autoptr (GPtrArray) solutions = reference_select (selection.pins, selection.distinct);
      guint n_before = 0;

      for (guint i = 0; i < all->len; i++)
        {
          g_autoptr (NqListing) after =
              nq_listing_new (selection, NQ_DIRECTION_FORWARD, all->pdata[i]);
          g_autoptr (NqListing) before =
              nq_listing_new (selection, NQ_DIRECTION_BACKWARD, all->pdata[i]);

          assert_next (before, solutions, n_before - 1);
          n_before += nq_selection_contains (selection, all->pdata[i]);
          assert_next (after, solutions, n_before);
        }

      nq_board_unref (selection.pins);
    }
}

/* Large enough that the listing leaps, which must not pass over anything. */
static void
test_first_solutions_are_as_published (void)
{
  for (guint size = 20; size <= NQ_MAX_BROWSE_SIZE; size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
      g_autoptr (NqListing) listing =
          nq_listing_new ((NqSelection){ empty, size % 3 == 0 }, NQ_DIRECTION_FORWARD, NULL);
      g_autoptr (NqBoard) first = NULL;

      g_assert_true (go_to_next (listing));
      first = nq_listing_dup_board (listing);
      assert_columns (first, published_first_solutions[size]);
    }
}

static GPtrArray *
list_by_backtracking (guint size, guint count)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, size, NQ_FILL_ROWS);
  GPtrArray *solutions = nq_board_array_new ();

  for (; solutions->len < count; nq_search_go_on (search, 1))
    {
      nq_search_advance (search, G_MAXUINT64);
      g_ptr_array_add (solutions, nq_search_dup_board (search));
    }

  return solutions;
}

/* Nor between solutions: with crosses, one of each family, and from the other end. */
static void
test_first_pages_match_backtracking (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint size = 22; size <= 28; size += 2)
    {
      g_autoptr (GPtrArray) all = list_by_backtracking (size, 24);
      g_autoptr (NqBoard) pins = board_with_marks (random, size, 0, size / 2);
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
      NqSelection selection = { pins, size % 4 == 0 };
      g_autoptr (NqListing) forward = nq_listing_new (selection, NQ_DIRECTION_FORWARD, NULL);
      g_autoptr (NqListing) backward =
          nq_listing_new ((NqSelection){ empty }, NQ_DIRECTION_BACKWARD, NULL);

      for (guint i = 0; i < all->len; i++)
        {
          NqBoard *solution = all->pdata[i];

          if (nq_selection_contains (selection, solution))
            assert_next (forward, all, i);

          all->pdata[i] = nq_board_transform (solution, NQ_SYMMETRY_MIRROR);
          nq_board_unref (solution);
          assert_next (backward, all, i);
        }
    }
}

/* Plain backtracking would meet the empty last row only after centuries. */
static void
test_ends_at_once_on_hopeless_pins (void)
{
  NqSquare crosses[32];
  g_autoptr (NqBoard) pins = NULL;
  g_autoptr (NqListing) listing = NULL;

  for (guint32 column = 0; column < 32; column++)
    crosses[column] = (NqSquare){ 31, column };
  pins = nq_board_new_full (32, NQ_NO_SQUARES, NQ_NO_SQUARES, (NqSquares){ crosses, 32 }, NULL);
  listing = nq_listing_new ((NqSelection){ pins }, NQ_DIRECTION_FORWARD, NULL);

  g_assert_false (go_to_next (listing));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/listing/matches-brute-force-in-both-directions",
                   test_matches_brute_force_in_both_directions);
  g_test_add_func ("/listing/goes-on-from-any-solution", test_goes_on_from_any_solution);
  g_test_add_func ("/listing/first-solutions-are-as-published",
                   test_first_solutions_are_as_published);
  g_test_add_func ("/listing/first-pages-match-backtracking", test_first_pages_match_backtracking);
  g_test_add_func ("/listing/ends-at-once-on-hopeless-pins", test_ends_at_once_on_hopeless_pins);

  return g_test_run ();
}
