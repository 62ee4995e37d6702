/* Puts a count together from the parts that its selection needs, and numbers their units. */

#include "nq-count.h"

#include "nq-count-part.h"
#include "nq-symmetry.h"

/* Units are taken in steps of this prime, so that any run of them is a fair sample of the work. */
#define SCRAMBLE G_GUINT64_CONSTANT (2654435761)

static void
add_part (NqCount *self, NqCountPart *part)
{
  self->parts[self->n_parts++] = part;
  self->n_units += part->n_units;
}

static NqCount *
count_new (NqDivision division, NqCountPart *part)
{
  NqCount *self = g_new0 (NqCount, 1);

  self->division = division;
  self->divisor = 1;
  add_part (self, part);

  return self;
}

static NqCountPart *
make_total_part (NqBoard *pins, NqDivision division, NqSimd simd)
{
  if (division == NQ_DIVISION_COLOURS)
    return nq_colours_part_new (pins, NULL, simd);

  return nq_pins_suit_join (pins) ? nq_join_part_new (nq_board_get_size (pins), NULL, simd)
                                  : nq_frontier_part_new (pins, simd);
}

/**
 * nq_count_new:
 * @selection: a countable one
 * @division: one that it has
 * @simd: one that this processor has
 */
NqCount *
nq_count_new (NqSelection selection, NqDivision division, NqSimd simd)
{
  NqCount *self;

  if (selection.quarter || nq_selection_lists_families (selection))
    return count_new (division, nq_families_part_new (selection));

  /* Below size 4 the only solution is symmetric. */
  if (selection.symmetric && nq_board_get_size (selection.pins) >= 4)
    return count_new (division, nq_half_turn_part_new (selection.pins));

  self = count_new (division, make_total_part (selection.pins, division, simd));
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
  return count_new (NQ_DIVISION_ROWS, nq_join_part_new (prefixes->size, prefixes, simd));
}

/**
 * nq_count_new_for_uses:
 * @pins: for which nq_selection_estimate_uses() is finite
 * @uses: is complete once every unit has been counted and every scratch cleared
 */
NqCount *
nq_count_new_for_uses (NqBoard *pins, NqUses *uses, NqSimd simd)
{
  return count_new (NQ_DIVISION_COLOURS, nq_colours_part_new (pins, uses, simd));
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
