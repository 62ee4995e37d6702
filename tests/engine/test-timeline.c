/* A timeline of bounded size leads back to any step of a long run. */

#include "nq-timeline.h"
#include "searches.h"

/* More records than it has room for, over several billion steps. */
static void
test_replays_any_step_of_a_long_run (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 64, NQ_FILL_ROWS);
  g_autoptr (NqTimeline) timeline = nq_timeline_new (nq_search_get_options (search));
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_search_free);
  g_autoptr (GHashTable) checkpoints = g_hash_table_new (NULL, NULL);
  const guint64 stride = NQ_STEPS_PER_SLICE / 2 + 1;
  const guint n_records = 3 * NQ_MAX_CHECKPOINTS / 2;

  for (guint i = 0; i < n_records; i++)
    {
      nq_search_advance (search, stride);
      nq_timeline_record (timeline, search);
      if (i % 301 == 0)
        g_ptr_array_add (samples, nq_search_copy (search));
    }
  assert_same_moment (nq_timeline_get_furthest (timeline), search);

  for (guint i = 0; i <= n_records; i++)
    g_hash_table_add (checkpoints, (gpointer) nq_timeline_find_step (timeline, i * stride));
  g_assert_cmpuint (g_hash_table_size (checkpoints), <=, NQ_MAX_CHECKPOINTS);

  for (guint i = 0; i < samples->len; i++)
    {
      guint64 step = nq_search_count_steps (samples->pdata[i]);
      g_autoptr (NqSearch) replayed = nq_search_copy (nq_timeline_find_step (timeline, step));

      g_assert_cmpuint (step - nq_search_count_steps (replayed), <, 4 * stride);
      nq_search_advance (replayed, step - nq_search_count_steps (replayed));
      assert_same_moment (replayed, samples->pdata[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/timeline/replays-any-step-of-a-long-run", test_replays_any_step_of_a_long_run);

  return g_test_run ();
}
