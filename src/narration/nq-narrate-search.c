#include "nq-narrate-search.h"

#include "nq-i18n.h"
#include "nq-number.h"

static const struct
{
  const char *title;
  const char *description;
} methods[NQ_N_METHODS] = {
  [NQ_METHOD_BACKTRACK] = { N_ ("Backtracking"),
                            N_ ("Takes the first safe square, and goes back at a dead end.") },
  [NQ_METHOD_FEWEST] = { N_ ("Fewest Options First"),
                         N_ ("Fills the line with the fewest safe squares, and checks ahead.") },
  [NQ_METHOD_MIN_CONFLICTS] = { N_ ("Min-Conflicts"),
                                N_ ("Starts greedily, then moves attacked queens to better squares.") },
  [NQ_METHOD_FORMULA] = { N_ ("Formula"),
                          N_ ("Builds staircases of knight’s moves, with no search at all.") },
};

const char *
nq_method_get_title (NqMethod method)
{
  return _ (methods[method].title);
}

const char *
nq_method_get_description (NqMethod method)
{
  return _ (methods[method].description);
}

static char *
narrate_effort (NqMethod method, NqSearchStats stats)
{
  g_autofree char *tries = g_strdup_printf (nq_ngettext ("%s try", "%s tries", stats.tries),
                                            nq_digits (stats.tries).text);
  g_autofree char *placements =
      g_strdup_printf (nq_ngettext ("%s placement", "%s placements", stats.placements),
                       nq_digits (stats.placements).text);
  g_autofree char *corrections =
      method == NQ_METHOD_MIN_CONFLICTS
          ? g_strdup_printf (nq_ngettext ("%s repair", "%s repairs", stats.repairs),
                             nq_digits (stats.repairs).text)
          : g_strdup_printf (nq_ngettext ("%s backtrack", "%s backtracks", stats.backtracks),
                             nq_digits (stats.backtracks).text);

  if (method == NQ_METHOD_FORMULA)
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
nq_narrate_method_limit (NqMethod method)
{
  /* Translators: the first %s is the name of a method, such as “Backtracking” */
  return g_strdup_printf (_ ("%s takes sizes up to %s."), nq_method_get_title (method),
                          nq_digits (nq_method_get_max_size (method)).text);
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

  /* Translators: %s is, for example, “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("Solved after %s."), effort);
}

/**
 * nq_narrate_search_stopped:
 *
 * Returns: (transfer full): how far a search had come when the user stopped it
 */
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
