/* Sentences about the search for a solution. Each function returns a new string. */

#include "nq-narrate-search.h"

#include "nq-attacks.h"
#include "nq-i18n.h"
#include "nq-number.h"

static char *
narrate_effort (const NqMethod *method, NqSearchStats stats)
{
  g_autofree char *tries = g_strdup_printf (nq_ngettext ("%s try", "%s tries", stats.tries),
                                            nq_digits (stats.tries).text);
  g_autofree char *middle =
      method->weighs_all_moves
          ? g_strdup_printf (nq_ngettext ("%s restart", "%s restarts", stats.restarts),
                             nq_digits (stats.restarts).text)
          : g_strdup_printf (nq_ngettext ("%s placement", "%s placements", stats.placements),
                             nq_digits (stats.placements).text);
  g_autofree char *corrections =
      nq_method_repairs (method)
          ? g_strdup_printf (nq_ngettext ("%s repair", "%s repairs", stats.repairs),
                             nq_digits (stats.repairs).text)
          : g_strdup_printf (nq_ngettext ("%s backtrack", "%s backtracks", stats.backtracks),
                             nq_digits (stats.backtracks).text);

  if (!method->searches)
    return g_steal_pointer (&middle);
  if (method->tests_full_boards)
    return g_strdup_printf (nq_ngettext ("%s full board", "%s full boards", stats.boards),
                            nq_digits (stats.boards).text);

  /* Translators: as in “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (_ ("%s, %s and %s"), tries, middle, corrections);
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

static char *
narrate_ready_from (const NqBoard *start)
{
  guint n_queens = nq_board_get_queens (start).length;
  guint n_crosses = nq_board_get_crosses (start).length;
  g_autofree char *queens =
      g_strdup_printf (nq_ngettext ("%u starting queen", "%u starting queens", n_queens), n_queens);
  g_autofree char *crosses = g_strdup_printf (
      nq_ngettext ("%u crossed-out square", "%u crossed-out squares", n_crosses), n_crosses);
  g_autofree char *both = g_strdup_printf (_ ("%s and %s"), queens, crosses);
  const char *position = both;

  if (n_queens == 0 || n_crosses == 0)
    position = n_queens > 0 ? queens : crosses;

  /* Translators: %s is, for example, “2 starting queens and 1 crossed-out square” */
  return g_strdup_printf (_ ("The position has %s. Press Solve to finish it."), position);
}

/**
 * nq_narrate_search_failed:
 * @search: one that has ended without any solution
 * @first: what rows and columns are counted from
 */
char *
nq_narrate_search_failed (const NqSearch *search, guint first)
{
  NqSearchOptions options = nq_search_get_options (search);
  g_autoptr (NqAttacks) attacks = NULL;
  NqAttack attack;

  if (options.start == NULL)
    return nq_narrate_no_solution (options.size);

  if (nq_search_get_state (search) == NQ_SEARCH_GIVEN_UP)
    return g_strdup (_ ("The search has given up, and cannot tell whether there is a solution."));

  attacks = nq_attacks_new (options.start);
  if (nq_attacks_list (attacks, &attack, 1) == 0)
    return nq_narrate_lost_position ();

  return g_strdup_printf (
      _ ("The starting queens on row %u, column %u and on row %u, column %u attack each other."),
      attack.from.row + first, attack.from.column + first, attack.to.row + first,
      attack.to.column + first);
}

/**
 * nq_narrate_search_start:
 * @search: at step 0, where a position may have ended it already
 * @first: what rows and columns are counted from
 */
char *
nq_narrate_search_start (const NqSearch *search, guint first)
{
  NqSearchOptions options = nq_search_get_options (search);

  if (options.start == NULL)
    return nq_narrate_search_ready (options.size);
  if (nq_search_get_state (search) == NQ_SEARCH_RUNNING)
    return narrate_ready_from (options.start);
  if (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    return g_strdup (_ ("The starting queens are a solution already."));

  return nq_narrate_search_failed (search, first);
}

char *
nq_narrate_lost_position (void)
{
  return g_strdup (_ ("This position has no solution."));
}

char *
nq_narrate_empty_only (const NqMethod *method)
{
  /* Translators: %s is the name of a method, such as “Formula” */
  return g_strdup_printf (_ ("%s cannot start from a position."), _ (method->name));
}

char *
nq_narrate_position_limit (void)
{
  return g_strdup_printf (_ ("A search can start from a position up to size %u."),
                          NQ_MAX_PLAY_SIZE);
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
nq_narrate_all_solutions (NqSearchOptions options, NqSearchStats stats)
{
  g_autofree char *effort = narrate_effort (options.method, stats);

  /* Translators: the second %s is, for example, “876 tries, 113 placements and 105 backtracks” */
  return g_strdup_printf (nq_ngettext ("The whole search finds %s solution, in %s.",
                                       "The whole search finds %s solutions, in %s.",
                                       stats.solutions),
                          nq_digits (stats.solutions).text, effort);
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
