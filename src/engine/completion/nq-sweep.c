/* Backtracking straight across the board, on many partial boards at once.
 *
 * It infers almost nothing, but a node costs a hundredth of one of the mask search. And where it is
 * diagonals that are scarce, starting from the side that needs them most meets the shortage at
 * once. The four sides can differ a hundredfold, so the work of each is estimated first.
 *
 * A partial board remembers only a few of its queens. When one is completed, those are fixed and
 * the much smaller sweep that is left is run again, until all are known.
 */

#include "nq-sweep.h"

#include "nq-bits.h"
#include "nq-kernels.h"

#define QUEENS_PER_TRAIL (32 / NQ_SWEEP_CODE_BITS)
#define N_SAMPLES 24

#define WORK_PER_ESTIMATED_LINE 40
#define WORK_PER_PASS 4
#define BOARDS_PER_WORK 4

/* The estimate does not look ahead, so it counts boards that the sweep never makes. */
#define ESTIMATED_BOARDS_PER_WORK 16

/* The open rows or columns, in the order of one sweep. */
typedef struct
{
  NqLine kind;
  guint n_lines;
  guint8 numbers[NQ_MAX_SWEEP_SIZE];
  NqSweepLine lines[NQ_MAX_SWEEP_SIZE + NQ_SWEEP_LOOK_AHEAD];
} Route;

typedef struct
{
  guint32 straight;
  guint32 falling;
  guint32 rising;
} Sample;

struct _NqSweep
{
  NqSweepKernel *sweep_batch;
  Route route;
  double n_boards; /* as estimated */
  guint n_fixed;   /* the first lines, whose queens are known */
  guint top;       /* the stacks before this one are empty */
  guint depth;     /* the stack of the next pass */
  NqSweepStack *stacks;
};

static guint32
get_bit (NqOpenSquare square, NqLine kind)
{
  return 1U << square.lines[kind == NQ_LINE_ROW ? NQ_LINE_COLUMN : NQ_LINE_ROW];
}

static Route
make_route (NqOpenSquares open_squares, NqLine kind, gboolean backward)
{
  guint32 open[NQ_MAX_SWEEP_SIZE] = { 0 };
  Route self = { .kind = kind };
  guint previous = 0;

  for (guint i = 0; i < open_squares.length; i++)
    open[open_squares.items[i].lines[kind]] |= get_bit (open_squares.items[i], kind);

  for (guint i = 0; i < NQ_MAX_SWEEP_SIZE; i++)
    {
      guint number = backward ? NQ_MAX_SWEEP_SIZE - 1 - i : i;

      if (open[number] == 0)
        continue;

      self.numbers[self.n_lines] = (guint8) number;
      self.lines[self.n_lines++] = (NqSweepLine){ open[number], i - previous };
      previous = i;
    }

  for (guint i = 0; i < NQ_SWEEP_LOOK_AHEAD; i++)
    self.lines[self.n_lines + i].past_end = 1;

  return self;
}

/* Estimates how many partial boards the route makes. A small, evenly spread sample of each line
 * stands for all, and its mean number of children is the growth to the next line.
 */
static double
estimate_boards (const Route *route)
{
  Sample samples[N_SAMPLES] = { 0 };
  Sample children[N_SAMPLES * NQ_MAX_SWEEP_SIZE];
  guint n_samples = 1;
  double width = 1;
  double total = 0;

  for (const NqSweepLine *line = route->lines; !line->past_end && n_samples > 0; line++)
    {
      guint n_children = 0;

      for (const Sample *parent = samples; parent < samples + n_samples; parent++)
        for (guint32 safe = line->open & ~(parent->straight | parent->falling | parent->rising);
             safe != 0; safe &= safe - 1)
          {
            guint32 queen = safe & -safe;

            children[n_children++] =
                (Sample){ parent->straight | queen, (parent->falling | queen) << line[1].gap,
                          (parent->rising | queen) >> line[1].gap };
          }

      width *= (double) n_children / n_samples;
      total += width;
      n_samples = MIN (n_children, N_SAMPLES);
      for (guint i = 0; i < n_samples; i++)
        samples[i] = children[(2 * i + 1) * n_children / (2 * n_samples)];
    }

  return total;
}

static guint
count_traced (const NqSweep *self)
{
  return MIN (self->route.n_lines - self->n_fixed, QUEENS_PER_TRAIL);
}

static void
start (NqSweep *self)
{
  NqSweepStack *first = self->stacks;

  for (guint i = 0; i <= self->route.n_lines; i++)
    self->stacks[i].length = 0;
  for (guint i = 0; i < count_traced (self); i++)
    self->route.lines[self->n_fixed + i].is_traced = TRUE;

  first->straight[0] = first->falling[0] = first->rising[0] = 0;
  first->untried[0] = self->route.lines[0].open;
  first->length = 1;
  self->top = self->depth = 0;
}

/**
 * nq_sweep_new:
 * @open_squares: with a square in every open row and column, of which there are some
 * @work: (inout): grows by what is done
 *
 * Returns: (transfer full): a search from the best side, that has taken no step yet
 */
NqSweep *
nq_sweep_new (NqOpenSquares open_squares, guint64 *work)
{
  NqSweep *self = g_new0 (NqSweep, 1);

  self->sweep_batch = nq_kernels_get (nq_simd_get_best ())->sweep_batch;
  self->n_boards = G_MAXDOUBLE;
  for (NqLine kind = NQ_LINE_ROW; kind <= NQ_LINE_COLUMN; kind++)
    for (gboolean backward = FALSE; backward <= TRUE; backward++)
      {
        Route route = make_route (open_squares, kind, backward);
        double n_boards = estimate_boards (&route);

        *work += (guint64) WORK_PER_ESTIMATED_LINE * route.n_lines;
        if (n_boards < self->n_boards)
          {
            self->n_boards = n_boards;
            self->route = route;
          }
      }

  self->stacks = g_new0 (NqSweepStack, self->route.n_lines + 1);
  start (self);

  return self;
}

void
nq_sweep_free (NqSweep *self)
{
  g_free (self->stacks);
  g_free (self);
}

/**
 * nq_sweep_estimate_work:
 *
 * Returns: about how much the whole search takes if there is no completion
 */
guint64
nq_sweep_estimate_work (const NqSweep *self)
{
  return (guint64) MIN (self->n_boards / ESTIMATED_BOARDS_PER_WORK, (double) G_MAXINT64 / 2);
}

/* Leaves each traced line only the square that a completed board has there. */
static void
fix_traced (NqSweep *self, guint32 trail)
{
  guint n_traced = count_traced (self);

  for (guint i = n_traced; i-- > 0; trail >>= NQ_SWEEP_CODE_BITS)
    {
      NqSweepLine *line = &self->route.lines[self->n_fixed + i];

      line->open = 1;
      while (NQ_SWEEP_CODE (line->open) != (trail & nq_bits_below (NQ_SWEEP_CODE_BITS)))
        line->open <<= 1;
      line->is_traced = FALSE;
    }

  self->n_fixed += n_traced;
}

/* Full batches come first, the deepest of them, which keeps the vectors full and the stacks short.
 * Returns FALSE if no board is left. */
static gboolean
choose_stack (NqSweep *self)
{
  if (self->stacks[self->depth + 1].length >= NQ_SWEEP_BATCH)
    self->depth++;
  while (self->depth > self->top && self->stacks[self->depth].length < NQ_SWEEP_BATCH)
    self->depth--;
  while (self->depth < self->route.n_lines && self->stacks[self->depth].length == 0)
    self->top = ++self->depth;

  return self->depth < self->route.n_lines;
}

/**
 * nq_sweep_advance:
 * @work: (inout): grows by what is done
 *
 * Returns: %NQ_OUTLOOK_UNDECIDED if @work has reached @until, and the search can go on
 */
NqOutlook
nq_sweep_advance (NqSweep *self, guint64 *work, guint64 until)
{
  const NqSweepStack *completed = &self->stacks[self->route.n_lines];

  while (*work < until)
    {
      NqSweepStack *stack = &self->stacks[self->depth];

      *work += WORK_PER_PASS + MIN (stack->length, NQ_SWEEP_BATCH) / BOARDS_PER_WORK;
      self->sweep_batch (stack, &self->route.lines[self->depth]);

      if (completed->length > 0)
        {
          fix_traced (self, completed->trail[0]);
          if (self->n_fixed == self->route.n_lines)
            return NQ_OUTLOOK_COMPLETABLE;
          start (self);
        }
      else if (!choose_stack (self))
        return NQ_OUTLOOK_IMPOSSIBLE;
    }

  return NQ_OUTLOOK_UNDECIDED;
}

/**
 * nq_sweep_has_queen:
 *
 * Returns: whether the completion just found uses @square
 */
gboolean
nq_sweep_has_queen (const NqSweep *self, NqOpenSquare square)
{
  const Route *route = &self->route;

  for (guint i = 0; i < route->n_lines; i++)
    if (route->numbers[i] == square.lines[route->kind])
      return route->lines[i].open == get_bit (square, route->kind);

  return FALSE;
}
