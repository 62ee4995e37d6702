#pragma once

#include "nq-job.h"
#include "nq-marking.h"
#include "nq-reading.h"

/**
 * NqReadTask:
 * @path: (nullable): the file to load, if there is no @stream and no @text
 * @likely_size: of a board whose text leaves that open
 * @choices: (nullable) (element-type NqReading): of an ambiguous text, which is then kept
 * @marking: (nullable): of a text with several boards
 *
 * Give it the first five. It ends with an @error or a @reading.
 */
typedef struct
{
  char *path;
  GInputStream *stream;
  GBytes *text;
  NqReadingHints hints;
  guint likely_size;

  GError *error;
  GPtrArray *choices;
  NqReading *reading;
  NqMarking *marking;
} NqReadTask;

extern const NqTaskKind nq_read_task;
