/* Picks the way to count a selection, numbers its units, and estimates the time it takes. */

#include "nq-count.h"

#include <math.h>

#include "nq-count-part.h"
#include "nq-symmetry.h"

/* Units are taken in steps of this prime, so that any run of them is a fair sample of the work. */
#define SCRAMBLE G_GUINT64_CONSTANT (2654435761)

/* Below this size the frontier is the faster. */
#define SMALLEST_JOIN 10

/* Rough speeds on one core, in placements of plain backtracking. */
#define NODES_PER_SECOND_LISTING 2e8
static const double nodes_per_second[NQ_N_SIMDS] = { 3e8, 1.5e9, 2.5e9 };

/* Rough times of the join at size 16, and their growth from one size to the next. */
static const double seconds_to_join_16[NQ_N_SIMDS] = { 0.25, 0.08, 0.06 };
#define JOIN_GROWTH 6

/* Roughly, how much longer the join takes to credit prefixes, and how many placements plain
 * backtracking makes for each solution. */
#define PREFIX_SLOWDOWN 3
#define NODES_PER_SOLUTION 150

/* Half a board has somewhat more placements than the square root of those of a whole one. */
#define SYMMETRIC_EXPONENT 0.55
#define QUARTER_EXPONENT 0.36

/* Whether the distinct solutions can be worked out from all of them, as in nq-symmetric.c. */
static gboolean
follows_from_total (NqSelection selection)
{
  return !selection.symmetric && nq_board_is_empty (selection.pins) &&
         nq_board_get_size (selection.pins) > 1;
}

static gboolean
suits_join (guint size)
{
  return size >= SMALLEST_JOIN && size <= NQ_LARGEST_JOIN;
}

static gboolean
is_joined (const NqBoard *pins)
{
  return nq_board_is_empty (pins) && suits_join (nq_board_get_size (pins));
}

static void
add_part (NqCount *self, NqCountPart *part)
{
  self->parts[self->n_parts++] = part;
  self->n_units += part->n_units;
}

/**
 * nq_count_new:
 * @selection: a countable one
 * @simd: one that this processor has
 */
NqCount *
nq_count_new (NqSelection selection, NqSimd simd)
{
  NqCount *self = g_new0 (NqCount, 1);

  self->divisor = 1;
  if (selection.quarter || (selection.distinct && !follows_from_total (selection)))
    {
      add_part (self, nq_families_part_new (selection));
      return self;
    }

  /* Below size 4 the only solution is symmetric. */
  if (selection.symmetric && nq_board_get_size (selection.pins) >= 4)
    {
      add_part (self, nq_half_turn_part_new (selection.pins));
      return self;
    }

  add_part (self, is_joined (selection.pins)
                      ? nq_join_part_new (nq_board_get_size (selection.pins), NULL, simd)
                      : nq_frontier_part_new (selection.pins, simd));
  if (selection.distinct)
    {
      add_part (self, nq_symmetric_part_new (nq_board_get_size (selection.pins)));
      self->divisor = NQ_N_SYMMETRIES;
    }

  return self;
}

/**
 * nq_count_new_for_prefixes:
 * @prefixes: of a size for which nq_estimate_prefixes() is finite. It is complete once every unit
 *   has been counted and every scratch cleared
 */
NqCount *
nq_count_new_for_prefixes (NqPrefixTotals *prefixes, NqSimd simd)
{
  NqCount *self = g_new0 (NqCount, 1);

  self->divisor = 1;
  add_part (self, nq_join_part_new (prefixes->size, prefixes, simd));

  return self;
}

void
nq_count_free (NqCount *self)
{
  for (guint i = 0; i < self->n_parts; i++)
    self->parts[i]->free (self->parts[i]);

  g_free (self);
}

/**
 * nq_count_prepare:
 *
 * Must be called once, before any unit is counted.
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_count_prepare (NqCount *self, NqProgress progress)
{
  for (guint i = 0; i < self->n_parts; i++)
    if (self->parts[i]->prepare != NULL && !self->parts[i]->prepare (self->parts[i], progress))
      return FALSE;

  return TRUE;
}

/**
 * nq_count_unit:
 * @value: (out): its share of the sum
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_count_unit (const NqCount *self,
               guint unit,
               NqCountScratch *scratch,
               NqProgress progress,
               guint64 *value)
{
  guint index = (guint) (unit * SCRAMBLE % MAX (1, self->n_units));
  guint i = 0;

  for (; index >= self->parts[i]->n_units; i++)
    index -= self->parts[i]->n_units;

  return self->parts[i]->count_unit (self->parts[i], index, &scratch->of_part[i], progress, value);
}

void
nq_count_clear_scratch (const NqCount *self, NqCountScratch *scratch)
{
  for (guint i = 0; i < self->n_parts; i++)
    g_clear_pointer (&scratch->of_part[i], self->parts[i]->free_scratch);
}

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

static double
estimate_join (guint size)
{
  return seconds_to_join_16[nq_simd_get_best ()] * pow (JOIN_GROWTH, (double) size - 16);
}

static double
estimate_backtracking (NqSelection selection)
{
  double n_nodes =
      nq_frontier_estimate_nodes (selection.pins) / (nq_board_is_empty (selection.pins) ? 2 : 1);

  if (selection.quarter && nq_board_get_size (selection.pins) % 4 > 1)
    return 0;
  if (selection.symmetric)
    return pow (n_nodes, selection.quarter ? QUARTER_EXPONENT : SYMMETRIC_EXPONENT) /
           NODES_PER_SECOND_LISTING;

  return n_nodes /
         (selection.distinct ? NODES_PER_SECOND_LISTING : nodes_per_second[nq_simd_get_best ()]);
}

/**
 * nq_selection_estimate_counting:
 *
 * Returns: how many seconds one core might take to count @selection, within a factor of a few
 */
double
nq_selection_estimate_counting (NqSelection selection)
{
  selection.distinct &= !follows_from_total (selection);

  return is_joined (selection.pins) && !selection.symmetric
             ? estimate_join (nq_board_get_size (selection.pins))
             : estimate_backtracking (selection);
}

/**
 * nq_estimate_prefixes:
 *
 * Returns: the same for the #NqPrefixTotals of a size; infinite if the join cannot count it
 */
double
nq_estimate_prefixes (guint size)
{
  return suits_join (size) ? PREFIX_SLOWDOWN * estimate_join (size) : HUGE_VAL;
}

/**
 * nq_selection_prefers_prefixes:
 *
 * Returns: whether solution @number is reached sooner by way of the totals of all prefixes
 */
gboolean
nq_selection_prefers_prefixes (NqSelection selection, guint64 number)
{
  double passing = (double) number * NODES_PER_SOLUTION / nodes_per_second[nq_simd_get_best ()];

  return is_joined (selection.pins) && nq_prefix_totals_can_answer (selection) &&
         nq_estimate_prefixes (nq_board_get_size (selection.pins)) <
             MIN (passing, estimate_backtracking (selection));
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
             : estimate_backtracking (selection);
}
