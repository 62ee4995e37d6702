#include "boards.h"
#include "nq-count.h"
#include "nq-limits.h"
#include "nq-listing.h"
#include "published.h"
#include "reference.h"

typedef struct
{
  double fraction;
  guint n_calls;
  guint last_call;
} Progress;

static gboolean
progress_cb (double fraction, gpointer data)
{
  Progress *progress = data;

  g_assert_cmpfloat (fraction, >=, progress->fraction - 1e-9);
  g_assert_cmpfloat (fraction, <=, 1 + 1e-9);
  progress->fraction = fraction;

  return ++progress->n_calls != progress->last_call;
}

static void
test_published_totals (void)
{
  for (guint size = 1; size <= LARGEST_PUBLISHED_TOTAL; size++)
    {
      guint64 total = G_MAXUINT64;

      g_assert_true (nq_count_solutions (size, NULL, NULL, &total));
      g_assert_cmpuint (total, ==, published_totals[size]);
    }
}

static void
test_progress (void)
{
  Progress progress = { 0 };
  guint64 total;

  g_assert_true (nq_count_solutions (13, progress_cb, &progress, &total));
  g_assert_cmpuint (total, ==, published_totals[13]);
  g_assert_cmpfloat_with_epsilon (progress.fraction, 1, 1e-9);
}

static void
test_giving_up (void)
{
  Progress progress = { .last_call = 5 };
  guint64 total = 7;

  g_assert_false (nq_count_solutions (NQ_MAX_COUNT_SIZE, progress_cb, &progress, &total));
  g_assert_cmpuint (progress.n_calls, ==, 5);
  g_assert_cmpuint (total, ==, 7);
}

static void
assert_next (NqListing *listing, GPtrArray *solutions, guint index, guint64 budget)
{
  NqSearchState state = NQ_SEARCH_RUNNING;
  g_autoptr (NqBoard) board = NULL;

  while (state == NQ_SEARCH_RUNNING)
    state = nq_listing_advance (listing, budget);

  g_assert_cmpint (state, ==, index < solutions->len ? NQ_SEARCH_SOLVED : NQ_SEARCH_EXHAUSTED);
  if (state == NQ_SEARCH_EXHAUSTED)
    return;

  board = nq_listing_dup_board (listing);
  assert_same_queens (board, g_ptr_array_index (solutions, index));
}

static void
test_listing_order (void)
{
  for (guint size = 1; size <= 10; size++)
    {
      g_autoptr (GPtrArray) solutions = reference_list_solutions (size);
      g_autoptr (NqListing) forward = nq_listing_new (size, NQ_DIRECTION_FORWARD);
      g_autoptr (NqListing) backward = nq_listing_new (size, NQ_DIRECTION_BACKWARD);

      g_assert_cmpuint (solutions->len, ==, published_totals[size]);
      for (guint i = 0; i <= solutions->len; i++)
        {
          assert_next (forward, solutions, i, G_MAXUINT64);
          assert_next (backward, solutions, solutions->len - 1 - i, 1 + 7 * i);
        }

      g_assert_false (nq_listing_next (forward));
    }
}

static void
test_neighbours (void)
{
  for (guint size = 1; size <= 9; size++)
    {
      g_autoptr (GPtrArray) solutions = reference_list_solutions (size);

      for (guint i = 0; i < solutions->len; i++)
        {
          const NqBoard *solution = g_ptr_array_index (solutions, i);
          g_autoptr (NqListing) after = nq_listing_new_after (solution, NQ_DIRECTION_FORWARD);
          g_autoptr (NqListing) before = nq_listing_new_after (solution, NQ_DIRECTION_BACKWARD);

          assert_next (after, solutions, i + 1, 500);
          assert_next (before, solutions, i - 1, 500);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/count/published", test_published_totals);
  g_test_add_func ("/count/progress", test_progress);
  g_test_add_func ("/count/giving-up", test_giving_up);
  g_test_add_func ("/listing/order", test_listing_order);
  g_test_add_func ("/listing/neighbours", test_neighbours);

  return g_test_run ();
}
