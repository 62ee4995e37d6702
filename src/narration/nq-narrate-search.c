#include "nq-narrate-search.h"

#include "nq-i18n.h"
#include "nq-number.h"

static char *
narrate_effort (const NqSearch *search)
{
  NqSearchStats stats = nq_search_get_stats (search);
  g_autofree char *tries = g_strdup_printf (nq_ngettext ("%s try", "%s tries", stats.tries),
                                            nq_digits (stats.tries).text);
  g_autofree char *placements =
      g_strdup_printf (nq_ngettext ("%s placement", "%s placements", stats.placements),
                       nq_digits (stats.placements).text);
  g_autofree char *backtracks =
      g_strdup_printf (nq_ngettext ("%s backtrack", "%s backtracks", stats.backtracks),
                       nq_digits (stats.backtracks).text);

  /* Translators: as in “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("%s, %s and %s"), tries, placements, backtracks);
}

/**
 * nq_narrate_search_ready:
 *
 * Returns: (transfer full): the invitation under an empty board
 */
char *
nq_narrate_search_ready (guint size)
{
  return g_strdup_printf (
      nq_ngettext ("Press Solve to place %u queen.",
                   "Press Solve to place %u queens so that none attacks another.", size),
      size);
}

/**
 * nq_narrate_search:
 *
 * Returns: (transfer full): that @search runs, or how it ended
 */
char *
nq_narrate_search (const NqSearch *search)
{
  NqSearchState state = nq_search_get_state (search);
  g_autofree char *effort = NULL;

  if (state == NQ_SEARCH_RUNNING)
    return g_strdup (_ ("Searching for a solution…"));

  if (state == NQ_SEARCH_EXHAUSTED)
    return nq_narrate_no_solution (nq_search_get_size (search));

  effort = narrate_effort (search);

  /* Translators: %s is, for example, “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("Solved after %s."), effort);
}

/**
 * nq_narrate_search_stopped:
 *
 * Returns: (transfer full): how far @search had come when the user stopped it
 */
char *
nq_narrate_search_stopped (const NqSearch *search)
{
  g_autofree char *effort = narrate_effort (search);

  /* Translators: %s is, for example, “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("Stopped after %s."), effort);
}

char *
nq_narrate_no_solution (guint size)
{
  return g_strdup_printf (_ ("No solution exists on the %u×%u board."), size, size);
}
