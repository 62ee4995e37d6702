/* Counting by colours, against the published totals, the frontier and plain recursion. */

#include "boards.h"
#include "instruction-sets.h"
#include "nq-bits.h"
#include "nq-completion.h"
#include "nq-tally.h"
#include "published.h"
#include "units.h"

static guint64
count_by_colours (NqBoard *pins, NqSimd simd)
{
  return add_units (nq_colours_part_new (pins, NULL, simd), 1);
}

static guint64
count_by_frontier (NqBoard *pins)
{
  return add_units (nq_frontier_part_new (pins, nq_simd_get_best ()), 1);
}

static void
test_empty_boards_give_published_totals (NqSimd simd)
{
  for (guint size = 1; size <= (g_test_thorough () ? 19 : 17); size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);

      g_assert_cmpuint (count_by_colours (empty, simd), ==, published_totals[size]);
    }
}

/* Some of these pins attack each other. */
static void
test_random_pins_match_the_frontier (NqSimd simd)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  guint n_with_solutions = 0;

  for (guint i = 0; i < 336; i++)
    {
      guint size = 1 + i % 14;
      g_autoptr (NqBoard) pins = board_with_marks (random, size, i / 14 % 4, i / 56 % 3 * size);
      guint64 expected = count_by_frontier (pins);

      g_assert_cmpuint (count_by_colours (pins, simd), ==, expected);
      n_with_solutions += expected > 0;
    }

  g_assert_cmpuint (n_with_solutions, >, 100);
}

/* A random solution, less @n_open of its queens. Those of @colour go first, if it is 0 or 1. */
static NqBoard *
take_queens_off_solution (GRand *random, guint size, guint n_open, guint colour)
{
  g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
  g_autoptr (NqBoard) solution = NULL;
  NqEffort effort = { NQ_UNLIMITED_WORK, NQ_NO_PROGRESS, g_rand_int (random) };
  NqBoard *pins;

  g_assert_cmpint (nq_complete (empty, &effort, &solution), ==, NQ_OUTLOOK_COMPLETABLE);
  pins = nq_board_new (size, nq_board_get_queens (solution));
  for (guint n_tries = 0; nq_board_count_queens_to_go (pins) < n_open; n_tries++)
    {
      NqSquares queens = nq_board_get_queens (pins);
      NqSquare queen = queens.items[g_rand_int_range (random, 0, (gint32) queens.length)];
      g_autoptr (NqBoard) fewer = nq_board_toggle_queen (pins, queen);

      if (colour > 1 || (queen.row + queen.column) % 2 == colour || n_tries > 1000)
        nq_board_replace (&pins, fewer);
    }

  return pins;
}

static void
assert_uses (NqBoard *pins, NqSimd simd)
{
  const guint size = nq_board_get_size (pins);
  g_autofree NqUses *uses = g_new0 (NqUses, 1);
  guint64 total = add_units (nq_colours_part_new (pins, uses, simd), 1);

  g_assert_cmpuint (total, ==, count_by_frontier (pins));
  for (guint i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };
      g_autoptr (NqBoard) more = nq_board_toggle_queen (pins, square);
      guint64 expected = total;

      if (!nq_board_has_queen (pins, square))
        expected = nq_board_has_cross (pins, square) ? 0 : count_by_frontier (more);
      g_assert_cmpuint (nq_uses_get (uses, pins, square), ==, expected);
    }
}

/* Where the open queens are all of one colour, a class has more rows than a list may. */
static void
test_large_pinned_boards_match_the_frontier (NqSimd simd)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint size = 16; size <= NQ_MAX_COUNT_SIZE; size++)
    for (guint i = 0; i < 2; i++)
      {
        g_autoptr (NqBoard) pins = take_queens_off_solution (
            random, size, g_test_thorough () ? 17 : 14, i == 0 ? size / 2 % 2 : 2);
        guint64 expected = count_by_frontier (pins);

        g_assert_cmpuint (expected, >, 0);
        g_assert_cmpuint (count_by_colours (pins, simd), ==, expected);
      }
}

static void
test_uses_match_the_frontier (NqSimd simd)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 48; i++)
    {
      guint size = 1 + i % 12;
      g_autoptr (NqBoard) pins = board_with_marks (random, size, i / 24, i / 12 % 2 * size);

      assert_uses (pins, simd);
    }

  for (guint size = 27; size <= NQ_MAX_COUNT_SIZE; size++)
    {
      g_autoptr (NqBoard) pins = take_queens_off_solution (random, size, 14, size % 2);

      assert_uses (pins, simd);
    }
}

/* Lists are divided here, and each line still has one queen in every solution. */
static void
test_uses_of_each_row_add_up_to_the_total (void)
{
  g_autoptr (NqBoard) empty = nq_board_new (16, NQ_NO_SQUARES);
  g_autoptr (NqBoard) pinned = board_from_pairs (16, "6,8");
  g_autofree NqUses *uses = g_new0 (NqUses, 1);

  add_units (nq_colours_part_new (empty, uses, nq_simd_get_best ()), 1);
  g_assert_cmpuint (nq_uses_get (uses, empty, (NqSquare){ 5, 7 }), ==, count_by_frontier (pinned));
  for (guint32 row = 0; row < 16; row++)
    {
      guint64 sum = 0;

      for (guint32 column = 0; column < 16; column++)
        sum += nq_uses_get (uses, empty, (NqSquare){ row, column });
      g_assert_cmpuint (sum, ==, published_totals[16]);
    }
}

typedef struct
{
  const NqColour *colour;
  guint stride;
  guint32 *cells;
} PlainTally;

/* Places the stored class and then the queries, with @columns for the sets of both. */
static void
tally_plainly (const PlainTally *self,
               guint depth,
               guint32 *columns,
               guint64 falling,
               guint64 rising)
{
  const NqQueenClass *classes = self->colour->classes;
  const NqRole role = depth >= classes[0].n_rows;
  const guint index = depth - role * classes[0].n_rows;

  if (depth == classes[0].n_rows + classes[1].n_rows)
    {
      self->cells[classes[0].ranks[columns[0]] * self->stride + classes[1].ranks[columns[1]]]++;
      return;
    }

  for (guint32 left = classes[role].allowed[index] & ~columns[role]; left != 0; left &= left - 1)
    {
      guint row = classes[role].rows[index];
      guint column = 2 * nq_bits_first (left) + classes[role].parity;

      if (nq_bits_contain (falling, 32 + column - row) || nq_bits_contain (rising, column + row))
        continue;

      columns[role] ^= left & -left;
      tally_plainly (self, depth + 1, columns, falling | nq_bit (32 + column - row),
                     rising | nq_bit (column + row));
      columns[role] ^= left & -left;
    }
}

static NqQueenClass
make_light_class (GRand *random,
                  const NqLineSets *sets,
                  guint size,
                  guint parity,
                  guint n_rows,
                  guint n_crosses)
{
  guint32 rows = nq_line_sets_get (
      sets, n_rows,
      (guint) g_rand_int_range (random, 0, (gint32) nq_line_sets_count (sets, n_rows)));
  NqQueenClass class = { sets->ranks, 0, size, parity, n_rows };

  for (guint i = 0; i < n_rows; i++, rows &= rows - 1)
    {
      class.rows[i] = 2 * nq_bits_first (rows) + parity;
      class.allowed[i] = sets->all;
      while (nq_bits_count (class.allowed[i]) + n_crosses > size / 2)
        class.allowed[i] &= ~(1U << g_rand_int_range (random, 0, (gint32) size / 2));
    }

  return class;
}

static void
assert_table (GRand *random, guint size, const guint *n_rows, guint n_crosses, NqSimd simd)
{
  NqPairing pairing = { simd };
  NqKeptList lists[NQ_N_ROLES] = { 0 };
  NqColour colour = { .lists = { &lists[0], &lists[1] } };
  NqRanks ranks[NQ_N_ROLES];
  NqTally tally = { 0 };
  NqLineSets sets;
  g_autofree guint32 *expected = NULL;
  guint64 squares = 0;
  gsize n_cells;

  nq_line_sets_init (&sets, (guint32) nq_bits_below (size / 2), NQ_ORDER_NONE);
  for (NqRole role = 0; role < NQ_N_ROLES; role++)
    {
      colour.classes[role] = make_light_class (random, &sets, size, role, n_rows[role], n_crosses);
      ranks[role] = (NqRanks){ .end = nq_line_sets_count (&sets, n_rows[role]) };
    }

  n_cells = (gsize) ranks[0].end * ranks[1].end;
  expected = g_new0 (guint32, n_cells);
  tally_plainly (&(PlainTally){ &colour, ranks[1].end, expected }, 0, (guint32[]){ 0, 0 }, 0, 0);
  for (gsize i = 0; i < n_cells; i++)
    squares += (guint64) expected[i] * expected[i];
  g_assert_cmpuint (squares, >, 0);

  for (colour.is_dense = FALSE; colour.is_dense <= TRUE; colour.is_dense++)
    {
      nq_tally_fill (&tally, ranks, &colour, &pairing);
      g_assert_cmpmem (tally.cells, n_cells * sizeof *expected, expected,
                       n_cells * sizeof *expected);
      g_assert_cmpuint (nq_tally_look_up (&tally, &colour, &pairing), ==, squares);
    }

  nq_placements_clear (&lists[0].placements);
  nq_placements_clear (&lists[1].placements);
  nq_line_sets_clear (&sets);
  nq_pairing_clear (&pairing);
  nq_tally_clear (&tally);
}

/* No whole count with lists this long fits in a test, but one table does. */
static void
test_large_tables_match_plain_recursion (NqSimd simd)
{
  static const struct
  {
    guint size;
    guint n_rows[NQ_N_ROLES];
    guint n_crosses;
  } cases[] = {
    { 20, { 6, 6 }, 0 }, { 22, { 4, 6 }, 0 }, { 22, { 0, 8 }, 0 }, { 24, { 9, 1 }, 4 },
    { 24, { 2, 8 }, 4 }, { 26, { 8, 3 }, 8 }, { 28, { 7, 7 }, 9 }, { 28, { 1, 6 }, 0 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_table (random, cases[i].size, cases[i].n_rows, cases[i].n_crosses, simd);
}

static double
factorial (guint n)
{
  return n > 1 ? n * factorial (n - 1) : 1;
}

/* The bound of nq-tally.c, for the colour with fewer queens. */
static void
assert_cells_fit (const NqRowChoices *all, const NqRowChoice *choice)
{
  guint light[2];
  guint dark[2];
  const guint *fewer;

  for (guint parity = 0; parity < 2; parity++)
    {
      light[parity] = nq_bits_count (choice->light_rows[parity]);
      dark[parity] = nq_bits_count (all->rows[parity].all) - light[parity];
    }

  fewer = light[0] + light[1] > dark[0] + dark[1] ? dark : light;
  g_assert_cmpfloat (2 * factorial (fewer[0]) * factorial (fewer[1]), <=, G_MAXUINT32);
}

/* The sets of as many even as odd rows, or one more on an odd board, that might have solutions. */
static guint64
count_choices_plainly (guint size)
{
  guint64 count = 0;

  for (guint64 rows = 0; rows <= nq_bits_below (size); rows++)
    if (nq_bits_count (rows & 0x55555555) == nq_bits_count (rows & 0xAAAAAAAA) + size % 2)
      count += nq_colour_might_fit (size, rows) &&
               nq_colour_might_fit (size, rows ^ nq_bits_below (size));

  return count;
}

static void
test_weights_cover_all_choices (void)
{
  for (guint size = 1; size <= (g_test_thorough () ? NQ_MAX_COUNT_SIZE : 22); size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
      NqRowChoice choices[NQ_MOST_ROW_CHOICES];
      NqRowChoices all;
      guint n_empty = 0;
      guint64 sum = 0;

      nq_row_choices_init (&all, empty);
      for (guint unit = 0; unit < all.n_units; unit++)
        {
          guint n_choices = nq_row_choices_list_unit (&all, unit, choices);

          n_empty += n_choices == 0;
          for (guint i = 0; i < n_choices; i++)
            sum += choices[i].weight;
        }

      g_assert_cmpuint (sum, ==, count_choices_plainly (size));
      if (size >= 19)
        g_assert_cmpuint (n_empty, <=, all.n_units / 30);
      nq_row_choices_clear (&all);
    }
}

/* Pins that are all in one class leave the others as unequal as they can be. */
static void
test_cells_fit_on_the_largest_boards (void)
{
  for (guint i = 0; i < 2 * 4 * 5; i++)
    {
      g_autoptr (NqBoard) pins = nq_board_new (NQ_MAX_COUNT_SIZE - i % 2, NQ_NO_SQUARES);
      NqRowChoice choices[NQ_MOST_ROW_CHOICES];
      NqRowChoices all;

      for (guint32 pin = 0; pin < i / 8; pin++)
        {
          g_autoptr (NqBoard) fewer = pins;

          pins =
              nq_board_toggle_queen (fewer, (NqSquare){ 2 * pin + i / 2 % 2, 4 * pin + i / 4 % 2 });
        }

      nq_row_choices_init (&all, pins);
      for (guint unit = 0; unit < all.n_units; unit += 997)
        if (nq_row_choices_list_unit (&all, unit, choices) > 0)
          assert_cells_fit (&all, &choices[0]);
      nq_row_choices_clear (&all);
    }
}

static gboolean
refuse_cb (double fraction, guint64 n_found, gpointer n_calls)
{
  return ++*(guint *) n_calls < 3;
}

/* A unit of this size takes minutes. */
static void
test_gives_up_within_a_unit (void)
{
  g_autoptr (NqBoard) empty = nq_board_new (NQ_MAX_COUNT_SIZE, NQ_NO_SQUARES);
  NqCountPart *part = nq_colours_part_new (empty, NULL, nq_simd_get_best ());
  gpointer scratch = NULL;
  guint n_calls = 0;
  guint64 value;

  g_assert_false (
      part->count_unit (part, 0, &scratch, (NqProgress){ refuse_cb, &n_calls }, &value));
  g_assert_cmpuint (n_calls, ==, 3);
  part->free_scratch (scratch);
  part->free (part);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_simd_tests ("/colours/empty-boards-give-published-totals", NQ_SIMD_NONE,
                  test_empty_boards_give_published_totals);
  add_simd_tests ("/colours/random-pins-match-the-frontier", NQ_SIMD_NONE,
                  test_random_pins_match_the_frontier);
  add_simd_tests ("/colours/large-pinned-boards-match-the-frontier", NQ_SIMD_NONE,
                  test_large_pinned_boards_match_the_frontier);
  add_simd_tests ("/colours/large-tables-match-plain-recursion", NQ_SIMD_NONE,
                  test_large_tables_match_plain_recursion);
  add_simd_tests ("/colours/uses-match-the-frontier", NQ_SIMD_NONE, test_uses_match_the_frontier);
  g_test_add_func ("/colours/uses-of-each-row-add-up-to-the-total",
                   test_uses_of_each_row_add_up_to_the_total);
  g_test_add_func ("/colours/weights-cover-all-choices", test_weights_cover_all_choices);
  g_test_add_func ("/colours/cells-fit-on-the-largest-boards",
                   test_cells_fit_on_the_largest_boards);
  g_test_add_func ("/colours/gives-up-within-a-unit", test_gives_up_within_a_unit);

  return g_test_run ();
}
