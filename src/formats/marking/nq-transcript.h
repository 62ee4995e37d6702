#pragma once

#include "nq-reading.h"

/**
 * NqRowStart:
 * @line: of the text, from 1. A long line, or one with several boards, has several rows
 */
typedef struct
{
  guint32 offset;
  guint32 line;
} NqRowStart;

/**
 * NqTranscript:
 * @reading: (nullable): %NULL if there is an @error
 * @text: decoded; empty if the bytes are no text
 * @rows: (element-type NqRowStart): and one more, where the last ends
 * @is_cut_short: the text has more than %NQ_MAX_SHOWN_ROWS
 *
 * A text as it was read, or failed to be, in rows for showing. It never changes.
 */
typedef struct
{
  NqReadingHints hints;
  NqReading *reading;
  GError *error;
  char *text;
  GArray *rows;
  gboolean is_cut_short;
} NqTranscript;

NqTranscript *nq_transcript_new (GBytes *bytes, NqReadingHints hints, NqProgress progress);
NqTranscript *nq_transcript_ref (NqTranscript *self);
void nq_transcript_unref (NqTranscript *self);

guint nq_transcript_count_rows (const NqTranscript *self);
NqSpan nq_transcript_get_row (const NqTranscript *self, guint row);
guint nq_transcript_find_row (const NqTranscript *self, guint32 offset);
NqSpan nq_transcript_find_line (const NqTranscript *self, guint line);
const NqPart *nq_transcript_find_parts (const NqTranscript *self, NqSpan span, guint *n_parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTranscript, nq_transcript_unref)
