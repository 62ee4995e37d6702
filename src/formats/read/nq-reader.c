/* Finds the boards in a text. It is decoded and unwrapped; the scanner splits each line, bracket or
 * record into a row of cells; the grouper makes boards of rows; and a last pass looks at them all.
 *
 * Whatever looks like a board must end up in one. What is left over is an error, never a skip.
 */

#include "nq-reader.h"

#include "nq-i18n.h"
#include "nq-reader-parts.h"

/* Overwrites @text. */
static NqReading *
read_in_place (char *text, NqReadingHints hints, NqPacer *pacer, GError **error)
{
  g_autoptr (NqReading) reading = nq_reading_new (hints, *pacer);
  gboolean read;

  nq_unwrap_lines (text, &reading->pacer);
  read = nq_flatten_objects (text, &reading->pacer, error) && nq_scan_text (text, reading, error) &&
         nq_finish_reading (reading, error);
  *pacer = reading->pacer;

  /* Loops that ended early may have seen faults that the text does not have. */
  if (pacer->given_up)
    {
      g_clear_error (error);
      nq_fail_cancelled (error);
    }
  else if (read && reading->boards->len == 0)
    nq_fail (
        error, NQ_ERROR_NO_BOARD,
        _ ("No board was found. A board is a grid of Q and dots, a matrix of 1 and 0, a list of columns, pairs, squares, FEN or JSON."));
  else if (read)
    return g_steal_pointer (&reading);

  return NULL;
}

/**
 * nq_read_boards:
 * @bytes: the text, in any encoding that nq_decode_text() takes
 *
 * Finds every board in a text and recognises its form, as docs/formats.md describes. If
 * @progress gives up, the error is %G_IO_ERROR_CANCELLED.
 *
 * Returns: (transfer full) (nullable): a reading of at least one board
 */
NqReading *
nq_read_boards (const char *bytes,
                gsize length,
                NqReadingHints hints,
                NqProgress progress,
                GError **error)
{
  NqPacer pacer = { progress };
  g_autofree char *text = nq_decode_text (bytes, length, &pacer, error);

  return text != NULL ? read_in_place (text, hints, &pacer, error) : NULL;
}

/* The same, for a text from nq_decode_text() that is needed again. */
NqReading *
nq_read_decoded (const char *text, NqReadingHints hints, NqPacer *pacer, GError **error)
{
  g_autofree char *copy = g_strdup (text);

  return read_in_place (copy, hints, pacer, error);
}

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
 *   two give, unless @progress gave up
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
    { .queen = 'Q' },
    { NQ_BASE_ONE, .size = likely_size },
    { NQ_BASE_ZERO, .size = likely_size },
    { NQ_BASE_ONE, .size = 8 },
    { NQ_BASE_ZERO, .size = 8 },
  };
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_free);
  NqPacer pacer = { progress };
  g_autofree char *text = nq_decode_text (bytes, length, &pacer, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tries) && text != NULL && !pacer.given_up; i++)
    {
      g_autoptr (NqReading) reading = NULL;

      /* A size is only guessed where nothing else helps. */
      if (tries[i].size > 0 && readings->len > 0 &&
          ((NqReading *) readings->pdata[0])->hints.size == 0)
        break;

      reading = nq_read_decoded (text, tries[i], &pacer, NULL);
      if (reading != NULL &&
          !g_ptr_array_find_with_equal_func (readings, reading, has_same_first_board, NULL))
        g_ptr_array_add (readings, g_steal_pointer (&reading));
    }

  return pacer.given_up ? NULL : g_steal_pointer (&readings);
}
