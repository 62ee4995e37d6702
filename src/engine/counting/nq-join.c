/* The total of an empty board, by joining halves: the idea is Evgeny Kluev's.
 *
 * Once the columns of the top half are chosen, the bottom half has the others, and only diagonals
 * can clash. So all halves on those columns are made, each is reduced to a key of the diagonals
 * that reach the other half, and the pairs of keys with no bit in common are counted. No solution
 * is ever built. This file chooses the columns, and uses the board's symmetries to skip most pairs.
 *
 * A set of columns has a bit for each column but the middle one of an odd board.
 */

#include "nq-bits.h"
#include "nq-count-part.h"

/* Up to here all quadrants are made once. Beyond, they would take hundreds of megabytes, and making
 * them anew for each half takes little time beside the matching. */
#define LARGEST_SIDE_KEPT 9

#define MOST_UNIT_BITS 18

/* Corners are numbered along the top half and then along the bottom one. */
#define N_CORNERS 4

typedef struct
{
  NqCountPart part;
  guint size;
  guint side;
  const NqKernels *kernels;
  NqPrefixTotals *prefixes; /* borrowed, or NULL if only the total is wanted */
  NqQuadrantMarks marks[N_CORNERS];
  GPtrArray *quadrants[N_CORNERS]; /* by their columns, if they are kept */
} Join;

typedef struct
{
  const Join *join;
  NqProgress progress;
  guint64 total;
  gboolean given_up;

  NqKeys tops;
  NqKeys bottoms;
  NqKeys ties[2];
  NqKeys chosen;
  NqJoinSpace space;
} Worker;

static guint32
reverse (const Join *self, guint32 columns)
{
  return nq_bits_reverse (columns, 2 * self->side);
}

static guint32
complement (const Join *self, guint32 columns)
{
  return ~columns & ((1U << 2 * self->side) - 1);
}

/* Counts only the smaller of a column set and its mirror image, and counts it twice. */
static guint
get_mirror_weight (const Join *self, guint32 columns)
{
  guint32 mirrored = reverse (self, columns);

  return columns < mirrored ? 2 : columns == mirrored;
}

/* The same among four images, since turning the board upside down gives the top half the columns
 * that the bottom half had. */
static guint
get_mirror_and_flip_weight (const Join *self, guint32 columns)
{
  guint32 others = complement (self, columns);
  guint32 least_other = MIN (others, reverse (self, others));

  return get_mirror_weight (self, columns) * (columns < least_other ? 2 : columns == least_other);
}

static NqHalfPlan
plan_half (const Join *self, gboolean is_bottom)
{
  return (NqHalfPlan){ self->side, self->size - self->side, is_bottom, (1U << self->side) - 1 };
}

/* Closes the two diagonals through a square. Row @side is the middle one of an odd board. */
static void
close_diagonals (NqHalfPlan *plan, guint row, guint column)
{
  plan->closed_rising |= G_GUINT64_CONSTANT (1) << (row + column);
  plan->closed_falling |= G_GUINT64_CONSTANT (1) << (column + plan->side - 1 - row);
}

static NqHalfPlan
plan_half_off_main_diagonals (const Join *self, gboolean is_bottom)
{
  NqHalfPlan plan = plan_half (self, is_bottom);

  plan.closed_rising = G_GUINT64_CONSTANT (1) << (self->size - 1);
  plan.closed_falling = G_GUINT64_CONSTANT (1) << (self->side - 1);

  return plan;
}

/* The key of a top half that has only those closed diagonals. */
static NqKey
get_closed_key (const Worker *self, NqHalfPlan plan)
{
  return nq_key_layout_make_key (&self->space.layout, (guint32) (plan.closed_rising >> plan.offset),
                                 (guint32) plan.closed_falling);
}

/* Adds the marks of a queen on a middle line to every half. */
static void
mark_halves (const Join *self, NqHalfPlan *plan, NqSquare square)
{
  NqKey marks = nq_prefix_mark_square (self->size, square);

  for (guint word = 0; word < NQ_N_MARKED_WORDS; word++)
    plan->extra_key.words[word] |= marks.words[word];
}

/* On an odd board the middle column is the top half's, unless its queen is on the centre. */
static void
lay_out_keys (Worker *self, guint32 columns, gboolean has_middle_row)
{
  const Join *join = self->join;
  const guint32 middle = has_middle_row ? 1U << join->side : 0;
  const guint32 left = columns & ((1U << join->side) - 1);
  const guint32 right = columns >> join->side << (join->size - join->side);
  NqJoinSpace *space = &self->space;

  nq_key_layout_init (&space->layout, join->size, left | middle | right, has_middle_row);
  space->n_words = join->prefixes != NULL          ? NQ_N_MARKED_WORDS
                   : space->layout.n_high_bits > 0 ? 2
                                                   : 1;
}

static const NqQuadrantMarks *
get_marks (const Join *self, guint corner)
{
  return self->prefixes != NULL ? &self->marks[corner] : NULL;
}

static void
append_halves (Worker *self, NqHalfPlan plan, guint32 columns, NqKeys *halves)
{
  const Join *join = self->join;
  const guint32 sets[] = { columns & ((1U << join->side) - 1), columns >> join->side };
  const guint corner = plan.is_bottom ? 2 : 0;
  g_autoptr (NqQuadrants) left = NULL;
  g_autoptr (NqQuadrants) right = NULL;

  if (join->quadrants[corner] != NULL)
    {
      join->kernels->make_halves (&plan, join->quadrants[corner]->pdata[sets[0]],
                                  join->quadrants[corner + 1]->pdata[sets[1]], &self->space,
                                  halves);
      return;
    }

  left = nq_quadrants_new (join->side, sets[0], get_marks (join, corner));
  right = nq_quadrants_new (join->side, sets[1], get_marks (join, corner + 1));
  join->kernels->make_halves (&plan, left, right, &self->space, halves);
}

static void
make_halves (Worker *self, NqHalfPlan plan, guint32 columns, NqKeys *halves)
{
  halves->length = 0;
  append_halves (self, plan, columns, halves);
}

static gboolean
keep_going (Worker *self)
{
  self->given_up = self->given_up || !nq_progress_report (self->progress, 0, self->total);

  return !self->given_up;
}

static gboolean
match_progress_cb (double fraction, guint64 n_found, gpointer self)
{
  return keep_going (self);
}

static void
add_pairs (Worker *self, NqMatch match)
{
  if (match.weights[0] > 0 && !self->given_up)
    self->total += self->join->kernels->match_keys (&match, &self->space,
                                                    (NqProgress){ match_progress_cb, self });
}

/* Counts about one of the eight images of each solution, on an even board.
 *
 * Take the columns of the left half: each has its queen in the top or in the bottom quadrant. Read
 * as bits, that choice or its opposite, whichever is smaller, is the rank of the left edge. The
 * other three edges are ranked alike. An image is counted only if its left edge ranks lowest and
 * its top quadrant has the smaller of the two bit patterns. The column set gives the ranks of the
 * left and right edges, and each half gives that of its own edge. Where ranks tie, several images
 * are counted, so each weighs less than 8.
 */
static void
count_even (Worker *self, guint32 columns)
{
  /* By whether the right edge ties with the left, and how many of the top and the bottom do. */
  static const guint all_weights[2][3] = { { 8, 4, 0 }, { 4, 4, 2 } };
  const Join *join = self->join;
  const guint32 quadrant = (1U << join->side) - 1;
  const guint32 left = columns & quadrant;
  const guint32 right = nq_rank_lines (reverse (join, columns) & quadrant, join->side);
  const guint *weights = all_weights[right == left];
  NqKeys *halves[] = { &self->tops, &self->bottoms };
  NqKeys *ties = self->ties;
  guint more;

  if (left != nq_rank_lines (left, join->side) || right < left)
    return;

  lay_out_keys (self, columns, FALSE);
  for (guint is_bottom = FALSE; is_bottom <= TRUE; is_bottom++)
    {
      NqHalfPlan plan = plan_half (join, (gboolean) is_bottom);

      plan.least_rank = left;
      plan.ties = &ties[is_bottom];
      plan.ties->length = 0;
      make_halves (self, plan, is_bottom ? complement (join, columns) : columns, halves[is_bottom]);
    }

  more = self->bottoms.length > self->tops.length;
  add_pairs (
      self, (NqMatch){ halves[more], { *halves[!more], ties[!more] }, { weights[0], weights[1] } });
  add_pairs (self, (NqMatch){ halves[!more], { ties[more] }, { weights[1] } });
  add_pairs (self, (NqMatch){ &ties[more], { ties[!more] }, { weights[2] } });
}

static void
count_with_centre_queen (Worker *self, guint32 columns)
{
  const Join *join = self->join;
  NqHalfPlan top = plan_half_off_main_diagonals (join, FALSE);

  lay_out_keys (self, columns, FALSE);
  make_halves (self, top, columns, &self->tops);
  make_halves (self, plan_half_off_main_diagonals (join, TRUE), complement (join, columns),
               &self->bottoms);
  add_pairs (self, (NqMatch){ &self->bottoms,
                              { self->tops },
                              { get_mirror_and_flip_weight (join, columns) },
                              get_closed_key (self, top) });
}

/* On an odd board with an empty centre, the middle column and the middle row have a queen each, at
 * different distances from the centre. Only solutions with the further of the two in the top half
 * of the middle column are counted, four times each, since turning gives the others.
 */
static void
count_without_centre_queen (Worker *self, guint32 columns)
{
  const Join *join = self->join;
  const guint middle = join->side;
  gsize n_tops_beyond[NQ_MAX_COUNT_SIZE / 2] = { 0 }; /* by distance */

  lay_out_keys (self, columns, TRUE);
  self->tops.length = 0;
  for (guint distance = middle; distance >= 2; distance--)
    {
      NqHalfPlan plan = plan_half (join, FALSE);

      close_diagonals (&plan, middle - distance, middle);
      plan.rows ^= 1U << (middle - distance);
      plan.extra_key = get_closed_key (self, plan);
      mark_halves (join, &plan, (NqSquare){ middle - distance, middle });
      append_halves (self, plan, columns, &self->tops);
      n_tops_beyond[distance - 1] = self->tops.length;
    }

  for (guint bit = 1; bit < 2 * middle - 1 && keep_going (self); bit++)
    {
      guint column = bit + (bit >= middle);
      NqKeys tops = self->tops;
      NqHalfPlan plan = plan_half (join, TRUE);

      if ((columns >> bit & 1) != 0)
        continue;

      close_diagonals (&plan, middle, column);
      mark_halves (join, &plan, (NqSquare){ middle, column });
      tops.length = n_tops_beyond[MAX (column, middle) - MIN (column, middle)];
      join->kernels->filter_keys (&tops, get_closed_key (self, plan), self->space.n_words,
                                  &self->chosen);
      make_halves (self, plan, complement (join, columns | 1U << bit), &self->bottoms);
      add_pairs (self, (NqMatch){ &self->bottoms,
                                  { self->chosen },
                                  { 4 * get_mirror_weight (join, columns) },
                                  get_closed_key (self, plan) });
    }
}

static void
count_columns (Worker *self, guint32 columns)
{
  const Join *join = self->join;
  guint n_columns = (guint) __builtin_popcount (columns);
  gboolean odd = join->size % 2 == 1;

  if (!odd && n_columns == join->side)
    count_even (self, columns);
  else if (odd && n_columns == join->side && get_mirror_and_flip_weight (join, columns) > 0)
    count_with_centre_queen (self, columns);
  else if (odd && n_columns == join->side - 1 && get_mirror_weight (join, columns) > 0)
    count_without_centre_queen (self, columns);
  else
    return;

  keep_going (self);
}

/* A unit is all column sets whose number leaves the same remainder when divided by the units. */
static gboolean
count_unit (const NqCountPart *part,
            guint unit,
            gpointer *scratch,
            NqProgress progress,
            guint64 *value)
{
  const Join *join = (const Join *) part;
  Worker *self = *scratch != NULL ? *scratch : g_new0 (Worker, 1);

  *scratch = self;
  self->join = join;
  self->progress = progress;
  self->total = 0;
  self->given_up = FALSE;
  if (join->prefixes != NULL && self->space.prefixes == NULL)
    self->space.prefixes = nq_prefix_totals_new (join->size);

  for (guint32 columns = unit; columns < 1U << 2 * join->side && !self->given_up;
       columns += part->n_units)
    count_columns (self, columns);

  *value = self->total;

  return !self->given_up;
}

static void
worker_free (gpointer data)
{
  Worker *self = data;

  if (self->space.prefixes != NULL)
    nq_prefix_totals_add (self->join->prefixes, self->space.prefixes);

  nq_keys_clear (&self->tops);
  nq_keys_clear (&self->bottoms);
  nq_keys_clear (&self->ties[0]);
  nq_keys_clear (&self->ties[1]);
  nq_keys_clear (&self->chosen);
  nq_join_space_clear (&self->space);
  g_free (self);
}

static gboolean
make_all_quadrants (Join *self, guint corner, NqProgress progress)
{
  const NqQuadrantMarks *marks = get_marks (self, corner);
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_quadrants_free);

  self->quadrants[corner] = all;
  g_ptr_array_add (all, nq_quadrants_new (self->side, 0, marks));
  for (guint32 columns = 1; columns < 1U << self->side; columns++)
    {
      g_ptr_array_add (all, nq_quadrants_extend (all->pdata[columns & (columns - 1)], self->side,
                                                 (guint) __builtin_ctz (columns), marks));
      if (!nq_progress_report (progress, 0, 0))
        return FALSE;
    }

  return TRUE;
}

static gboolean
prepare (NqCountPart *part, NqProgress progress)
{
  Join *self = (Join *) part;

  if (self->side > LARGEST_SIDE_KEPT)
    return TRUE;

  for (guint corner = 0; corner < N_CORNERS; corner++)
    if (corner > 0 && self->prefixes == NULL)
      self->quadrants[corner] = g_ptr_array_ref (self->quadrants[0]);
    else if (!make_all_quadrants (self, corner, progress))
      return FALSE;

  return TRUE;
}

static void
join_free (gpointer data)
{
  Join *self = data;

  for (guint corner = 0; corner < N_CORNERS; corner++)
    g_clear_pointer (&self->quadrants[corner], g_ptr_array_unref);
  g_free (self);
}

/* A quadrant's row 0 is at the board's edge, and its column 0 is on its left. */
static void
mark_corner (Join *self, guint corner)
{
  for (guint32 column = 0; column < self->side; column++)
    for (guint32 row = 0; row < self->side; row++)
      self->marks[corner].of_square[column][row] = nq_prefix_mark_square (
          self->size, (NqSquare){ corner < 2 ? row : self->size - 1 - row,
                                  column + corner % 2 * (self->size - self->side) });
}

/**
 * nq_join_part_new:
 * @size: from 4 to %NQ_LARGEST_JOIN
 * @prefixes: (nullable): gets the credits of each thread when its scratch is freed
 *
 * Returns: (transfer full): the solutions of the empty board
 */
NqCountPart *
nq_join_part_new (guint size, NqPrefixTotals *prefixes, NqSimd simd)
{
  Join *self = g_new0 (Join, 1);
  guint side = size / 2;

  /* An odd number, so that a remainder does not fix any column. */
  guint n_units = (1U << MIN (2 * side - 4, MOST_UNIT_BITS)) | 1;

  self->part = (NqCountPart){ n_units, prepare, count_unit, worker_free, join_free };
  self->size = size;
  self->side = side;
  self->kernels = nq_kernels_get (simd);
  self->prefixes = prefixes;
  for (guint corner = 0; corner < N_CORNERS; corner++)
    mark_corner (self, corner);

  return &self->part;
}
