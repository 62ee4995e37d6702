/* Counts by the colour of the squares. The idea is from SergeyChere/colorsplit-nqueens and
 * peterallenwebb/pnqueens.
 *
 * Queens on light squares share no diagonal with queens on dark ones. So once the rows with a light
 * queen are chosen, the two colours need only agree about the columns. The placements of one colour
 * are counted in a table by their columns, and each placement of the other looks up the columns
 * that it leaves. No solution is ever built.
 *
 * A colour has two classes of queens, on even and on odd columns, and its placements are the pairs
 * of theirs with no attack. Pinned queens are left out, and so are the squares that they attack.
 */

#include "nq-bits.h"
#include "nq-count-part.h"
#include "nq-credits.h"

G_STATIC_ASSERT (NQ_MAX_COUNT_SIZE <= 2 * NQ_MOST_LINES);

/* A square's colour is the parity of its row plus its column. */
typedef enum
{
  LIGHT,
  DARK,
} Shade;

/* The placements of one colour on the rows of a unit. */
typedef struct
{
  NqKeptList leading;
  NqKeptList following[NQ_MOST_FOLLOWERS];
} KeptLists;

typedef struct
{
  NqCountPart part;
  NqSimd simd;
  NqBoard *pins;
  guint32 allowed[NQ_MAX_BROWSE_SIZE];
  NqRowChoices choices;
  NqUses *uses; /* borrowed, or NULL if only the total is wanted */
} Colours;

typedef struct
{
  const Colours *colours;
  NqPairing pairing;
  KeptLists tallied_lists;
  KeptLists other_lists;
  NqTally tally;
  NqCredits credits;
  NqProgress progress;
  guint64 value; /* of its unit, so far */
  guint64 total; /* of all of its units */
} Worker;

static guint
get_parity (const Colours *self, NqRole role)
{
  return role == NQ_ROLE_STORED ? self->choices.lead : !self->choices.lead;
}

static guint32
take_every_other_bit (guint32 bits)
{
  guint32 taken = 0;

  for (guint i = 0; i < NQ_MOST_LINES; i++)
    taken |= (bits >> 2 * i & 1) << i;

  return taken;
}

static guint32
get_rows (const Colours *self, const NqRowChoice *choice, Shade shade, guint parity)
{
  return choice->light_rows[parity] ^ (shade == DARK ? self->choices.rows[parity].all : 0);
}

/* Dark queens are ranked by the columns that they leave to the light ones. */
static NqQueenClass
make_class (const Colours *self, const NqRowChoice *choice, Shade shade, guint parity)
{
  const NqLineSets *columns = &self->choices.columns[parity];
  const guint size = self->choices.size;
  const guint row_parity = parity ^ shade;
  NqQueenClass class = { columns->ranks, shade == DARK ? columns->all : 0, size, parity };
  guint32 rows = get_rows (self, choice, shade, row_parity);

  while (rows != 0)
    {
      guint top = 2 * nq_bits_first (rows) + row_parity;
      guint bottom = 2 * nq_bits_last (rows) + row_parity;
      guint outermost = top + bottom < size ? top : bottom;

      class.rows[class.n_rows] = outermost;
      class.allowed[class.n_rows++] = take_every_other_bit (self->allowed[outermost] >> parity);
      rows ^= 1U << outermost / 2;
    }

  return class;
}

static guint
count_queens (const Colours *self, const NqRowChoice *choice, Shade shade)
{
  return nq_bits_count (get_rows (self, choice, shade, 0)) +
         nq_bits_count (get_rows (self, choice, shade, 1));
}

static NqColour
make_colour (const Colours *self, const NqRowChoice *choice, Shade shade, KeptLists *lists)
{
  const guint n_open_rows = self->choices.size - nq_board_get_queens (self->pins).length;

  /* With more than half of the queens, a colour has few pairs without an attack. */
  NqColour colour = { .is_dense = 2 * count_queens (self, choice, shade) <= n_open_rows };

  for (NqRole role = 0; role < NQ_N_ROLES; role++)
    {
      guint parity = get_parity (self, role);
      gboolean has_leading_rows = (parity ^ shade) == self->choices.lead;

      colour.classes[role] = make_class (self, choice, shade, parity);
      colour.lists[role] = has_leading_rows ? &lists->leading : &lists->following[choice->follower];
      colour.least_ranks[role] = choice->columns[parity].first;
    }

  return colour;
}

/* On an empty board of odd size, a placement's mirror image is of the same colour and rows. So this
 * keeps only those with one central queen in the left half, and returns whether it could.
 */
static gboolean
keep_left_half (const Colours *self, NqColour *colour)
{
  NqQueenClass *class = &colour->classes[NQ_ROLE_QUERY];

  if (!self->choices.is_symmetric || class->size % 2 == 0 || class->n_rows == 0)
    return FALSE;

  class->allowed[class->n_rows - 1] &= (guint32) nq_bits_below ((class->size + 1) / 4);

  return TRUE;
}

static void
add_mirror_images (Worker *self, const NqRowChoice *choice)
{
  guint16 images[NQ_N_ROLES][NQ_MOST_RANKS];

  for (NqRole role = 0; role < NQ_N_ROLES; role++)
    {
      guint parity = get_parity (self->colours, role);
      const NqLineSets *sets = &self->colours->choices.columns[parity];
      guint n_columns = nq_bits_count (choice->light_rows[parity]);

      for (guint rank = 0; rank < choice->columns[parity].end; rank++)
        images[role][rank] = sets->ranks[sets->reverses[nq_line_sets_get (sets, n_columns, rank)]];
    }

  nq_tally_add_mirror_images (&self->tally, images[NQ_ROLE_STORED], images[NQ_ROLE_QUERY]);
}

static void
fill_tally (Worker *self, const NqRowChoice *choice, NqColour colour)
{
  const NqRanks ranks[] = { choice->columns[get_parity (self->colours, NQ_ROLE_STORED)],
                            choice->columns[get_parity (self->colours, NQ_ROLE_QUERY)] };
  gboolean is_halved = keep_left_half (self->colours, &colour);

  nq_tally_fill (&self->tally, ranks, &colour, &self->pairing);
  if (is_halved)
    add_mirror_images (self, choice);
  nq_tally_double_later_cells (&self->tally);
}

static guint64
count_choice (Worker *self, const NqRowChoice *choice)
{
  const Colours *colours = self->colours;
  const Shade more =
      count_queens (colours, choice, LIGHT) > count_queens (colours, choice, DARK) ? LIGHT : DARK;
  const NqColour tallied = make_colour (colours, choice, !more, &self->tallied_lists);
  NqColour other = make_colour (colours, choice, more, &self->other_lists);
  guint weight = choice->weight;

  fill_tally (self, choice, tallied);
  if (colours->uses != NULL)
    return nq_credits_add (&self->credits, &self->tally, &tallied, &other, weight, &self->pairing);

  if (keep_left_half (colours, &other))
    weight *= 2;

  return weight * nq_tally_look_up (&self->tally, &other, &self->pairing);
}

static gboolean
report_value_cb (double fraction, guint64 n_found, gpointer data)
{
  const Worker *self = data;

  return nq_progress_report (self->progress, 0, self->value);
}

static gboolean
count_unit (const NqCountPart *part,
            guint unit,
            gpointer *scratch,
            NqProgress progress,
            guint64 *value)
{
  const Colours *colours = (const Colours *) part;
  Worker *self = *scratch != NULL ? *scratch : g_new0 (Worker, 1);
  NqRowChoice choices[NQ_MOST_ROW_CHOICES];
  const guint n_choices = nq_row_choices_list_unit (&colours->choices, unit, choices);

  *scratch = self;
  self->colours = colours;
  self->pairing.simd = colours->simd;
  self->pairing.pacer = (NqPacer){ { report_value_cb, self } };
  self->progress = progress;
  self->value = 0;

  for (guint i = 0; i < n_choices && !self->pairing.pacer.given_up; i++)
    self->value += count_choice (self, &choices[i]);
  self->total += self->value;
  *value = self->value;

  return !self->pairing.pacer.given_up;
}

/* Several threads may add theirs at once. */
static void
add_uses (const Worker *self)
{
  const NqSquares pinned = nq_board_get_queens (self->colours->pins);
  const guint size = self->colours->choices.size;
  NqUses *uses = self->colours->uses;

  for (guint i = 0; i < pinned.length; i++)
    __atomic_fetch_add (&uses->credits[pinned.items[i].row][pinned.items[i].column], self->total,
                        __ATOMIC_RELAXED);

  for (guint row = 0; row < size; row++)
    for (guint column = 0; column < size; column++)
      __atomic_fetch_add (&uses->credits[row][column], self->credits.uses.credits[row][column],
                          __ATOMIC_RELAXED);
}

static void
clear_lists (KeptLists *lists)
{
  nq_placements_clear (&lists->leading.placements);
  for (guint i = 0; i < NQ_MOST_FOLLOWERS; i++)
    nq_placements_clear (&lists->following[i].placements);
}

static void
worker_free (gpointer data)
{
  Worker *self = data;

  if (self->colours->uses != NULL)
    add_uses (self);

  clear_lists (&self->tallied_lists);
  clear_lists (&self->other_lists);
  nq_pairing_clear (&self->pairing);
  nq_tally_clear (&self->tally);
  nq_credits_clear (&self->credits);
  g_free (self);
}

static void
colours_free (gpointer data)
{
  Colours *self = data;

  nq_board_unref (self->pins);
  nq_row_choices_clear (&self->choices);
  g_free (self);
}

/**
 * nq_colours_part_new:
 * @pins: of a size up to %NQ_MAX_COUNT_SIZE
 * @uses: (nullable): gets the credits of each thread when its scratch is freed
 */
NqCountPart *
nq_colours_part_new (NqBoard *pins, NqUses *uses, NqSimd simd)
{
  Colours *self = g_new0 (Colours, 1);

  self->simd = simd;
  self->pins = nq_board_ref (pins);
  self->uses = uses;
  nq_board_mask_rows (pins, self->allowed);
  nq_row_choices_init (&self->choices, pins);
  self->part = (NqCountPart){ self->choices.n_units, NULL, count_unit, worker_free, colours_free };

  /* Pins that attack each other leave a row with no square. */
  for (guint row = 0; row < self->choices.size; row++)
    if (self->allowed[row] == 0)
      self->part.n_units = 0;

  return &self->part;
}
