/* Counting on several threads: totals, giving up, the cache, uses of squares and numbering. */

#include "boards.h"
#include "cases.h"
#include "instruction-sets.h"
#include "nq-counter.h"
#include "nq-square-uses.h"
#include "published.h"
#include "reference.h"
#include "waiting.h"

/* The benchmark checks the larger ones. */
#define LARGEST_QUICK_SIZE 14

/* In each division that it has. */
static void
assert_total (NqSimd simd, NqSelection selection, guint64 expected)
{
  for (NqDivision division = NQ_DIVISION_ROWS; division <= NQ_DIVISION_COLOURS; division++)
    if (nq_selection_has_division (selection, division))
      {
        g_autoptr (NqCount) count = nq_count_new (selection, division, simd);
        g_autofree NqCountProgress *done = nq_count_progress_new (count->n_units);

        g_assert_true (nq_count_in_parallel (count, done, 1 + simd, NQ_NO_PROGRESS));
        g_assert_cmpuint (done->sum / count->divisor, ==, expected);
      }
}

static void
test_totals_are_as_published (NqSimd simd)
{
  for (guint size = 1; size <= LARGEST_QUICK_SIZE; size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);

      assert_total (simd, (NqSelection){ empty, FALSE }, published_totals[size]);
      assert_total (simd, (NqSelection){ empty, TRUE }, published_distinct_totals[size]);
    }
}

static void
test_pins_match_brute_force (NqSimd simd)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 600; i++)
    {
      guint size = 1 + i % 12;
      g_autoptr (NqBoard) pins =
          board_with_marks (random, size, i / 12 % 4 * (i % 7 == 0 ? 3 : 1), i / 48 % 3 * size);
      g_autoptr (GPtrArray) solutions = reference_select (pins, i % 5 == 0);

      assert_total (simd, (NqSelection){ pins, i % 5 == 0 }, solutions->len);
    }
}

static void
test_pins_match_known_counts (NqSimd simd)
{
  g_autoptr (GPtrArray) rows = read_case_table ("pinned-counts.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_autoptr (NqBoard) pins = board_from_text (fields[1]);

      assert_total (simd, (NqSelection){ pins }, g_ascii_strtoull (fields[0], NULL, 10));
    }
}

static void
assert_numbered (NqCounter *counter, NqSelection selection, guint64 number, const NqBoard *expected)
{
  g_autoptr (NqBoard) found = NULL;
  guint64 located;

  g_assert_true (nq_find_solution (counter, selection, number, NQ_NO_PROGRESS, &found));
  g_assert_cmpint (found == NULL, ==, expected == NULL);
  if (expected == NULL)
    return;

  assert_same_queens (found, expected);
  g_assert_true (nq_locate_solution (counter, selection, expected, NQ_NO_PROGRESS, &located));
  g_assert_cmpuint (located, ==, number);
}

static void
test_matches_known_numbers (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("numbered.tsv");
  g_autoptr (NqCounter) counter = nq_counter_new (0);

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_autoptr (NqBoard) solution = board_from_columns (fields[3]);
      g_autoptr (NqBoard) empty = nq_board_new (nq_board_get_size (solution), NQ_NO_SQUARES);

      if (nq_board_get_size (solution) <= LARGEST_QUICK_SIZE)
        assert_numbered (counter, (NqSelection){ empty, g_str_equal (fields[1], "distinct") },
                         g_ascii_strtoull (fields[2], NULL, 10), solution);
    }
}

static void
test_numbers_under_pins_match_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (NqCounter) counter = nq_counter_new (2);

  for (guint i = 0; i < 12; i++)
    {
      g_autoptr (NqBoard) pins = board_with_marks (random, 11, i % 2, i);
      g_autoptr (GPtrArray) solutions = reference_select (pins, FALSE);

      for (guint index = 0; index < solutions->len; index += 1 + index / 2)
        assert_numbered (counter, (NqSelection){ pins }, index + 1, solutions->pdata[index]);
      assert_numbered (counter, (NqSelection){ pins }, solutions->len + 1, NULL);
    }
}

/* Only what comes before the number is counted, or this would take years. */
static void
test_finds_a_low_number_on_a_large_board (void)
{
  g_autoptr (NqBoard) empty = nq_board_new (23, NQ_NO_SQUARES);
  g_autoptr (NqCounter) counter = nq_counter_new (0);
  g_autoptr (NqBoard) found = NULL;

  g_assert_true (nq_find_solution (counter, (NqSelection){ empty }, 100, NQ_NO_PROGRESS, &found));
  assert_numbered (counter, (NqSelection){ empty }, 100, found);
}

static gboolean
wait_for_some_cb (double fraction, guint64 at_least, gpointer unused)
{
  return at_least < 100;
}

static void
test_giving_up_leaves_no_total (void)
{
  g_autoptr (NqBoard) pins = board_from_pairs (24, "3,3");
  g_autoptr (NqCounter) counter = nq_counter_new (0);
  guint64 total = 7;

  g_assert_false (
      nq_counter_count (counter, (NqSelection){ pins }, (NqProgress){ wait_for_some_cb }, &total));
  g_assert_false (nq_counter_recall (counter, (NqSelection){ pins }, &total));
  g_assert_cmpuint (total, ==, 7);
}

static gboolean
refuse_cb (double fraction, guint64 at_least, gpointer unused)
{
  return FALSE;
}

static void
test_giving_up_leaves_no_prefixes (void)
{
  g_autoptr (NqBoard) pins = board_from_pairs (19, "1,3");
  g_autoptr (NqCounter) counter = nq_counter_new (2);
  guint64 total;

  g_assert_false (nq_counter_count_prefixes (counter, 19, (NqProgress){ refuse_cb }));
  g_assert_false (nq_counter_recall (counter, (NqSelection){ pins }, &total));
}

static void
test_far_jump_remembers_the_prefixes (void)
{
  g_autoptr (NqBoard) empty = nq_board_new (15, NQ_NO_SQUARES);
  g_autoptr (NqBoard) corner = board_from_pairs (15, "15,15");
  g_autoptr (NqBoard) inside = board_from_pairs (15, "4,4");
  g_autoptr (NqCounter) counter = nq_counter_new (2);
  g_autoptr (NqBoard) found = NULL;
  guint64 total;

  g_assert_true (nq_find_solution (counter, (NqSelection){ empty }, published_totals[15],
                                   NQ_NO_PROGRESS, &found));
  g_assert_false (nq_counter_recall (counter, (NqSelection){ inside }, &total));
  g_assert_false (nq_counter_recall (counter, (NqSelection){ corner, TRUE }, &total));
  g_assert_true (nq_counter_recall (counter, (NqSelection){ corner }, &total));
  assert_total (nq_simd_get_best (), (NqSelection){ corner }, total);
}

static gboolean
refuse_once_found_cb (double fraction, guint64 at_least, gpointer data)
{
  gboolean *refused = data;

  g_assert_false (*refused);
  *refused = at_least > 0;

  return !*refused;
}

/* So many threads take a while to wind down. */
static void
test_giving_up_is_final (void)
{
  g_autoptr (NqBoard) pins = board_from_pairs (20, "1,10");
  g_autoptr (NqCounter) counter = nq_counter_new (64);
  gboolean refused = FALSE;
  guint64 total;

  g_assert_false (nq_counter_count (counter, (NqSelection){ pins },
                                    (NqProgress){ refuse_once_found_cb, &refused }, &total));
}

static gboolean
wait_for_the_end_cb (double fraction, guint64 at_least, gpointer data)
{
  gboolean *waited = data;

  *waited |= count_workers () > 0;
  wait_until (count_workers () == 0);

  return TRUE;
}

/* As when a checkpoint is slow to write. The size grows until a count lasts to its first report. */
static void
test_keeps_units_done_during_a_report (void)
{
  gboolean waited = FALSE;

  for (guint size = LARGEST_QUICK_SIZE; !waited; size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
      g_autoptr (NqCounter) counter = nq_counter_new (1);
      guint64 total;

      g_assert_true (nq_counter_count (counter, (NqSelection){ empty },
                                       (NqProgress){ wait_for_the_end_cb, &waited }, &total));
      g_assert_cmpuint (total, ==, published_totals[size]);
    }
}

static void
test_recalls_turned_pins (void)
{
  g_autoptr (NqBoard) pins = board_from_pairs (8, "1,2");
  g_autoptr (NqBoard) turned = board_from_pairs (8, "2,8");
  g_autoptr (NqCounter) counter = nq_counter_new (0);
  guint64 total;

  g_assert_true (nq_counter_count (counter, (NqSelection){ pins }, NQ_NO_PROGRESS, &total));
  g_assert_false (nq_counter_recall (counter, (NqSelection){ pins, TRUE }, &total));
  g_assert_true (nq_counter_recall (counter, (NqSelection){ turned }, &total));
  g_assert_cmpuint (total, ==, 8);
}

static void
assert_division (guint size, const char *pairs, gboolean symmetric, NqDivision expected)
{
  g_autoptr (NqBoard) pins = board_from_pairs (size, pairs);

  g_assert_cmpint (nq_selection_choose_division ((NqSelection){ pins, FALSE, symmetric }), ==,
                   expected);
}

/* Shards that are made on several machines must agree about this. */
static void
test_division_is_the_same_on_any_processor (NqSimd simd)
{
  g_setenv (NQ_SIMD_VARIABLE, nq_simd_get_name (simd), TRUE);
  assert_division (18, "", FALSE, NQ_DIVISION_ROWS);
  assert_division (19, "", FALSE, NQ_DIVISION_COLOURS);
  assert_division (28, "", FALSE, NQ_DIVISION_COLOURS);
  assert_division (28, "", TRUE, NQ_DIVISION_ROWS);
  assert_division (16, "9,5", FALSE, NQ_DIVISION_ROWS);
  assert_division (18, "9,5", FALSE, NQ_DIVISION_COLOURS);
  assert_division (21, "9,5 2,8", FALSE, NQ_DIVISION_COLOURS);
  assert_division (21, "9,5 2,8 13,17 18,7", FALSE, NQ_DIVISION_ROWS);
  assert_division (21, "9,5 9,8", FALSE, NQ_DIVISION_ROWS);
  assert_division (29, "9,5", FALSE, NQ_DIVISION_ROWS);
  g_unsetenv (NQ_SIMD_VARIABLE);
}

/* Distinct solutions cannot be counted by colours, so they take the way square by square. */
static void
test_uses_match_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 16; i++)
    {
      guint size = 10 + i % 2;
      g_autoptr (NqBoard) pins = board_with_marks (random, size, i / 2 % 2, i / 4 % 2 * size);
      g_autoptr (GPtrArray) solutions = reference_select (pins, i >= 8);
      g_autoptr (NqCounter) counter = nq_counter_new (3);
      g_autoptr (NqUsesPlan) plan = nq_uses_plan_new (counter, (NqSelection){ pins, i >= 8 });
      g_autoptr (GArray) uses = nq_count_uses (plan, NQ_NO_PROGRESS);

      for (guint square = 0; square < size * size; square++)
        {
          guint expected = 0;

          for (guint j = 0; j < solutions->len; j++)
            expected += nq_board_has_queen (solutions->pdata[j],
                                            (NqSquare){ square / size, square % size });
          g_assert_cmpuint (g_array_index (uses, guint64, square), ==, expected);
        }
    }
}

static void
test_uses_are_remembered (void)
{
  g_autoptr (NqBoard) empty = nq_board_new (14, NQ_NO_SQUARES);
  g_autoptr (NqBoard) pinned = board_from_pairs (14, "6,3");
  g_autoptr (NqCounter) counter = nq_counter_new (2);
  g_autoptr (NqUsesPlan) plan = nq_uses_plan_new (counter, (NqSelection){ empty });
  g_autoptr (NqUsesPlan) next_plan = NULL;
  g_autoptr (GArray) uses = NULL;
  guint64 total;

  g_assert_null (nq_count_uses (plan, (NqProgress){ refuse_cb }));
  g_assert_false (nq_counter_recall (counter, (NqSelection){ pinned }, &total));

  uses = nq_count_uses (plan, NQ_NO_PROGRESS);
  next_plan = nq_uses_plan_new (counter, (NqSelection){ empty });
  g_assert_cmpfloat (next_plan->seconds, ==, 0);
  g_assert_true (nq_counter_recall (counter, (NqSelection){ pinned }, &total));
  g_assert_cmpuint (total, ==, g_array_index (uses, guint64, 5 * 14 + 2));
  assert_total (nq_simd_get_best (), (NqSelection){ pinned }, total);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_simd_tests ("/count/totals-are-as-published", NQ_SIMD_NONE, test_totals_are_as_published);
  add_simd_tests ("/count/pins-match-brute-force", NQ_SIMD_NONE, test_pins_match_brute_force);
  add_simd_tests ("/count/pins-match-known-counts", NQ_SIMD_NONE, test_pins_match_known_counts);
  add_simd_tests ("/count/division-is-the-same-on-any-processor", NQ_SIMD_NONE,
                  test_division_is_the_same_on_any_processor);
  g_test_add_func ("/count/giving-up-leaves-no-total", test_giving_up_leaves_no_total);
  g_test_add_func ("/count/giving-up-is-final", test_giving_up_is_final);
  g_test_add_func ("/count/keeps-units-done-during-a-report",
                   test_keeps_units_done_during_a_report);
  g_test_add_func ("/count/recalls-turned-pins", test_recalls_turned_pins);
  g_test_add_func ("/uses/match-brute-force", test_uses_match_brute_force);
  g_test_add_func ("/uses/are-remembered", test_uses_are_remembered);
  g_test_add_func ("/numbering/matches-known-numbers", test_matches_known_numbers);
  g_test_add_func ("/numbering/far-jump-remembers-the-prefixes",
                   test_far_jump_remembers_the_prefixes);
  g_test_add_func ("/numbering/giving-up-leaves-no-prefixes", test_giving_up_leaves_no_prefixes);
  g_test_add_func ("/numbering/numbers-under-pins-match-brute-force",
                   test_numbers_under_pins_match_brute_force);
  g_test_add_func ("/numbering/finds-a-low-number-on-a-large-board",
                   test_finds_a_low_number_on_a_large_board);

  return g_test_run ();
}
