/* Counting by joining halves: its totals, and its keys and kernels by themselves. */

#include "boards.h"
#include "instruction-sets.h"
#include "nq-bits.h"
#include "nq-count-part.h"
#include "nq-symmetry.h"
#include "published.h"
#include "units.h"

static void
test_small_totals_match_the_frontier (NqSimd simd)
{
  for (guint size = 4; size <= 15; size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
      guint64 expected = add_units (nq_frontier_part_new (empty, simd), 1);

      g_assert_cmpuint (expected, ==, published_totals[size]);
      g_assert_cmpuint (add_units (nq_join_part_new (size, NULL, simd), 1), ==, expected);
    }
}

/* From 18 on, a key has a high word. */
static void
test_large_totals_are_as_published (void)
{
  for (guint size = 16; size <= 18; size++)
    g_assert_cmpuint (add_units (nq_join_part_new (size, NULL, nq_simd_get_best ()), 1), ==,
                      published_totals[size]);
}

/* Each instruction set has blocks of another size, and so splits the keys differently. */
static void
test_instruction_sets_agree (NqSimd simd)
{
  static const guint samples[][2] = { { 18, 200 }, { 19, 1000 }, { 20, 6000 }, { 21, 60000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      guint64 expected =
          add_units (nq_join_part_new (samples[i][0], NULL, NQ_SIMD_NONE), samples[i][1]);

      g_assert_cmpuint (expected, >, 0);
      g_assert_cmpuint (add_units (nq_join_part_new (samples[i][0], NULL, simd), samples[i][1]), ==,
                        expected);
    }
}

/* The layout for a random half of the columns. */
static void
lay_out (GRand *random, guint side, NqJoinSpace *space)
{
  guint32 columns = 0;

  while (nq_bits_count (columns) < side)
    columns |= 1U << g_rand_int_range (random, 0, (gint32) (2 * side));
  nq_key_layout_init (&space->layout, 2 * side, columns, FALSE);
  space->n_words = space->layout.n_high_bits > 0 ? 2 : 1;
}

static NqKeys
make_keys (GRand *random, const NqKeyLayout *layout, gsize length)
{
  NqKeys keys = { 0 };

  nq_keys_reserve (&keys, length);
  for (; keys.length < length; keys.length++)
    {
      guint32 words[4];
      NqKey key;

      for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
        words[i] = g_rand_int (random);
      key = nq_key_layout_make_key (layout, words[0] & words[1], words[2] & (words[3] | 0x5555));
      keys.words[NQ_WORD_LOW][keys.length] = key.words[NQ_WORD_LOW];
      keys.words[NQ_WORD_HIGH][keys.length] = key.words[NQ_WORD_HIGH];
    }

  return keys;
}

static guint64
count_pairs (const NqKeys *a, const NqKeys *b)
{
  guint64 count = 0;

  for (gsize i = 0; i < a->length; i++)
    for (gsize j = 0; j < b->length; j++)
      count += (a->words[NQ_WORD_LOW][i] & b->words[NQ_WORD_LOW][j]) == 0 &&
               (a->words[NQ_WORD_HIGH][i] & b->words[NQ_WORD_HIGH][j]) == 0;

  return count;
}

static void
test_matching_agrees_with_brute_force (NqSimd simd)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  NqJoinSpace space = { 0 };

  for (guint i = 0; i < 99; i++)
    {
      NqKeys stored;
      NqMatch match = { &stored, .weights = { 1, 1000 } };
      guint64 expected;

      lay_out (random, 3 + i % (NQ_LARGEST_SIDE - 2), &space);
      stored = make_keys (random, &space.layout, (gsize) g_rand_int_range (random, 0, 1 << i % 14));
      match.queries[0] =
          make_keys (random, &space.layout, (gsize) g_rand_int_range (random, 0, 1500));
      match.queries[1] = make_keys (random, &space.layout, i % 40);
      expected = count_pairs (&stored, &match.queries[0]) +
                 1000 * count_pairs (&stored, &match.queries[1]);

      g_assert_cmpuint (nq_kernels_get (simd)->match_keys (&match, &space, NQ_NO_PROGRESS), ==,
                        expected);
      nq_keys_clear (&stored);
      nq_keys_clear (&match.queries[0]);
      nq_keys_clear (&match.queries[1]);
    }

  nq_join_space_clear (&space);
}

/* Of the keys of all top halves that fill the rows from @row on with @columns. */
static guint64
sum_keys (const NqKeyLayout *layout,
          guint side,
          guint row,
          guint32 columns,
          guint64 rising,
          guint64 falling)
{
  guint64 sum = 0;

  if (row == side)
    {
      NqKey key = nq_key_layout_make_key (layout, (guint32) (rising >> side), (guint32) falling);

      return (guint64) key.words[NQ_WORD_HIGH] << 32 | key.words[NQ_WORD_LOW];
    }

  for (guint32 left = columns; left != 0; left &= left - 1)
    {
      guint64 queen = left & -left;

      if ((rising & queen << row) == 0 && (falling & queen << (side - 1 - row)) == 0)
        sum += sum_keys (layout, side, row + 1, columns ^ (guint32) queen, rising | queen << row,
                         falling | queen << (side - 1 - row));
    }

  return sum;
}

/* No whole count of such a size fits in a test. */
static void
test_large_halves_match_plain_recursion (NqSimd simd)
{
  const NqHalfPlan plan = { 11, 11, FALSE, 0x7FF };
  g_autoptr (NqQuadrants) left = nq_quadrants_new (plan.side, 0x4B5, NULL);
  g_autoptr (NqQuadrants) right = nq_quadrants_new (plan.side, 0x61C, NULL);
  const guint32 columns = 0x61C << 11 | 0x4B5;
  NqJoinSpace space = { .n_words = 2 };
  NqKeys halves = { 0 };
  guint64 sum = 0;

  nq_key_layout_init (&space.layout, 22, columns, FALSE);
  nq_kernels_get (simd)->make_halves (&plan, left, right, &space, &halves);
  for (gsize i = 0; i < halves.length; i++)
    sum += (guint64) halves.words[NQ_WORD_HIGH][i] << 32 | halves.words[NQ_WORD_LOW][i];

  g_assert_cmpuint (halves.length, >, 0);
  g_assert_cmpuint (sum, ==, sum_keys (&space.layout, plan.side, 0, columns, 0, 0));
  nq_keys_clear (&halves);
  nq_join_space_clear (&space);
}

/* The diagonals that both halves could occupy, whatever the size, each get a bit of their own. */
static void
test_each_diagonal_gets_its_own_bit (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 2000; i++)
    {
      NqJoinSpace space;
      NqKey all = { 0 };

      lay_out (random, 2 + i % (NQ_LARGEST_SIDE - 1), &space);
      for (guint bit = 0; bit < 64; bit++)
        {
          guint64 diagonal = nq_bit (bit);
          NqKey key = nq_key_layout_make_key (&space.layout, (guint32) diagonal,
                                              (guint32) (diagonal >> 32));

          for (guint word = NQ_WORD_LOW; word <= NQ_WORD_HIGH; word++)
            {
              g_assert_cmpuint (all.words[word] & key.words[word], ==, 0);
              all.words[word] |= key.words[word];
            }
        }

      g_assert_cmpuint (all.words[NQ_WORD_LOW], ==, nq_bits_below (space.layout.n_low_bits));
      g_assert_cmpuint (all.words[NQ_WORD_HIGH], ==, nq_bits_below (space.layout.n_high_bits));
      g_assert_cmpuint (space.layout.n_high_bits, <=, 16);
    }
}

/* Queens and crosses in the first three rows, turned to each edge. */
static void
test_prefix_totals_match_the_frontier (NqSimd simd)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint size = 10; size <= 13; size++)
    {
      g_autofree NqPrefixTotals *prefixes = nq_prefix_totals_new (size);

      g_assert_cmpuint (add_units (nq_join_part_new (size, prefixes, simd), 1), ==,
                        published_totals[size]);
      for (guint i = 0; i < 64; i++)
        {
          g_autoptr (NqBoard) pins = nq_board_new (size, NQ_NO_SQUARES);
          g_autoptr (NqBoard) turned = NULL;

          for (guint32 row = 0; row < NQ_PREFIX_ROWS; row++)
            {
              NqSquare square = { row, (guint32) g_rand_int_range (random, 0, (gint32) size) };
              g_autoptr (NqBoard) before = pins;

              pins = g_rand_int_range (random, 0, 3) > 0 ? nq_board_toggle_queen (before, square)
                                                         : nq_board_toggle_cross (before, square);
            }

          turned = nq_board_transform (pins, i % NQ_N_SYMMETRIES);
          g_assert_true (nq_prefix_totals_can_answer ((NqSelection){ turned }));
          g_assert_cmpuint (nq_prefix_totals_get (prefixes, turned), ==,
                            add_units (nq_frontier_part_new (pins, simd), 1));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_simd_tests ("/join/small-totals-match-the-frontier", NQ_SIMD_NONE,
                  test_small_totals_match_the_frontier);
  g_test_add_func ("/join/large-totals-are-as-published", test_large_totals_are_as_published);
  add_simd_tests ("/join/instruction-sets-agree", NQ_SIMD_AVX2, test_instruction_sets_agree);
  add_simd_tests ("/join/matching-agrees-with-brute-force", NQ_SIMD_NONE,
                  test_matching_agrees_with_brute_force);
  add_simd_tests ("/join/large-halves-match-plain-recursion", NQ_SIMD_NONE,
                  test_large_halves_match_plain_recursion);
  g_test_add_func ("/join/each-diagonal-gets-its-own-bit", test_each_diagonal_gets_its_own_bit);
  add_simd_tests ("/join/prefix-totals-match-the-frontier", NQ_SIMD_NONE,
                  test_prefix_totals_match_the_frontier);

  return g_test_run ();
}
