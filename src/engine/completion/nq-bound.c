/* A board that is filled from one side can have no completion long before any row runs out of
 * squares, because too few diagonals are left for the other queens. Costs on the lines show that.
 *
 * Let a line cost −log of its weight, and a square the sum of its column and its diagonals. A
 * completion uses every open column and some of the diagonals, so if no diagonal costs less than
 * nothing, it costs at most the sum over all of those lines. It also costs at least the sum of
 * each row's cheapest square. If the second sum is the greater, there is no completion; else a
 * square that costs more than its row's cheapest plus the difference is in no completion.
 *
 * That holds for any weights. Good ones come from rescaling each kind of line in turn, until the
 * squares of each row and column sum to 1 and those of each diagonal to at most 1.
 */

#include "nq-bound.h"

#include <math.h>

/* Far above the rounding error of a few hundred logarithms. */
#define SAFETY_MARGIN 1e-6

/* On a board with no completion the weights drift apart without end. */
#define LEAST_WEIGHT 1e-60
#define MOST_WEIGHT 1e60

#define SWEEPS_PER_ROUND 4

/* The lines of one kind that have an open square. */
typedef struct
{
  guint8 numbers[NQ_LINES_PER_KIND];
  guint length;
} Lines;

static gboolean
is_diagonal (NqLine kind)
{
  return kind == NQ_LINE_FALLING || kind == NQ_LINE_RISING;
}

static void
list_lines (NqOpenSquares open_squares, Lines lines[NQ_N_LINES])
{
  NqTakenLines used = { 0 };

  for (guint i = 0; i < open_squares.length; i++)
    nq_taken_lines_set (&used, open_squares.items[i], TRUE);

  for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
    {
      lines[kind].length = 0;
      for (guint number = 0; number < NQ_LINES_PER_KIND; number++)
        {
          lines[kind].numbers[lines[kind].length] = (guint8) number;
          lines[kind].length += used.flags[kind][number];
        }
    }
}

void
nq_weights_init (NqWeights *self)
{
  for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
    for (guint number = 0; number < NQ_LINES_PER_KIND; number++)
      self->of[kind][number] = 1;
}

static inline void
rescale (NqWeights *self, NqOpenSquares open_squares, NqLine kind, const Lines *lines)
{
  double most = is_diagonal (kind) ? 1 : MOST_WEIGHT;
  double sums[NQ_LINES_PER_KIND];

  for (guint i = 0; i < lines->length; i++)
    sums[lines->numbers[i]] = 0;

  for (guint i = 0; i < open_squares.length; i++)
    sums[open_squares.items[i].lines[kind]] += nq_weights_of_square (self, open_squares.items[i]);

  for (guint i = 0; i < lines->length; i++)
    {
      double *weight = &self->of[kind][lines->numbers[i]];
      double scaled = *weight / sums[lines->numbers[i]];

      *weight = CLAMP (scaled, LEAST_WEIGHT, most);
    }
}

/* Returns the first sum above less the second. The weights of the rows cancel out of that, and are
 * only multiplied in to keep the products within the range of a double. */
static double
measure_slack (const NqWeights *self,
               NqOpenSquares open_squares,
               const Lines lines[NQ_N_LINES],
               double *heaviest)
{
  double slack = SAFETY_MARGIN;

  for (guint i = 0; i < lines[NQ_LINE_ROW].length; i++)
    heaviest[lines[NQ_LINE_ROW].numbers[i]] = 0;

  for (guint i = 0; i < open_squares.length; i++)
    {
      double weight = nq_weights_of_square (self, open_squares.items[i]);
      guint row = open_squares.items[i].lines[NQ_LINE_ROW];

      heaviest[row] = MAX (heaviest[row], weight);
    }

  for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
    for (guint i = 0; i < lines[kind].length; i++)
      {
        guint number = lines[kind].numbers[i];
        double weight = self->of[kind][number];

        if (kind == NQ_LINE_ROW)
          slack += log (heaviest[number] / weight);
        else if (weight != 1)
          slack -= log (weight);
      }

  return slack;
}

/**
 * nq_weights_refine:
 * @self: (inout): those of a similar position, to start from
 * @open_squares: with a square in every open row and column
 * @least_weights: (out): for each row, what a square must weigh to be in a completion
 * @work: (inout): grows by the squares looked at
 *
 * Returns: %FALSE if there is no completion
 */
gboolean
nq_weights_refine (NqWeights *self,
                   NqOpenSquares open_squares,
                   guint n_rounds,
                   double least_weights[NQ_MAX_PLAY_SIZE],
                   guint64 *work)
{
  Lines lines[NQ_N_LINES];
  double slack;

  list_lines (open_squares, lines);
  do
    {
      for (guint sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++)
        {
          rescale (self, open_squares, NQ_LINE_COLUMN, &lines[NQ_LINE_COLUMN]);
          rescale (self, open_squares, NQ_LINE_FALLING, &lines[NQ_LINE_FALLING]);
          rescale (self, open_squares, NQ_LINE_RISING, &lines[NQ_LINE_RISING]);
          rescale (self, open_squares, NQ_LINE_ROW, &lines[NQ_LINE_ROW]);
        }

      *work += (guint64) SWEEPS_PER_ROUND * NQ_N_LINES * open_squares.length;
      slack = measure_slack (self, open_squares, lines, least_weights);
      if (slack < 0)
        return FALSE;
    }
  while (--n_rounds > 0);

  for (guint i = 0; i < lines[NQ_LINE_ROW].length; i++)
    least_weights[lines[NQ_LINE_ROW].numbers[i]] *= exp (-slack);

  return TRUE;
}
