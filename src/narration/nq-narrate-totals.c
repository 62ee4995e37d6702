/* The table of totals in words: each figure, and where it comes from. */

#include "nq-narrate-totals.h"

#include "nq-i18n.h"
#include "nq-narrate-browse.h"

NqOriginOfTotal
nq_totals_get_origin (const NqTotalsTable *table, guint size, NqSubset subset)
{
  NqTotalState state = table->of[size][subset].state;

  if (state == NQ_TOTAL_COUNTED)
    return NQ_TOTAL_FROM_HERE;
  if (state == NQ_TOTAL_UNKNOWN)
    return NQ_TOTAL_FROM_ESTIMATE;

  return size == NQ_LARGEST_PUBLISHED_SIZE && subset < NQ_SUBSET_SYMMETRIC ? NQ_TOTAL_FROM_COLOURS
                                                                           : NQ_TOTAL_FROM_OEIS;
}

/* An estimate is always rounded. */
NqDigits
nq_totals_get_digits (const NqTotalsTable *table, guint size, NqSubset subset, guint most_digits)
{
  NqTotal total = table->of[size][subset];

  if (total.state == NQ_TOTAL_UNKNOWN)
    return nq_rounded_digits (nq_estimate_total (size, subset));

  return nq_short_digits (total.value, most_digits);
}

static char *
name_origin (NqOriginOfTotal origin, NqSubset subset)
{
  static const char *const sequences[NQ_N_SUBSETS] = { "A000170", "A002562", "A032522", "A033148" };

  if (origin == NQ_TOTAL_FROM_HERE)
    return g_strdup (_ ("counted here"));
  if (origin == NQ_TOTAL_FROM_ESTIMATE)
    return g_strdup (_ ("estimated"));
  if (origin == NQ_TOTAL_FROM_OEIS)
    return g_strdup_printf (_ ("published in OEIS %s"), sequences[subset]);

  return g_strdup (subset == NQ_SUBSET_ALL ? _ ("published by ColorSplit and pnqueens")
                                           : _ ("worked out from the published totals"));
}

/**
 * nq_narrate_totals:
 *
 * Returns: (transfer full): the size, and then each of its totals in full
 */
char *
nq_narrate_totals (const NqTotalsTable *table, guint size, const char *separator)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Size %u"), size);
  for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
    {
      g_autofree char *origin = name_origin (nq_totals_get_origin (table, size, subset), subset);

      g_string_append (text, separator);
      /* Translators: as in “Families: 12, counted here” */
      g_string_append_printf (text, C_ ("total", "%s: %s, %s"), nq_subset_get_title (subset),
                              nq_totals_get_digits (table, size, subset, 20).text, origin);
    }

  return g_string_free (text, FALSE);
}
