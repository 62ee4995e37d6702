/* Tests Browse's totals and families: where each figure comes from, and what is said when there is
 * no exact one.
 */

#include "nq-browse-mode.h"
#include "nq-narrate-totals.h"
#include "nq-totals-task.h"
#include "reference.h"
#include "sessions.h"

static void
counted_cb (gpointer table, gpointer task)
{
  *(NqTotalsTable *) table = ((NqTotalsTask *) task)->table;
}

static void
posted_cb (gpointer table, gconstpointer post)
{
}

static void
test_table_is_consistent_and_names_sources (void)
{
  NqCounter *counter = nq_counter_new (0);
  NqTotalsTable table = nq_recall_totals (counter);
  NqJob *job = NULL;

  g_assert_cmpint (table.of[8][NQ_SUBSET_ALL].state, ==, NQ_TOTAL_PUBLISHED);
  nq_job_start (&job, &nq_totals_task, &(NqTotalsTask){ counter, table },
                (NqJobListener){ &table, counted_cb, posted_cb });
  wait_until (job == NULL);

  /* Burnside's lemma ties the four columns together, so a mistyped figure would show. */
  for (guint size = 2; size <= NQ_LARGEST_PUBLISHED_SIZE; size++)
    {
      const NqTotal *row = table.of[size];

      g_assert_cmpuint (8 * row[1].value, ==, row[0].value + row[2].value + 2 * row[3].value);
      for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
        g_assert_cmpuint (row[subset].value, ==, nq_get_known_total (size, subset).value);
    }

  assert_new_string (nq_narrate_totals (&table, 12, "; "),
                     "Size 12; All: 14200, counted here; Families: 1787, counted here; "
                     "Half Turn: 80, counted here; Quarter Turn: 8, counted here");
  assert_new_string (nq_narrate_totals (&table, 32, "; "),
                     "Size 32; All: 5.1×10²², estimated; Families: 6.4×10²¹, estimated; "
                     "Half Turn: 181254386312, published in OEIS A032522; "
                     "Quarter Turn: 406784, published in OEIS A033148");
  g_assert_cmpint (nq_totals_get_origin (&table, 28, NQ_SUBSET_ALL), ==, NQ_TOTAL_FROM_COLOURS);
}

static void
test_large_totals_are_published_or_estimated (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 28);
  NqBrowseMode *browse = NQ_BROWSE_MODE (nq_session_get_current_mode (session));
  g_autofree char *before = NULL;

  wait_for_sentence (session, "Solution 1. The published total is 2564269152506723832.");
  wait_until (!is_busy (session));
  before = dup_string (browse, "progress");
  g_assert_true (
      g_regex_match_simple ("^Counting takes about (\\d{3} days|\\d years)$", before, 0, 0));

  nq_session_set_size (session, 29);
  wait_for_sentence (session, "Solution 1. The total is estimated at 2.9×10¹⁹.");
  g_assert_false (get_boolean (browse, "can-count"));

  nq_session_set_size (session, 33);
  g_assert_null (dup_string (browse, "progress"));
  g_assert_cmpuint (get_uint64 (browse, "number"), ==, 0);
}

static void
test_images_have_their_numbers (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 8);
  NqBrowseMode *browse = NQ_BROWSE_MODE (nq_session_get_current_mode (session));
  g_autoptr (GPtrArray) all = reference_list_solutions (8);
  const NqSolutionList *list;

  nq_browse_mode_set_subset (browse, NQ_SUBSET_DISTINCT);
  wait_for_sentence (session, "Family 1 of 12.");
  nq_browse_mode_look_at (browse, (NqSlots){ 0, 12 });
  list = nq_browse_mode_get_list (browse);
  wait_until (nq_solution_cache_get_solution (list->cache, 11) != NULL);

  for (gint64 slot = 0; slot < 12; slot++)
    {
      NqBoard *first = nq_solution_cache_get_solution (list->cache, slot);

      wait_until (nq_image_numbers_get (list->image_numbers, first) != NULL);
      for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
        {
          g_autoptr (NqBoard) image = nq_board_transform (first, symmetry);

          assert_same_queens (
              image, all->pdata[nq_image_numbers_get (list->image_numbers, first)[symmetry] - 1]);
        }
    }

  nq_browse_mode_go_to_image (browse, NQ_SYMMETRY_MIRROR);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Family 1 of 12. Shown here: Mirrored Left to Right. That is solution 92.");
  assert_new_string (dup_string (browse, "columns"), "8 4 1 3 6 2 7 5");
  assert_new_string (dup_string (browse, "squares"), "a6 b3 c5 d7 e1 f4 g2 h8");
}

static void
test_quarter_turn_solutions_are_counted (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 12);

  nq_browse_mode_set_subset (NQ_BROWSE_MODE (nq_session_get_current_mode (session)),
                             NQ_SUBSET_QUARTER);
  wait_for_sentence (session, "Quarter-turn solution 1 of 8.");
  nq_session_set_size (session, 8);
  wait_until (g_str_has_prefix (get_sentence (session), "A quarter turn leaves no solution"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/totals/table-is-consistent-and-names-sources",
                   test_table_is_consistent_and_names_sources);
  g_test_add_func ("/totals/large-totals-are-published-or-estimated",
                   test_large_totals_are_published_or_estimated);
  g_test_add_func ("/totals/images-have-their-numbers", test_images_have_their_numbers);
  g_test_add_func ("/totals/quarter-turn-solutions-are-counted",
                   test_quarter_turn_solutions_are_counted);

  return g_test_run ();
}
