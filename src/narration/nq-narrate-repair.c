/* The sentences for the steps of local search that move queens or start afresh. */

#include "nq-narrate-repair.h"

#include "nq-attacks.h"
#include "nq-i18n.h"

static char *
narrate_repair (NqStep step, const NqBoard *board, guint first)
{
  g_autofree guint32 *counts = nq_board_count_attackers_along_row (board, step.square.row);
  guint before = counts[step.from.column];

  if (nq_square_equal (step.from, step.square))
    return g_strdup_printf (
        nq_ngettext (
            "The queen in row %u has %u conflict, but stays: every other square has more.",
            "The queen in row %u has %u conflicts, but stays: every other square has more.",
            before),
        step.square.row + first, before);

  return g_strdup_printf (
      nq_ngettext (
          "The queen in row %u had %u conflict on column %u, and moves to column %u, with %u.",
          "The queen in row %u had %u conflicts on column %u, and moves to column %u, with %u.",
          before),
      step.square.row + first, before, step.from.column + first, step.square.column + first,
      counts[step.square.column]);
}

static char *
narrate_restart (NqSearchState state)
{
  if (state == NQ_SEARCH_RUNNING)
    return g_strdup (_ ("Repairs have stopped helping, so the search starts afresh."));
  if (state == NQ_SEARCH_GIVEN_UP)
    return g_strdup (_ ("Repairs have stopped helping once more."));

  return g_strdup (_ ("Repairs have stopped helping, and a complete search fails too."));
}

static guint
count_pairs (const NqSearch *search, guint steps_back)
{
  g_autoptr (GArray) history = nq_search_dup_conflict_history (search);

  return g_array_index (history, NqConflictCount, history->len - 1 - steps_back).n_pairs;
}

static char *
narrate_best_move (const NqSearch *search, NqStep step, guint first)
{
  guint before = count_pairs (search, 1);
  guint after = count_pairs (search, 0);

  if (after == before)
    return g_strdup_printf (
        _ ("No move is better, so the queen in row %u goes sideways, to column %u."),
        step.square.row + first, step.square.column + first);

  return g_strdup_printf (
      _ ("The queen in row %u moves to column %u, and the attacking pairs fall from %u to %u."),
      step.square.row + first, step.square.column + first, before, after);
}

static char *
narrate_summit (const NqSearch *search)
{
  guint n_pairs = count_pairs (search, 0);
  NqSearchState state = nq_search_get_state (search);
  char *stuck =
      g_strdup_printf (nq_ngettext ("No move leaves fewer than %u attacking pair.",
                                    "No move leaves fewer than %u attacking pairs.", n_pairs),
                       n_pairs);

  if (state == NQ_SEARCH_GIVEN_UP)
    return stuck;

  return nq_join_sentences (stuck, g_strdup (state == NQ_SEARCH_RUNNING
                                                 ? _ ("The search is stuck, and starts afresh.")
                                                 : _ ("A complete search fails too.")));
}

/**
 * nq_narrate_local_step:
 * @search: whose last step is a repair, a restart or a scattering
 * @first: what rows and columns are counted from
 */
char *
nq_narrate_local_step (const NqSearch *search, const NqBoard *board, guint first)
{
  NqStep step = nq_search_get_step (search);
  gboolean climbs = nq_search_get_options (search).method->weighs_all_moves;
  guint n_pairs;

  if (step.kind == NQ_STEP_REPAIR)
    return climbs ? narrate_best_move (search, step, first) : narrate_repair (step, board, first);
  if (step.kind == NQ_STEP_RESTART)
    return climbs ? narrate_summit (search) : narrate_restart (nq_search_get_state (search));

  n_pairs = count_pairs (search, 0);

  return g_strdup_printf (
      nq_ngettext ("Each open row gets a queen at random, which makes %u attacking pair.",
                   "Each open row gets a queen at random, which makes %u attacking pairs.",
                   n_pairs),
      n_pairs);
}
