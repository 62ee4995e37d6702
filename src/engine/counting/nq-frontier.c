/* Counts under any pins. They become one mask for each open row, and the kernel does the rest.
 * A unit is one way to fill the first few of those rows.
 */

#include "nq-bits.h"
#include "nq-count-part.h"
#include "nq-random.h"
#include "nq-symmetry.h"

/* Enough units to keep threads busy, and on a large board to share among machines. */
#define UNITS_OF_SMALL_COUNT 100
#define UNITS_OF_LARGE_COUNT 20000
#define MOST_ROWS_OF_SMALL_COUNT 18
#define FEWEST_ROWS_OF_UNIT 11

#define N_PROBES 200

typedef struct
{
  NqOpenRow rows[NQ_MAX_BROWSE_SIZE + 1];
  guint n_rows;
  guint32 free_columns;
  gboolean impossible; /* pins attack each other */
} Problem;

typedef struct
{
  NqCountPart part;
  NqFrontierKernel *kernel;
  Problem problem;
  guint depth; /* of the units */
  guint weight;
  GArray *units;
} Frontier;

static Problem
make_problem (const NqBoard *pins)
{
  NqSquares queens = nq_board_get_queens (pins);
  guint size = nq_board_get_size (pins);
  Problem self = { .free_columns = (guint32) nq_bits_below (size) };
  guint32 allowed[NQ_MAX_BROWSE_SIZE];
  guint64 pinned_rows = 0;
  guint last_open = 0;

  nq_board_mask_rows (pins, allowed);
  for (guint i = 0; i < queens.length; i++)
    {
      pinned_rows |= nq_bit (queens.items[i].row);
      self.free_columns &= ~(guint32) nq_bit (queens.items[i].column);
    }

  for (guint row = 0; row < size; row++)
    {
      self.impossible |= allowed[row] == 0;
      if (nq_bits_contain (pinned_rows, row))
        continue;

      self.rows[self.n_rows++] = (NqOpenRow){ allowed[row], row - last_open };
      last_open = row;
    }

  return self;
}

static guint32
find_safe (const Problem *problem, guint depth, NqPartial partial)
{
  return partial.free_columns & problem->rows[depth].allowed & ~(partial.falling | partial.rising);
}

static NqPartial
place (const Problem *problem, guint depth, NqPartial partial, guint32 queen)
{
  guint gap = problem->rows[depth + 1].gap;

  return (NqPartial){ partial.free_columns ^ queen, (partial.falling | queen) << gap,
                      (partial.rising | queen) >> gap };
}

/**
 * nq_frontier_estimate_nodes:
 *
 * Goes down the search tree at random a few times, as Knuth showed.
 *
 * Returns: about how many placements plain backtracking would make
 */
double
nq_frontier_estimate_nodes (const NqBoard *pins)
{
  Problem problem = make_problem (pins);
  NqRandom random = { 0 };
  double sum = 0;

  for (guint probe = 0; probe < N_PROBES && !problem.impossible; probe++)
    {
      NqPartial partial = { problem.free_columns };
      double width = 1;
      guint32 safe;

      for (guint depth = 0; (safe = find_safe (&problem, depth, partial)) != 0; depth++)
        {
          width *= nq_bits_count (safe);
          sum += width;
          for (guint skipped = nq_random_below (&random, nq_bits_count (safe)); skipped > 0;
               skipped--)
            safe &= safe - 1;
          partial = place (&problem, depth, partial, safe & -safe);
        }
    }

  return sum / N_PROBES;
}

/* The count is the same from every side of the board, but the work can differ tenfold. */
static Problem
make_easiest_problem (NqBoard *pins)
{
  Problem best = make_problem (pins);
  double least = G_MAXDOUBLE;

  if (best.n_rows <= FEWEST_ROWS_OF_UNIT || nq_board_is_empty (pins))
    return best;

  for (NqSymmetry turn = NQ_SYMMETRY_IDENTITY; turn <= NQ_SYMMETRY_THREE_QUARTER_TURN; turn++)
    {
      g_autoptr (NqBoard) turned = nq_board_transform (pins, turn);
      double n_nodes = nq_frontier_estimate_nodes (turned);

      if (n_nodes < least)
        {
          least = n_nodes;
          best = make_problem (turned);
        }
    }

  return best;
}

/* Replaces each unit by its children in the next row; the last, only by those on @columns_of_last.
 */
static void
deepen (Frontier *self, guint32 columns_of_last)
{
  g_autoptr (GArray) parents = self->units;

  self->units = g_array_new (FALSE, FALSE, sizeof (NqPartial));
  for (guint i = 0; i < parents->len; i++)
    {
      NqPartial parent = g_array_index (parents, NqPartial, i);
      guint32 safe = find_safe (&self->problem, self->depth, parent);

      for (safe &= i + 1 < parents->len ? safe : columns_of_last; safe != 0; safe &= safe - 1)
        {
          NqPartial child = place (&self->problem, self->depth, parent, safe & -safe);

          g_array_append_val (self->units, child);
        }
    }
  self->depth++;
}

/* Counts only solutions whose top queen is in the left half, and counts them twice. If that queen
 * is on the middle column, the second queen decides instead.
 */
static void
keep_one_of_each_mirror_pair (Frontier *self, guint size)
{
  deepen (self, (guint32) nq_bits_below ((size + 1) / 2));
  if (size % 2 == 1)
    deepen (self, (guint32) nq_bits_below (size / 2));
  self->weight = 2;
}

static gboolean
count_unit (const NqCountPart *part,
            guint unit,
            gpointer *scratch,
            NqProgress progress,
            guint64 *value)
{
  const Frontier *self = (const Frontier *) part;
  NqPartial start = g_array_index (self->units, NqPartial, unit);
  guint n_rows = self->problem.n_rows - self->depth;

  if (n_rows < 2)
    *value = n_rows == 0 || find_safe (&self->problem, self->depth, start) != 0;
  else if (!self->kernel (&self->problem.rows[self->depth], n_rows, start, progress, value))
    return FALSE;

  *value *= self->weight;

  return TRUE;
}

static void
frontier_free (gpointer self)
{
  g_array_unref (((Frontier *) self)->units);
  g_free (self);
}

NqCountPart *
nq_frontier_part_new (NqBoard *pins, NqSimd simd)
{
  Frontier *self = g_new0 (Frontier, 1);
  guint n_wanted;

  self->kernel = nq_kernels_get (simd)->count_frontier;
  self->problem = make_easiest_problem (pins);
  self->weight = 1;
  self->units = g_array_new (FALSE, FALSE, sizeof (NqPartial));
  g_array_append_vals (self->units, &(NqPartial){ self->problem.free_columns },
                       !self->problem.impossible);

  n_wanted =
      self->problem.n_rows > MOST_ROWS_OF_SMALL_COUNT ? UNITS_OF_LARGE_COUNT : UNITS_OF_SMALL_COUNT;
  if (nq_board_is_empty (pins) && self->problem.n_rows > 1)
    keep_one_of_each_mirror_pair (self, self->problem.n_rows);
  while (self->units->len < n_wanted && self->problem.n_rows - self->depth > FEWEST_ROWS_OF_UNIT)
    deepen (self, G_MAXUINT32);

  self->part =
      (NqCountPart){ .n_units = self->units->len, .count_unit = count_unit, .free = frontier_free };

  return &self->part;
}
