/* Finds the boards, steps, sizes and claims in a text. Start reading here:
 *
 *   bytes → text → tokens → candidates → reading
 *
 * The recognisers say what each piece of the text could be. The resolver alone says what it is.
 */

#include "nq-reader.h"

#include "nq-decode.h"
#include "nq-i18n.h"
#include "nq-resolver.h"

static gboolean
resolve (NqResolver *self)
{
  NqReading *reading = self->reading;

  gboolean ok = nq_scan (self);

  if (!ok || self->found.items->len == 0)
    return self->found.fault == NULL;

  nq_settle_sizes (self);
  nq_cut_margins_of_lists (self);
  if (!nq_settle_squares (self) || !nq_settle_lists (self) || !nq_settle_boards (self))
    return FALSE;
  nq_settle_claims (self);

  /* A true total must not pass a text whose boards could not be read. */
  if (reading->boards->len == 0 && reading->claims->len > 0 &&
      self->skipped.n_pictured >= NQ_SMALLEST_SURE_SIZE)
    return nq_candidates_fail_as_left_over (&self->found, self->skipped.first_pictured);

  return TRUE;
}

static int
compare_parts (gconstpointer a, gconstpointer b)
{
  return (int) (((const NqPart *) a)->span.start - ((const NqPart *) b)->span.start);
}

/* Sorts the parts, tells steps from boards among them, and counts the lines that have none. */
static void
finish_parts (NqReading *reading, NqPacer *pacer)
{
  const char *text = reading->text;
  guint32 read_until = 0;
  guint next = 0;
  guint next_board = 0;

  g_array_sort (reading->parts, compare_parts);
  for (guint32 start = 0, end; text[start] != '\0'; start = end + (text[end] != '\0'))
    {
      gboolean has_text = FALSE;

      end = start + (guint32) strcspn (text + start, "\n");
      for (; next < reading->parts->len &&
             g_array_index (reading->parts, NqPart, next).span.start <= end;
           next++)
        {
          NqPart *part = &g_array_index (reading->parts, NqPart, next);
          const NqSource *sources = (NqSource *) (gpointer) reading->sources->data;

          read_until = MAX (read_until, part->span.end + 1);
          if (part->kind == NQ_PART_BOARD && next_board < reading->sources->len &&
              sources[next_board].span.start == part->span.start &&
              !sources[next_board++].is_answer)
            part->kind = NQ_PART_STEP;
        }

      for (const char *at = text + start; read_until <= start && at < text + end && !has_text;
           at = g_utf8_next_char (at))
        has_text = g_unichar_isalnum (g_utf8_get_char (at));
      reading->n_skipped_lines += has_text;
      if (!nq_pacer_add (pacer, 1))
        return;
    }
}

/**
 * nq_read_text:
 *
 * Reads all that a text says, as docs/formats.md describes. If @progress gives up, the error is
 * %G_IO_ERROR_CANCELLED.
 *
 * Returns: (transfer full) (nullable): a reading, which may have found nothing
 */
NqReading *
nq_read_text (const char *bytes,
              gsize length,
              NqReadingHints hints,
              NqProgress progress,
              GError **error)
{
  NqPacer pacer = { progress };
  char *text = nq_decode_text (bytes, length, &pacer, error);
  g_autoptr (NqReading) reading = NULL;
  NqResolver resolver;

  if (text == NULL)
    return NULL;

  reading = nq_reading_new (text, hints);
  resolver = (NqResolver){ reading, nq_candidates_new (), .pacer = &pacer };
  if (resolve (&resolver) && !pacer.given_up)
    finish_parts (reading, &pacer);

  /* Loops that ended early may have seen faults that the text does not have. */
  if (pacer.given_up)
    nq_fail_cancelled (error);
  else if (resolver.found.fault != NULL)
    nq_fail_at_line (error, (NqError) resolver.found.fault->code,
                     nq_find_line (text, resolver.found.fault_at), "%s",
                     resolver.found.fault->message);

  if (pacer.given_up || resolver.found.fault != NULL)
    g_clear_pointer (&reading, nq_reading_unref);
  nq_candidates_clear (&resolver.found);

  return g_steal_pointer (&reading);
}

gboolean
nq_fail_as_no_board (GError **error)
{
  return nq_fail (
      error, NQ_ERROR_NO_BOARD,
      _ ("No board was found. A board is a grid of Q and dots, a matrix of 1 and 0, a list of columns, pairs, squares, FEN or JSON."));
}

/* As nq_read_text(), for callers that want only boards. It fails unless there is at least one, and
 * all have the size asked for. */
NqReading *
nq_read_boards (const char *bytes,
                gsize length,
                NqReadingHints hints,
                NqProgress progress,
                GError **error)
{
  g_autoptr (NqReading) reading = nq_read_text (bytes, length, hints, progress, error);

  if (reading == NULL || (reading->boards->len == 0 && !nq_fail_as_no_board (error)))
    return NULL;

  for (guint i = 0; i < reading->boards->len && hints.size > 0; i++)
    if (nq_board_get_size (reading->boards->pdata[i]) != hints.size)
      {
        nq_fail_at_line (
            error, NQ_ERROR_INVALID,
            nq_find_line (reading->text, g_array_index (reading->sources, NqSource, i).span.start),
            _ ("The board is of size %u, not %u."), nq_board_get_size (reading->boards->pdata[i]),
            hints.size);
        return NULL;
      }

  return g_steal_pointer (&reading);
}
