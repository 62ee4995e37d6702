/* Finds a place in a text among structs that are in the order of that text. */

#pragma once

#include <glib.h>

/**
 * nq_count_offsets_before:
 * @field: where each struct of @items has its offset in the text, as a guint32
 *
 * Returns: how many of them have an offset below @offset
 */
static inline guint
nq_count_offsets_before (GArray *items, gsize field, guint32 offset)
{
  gsize stride = g_array_get_element_size (items);
  guint low = 0;
  guint high = items->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (G_STRUCT_MEMBER (guint32, items->data + middle * stride, field) < offset)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}
