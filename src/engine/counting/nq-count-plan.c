/* Estimates how long each way of counting takes, and chooses among them.
 *
 * Times are in seconds on one core, within a factor of a few. A choice of division goes by those
 * for AVX2 on any machine, so that shards which are made on several fit together.
 */

#include "nq-count-plan.h"

#include <math.h>

#include "nq-count-part.h"

/* Below this size the frontier is faster than the join, and from this one on colours are. */
#define SMALLEST_JOIN 10
#define SMALLEST_EMPTY_COLOURED 19

/* With more, the uses of the squares could take over 100 MB for each thread. */
#define MOST_OPEN_ROWS_FOR_USES 24

/* How much longer each instruction set takes than AVX2. */
static const double slowdowns[NQ_N_SIMDS] = { 3, 1, 0.7 };

/* A time that is multiplied by @growth from each size to the next. */
typedef struct
{
  double at_size_18;
  double growth;
} Curve;

static const Curve join_curve = { 1, 5 };
static const Curve prefixes_curve = { 2, 7.5 };
static const Curve colours_curve = { 0.75, 5.5 };

/* With pins, counting by colours is slower by the first factor, since it cannot use symmetry, and
 * faster by the second for each queen. However many queens there are, going through the sets of
 * open rows takes its own time. */
#define COLOURS_WITHOUT_SYMMETRY 7
#define COLOURS_GAIN_PER_QUEEN 6.5
#define SECONDS_PER_SET_OF_ROWS 1.2e-6

/* Past this size the table of the colours outgrows the caches, and each size is slower by a further
 * factor. */
#define LARGEST_CACHED_COLOURS 24
#define UNCACHED_GROWTH 1.3

#define COUNTS_PER_USES 3

/* Speeds in placements of plain backtracking, and how many of those it makes for each solution. */
#define NODES_PER_SECOND_FRONTIER 2e9
#define NODES_PER_SECOND_LISTING 2e8
#define NODES_PER_SOLUTION 150

/* The frontier finds so many solutions within a second, while counting by colours may take longer
 * than that to find any. So a count that stops by then is left to the frontier. */
#define MOST_SOLUTIONS_PASSED 10000000

/* Half a board has somewhat more placements than the square root of those of a whole one. */
#define SYMMETRIC_EXPONENT 0.55
#define QUARTER_EXPONENT 0.36

/**
 * nq_selection_is_countable:
 *
 * Returns: %FALSE for an empty board past %NQ_MAX_COUNT_SIZE. With pins, a count
 *   would take centuries to pass 64 bits
 */
gboolean
nq_selection_is_countable (NqSelection selection)
{
  return nq_board_get_size (selection.pins) <=
         (nq_board_is_empty (selection.pins) && !selection.symmetric ? NQ_MAX_COUNT_SIZE
                                                                     : NQ_MAX_BROWSE_SIZE);
}

/* Whether its distinct solutions must be counted one by one. Without pins, nq-symmetric.c works
 * their number out from the total.
 */
gboolean
nq_selection_lists_families (NqSelection selection)
{
  gboolean follows_from_total = !selection.symmetric && nq_board_is_empty (selection.pins) &&
                                nq_board_get_size (selection.pins) > 1;

  return selection.distinct && !follows_from_total;
}

static gboolean
suits_join (guint size)
{
  return size >= SMALLEST_JOIN && size <= NQ_LARGEST_JOIN;
}

/* Whether the join counts them in %NQ_DIVISION_ROWS. */
gboolean
nq_pins_suit_join (const NqBoard *pins)
{
  return nq_board_is_empty (pins) && suits_join (nq_board_get_size (pins));
}

/* @division may be any number, as one that was read from a file. */
gboolean
nq_selection_has_division (NqSelection selection, guint64 division)
{
  if (division != NQ_DIVISION_COLOURS)
    return division == NQ_DIVISION_ROWS;
  if (nq_selection_lists_families (selection))
    return FALSE;

  return !selection.symmetric && nq_board_get_size (selection.pins) <= NQ_MAX_COUNT_SIZE;
}

static double
follow_curve (Curve curve, guint size)
{
  return curve.at_size_18 * pow (curve.growth, (double) size - 18);
}

/* Crosses are taken to save nothing. */
static double
estimate_colours (const NqBoard *pins)
{
  const guint size = nq_board_get_size (pins);
  const double slowdown = pow (UNCACHED_GROWTH, size - MIN (size, LARGEST_CACHED_COLOURS));
  const double seconds = follow_curve (colours_curve, size) * slowdown;
  const double n_queens = nq_board_get_queens (pins).length;

  if (nq_board_is_empty (pins))
    return seconds;

  return seconds * COLOURS_WITHOUT_SYMMETRY / pow (COLOURS_GAIN_PER_QUEEN, n_queens) +
         SECONDS_PER_SET_OF_ROWS * exp2 (size - n_queens);
}

static double
estimate_nodes (const NqBoard *pins)
{
  return nq_frontier_estimate_nodes (pins) / (nq_board_is_empty (pins) ? 2 : 1);
}

static double
estimate_frontier (const NqBoard *pins)
{
  return estimate_nodes (pins) / NODES_PER_SECOND_FRONTIER;
}

static double
estimate_listing (NqSelection selection)
{
  const double n_nodes = estimate_nodes (selection.pins);

  if (!selection.symmetric)
    return n_nodes / NODES_PER_SECOND_LISTING;
  if (!selection.quarter)
    return pow (n_nodes, SYMMETRIC_EXPONENT) / NODES_PER_SECOND_LISTING;
  if (nq_board_get_size (selection.pins) % 4 > 1)
    return 0;

  return pow (n_nodes, QUARTER_EXPONENT) / NODES_PER_SECOND_LISTING;
}

static double
on_this_processor (double seconds)
{
  return seconds * slowdowns[nq_simd_get_best ()];
}

/* The faster of those that @selection has. */
NqDivision
nq_selection_choose_division (NqSelection selection)
{
  const guint size = nq_board_get_size (selection.pins);
  gboolean are_colours_faster;

  if (size < NQ_SMALLEST_COLOURED || !nq_selection_has_division (selection, NQ_DIVISION_COLOURS))
    return NQ_DIVISION_ROWS;

  are_colours_faster = nq_board_is_empty (selection.pins)
                           ? size >= SMALLEST_EMPTY_COLOURED
                           : estimate_colours (selection.pins) < estimate_frontier (selection.pins);

  return are_colours_faster ? NQ_DIVISION_COLOURS : NQ_DIVISION_ROWS;
}

/* The same for a count that is given up once it has found @n_wanted solutions. */
NqDivision
nq_selection_choose_division_to_reach (NqSelection selection, guint64 n_wanted)
{
  return n_wanted <= MOST_SOLUTIONS_PASSED ? NQ_DIVISION_ROWS
                                           : nq_selection_choose_division (selection);
}

/**
 * nq_selection_estimate_counting:
 *
 * Returns: how many seconds one core might take to count @selection
 */
double
nq_selection_estimate_counting (NqSelection selection)
{
  if (selection.symmetric || nq_selection_lists_families (selection))
    return estimate_listing (selection);
  if (nq_selection_choose_division (selection) == NQ_DIVISION_COLOURS)
    return on_this_processor (estimate_colours (selection.pins));
  if (nq_pins_suit_join (selection.pins))
    return on_this_processor (follow_curve (join_curve, nq_board_get_size (selection.pins)));

  return on_this_processor (estimate_frontier (selection.pins));
}

/**
 * nq_selection_estimate_uses:
 *
 * Returns: the seconds that one core might take for its #NqUses; infinite if colours cannot count
 * them
 */
double
nq_selection_estimate_uses (NqSelection selection)
{
  if (selection.distinct || !nq_selection_has_division (selection, NQ_DIVISION_COLOURS))
    return HUGE_VAL;
  if (nq_board_count_queens_to_go (selection.pins) > MOST_OPEN_ROWS_FOR_USES)
    return HUGE_VAL;

  return on_this_processor (COUNTS_PER_USES * estimate_colours (selection.pins));
}

/**
 * nq_estimate_prefixes:
 *
 * Returns: the seconds that one core might take for the #NqPrefixTotals of a size; infinite if the
 * join cannot count it
 */
double
nq_estimate_prefixes (guint size)
{
  return suits_join (size) ? on_this_processor (follow_curve (prefixes_curve, size)) : HUGE_VAL;
}

/* Counting each choice for the first open row, and then those under one of them, and so on. */
static double
estimate_descent (NqSelection selection)
{
  const guint size = nq_board_get_size (selection.pins);
  const double n_counts =
      nq_board_is_empty (selection.pins) ? 0.7 * size : size / COLOURS_GAIN_PER_QUEEN;

  if (selection.distinct || selection.symmetric)
    return estimate_listing (selection);
  if (nq_selection_choose_division (selection) == NQ_DIVISION_ROWS)
    return on_this_processor (estimate_frontier (selection.pins));

  return on_this_processor (
      fmin (estimate_frontier (selection.pins), n_counts * estimate_colours (selection.pins)));
}

/**
 * nq_selection_prefers_prefixes:
 *
 * Returns: whether solution @number is reached sooner by way of the totals of all prefixes
 */
gboolean
nq_selection_prefers_prefixes (NqSelection selection, guint64 number)
{
  double passing =
      on_this_processor ((double) number * NODES_PER_SOLUTION / NODES_PER_SECOND_FRONTIER);

  return nq_pins_suit_join (selection.pins) && nq_prefix_totals_can_answer (selection) &&
         nq_estimate_prefixes (nq_board_get_size (selection.pins)) <
             fmin (passing, estimate_descent (selection));
}

/**
 * nq_selection_estimate_numbering:
 *
 * Returns: the seconds for reaching any of its solutions by number
 */
double
nq_selection_estimate_numbering (NqSelection selection)
{
  return nq_selection_prefers_prefixes (selection, G_MAXUINT64)
             ? nq_estimate_prefixes (nq_board_get_size (selection.pins))
             : estimate_descent (selection);
}
