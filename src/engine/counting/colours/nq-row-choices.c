/* Which choices of light rows are counted, what each is worth, and which unit has it.
 *
 * The rows of one parity are called leading and the others following, and a choice is a set of
 * each. Without pins, most are skipped:
 *
 * - On an even board, a choice is worth the same as its complement and its reverse. Reversing
 *   swaps even and odd rows, so a choice is counted only if its leading set comes first in order.
 * - On an odd board, a choice is worth the same as its reverse.
 * - Transposing swaps the light rows with the light columns. Both are ordered by whichever of
 *   their two sets comes first. Columns before the rows are skipped, and later ones count twice.
 *
 * A unit pairs a few leading sets with a few following ones, so that a list of placements serves
 * several times. They are taken from all over the order, so that units cost about the same.
 * Stored counts of division 2 depend on all of this.
 */

#include "nq-row-choices.h"

#include "nq-bits.h"
#include "nq-random.h"

/**
 * nq_colour_might_fit:
 * @rows: a bit for each row of the board that has a queen of one colour
 *
 * The diagonals of a colour are 2 apart, so for Q queens both row + column and row − column have a
 * variance of at least (Q² − 1) / 3. Those two add up to twice the variances of the rows and the
 * columns. The rows are known, and the columns are at best the outermost.
 *
 * Returns: %FALSE if so many cannot have diagonals of their own
 */
gboolean
nq_colour_might_fit (guint size, guint64 rows)
{
  guint64 n = 0;
  guint64 sum = 0;
  guint64 squares = 0;

  /* In half squares, so that the centre is a whole number. */
  for (; rows != 0; rows &= rows - 1, n++)
    {
      guint64 row = 2 * (guint64) nq_bits_first (rows);
      guint64 from_centre = size - 1 - n / 2 * 2;

      sum += row;
      squares += row * row + from_centre * from_centre;
    }

  return 3 * (n * squares - sum * sum) >= 4 * n * n * (n * n - 1);
}

static NqLineOrder
choose_order (const NqRowChoices *self, guint parity)
{
  if (!self->is_symmetric)
    return NQ_ORDER_NONE;
  if (self->size % 2 == 0)
    return parity == self->lead ? NQ_ORDER_COMPLEMENT : NQ_ORDER_REVERSED_COMPLEMENT;

  return parity == self->lead ? NQ_ORDER_REVERSE : NQ_ORDER_NONE;
}

static void
init_lines (NqRowChoices *self, NqSquares queens, guint parity)
{
  guint32 rows = (guint32) nq_bits_below ((self->size + 1 - parity) / 2);
  guint32 columns = rows;

  for (guint i = 0; i < queens.length; i++)
    {
      if (queens.items[i].row % 2 == parity && queens.items[i].column % 2 == parity)
        self->pinned_light_rows |= nq_bit (queens.items[i].row);
      if (queens.items[i].row % 2 == parity)
        rows &= ~(1U << queens.items[i].row / 2);
      if (queens.items[i].column % 2 == parity)
        columns &= ~(1U << queens.items[i].column / 2);
    }

  nq_line_sets_init (&self->rows[parity], rows, choose_order (self, parity));
  nq_line_sets_init (&self->columns[parity], columns, choose_order (self, parity));
}

/* The columns of the following parity go to the light queens of the following rows and to the dark
 * queens of the leading rows, which fixes their number. One below 0 wraps round to a large number.
 */
static guint
count_following_rows (const NqRowChoices *self, guint n_leading)
{
  guint n_dark = nq_bits_count (self->rows[self->lead].all) - n_leading;

  return nq_bits_count (self->columns[!self->lead].all) - n_dark;
}

/* Whether some choice with so many leading rows might leave both colours room. */
static gboolean
is_possible (const NqRowChoices *self, guint n_leading)
{
  const guint n_open = nq_bits_count (self->rows[0].all) + nq_bits_count (self->rows[1].all);
  const guint n_following = count_following_rows (self, n_leading);
  guint n_more;

  if (n_leading > nq_bits_count (self->rows[self->lead].all) ||
      n_following > nq_bits_count (self->rows[!self->lead].all))
    return FALSE;

  /* The outermost rows are the best that it can have. */
  n_more = MAX (n_leading + n_following, n_open - n_leading - n_following);

  return nq_colour_might_fit (self->size, nq_bits_below (self->size) ^
                                              nq_bits_below (self->size - n_more) << n_more / 2);
}

static GArray *
list_leaders (const NqRowChoices *self, guint n_rows)
{
  const NqLineSets *sets = &self->rows[self->lead];
  GArray *leaders = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 last_order = G_MAXUINT32;

  /* A set of more than half of the rows is counted through its complement. */
  if (sets->order == NQ_ORDER_COMPLEMENT && 2 * n_rows > nq_bits_count (sets->all))
    return leaders;
  if (!is_possible (self, n_rows))
    return leaders;

  for (guint rank = 0; rank < nq_line_sets_count (sets, n_rows); rank++)
    {
      guint32 set = nq_line_sets_get (sets, n_rows, rank);
      guint32 order = nq_line_sets_get_order (sets, set);

      if (!self->is_symmetric || order != last_order)
        g_array_append_val (leaders, set);
      last_order = order;
    }

  return leaders;
}

/* Some sets, spread over parts of nearly equal size. */
typedef struct
{
  guint n_sets;
  guint n_parts;
} Spread;

static Spread
spread_leaders (const NqRowChoices *self, guint n_leading)
{
  guint n_sets = self->leaders[n_leading]->len;

  return (Spread){ n_sets, (n_sets + self->leaders_per_unit - 1) / self->leaders_per_unit };
}

static Spread
spread_followers (const NqRowChoices *self, guint n_leading)
{
  guint n_sets =
      nq_line_sets_count (&self->rows[!self->lead], count_following_rows (self, n_leading));

  return (Spread){ n_sets, (n_sets + self->followers_per_unit - 1) / self->followers_per_unit };
}

/* The index of member @i of a part. Every other member is counted from the far end. */
static guint
get_member (Spread spread, guint part, guint i)
{
  return i * spread.n_parts + (i % 2 == 0 ? part : spread.n_parts - 1 - part);
}

static guint
count_units (const NqRowChoices *self, guint n_leading)
{
  return spread_leaders (self, n_leading).n_parts * spread_followers (self, n_leading).n_parts;
}

/* Listing matters most on small boards. On large ones, the units must be many but not too many. */
static void
choose_size_of_units (NqRowChoices *self, guint n_open_rows)
{
  self->followers_per_unit = self->size <= 23 ? NQ_MOST_FOLLOWERS : 2;
  if (n_open_rows <= 21)
    self->leaders_per_unit = 8;
  else if (n_open_rows <= 24)
    self->leaders_per_unit = 4;
  else
    self->leaders_per_unit = n_open_rows <= 26 ? 16 : 64;
}

/* Without this, some numbers of shards would give one shard only cheap units. */
static guint32 *
shuffle_units (guint n_units)
{
  guint32 *units = g_new0 (guint32, n_units);
  NqRandom random = { 0 };

  for (guint32 i = 0; i < n_units; i++)
    {
      guint32 other = nq_random_below (&random, i + 1);

      units[i] = units[other];
      units[other] = i;
    }

  return units;
}

void
nq_row_choices_init (NqRowChoices *self, const NqBoard *pins)
{
  const guint size = nq_board_get_size (pins);

  /* The middle line of an odd board, which no mirror moves, is a leading one. */
  *self = (NqRowChoices){ size, nq_board_is_empty (pins), .lead = size / 2 % 2 };
  for (guint parity = 0; parity < 2; parity++)
    init_lines (self, nq_board_get_queens (pins), parity);

  choose_size_of_units (self, size - nq_board_get_queens (pins).length);
  for (guint n_rows = 0; n_rows <= NQ_MOST_LINES; n_rows++)
    {
      self->leaders[n_rows] = list_leaders (self, n_rows);
      self->n_units += count_units (self, n_rows);
    }
  self->shuffled_units = shuffle_units (self->n_units);
}

void
nq_row_choices_clear (NqRowChoices *self)
{
  for (guint parity = 0; parity < 2; parity++)
    {
      nq_line_sets_clear (&self->rows[parity]);
      nq_line_sets_clear (&self->columns[parity]);
    }

  for (guint n_rows = 0; n_rows <= NQ_MOST_LINES; n_rows++)
    g_array_unref (self->leaders[n_rows]);
  g_free (self->shuffled_units);
}

/* Returns 0 for a choice that another stands for. */
static guint
find_weight (const NqRowChoices *self, guint32 leading, guint32 following)
{
  const guint32 leading_order = nq_line_sets_get_order (&self->rows[self->lead], leading);
  const guint32 following_order = nq_line_sets_get_order (&self->rows[!self->lead], following);

  if (!self->is_symmetric)
    return 1;
  if (self->size % 2 == 1)
    return leading == self->rows[self->lead].reverses[leading] ? 1 : 2;
  if (following_order < leading_order)
    return 0;

  return following_order == leading_order ? 2 : 4;
}

static NqRowChoice
make_choice (const NqRowChoices *self, guint32 leading, guint32 following, guint follower)
{
  const guint32 order = nq_line_sets_get_order (&self->rows[self->lead], leading);
  NqRowChoice choice = { .weight = find_weight (self, leading, following), .follower = follower };

  choice.light_rows[self->lead] = leading;
  choice.light_rows[!self->lead] = following;
  for (guint parity = 0; parity < 2; parity++)
    {
      const NqLineSets *columns = &self->columns[parity];
      guint n_columns = nq_bits_count (choice.light_rows[parity]);

      choice.columns[parity] = (NqRanks){ nq_line_sets_count_before (columns, n_columns, order),
                                          nq_line_sets_count_before (columns, n_columns, order + 1),
                                          nq_line_sets_count (columns, n_columns) };
    }

  return choice;
}

static gboolean
might_have_solutions (const NqRowChoices *self, const NqRowChoice *choice)
{
  guint64 light = self->pinned_light_rows;

  for (guint row = 0; row < self->size; row++)
    light |= (guint64) (choice->light_rows[row % 2] >> row / 2 & 1) << row;

  return nq_colour_might_fit (self->size, light) &&
         nq_colour_might_fit (self->size, light ^ nq_bits_below (self->size));
}

/**
 * nq_row_choices_list_unit:
 * @choices: (out): those with the same leading rows come together
 *
 * Returns: how many there are
 */
guint
nq_row_choices_list_unit (const NqRowChoices *self,
                          guint unit,
                          NqRowChoice choices[NQ_MOST_ROW_CHOICES])
{
  guint n_leading = 0;
  guint n_choices = 0;
  Spread leaders;
  Spread followers;

  unit = self->shuffled_units[unit];
  for (; unit >= count_units (self, n_leading); n_leading++)
    unit -= count_units (self, n_leading);
  leaders = spread_leaders (self, n_leading);
  followers = spread_followers (self, n_leading);

  for (guint i = 0; i < self->leaders_per_unit; i++)
    for (guint j = 0; j < self->followers_per_unit; j++)
      {
        guint leader = get_member (leaders, unit / followers.n_parts, i);
        guint follower = get_member (followers, unit % followers.n_parts, j);

        if (leader >= leaders.n_sets || follower >= followers.n_sets)
          continue;

        choices[n_choices] =
            make_choice (self, g_array_index (self->leaders[n_leading], guint32, leader),
                         nq_line_sets_get (&self->rows[!self->lead],
                                           count_following_rows (self, n_leading), follower),
                         j);
        if (choices[n_choices].weight > 0 && might_have_solutions (self, &choices[n_choices]))
          n_choices++;
      }

  return n_choices;
}
