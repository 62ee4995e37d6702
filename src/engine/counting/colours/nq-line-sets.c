/* Numbers the sets of rows or columns, in orders that the board's mirrors leave alone. */

#include "nq-line-sets.h"

#include "nq-bits.h"

/* Sets that tie have the same number. */
guint32
nq_line_sets_get_order (const NqLineSets *self, guint32 set)
{
  switch (self->order)
    {
    case NQ_ORDER_NONE:
      break;

    case NQ_ORDER_COMPLEMENT:
      return MIN (set, set ^ self->all);

    case NQ_ORDER_REVERSED_COMPLEMENT:
      set = self->reverses[set];
      return MIN (set, set ^ self->all);

    case NQ_ORDER_REVERSE:
      return MIN (set, self->reverses[set]);
    }

  return 1U << NQ_MOST_LINES;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) -
         (*(const guint64 *) a < *(const guint64 *) b);
}

void
nq_line_sets_init (NqLineSets *self, guint32 all, NqLineOrder order)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint64));

  *self = (NqLineSets){ all, order, g_new (guint16, all + 1), .ranks = g_new0 (guint16, all + 1),
                        .reverses = g_new (guint16, all + 1) };
  for (guint32 set = 0; set <= all; set++)
    self->reverses[set] = (guint16) nq_bits_reverse (set, g_bit_storage (all));

  for (guint32 set = 0; set <= all; set++)
    if ((set & ~all) == 0)
      {
        guint64 key =
            (guint64) nq_bits_count (set) << 32 | nq_line_sets_get_order (self, set) << 16 | set;

        g_array_append_val (keys, key);
      }
  g_array_sort (keys, compare_keys);

  for (guint i = 0; i < keys->len; i++)
    {
      guint16 set = (guint16) g_array_index (keys, guint64, i);
      guint n_lines = nq_bits_count (set);

      self->sets[i] = set;
      self->ranks[set] = (guint16) (i - self->starts[n_lines]);
      for (guint larger = n_lines + 1; larger < G_N_ELEMENTS (self->starts); larger++)
        self->starts[larger] = i + 1;
    }
}

void
nq_line_sets_clear (NqLineSets *self)
{
  g_free (self->sets);
  g_free (self->ranks);
  g_free (self->reverses);
}

/* How many of the sets of @n_lines come before @order. */
guint
nq_line_sets_count_before (const NqLineSets *self, guint n_lines, guint32 order)
{
  guint first = 0;

  for (guint end = nq_line_sets_count (self, n_lines); first < end;)
    {
      guint middle = (first + end) / 2;

      if (nq_line_sets_get_order (self, nq_line_sets_get (self, n_lines, middle)) < order)
        first = middle + 1;
      else
        end = middle;
    }

  return first;
}
