/* Reads a text and divides it into rows, so that a view can show any of a million at once. */

#include "nq-transcript.h"

#include "nq-decode.h"
#include "nq-offsets.h"
#include "nq-reader.h"

#define LONGEST_ROW_BYTES 240

/* A row that is too long ends after a blank or a comma, if there is one in its second half. */
static guint32
find_end_of_row (const char *text, guint32 start)
{
  guint32 end = start;

  while (end - start < LONGEST_ROW_BYTES && text[end] != '\0' && text[end] != '\n')
    end++;
  if (text[end] == '\0' || text[end] == '\n')
    return end + (text[end] == '\n');

  for (guint32 at = end; at > start + LONGEST_ROW_BYTES / 2; at--)
    if (text[at - 1] == ' ' || text[at - 1] == ',')
      return at;

  return (guint32) (g_utf8_prev_char (text + end + 1) - text);
}

/* A row has at most one board, so that choosing it is clear. Returns where @row must end. */
static guint32
find_second_board (const NqTranscript *self, NqSpan row)
{
  guint n_parts;
  const NqPart *parts = nq_transcript_find_parts (self, row, &n_parts);
  gboolean has_board = FALSE;

  for (guint i = 0; i < n_parts; i++)
    {
      if (parts[i].kind == NQ_PART_BOARD && has_board && parts[i].span.start > row.start)
        return parts[i].span.start;
      has_board |= parts[i].kind == NQ_PART_BOARD;
    }

  return row.end;
}

static void
divide_into_rows (NqTranscript *self, NqPacer *pacer)
{
  NqRowStart row = { 0, 1 };

  while (self->text[row.offset] != '\0' && self->rows->len < NQ_MAX_SHOWN_ROWS &&
         nq_pacer_add (pacer, 16))
    {
      guint32 end = find_end_of_row (self->text, row.offset);

      g_array_append_val (self->rows, row);
      row.offset = find_second_board (self, (NqSpan){ row.offset, end });
      row.line += self->text[row.offset - 1] == '\n';
    }

  g_array_append_val (self->rows, row);
  self->is_cut_short = self->text[row.offset] != '\0';
}

/* The result is not to be trusted if @progress gave up. */
NqTranscript *
nq_transcript_new (GBytes *bytes, NqReadingHints hints, NqProgress progress)
{
  NqTranscript *self = g_atomic_rc_box_new0 (NqTranscript);
  NqPacer pacer = { progress };
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  self->hints = hints;
  self->rows = g_array_new (FALSE, FALSE, sizeof (NqRowStart));
  self->reading = nq_read_text (data, length, hints, progress, &self->error);
  self->text =
      self->reading != NULL ? self->reading->text : nq_decode_text (data, length, &pacer, NULL);
  if (self->text == NULL)
    self->text = g_strdup ("");
  divide_into_rows (self, &pacer);

  return self;
}

NqTranscript *
nq_transcript_ref (NqTranscript *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
transcript_clear (gpointer data)
{
  NqTranscript *self = data;

  if (self->reading != NULL)
    nq_reading_unref (self->reading);
  else
    g_free (self->text);
  g_clear_error (&self->error);
  g_array_unref (self->rows);
}

void
nq_transcript_unref (NqTranscript *self)
{
  g_atomic_rc_box_release_full (self, transcript_clear);
}

guint
nq_transcript_count_rows (const NqTranscript *self)
{
  return self->rows->len - 1;
}

/* Returns its bytes, with the end of its line if it has that. */
NqSpan
nq_transcript_get_row (const NqTranscript *self, guint row)
{
  const NqRowStart *start = &g_array_index (self->rows, NqRowStart, row);

  return (NqSpan){ start[0].offset, start[1].offset };
}

/* Returns the number of rows for an @offset that is past them all. */
guint
nq_transcript_find_row (const NqTranscript *self, guint32 offset)
{
  return nq_count_offsets_before (self->rows, offsetof (NqRowStart, offset), offset + 1) - 1;
}

/* Returns the bytes of the first row of @line, or none if there is no such line. */
NqSpan
nq_transcript_find_line (const NqTranscript *self, guint line)
{
  guint row = nq_count_offsets_before (self->rows, offsetof (NqRowStart, line), line);

  return line > 0 && row < nq_transcript_count_rows (self) ? nq_transcript_get_row (self, row)
                                                           : (NqSpan){ 0 };
}

/* Returns the parts that lie in @span, or reach into it. */
const NqPart *
nq_transcript_find_parts (const NqTranscript *self, NqSpan span, guint *n_parts)
{
  GArray *parts = self->reading != NULL ? self->reading->parts : NULL;
  guint first;

  *n_parts = 0;
  if (parts == NULL || parts->len == 0)
    return NULL;

  first = nq_count_offsets_before (parts, offsetof (NqPart, span.start), span.start);
  if (first > 0 && g_array_index (parts, NqPart, first - 1).span.end > span.start)
    first--;
  while (first + *n_parts < parts->len &&
         g_array_index (parts, NqPart, first + *n_parts).span.start < span.end)
    ++*n_parts;

  return &g_array_index (parts, NqPart, first);
}
