/* From the On-Line Encyclopedia of Integer Sequences (oeis.org, CC BY-SA 4.0): A000170, A002562,
 * A032522 and A033148. All solutions of N=28 are as SergeyChere/colorsplit-nqueens and
 * peterallenwebb/pnqueens both report, and its families follow from that row by Burnside's lemma.
 *
 * They stand in where nothing was counted, and claims are marked against them. The engine, which
 * counts, cannot see this table.
 */

#include "nq-published.h"

#include "nq-symmetry.h"

/* Smaller boards are counted in no time. */
#define FIRST_SIZE_TO_STAND_IN 15

/* From N=1, by NqSubset. Past NQ_LARGEST_PUBLISHED_SIZE the first two are not known. */
static const guint64 totals[NQ_MAX_BROWSE_SIZE][NQ_N_SUBSETS] = {
  { 1, 1, 1, 1 },
  { 0, 0, 0, 0 },
  { 0, 0, 0, 0 },
  { 2, 1, 2, 2 },
  { 10, 2, 2, 2 },
  { 4, 1, 4, 0 },
  { 40, 6, 8, 0 },
  { 92, 12, 4, 0 },
  { 352, 46, 16, 0 },
  { 724, 92, 12, 0 },
  { 2680, 341, 48, 0 },
  { 14200, 1787, 80, 8 },
  { 73712, 9233, 136, 8 },
  { 365596, 45752, 420, 0 },
  { 2279184, 285053, 1240, 0 },
  { 14772512, 1846955, 3000, 64 },
  { 95815104, 11977939, 8152, 128 },
  { 666090624, 83263591, 18104, 0 },
  { 4968057848, 621012754, 44184, 0 },
  { 39029188884, 4878666808, 144620, 480 },
  { 314666222712, 39333324973, 375664, 704 },
  { 2691008701644, 336376244042, 1250692, 0 },
  { 24233937684440, 3029242658210, 3581240, 0 },
  { 227514171973736, 28439272956934, 11675080, 3328 },
  { 2207893435808352, 275986683743434, 34132592, 3264 },
  { 22317699616364044, 2789712466510289, 115718268, 0 },
  { 234907967154122528, 29363495934315694, 320403024, 0 },
  { 2564269152506723832, 320533644219711383, 1250901440, 32896 },
  { 0, 0, 3600075088, 43776 },
  { 0, 0, 14589438024, 0 },
  { 0, 0, 43266334696, 0 },
  { 0, 0, 181254386312, 406784 },
};

NqTotal
nq_get_known_total (guint size, NqSubset subset)
{
  guint largest = subset >= NQ_SUBSET_SYMMETRIC ? NQ_MAX_BROWSE_SIZE : NQ_LARGEST_PUBLISHED_SIZE;

  if (size < 1 || size > largest)
    return (NqTotal){ NQ_TOTAL_UNKNOWN };

  return (NqTotal){ NQ_TOTAL_PUBLISHED, totals[size - 1][subset] };
}

/* Totals that are no larger than their size are left out, since any number could be one. */
gboolean
nq_is_total_of_some_size (guint64 number)
{
  for (guint size = 1; size <= NQ_LARGEST_PUBLISHED_SIZE; size++)
    if (number > size && totals[size - 1][NQ_SUBSET_ALL] == number)
      return TRUE;

  return FALSE;
}

NqTotal
nq_get_published_total (NqSelection selection)
{
  guint size = nq_board_get_size (selection.pins);

  if (!nq_board_is_empty (selection.pins) || size < FIRST_SIZE_TO_STAND_IN ||
      (selection.distinct && selection.symmetric))
    return (NqTotal){ NQ_TOTAL_UNKNOWN };

  return nq_get_known_total (size, nq_selection_get_subset (selection));
}

/**
 * nq_estimate_total:
 * @size: up to %NQ_MAX_BROWSE_SIZE
 *
 * Returns: the published total, or an estimate beyond those. The total grows as (0.143 N)^N
 * (Simkin, 2021), so the ratio of one to the one before grows in step with N. Nearly all families
 * have eight members
 */
double
nq_estimate_total (guint size, NqSubset subset)
{
  const guint last = NQ_LARGEST_PUBLISHED_SIZE;
  NqTotal known = nq_get_known_total (size, subset);
  double total = (double) totals[last - 1][NQ_SUBSET_ALL];
  double last_ratio = total / (double) totals[last - 2][NQ_SUBSET_ALL];

  if (known.state == NQ_TOTAL_PUBLISHED)
    return (double) known.value;

  for (guint n = last + 1; n <= size; n++)
    total *= last_ratio * n / last;

  return subset == NQ_SUBSET_DISTINCT ? total / NQ_N_SYMMETRIES : total;
}
