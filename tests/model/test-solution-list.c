/* Tests NqSolutionList by itself, with no mode or cursor. */

#include "nq-solution-list.h"
#include "reference.h"
#include "sessions.h"

typedef struct
{
  NqCounter *counter;
  NqSolutionList *list;
  GPtrArray *solutions;
  guint n_changes;
} Fixture;

static void
changed_cb (gpointer self)
{
  ((Fixture *) self)->n_changes++;
}

static void
set_up (Fixture *self, gconstpointer columns)
{
  g_autoptr (NqBoard) pins = board_from_columns (columns);

  self->counter = nq_counter_new (0);
  self->list = nq_solution_list_new (self->counter, (NqSelection){ pins, FALSE }, changed_cb, self);
  self->solutions = reference_select (pins, FALSE);
}

static void
tear_down (Fixture *self, gconstpointer columns)
{
  nq_solution_list_free (self->list);
  nq_counter_unref (self->counter);
  g_ptr_array_unref (self->solutions);
  wait_for_workers ();
}

static void
count (Fixture *self)
{
  nq_solution_list_resume (self->list, FALSE);
  wait_until (self->list->total.state == NQ_TOTAL_COUNTED);
  g_assert_cmpuint (self->list->total.value, ==, self->solutions->len);
  g_assert_cmpuint (self->n_changes, >, 0);
}

static void
add (Fixture *self, guint slot)
{
  nq_solution_list_add (self->list, self->solutions->pdata[slot],
                        (NqRank){ NQ_ORIGIN_FIRST, slot });
}

static NqBoard *
get_cached (Fixture *self, gint64 slot)
{
  return nq_solution_cache_get_solution (self->list->cache, slot);
}

static void
test_list_is_empty_only_once_counted (Fixture *self, gconstpointer columns)
{
  g_assert_false (nq_solution_list_is_empty (self->list));
  count (self);
  g_assert_true (nq_solution_list_is_empty (self->list));
}

static void
test_cache_reaches_any_slot_once_counted (Fixture *self, gconstpointer columns)
{
  add (self, 0);
  g_assert_cmpint (nq_solution_cache_get_extent (self->list->cache).end, <, 724);

  count (self);
  add (self, 0);
  g_assert_cmpint (nq_solution_cache_get_extent (self->list->cache).end, ==, 724);

  nq_solution_cache_look_at (self->list->cache, (NqSlots){ 700, 710 });
  wait_until (get_cached (self, 700) != NULL);
  assert_same_queens (get_cached (self, 700), self->solutions->pdata[700]);

  /* The same solution again leaves the cache with the view; another one takes it along. */
  add (self, 0);
  g_assert_nonnull (get_cached (self, 700));
  add (self, 1);
  g_assert_null (get_cached (self, 700));
  assert_same_queens (get_cached (self, 1), self->solutions->pdata[1]);
}

static void
test_stop_cancels_count_and_cache (Fixture *self, gconstpointer columns)
{
  add (self, 0);
  nq_solution_list_resume (self->list, FALSE);
  nq_solution_cache_look_at (self->list->cache, (NqSlots){ 0, 10 });
  g_assert_true (nq_query_is_open (&self->list->query));
  g_assert_true (nq_query_is_open (&self->list->cache->query));

  nq_solution_list_stop (self->list);
  wait_for_workers ();
  g_assert_cmpuint (self->n_changes, ==, 0);
  g_assert_null (get_cached (self, 1));
}

int
main (int argc, char **argv)
{
  const char *unpinned = "- - - - - - - - - -";

  g_test_init (&argc, &argv, NULL);

  g_test_add ("/solution-list/list-is-empty-only-once-counted", Fixture, "1 - - -", set_up,
              test_list_is_empty_only_once_counted, tear_down);
  g_test_add ("/solution-list/cache-reaches-any-slot-once-counted", Fixture, unpinned, set_up,
              test_cache_reaches_any_slot_once_counted, tear_down);
  g_test_add ("/solution-list/stop-cancels-count-and-cache", Fixture, unpinned, set_up,
              test_stop_cancels_count_and_cache, tear_down);

  return g_test_run ();
}
