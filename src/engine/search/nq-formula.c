/* The explicit construction: the even columns in rising order, then the odd ones, each a
 * knight's move from the last. Sizes that leave 2 or 3 when divided by 6 need a few of them
 * moved. It is known to work for every size but 2 and 3, where no solution exists.
 */

#include "nq-method.h"

typedef struct
{
  guint size;
  guint n_placed;
  gboolean refuted;
} Formula;

/* Columns count from 1 here, as in the construction. */
static guint
get_even_column (guint size, guint index)
{
  /* 4, 6, 8 … and 2 last */
  guint shift = size % 6 == 3;

  return 2 + 2 * ((index + shift) % (size / 2));
}

static guint
get_odd_column (guint size, guint index)
{
  guint n_odd = (size + 1) / 2;

  /* 5, 7, 9 … and 1, 3 last */
  if (size % 6 == 3)
    return 1 + 2 * ((index + 2) % n_odd);

  if (size % 6 != 2 || size == 2)
    return 1 + 2 * index;

  /* 3, 1, 7, 9 … and 5 last */
  if (index < 2)
    return 3 - 2 * index;

  return index + 1 == n_odd ? 5 : 3 + 2 * index;
}

static NqSquare
get_square (guint size, guint row)
{
  guint column =
      row < size / 2 ? get_even_column (size, row) : get_odd_column (size, row - size / 2);

  return (NqSquare){ row, column - 1 };
}

static void
init (gpointer data, const NqSearchOptions *options)
{
  Formula *self = data;

  self->size = options->size;
}

static NqSearchState
advance (gpointer data, guint64 budget)
{
  Formula *self = data;

  self->n_placed += (guint) MIN (budget, self->size - self->n_placed);

  /* There the second queen lands beside the first. */
  if ((self->size == 2 || self->size == 3) && self->n_placed > 1)
    {
      self->n_placed = 1;
      self->refuted = TRUE;
    }

  if (self->refuted)
    return NQ_SEARCH_EXHAUSTED;

  return self->n_placed == self->size ? NQ_SEARCH_SOLVED : NQ_SEARCH_RUNNING;
}

static NqSearchStats
get_stats (gconstpointer data)
{
  const Formula *self = data;

  return (NqSearchStats){ .tries = self->n_placed + self->refuted, .placements = self->n_placed };
}

static NqStep
get_step (gconstpointer data)
{
  const Formula *self = data;

  if (self->refuted)
    return (NqStep){ .kind = NQ_STEP_FAIL_ATTACKED, .square = get_square (self->size, 1) };

  if (self->n_placed == 0)
    return (NqStep){ .kind = NQ_STEP_NONE };

  return (NqStep){
    .kind = NQ_STEP_PLACE,
    .square = get_square (self->size, self->n_placed - 1),
    .reason = NQ_REASON_FORMULA,
  };
}

static NqBoard *
dup_board (gconstpointer data)
{
  const Formula *self = data;
  g_autofree guint32 *columns = g_new (guint32, self->n_placed);

  for (guint row = 0; row < self->n_placed; row++)
    columns[row] = get_square (self->size, row).column;

  return nq_board_new_from_columns (self->size, columns, self->n_placed);
}

const NqMethod nq_method_formula = {
  .id = "formula",
  .name = N_ ("Formula"),
  .summary = N_ ("Builds staircases of knight’s moves, with no search at all."),
  .max_size = NQ_MAX_SIZE,
  .slice = NQ_MAX_SIZE,
  .state_size = sizeof (Formula),
  .init = init,
  .advance = advance,
  .get_stats = get_stats,
  .get_step = get_step,
  .dup_board = dup_board,
};
