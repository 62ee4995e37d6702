/* Finds the choices that would settle an ambiguous text, for the window to offer. */

#include "nq-readings.h"

static gboolean
has_same_first_board (gconstpointer a, gconstpointer b)
{
  return nq_board_compare (((const NqReading *) a)->boards->pdata[0],
                           ((const NqReading *) b)->boards->pdata[0]) == 0;
}

/**
 * nq_list_readings:
 * @bytes: a text that is ambiguous
 * @likely_size: one to try besides the chessboard's
 *
 * Returns: (transfer full) (nullable) (element-type NqReading): the different ones that a hint or
 *   two give, without their texts, unless @progress gave up
 */
GPtrArray *
nq_list_readings (const char *bytes, gsize length, guint likely_size, NqProgress progress)
{
  const NqReadingHints tries[] = {
    { NQ_BASE_ZERO },
    { NQ_BASE_ONE },
    { .queen = '*' },
    { .queen = 'O' },
    { .queen = 'o' },
    { .queen = '#' },
    { .queen = '@' },
    { .queen = 'Q' },
    { NQ_BASE_ONE, .size = likely_size },
    { NQ_BASE_ZERO, .size = likely_size },
    { NQ_BASE_ONE, .size = 8 },
    { NQ_BASE_ZERO, .size = 8 },
  };
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (tries); i++)
    {
      g_autoptr (NqReading) reading = NULL;
      g_autoptr (GError) error = NULL;

      /* A size is only guessed where nothing else helps. */
      if (tries[i].size > 0 && readings->len > 0 &&
          ((NqReading *) readings->pdata[0])->hints.size == 0)
        break;
      if (tries[i].queen != 0 && tries[i].queen != 'Q' &&
          memchr (bytes, (int) tries[i].queen, length) == NULL)
        continue;

      reading = nq_read_boards (bytes, length, tries[i], progress, &error);
      if (error != NULL && error->domain != NQ_ERROR)
        return NULL;
      if (reading == NULL ||
          g_ptr_array_find_with_equal_func (readings, reading, has_same_first_board, NULL))
        continue;

      /* Only the first board is shown, and several whole readings of a large text would not fit. */
      g_clear_pointer (&reading->text, g_free);
      g_ptr_array_add (readings, g_steal_pointer (&reading));
    }

  return g_steal_pointer (&readings);
}
