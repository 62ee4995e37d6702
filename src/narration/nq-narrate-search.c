/* Sentences about the search for a solution. Each function returns a new string. */

#include "nq-narrate-search.h"

#include "nq-i18n.h"
#include "nq-number.h"

static char *
narrate_effort (const NqMethod *method, NqSearchStats stats)
{
  g_autofree char *tries = g_strdup_printf (nq_ngettext ("%s try", "%s tries", stats.tries),
                                            nq_digits (stats.tries).text);
  g_autofree char *placements =
      g_strdup_printf (nq_ngettext ("%s placement", "%s placements", stats.placements),
                       nq_digits (stats.placements).text);
  g_autofree char *corrections =
      nq_method_repairs (method)
          ? g_strdup_printf (nq_ngettext ("%s repair", "%s repairs", stats.repairs),
                             nq_digits (stats.repairs).text)
          : g_strdup_printf (nq_ngettext ("%s backtrack", "%s backtracks", stats.backtracks),
                             nq_digits (stats.backtracks).text);

  if (!method->searches)
    return g_steal_pointer (&placements);

  /* Translators: as in “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("%s, %s and %s"), tries, placements, corrections);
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
      nq_ngettext ("Press Solve to place %s queen.",
                   "Press Solve to place %s queens so that none attacks another.", size),
      nq_digits (size).text);
}

char *
nq_narrate_method_limit (const NqMethod *method)
{
  /* Translators: the first %s is the name of a method, such as “Backtracking” */
  return g_strdup_printf (_ ("%s takes sizes up to %s."), _ (method->name),
                          nq_digits (method->max_size).text);
}

char *
nq_narrate_searching (gboolean slow)
{
  return g_strdup (slow ? _ ("Still searching, with no end in sight.")
                        : _ ("Searching for a solution…"));
}

char *
nq_narrate_search_solved (NqSearchOptions options, NqSearchStats stats)
{
  g_autofree char *effort = narrate_effort (options.method, stats);

  if (stats.solutions > 1)
    return g_strdup_printf (_ ("Solution %s, after %s."), nq_digits (stats.solutions).text, effort);

  /* Translators: %s is, for example, “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("Solved after %s."), effort);
}

char *
nq_narrate_search_stopped (NqSearchOptions options, NqSearchStats stats)
{
  g_autofree char *effort = narrate_effort (options.method, stats);

  /* Translators: %s is, for example, “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("Stopped after %s."), effort);
}

char *
nq_narrate_no_solution (guint size)
{
  return g_strdup_printf (_ ("No solution exists on the %u×%u board."), size, size);
}

/**
 * nq_narrate_failed_check:
 *
 * Returns: (transfer full): what is said in place of “solved” if the checker disagrees
 */
char *
nq_narrate_failed_check (void)
{
  return g_strdup (_ ("The result failed its check, which is a fault of this program."));
}

char *
nq_narrate_last_solution (guint64 n_solutions)
{
  return n_solutions == 1
             ? g_strdup (_ ("That was the only solution."))
             : g_strdup_printf (_ ("That was the last of %s."), nq_digits (n_solutions).text);
}

/**
 * nq_narrate_run:
 *
 * Returns: (transfer full): its tries, for a table
 */
char *
nq_narrate_run (NqMethodRun run)
{
  if (run.state == NQ_RUN_CUT_SHORT)
    return g_strdup_printf (_ ("more than %s"), nq_digits (run.stats.tries).text);

  return g_strdup (run.state == NQ_RUN_FINISHED  ? nq_digits (run.stats.tries).text
                   : run.state == NQ_RUN_WAITING ? "…"
                                                 : _ ("too large"));
}
