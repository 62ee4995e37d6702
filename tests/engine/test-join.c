#include "boards.h"
#include "instruction-sets.h"
#include "nq-count-part.h"
#include "published.h"

/* Takes @part, and adds up every @stride-th unit. */
static guint64
add_units (NqCountPart *part, guint stride)
{
  gpointer scratch = NULL;
  guint64 sum = 0;

  g_assert_true (part->prepare == NULL || part->prepare (part, NQ_NO_PROGRESS));
  for (guint unit = stride / 2; unit < part->n_units; unit += stride)
    {
      guint64 value;

      g_assert_true (part->count_unit (part, unit, &scratch, NQ_NO_PROGRESS, &value));
      sum += value;
    }

  g_clear_pointer (&scratch, part->free_scratch);
  part->free (part);

  return sum;
}

static void
test_against_the_frontier (NqSimd simd)
{
  for (guint size = 4; size <= 15; size++)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
      guint64 expected = add_units (nq_frontier_part_new (empty, simd), 1);

      g_assert_cmpuint (expected, ==, published_totals[size]);
      g_assert_cmpuint (add_units (nq_join_part_new (size, simd), 1), ==, expected);
    }
}

/* From 18 on, a key has a high word. */
static void
test_large_totals (void)
{
  for (guint size = 16; size <= 18; size++)
    g_assert_cmpuint (add_units (nq_join_part_new (size, nq_simd_get_best ()), 1), ==,
                      published_totals[size]);
}

/* Each instruction set has blocks of another size, and so splits the keys differently. */
static void
test_instruction_sets_agree (NqSimd simd)
{
  static const guint samples[][2] = { { 18, 200 }, { 19, 1000 }, { 20, 6000 }, { 21, 60000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      guint64 expected = add_units (nq_join_part_new (samples[i][0], NQ_SIMD_NONE), samples[i][1]);

      g_assert_cmpuint (expected, >, 0);
      g_assert_cmpuint (add_units (nq_join_part_new (samples[i][0], simd), samples[i][1]), ==,
                        expected);
    }
}

static NqKeys
make_keys (GRand *random, guint side, gsize length)
{
  guint32 all = (1U << (2 * side - 1)) - 1;
  NqKeys keys = { 0 };

  nq_keys_reserve (&keys, length);
  for (; keys.length < length; keys.length++)
    {
      guint32 words[4];
      guint64 key;

      for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
        words[i] = g_rand_int (random) & all;
      key = nq_key_new (side, words[0] & words[1], words[2] & (words[3] | 0x5555));
      keys.low[keys.length] = (guint32) key;
      keys.high[keys.length] = (guint32) (key >> 32);
    }

  return keys;
}

static guint64
count_pairs (const NqKeys *a, const NqKeys *b)
{
  guint64 count = 0;

  for (gsize i = 0; i < a->length; i++)
    for (gsize j = 0; j < b->length; j++)
      count += ((a->low[i] & b->low[j]) | (a->high[i] & b->high[j])) == 0;

  return count;
}

static void
test_matching_against_brute_force (NqSimd simd)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  NqJoinSpace space = { 0 };

  for (guint i = 0; i < 99; i++)
    {
      NqMatchPlan plan = { 3 + i % (NQ_LARGEST_JOIN / 2 - 2), &space };
      NqKeys stored =
          make_keys (random, plan.side, (gsize) g_rand_int_range (random, 0, 1 << i % 14));
      NqMatch match = { &stored,
                        { make_keys (random, plan.side, (gsize) g_rand_int_range (random, 0, 1500)),
                          make_keys (random, plan.side, i % 40) },
                        { 1, 1000 } };
      const NqKernels *kernels = nq_kernels_get (simd);
      guint64 expected = count_pairs (&stored, &match.queries[0]) +
                         1000 * count_pairs (&stored, &match.queries[1]);

      g_assert_cmpuint (kernels->match_keys (&plan, &match), ==, expected);
      nq_keys_clear (&stored);
      nq_keys_clear (&match.queries[0]);
      nq_keys_clear (&match.queries[1]);
    }

  nq_join_space_clear (&space);
}

/* Of the keys of all top halves that fill the rows from @row on with @columns. */
static guint64
sum_keys (guint side, guint row, guint32 columns, guint64 rising, guint64 falling)
{
  guint64 sum = 0;

  if (row == side)
    return nq_key_new (side, (guint32) (rising >> side),
                       (guint32) falling & nq_key_get_reaching (side));

  for (guint32 left = columns; left != 0; left &= left - 1)
    {
      guint64 queen = left & -left;

      if ((rising & queen << row) == 0 && (falling & queen << (side - 1 - row)) == 0)
        sum += sum_keys (side, row + 1, columns ^ (guint32) queen, rising | queen << row,
                         falling | queen << (side - 1 - row));
    }

  return sum;
}

/* No whole count of such a size fits in a test. */
static void
test_halves_of_a_large_board (NqSimd simd)
{
  const NqHalfPlan plan = { 11, 11, FALSE, 0x7FF };
  g_autoptr (NqQuadrants) left = nq_quadrants_new (plan.side, 0x4B5);
  g_autoptr (NqQuadrants) right = nq_quadrants_new (plan.side, 0x61C);
  guint64 expected = sum_keys (plan.side, 0, 0x61C << 11 | 0x4B5, 0, 0);
  NqJoinSpace space = { 0 };
  NqKeys halves = { 0 };
  guint64 sum = 0;

  nq_kernels_get (simd)->make_halves (&plan, left, right, &space, &halves);
  for (gsize i = 0; i < halves.length; i++)
    sum += (guint64) halves.high[i] << 32 | halves.low[i];

  g_assert_cmpuint (halves.length, >, 0);
  g_assert_cmpuint (sum, ==, expected);
  nq_keys_clear (&halves);
  nq_join_space_clear (&space);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_simd_tests ("/join/against-the-frontier", NQ_SIMD_NONE, test_against_the_frontier);
  g_test_add_func ("/join/large-totals", test_large_totals);
  add_simd_tests ("/join/instruction-sets-agree", NQ_SIMD_AVX2, test_instruction_sets_agree);
  add_simd_tests ("/join/matching-against-brute-force", NQ_SIMD_NONE,
                  test_matching_against_brute_force);
  add_simd_tests ("/join/halves-of-a-large-board", NQ_SIMD_NONE, test_halves_of_a_large_board);

  return g_test_run ();
}
