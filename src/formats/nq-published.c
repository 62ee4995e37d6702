/* From the On-Line Encyclopedia of Integer Sequences (oeis.org, CC BY-SA 4.0), A000170 and
 * A002562. They stand in where nothing was counted, and claims are marked against them.
 * The engine, which counts, cannot see this table.
 */

#include "nq-published.h"

/* Smaller boards are counted in no time. */
#define FIRST_SIZE_TO_STAND_IN 15

/* All solutions and distinct ones, from N=1. */
static const guint64 totals[][2] = {
  { 1, 1 },
  { 0, 0 },
  { 0, 0 },
  { 2, 1 },
  { 10, 2 },
  { 4, 1 },
  { 40, 6 },
  { 92, 12 },
  { 352, 46 },
  { 724, 92 },
  { 2680, 341 },
  { 14200, 1787 },
  { 73712, 9233 },
  { 365596, 45752 },
  { 2279184, 285053 },
  { 14772512, 1846955 },
  { 95815104, 11977939 },
  { 666090624, 83263591 },
  { 4968057848, 621012754 },
  { 39029188884, 4878666808 },
  { 314666222712, 39333324973 },
  { 2691008701644, 336376244042 },
  { 24233937684440, 3029242658210 },
  { 227514171973736, 28439272956934 },
  { 2207893435808352, 275986683743434 },
  { 22317699616364044, 2789712466510289 },
  { 234907967154122528, 29363495934315694 },
};

NqTotal
nq_get_known_total (guint size, gboolean distinct)
{
  if (size < 1 || size > G_N_ELEMENTS (totals))
    return (NqTotal){ NQ_TOTAL_UNKNOWN };

  return (NqTotal){ NQ_TOTAL_PUBLISHED, totals[size - 1][distinct != FALSE] };
}

/* Totals that are no larger than their size are left out, since any number could be one. */
gboolean
nq_is_total_of_some_size (guint64 number)
{
  for (guint size = 1; size <= G_N_ELEMENTS (totals); size++)
    if (number > size && totals[size - 1][0] == number)
      return TRUE;

  return FALSE;
}

NqTotal
nq_get_published_total (NqSelection selection)
{
  guint size = nq_board_get_size (selection.pins);

  if (selection.symmetric || !nq_board_is_empty (selection.pins) || size < FIRST_SIZE_TO_STAND_IN)
    return (NqTotal){ NQ_TOTAL_UNKNOWN };

  return nq_get_known_total (size, selection.distinct);
}
