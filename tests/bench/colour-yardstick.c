/* The second yardstick: counting by square colour, in plain scalar C.
 *
 *   cc -O3 -march=native colour-yardstick.c -o colour-yardstick
 *   ./colour-yardstick N [K]      with K, only one row set in K, to estimate the time of a large N
 *
 * Queens on light squares share no diagonal with queens on dark ones. So for each choice of the
 * rows that have a light queen, tally the light placements by their columns, and let each dark
 * placement look up the columns that it leaves. The method is that of
 * SergeyChere/colorsplit-nqueens and peterallenwebb/pnqueens; nq-row-choices.c explains the
 * symmetries.
 *
 * A set of even (or odd) lines has bit i for line 2i (or 2i + 1).
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int n, n_even, n_odd;
static uint16_t rank_of[1 << 14], reversed_odd[1 << 14], reversed_even[1 << 14];
static uint32_t *table, stride, threshold;
static uint8_t odd_is_used[1 << 14];

/* The rows of one colour: first those whose queens are in odd columns, from the centre outwards. */
static int rows[32], n_rows, n_first, is_dark, is_lookup;
static uint64_t sum;

static uint32_t
least (uint32_t a, uint32_t b)
{
  return a < b ? a : b;
}

/* Orders that every mirror leaves alone, so that a term and its transpose can be told apart. */
static uint32_t
odd_order (uint32_t set)
{
  return least (set, n % 2 ? reversed_odd[set] : set ^ ((1u << n_odd) - 1));
}

static uint32_t
even_order (uint32_t set)
{
  return n % 2 ? UINT32_MAX : odd_order (reversed_even[set]);
}

static void
place_in_even_columns (int depth, uint32_t free, uint64_t down, uint64_t up, uint32_t odd)
{
  if (depth == n_rows)
    {
      uint32_t even = is_dark ? free : free ^ ((1u << n_even) - 1),
               order = least (odd_order (odd), even_order (even));
      uint32_t *cell = &table[rank_of[odd] * stride + rank_of[even]];

      if (is_lookup)
        sum += *cell;
      else if (order >= threshold)
        *cell += (1 + (order > threshold)) * (1 + (n % 2 && odd != reversed_odd[odd])),
            odd_is_used[odd] = 1;
      return;
    }

  int down_shift = (n - 1 - rows[depth]) / 2, up_shift = rows[depth] / 2;
  for (uint32_t safe = free & ~(down >> down_shift | up >> up_shift); safe; safe &= safe - 1)
    {
      uint64_t queen = safe & -safe;
      place_in_even_columns (depth + 1, free ^ queen, down | queen << down_shift,
                             up | queen << up_shift, odd);
    }
}

static void
place_in_odd_columns (int depth, uint32_t free, uint64_t down, uint64_t up)
{
  if (depth == n_first)
    {
      uint32_t odd = is_dark ? free : free ^ ((1u << n_odd) - 1);

      if (is_lookup ? odd_is_used[odd]
                    : odd_order (odd) >= threshold && (n % 2 == 0 || odd <= reversed_odd[odd]))
        place_in_even_columns (depth, (1u << n_even) - 1, down, up, odd);
      return;
    }

  int down_shift = (n - rows[depth]) / 2, up_shift = (rows[depth] + 1) / 2;
  for (uint32_t safe = free & ~(down >> down_shift | up >> up_shift); safe; safe &= safe - 1)
    {
      uint64_t queen = safe & -safe;
      place_in_odd_columns (depth + 1, free ^ queen, down | queen << down_shift,
                            up | queen << up_shift);
    }
}

static void
add_rows (uint32_t set, int parity)
{
  for (int i = 0; i < n; i++)
    {
      int row = n / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);

      if (row % 2 == parity && set >> row / 2 & 1)
        rows[n_rows++] = row;
    }
}

static void
place_colour (uint32_t even_rows, uint32_t odd_rows, int dark, int lookup)
{
  is_dark = dark, is_lookup = lookup, n_rows = 0;
  add_rows (dark ? ~even_rows : odd_rows, !dark);
  n_first = n_rows;
  add_rows (dark ? ~odd_rows : even_rows, dark);
  place_in_odd_columns (0, (1u << n_odd) - 1, 0, 0);
}

/* How many row sets this one stands for; 0 if a mirror image of it comes earlier. */
static int
count_images (uint32_t even, uint32_t odd)
{
  uint32_t all = (1u << n) - 1, own = even << n_odd | odd;
  uint32_t turned = n % 2 ? reversed_even[even] << n_odd | reversed_odd[odd]
                          : reversed_odd[odd] << n_odd | reversed_even[even];

  if (n % 2)
    return own > turned ? 0 : 1 + (own != turned);
  return own > least (turned, least (own ^ all, turned ^ all)) ? 0
         : own == turned || own == (turned ^ all)              ? 2
                                                               : 4;
}

int
main (int argc, char **argv)
{
  uint32_t n_with[16] = { 0 }, one_in = argc > 2 ? strtoul (argv[2], NULL, 10) : 1;
  uint64_t total = 0, seen = 0;

  n = argc > 1 ? (int) strtol (argv[1], NULL, 10) : 0, n_even = (n + 1) / 2, n_odd = n / 2;
  if (n < 4 || n > 28 || one_in < 1)
    return fputs ("usage: colour-yardstick N [K], with N from 4 to 28\n", stderr), 2;

  for (uint32_t set = 0; set < 1u << n_even; set++)
    {
      rank_of[set] = n_with[__builtin_popcount (set)]++;
      for (int i = 0; i < n_even; i++)
        reversed_even[set] |= (set >> i & 1) << (n_even - 1 - i);
      reversed_odd[set] = reversed_even[set] >> (n_even - n_odd);
    }
  table = malloc (sizeof *table * n_with[n_even / 2] * n_with[n_even / 2]);

  for (uint32_t even = 0; even < 1u << n_even; even++)
    for (uint32_t odd = 0; odd < 1u << n_odd; odd++)
      {
        int k = __builtin_popcount (odd), images = count_images (even, odd),
            dark_first = 2 * k < n_odd;

        if (__builtin_popcount (even) != k + n % 2 || images == 0 || seen++ % one_in != one_in / 2)
          continue;

        threshold = least (odd_order (odd), even_order (even));
        stride = n_with[k + n % 2], sum = 0;
        memset (table, 0, sizeof *table * stride * n_with[k]);
        memset (odd_is_used, 0, 1u << n_odd);
        place_colour (even, odd, dark_first, 0);
        place_colour (even, odd, !dark_first, 1);
        total += images * sum;
      }

  free (table);
  printf ("%llu\n", (unsigned long long) total);
}
