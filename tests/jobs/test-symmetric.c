/* Solutions that a turn leaves the same: their totals, their order and their numbers. */

#include "boards.h"
#include "nq-counter.h"
#include "nq-listing.h"
#include "nq-symmetry.h"

/* OEIS A032522, from size 1. */
static const guint64 published[] = { 1,  0,  0,   2,   2,    4,    8,    4,     16,    12,
                                     48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620 };

static guint64
count (NqCounter *counter, NqSelection selection)
{
  guint64 total;

  g_assert_true (nq_counter_count (counter, selection, NQ_NO_PROGRESS, &total));

  return total;
}

static void
test_totals_are_as_published (void)
{
  g_autoptr (NqCounter) counter = nq_counter_new (0);

  for (guint size = 1; size <= G_N_ELEMENTS (published); size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);

      g_assert_cmpuint (count (counter, (NqSelection){ empty, .symmetric = TRUE }), ==,
                        published[size - 1]);
    }
}

static GPtrArray *
list (NqSelection selection, NqDirection direction)
{
  g_autoptr (NqListing) listing = nq_listing_new (selection, direction, NULL);
  GPtrArray *solutions = nq_board_array_new ();
  NqSearchState state;

  while ((state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED)
    if (state == NQ_SEARCH_SOLVED)
      g_ptr_array_add (solutions, nq_listing_dup_board (listing));

  return solutions;
}

/* Against the whole list, filtered by turning each board. */
static void
assert_is_filtered (NqCounter *counter, NqBoard *pins, gboolean distinct, gboolean quarter)
{
  NqSelection selection = { pins, distinct, TRUE, quarter };
  g_autoptr (GPtrArray) all = list ((NqSelection){ pins, distinct }, NQ_DIRECTION_FORWARD);
  g_autoptr (GPtrArray) backward = list (selection, NQ_DIRECTION_BACKWARD);
  guint n_found = 0;

  for (guint i = 0; i < all->len; i++)
    {
      g_autoptr (NqBoard) turned = nq_board_transform (
          all->pdata[i], quarter ? NQ_SYMMETRY_QUARTER_TURN : NQ_SYMMETRY_HALF_TURN);
      g_autoptr (NqBoard) numbered = NULL;
      guint64 number;

      g_assert_cmpint (nq_selection_contains (selection, all->pdata[i]), ==,
                       nq_board_equal_queens (turned, all->pdata[i]));
      if (!nq_board_equal_queens (turned, all->pdata[i]))
        continue;

      g_assert_cmpuint (++n_found, <=, backward->len);
      g_assert_true (nq_board_equal_queens (turned, backward->pdata[backward->len - n_found]));
      nq_find_solution (counter, selection, n_found, NQ_NO_PROGRESS, &numbered);
      g_assert_true (nq_board_equal_queens (turned, numbered));
      nq_locate_solution (counter, selection, turned, NQ_NO_PROGRESS, &number);
      g_assert_cmpuint (number, ==, n_found);
    }

  g_assert_cmpuint (backward->len, ==, n_found);
  g_assert_cmpuint (count (counter, selection), ==, n_found);
}

static void
test_lists_match_the_filtered_whole (void)
{
  g_autoptr (NqCounter) counter = nq_counter_new (1);

  for (guint size = 1; size <= 12; size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);

      assert_is_filtered (counter, empty, FALSE, FALSE);
      assert_is_filtered (counter, empty, TRUE, FALSE);
      assert_is_filtered (counter, empty, FALSE, TRUE);
      for (guint i = 0; size <= 9 && i < size * size; i++)
        {
          g_autoptr (NqBoard) pinned =
              nq_board_toggle_queen (empty, (NqSquare){ i / size, i % size });
          g_autoptr (NqBoard) crossed =
              nq_board_toggle_cross (empty, (NqSquare){ i / size, i % size });

          assert_is_filtered (counter, pinned, FALSE, FALSE);
          assert_is_filtered (counter, crossed, FALSE, FALSE);
          assert_is_filtered (counter, pinned, FALSE, TRUE);
          assert_is_filtered (counter, crossed, FALSE, TRUE);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/symmetric/totals-are-as-published", test_totals_are_as_published);
  g_test_add_func ("/symmetric/lists-match-the-filtered-whole",
                   test_lists_match_the_filtered_whole);

  return g_test_run ();
}
