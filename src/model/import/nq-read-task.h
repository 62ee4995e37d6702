#pragma once

#include "nq-homework.h"
#include "nq-job.h"

/**
 * NqReadTask:
 * @path: (nullable): the file to load, if there is no @stream and no @text
 * @likely_size: of a board whose text leaves that open
 * @choices: (nullable) (element-type NqReading): of an ambiguous text, which is then kept
 *
 * Give it the first five. It ends with an @error or a @homework.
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
  NqHomework *homework;
} NqReadTask;

extern const NqTaskKind nq_read_task;
