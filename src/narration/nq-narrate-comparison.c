/* The words of the comparison of the methods. Each function returns a new string. */

#include "nq-narrate-comparison.h"

#include "nq-i18n.h"
#include "nq-number.h"

char *
nq_narrate_compared (NqCompared compared)
{
  if (compared.sideways == 0)
    return g_strdup (_ (compared.method->name));

  /* Translators: as in “Hill Climbing, 100 sideways”, which counts moves */
  return g_strdup_printf (_ ("%s, %u sideways"), _ (compared.method->name), compared.sideways);
}

/**
 * nq_narrate_run:
 *
 * Returns: (transfer full): its tries, for a table
 */
char *
nq_narrate_run (NqMethodRun run)
{
  switch (run.state)
    {
    case NQ_RUN_WAITING:
      return g_strdup ("…");
    case NQ_RUN_FINISHED:
      return g_strdup (nq_digits (run.stats.tries).text);
    case NQ_RUN_CUT_SHORT:
      return g_strdup_printf (_ ("more than %s"), nq_digits (run.stats.tries).text);
    case NQ_RUN_TOO_LARGE:
      return g_strdup (_ ("too large"));
    case NQ_RUN_EMPTY_ONLY:
      return g_strdup (_ ("empty boards only"));
    }

  g_assert_not_reached ();
}

static char *
narrate_share (guint part, guint whole)
{
  guint percent = (200 * part + whole) / (2 * whole);

  /* A few are not none, and most are not all. */
  if (percent == 0 && part > 0)
    return g_strdup_printf (_ ("under 1%% from one start"));

  return g_strdup_printf (_ ("%u%% from one start"), MIN (percent, part < whole ? 99 : 100));
}

/**
 * nq_narrate_seeds:
 *
 * Returns: (transfer full) (nullable): the range of its tries, and the share that was solved from
 *   one start; %NULL unless it stands for several seeds
 */
char *
nq_narrate_seeds (NqMethodRun run)
{
  g_autofree char *share = NULL;

  if (run.n_seeds < 2)
    return NULL;

  share = narrate_share (run.n_solved_at_once, run.n_seeds);

  /* Translators: the fewest and the most tries, and then such as “14% from one start” */
  return g_strdup_printf (_ ("%s to %s; %s"), nq_digits (run.fewest_tries).text,
                          nq_digits (run.most_tries).text, share);
}

char *
nq_narrate_whole_run (NqCompared compared, guint size, NqMethodRun run)
{
  g_autofree char *name = nq_narrate_compared (compared);
  g_autofree char *tries = nq_narrate_run (run);
  g_autofree char *seeds = nq_narrate_seeds (run);

  if (seeds == NULL)
    /* Translators: a method, a size, and a number of tries such as “876” or “more than 500” */
    return g_strdup_printf (_ ("%s at N=%u: %s"), name, size, tries);

  /* Translators: the last %s is, for example, “64 to 9,000; 14% from one start” */
  return g_strdup_printf (_ ("%s at N=%u: %s, the median of seeds 1 to %s (%s)"), name, size, tries,
                          nq_digits (run.n_seeds).text, seeds);
}
