/* Sentences about a search tree and its nodes. An estimate is always called one. */

#include "nq-narrate-tree.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-number.h"

#define MINUTE 60.0
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define YEAR (365.25 * DAY)

/* What picks the plural form of a number that may pass 64 bits. */
static guint64
to_count (double number)
{
  return (guint64) MIN (round (number), 1e9);
}

/**
 * nq_narrate_duration:
 *
 * Returns: (transfer full): such as “3 hours”, roughly, and at least a second
 */
char *
nq_narrate_duration (double seconds)
{
  double years = seconds / YEAR;
  guint count;

  if (years >= 2)
    return g_strdup_printf (nq_ngettext ("%s year", "%s years", to_count (years)),
                            nq_rounded_digits (years).text);

  count = (guint) round (seconds / DAY);
  if (seconds >= 2 * DAY)
    return g_strdup_printf (nq_ngettext ("%u day", "%u days", count), count);

  count = (guint) round (seconds / HOUR);
  if (seconds >= 2 * HOUR)
    return g_strdup_printf (nq_ngettext ("%u hour", "%u hours", count), count);

  count = (guint) round (seconds / MINUTE);
  if (seconds >= 2 * MINUTE)
    return g_strdup_printf (nq_ngettext ("%u minute", "%u minutes", count), count);

  count = MAX (1, (guint) round (seconds));

  return g_strdup_printf (nq_ngettext ("%u second", "%u seconds", count), count);
}

char *
nq_narrate_search_time (double seconds)
{
  g_autofree char *duration = nq_narrate_duration (seconds);

  /* Translators: %s is, for example, “3 hours”. “Here” is on this computer */
  return g_strdup_printf (_ ("The whole search would take about %s here."), duration);
}

/* Of the nodes below the subtree's root. An estimate that has met no solution is silent on them. */
static char *
narrate_tally (NqTally tally)
{
  gboolean is_estimate = nq_tally_is_estimate (&tally);
  double n_placements = tally.nodes - 1;
  g_autofree char *placements = g_strdup_printf (
      nq_ngettext ("%s placement", "%s placements", to_count (n_placements)),
      (is_estimate ? nq_rounded_digits (n_placements) : nq_digits ((guint64) n_placements)).text);
  g_autofree char *solutions = g_strdup_printf (
      nq_ngettext ("%s solution", "%s solutions", to_count (tally.solutions)),
      (is_estimate ? nq_rounded_digits (tally.solutions) : nq_digits ((guint64) tally.solutions))
          .text);

  if (is_estimate && tally.solutions < 0.5)
    return g_steal_pointer (&placements);

  /* Translators: as in “2,056 placements, 92 solutions” */
  return g_strdup_printf (C_ ("figures", "%s, %s"), placements, solutions);
}

/**
 * nq_narrate_tree_size:
 * @steps_per_second: of its search on this machine, or 0 if that is not known
 *
 * Returns: (transfer full): its heading
 */
char *
nq_narrate_tree_size (const NqTree *tree, double steps_per_second)
{
  NqTally tally = nq_tree_get_tally (tree, 0);
  g_autofree char *figures = narrate_tally (tally);
  char *estimate;

  if (!nq_tally_is_estimate (&tally))
    return g_steal_pointer (&figures);

  /* Translators: %s is, for example, “4.6×10⁷ placements, 92,000 solutions” */
  estimate = g_strdup_printf (_ ("Estimate: %s."), figures);
  if (steps_per_second <= 0)
    return estimate;

  return nq_join_sentences (
      estimate, nq_narrate_search_time (nq_tally_count_steps (&tally) / steps_per_second));
}

static char *
narrate_subtree (const NqTree *tree, guint index)
{
  const NqNode *node = nq_tree_get_node (tree, index);
  NqTally tally = nq_tree_get_tally (tree, index);
  g_autofree char *figures = narrate_tally (tally);

  if (node->depth == tree->n_levels)
    return g_strdup (tally.solutions > 0 ? _ ("A solution.") : _ ("A full board, with attacks."));
  if (node->n_children == 0)
    return g_strdup (_ ("A dead end."));

  /* Translators: %s is, for example, “226 placements, 4 solutions” */
  return g_strdup_printf (nq_tally_is_estimate (&tally) ? _ ("Below it, by estimate: %s.")
                                                        : _ ("Below it: %s."),
                          figures);
}

/**
 * nq_narrate_node:
 * @first: what rows and columns are counted from
 * @tells_size: also of what lies below it
 */
char *
nq_narrate_node (const NqTree *tree, guint index, guint first, gboolean tells_size)
{
  const NqNode *node = nq_tree_get_node (tree, index);
  NqSquare square = nq_square_on_line (tree->options.fill, node->line, node->place);
  char *name = index == 0 ? g_strdup (_ ("The start."))
                          : g_strdup_printf (_ ("Row %u, column %u."), square.row + first,
                                             square.column + first);

  return tells_size ? nq_join_sentences (name, narrate_subtree (tree, index)) : name;
}

const char *
nq_narrate_node_state (NqNodeState state)
{
  if (state == NQ_NODE_HERE)
    return _ ("On the search’s path.");

  return state == NQ_NODE_AHEAD ? _ ("Still to come.") : _ ("Already tried.");
}

char *
nq_narrate_far_node (double step, double seconds)
{
  g_autofree char *duration = nq_narrate_duration (seconds);

  /* Translators: a large number, and a time such as “3 hours” */
  return g_strdup_printf (_ ("That is about step %s, which would take %s to reach."),
                          nq_rounded_digits (step).text, duration);
}
