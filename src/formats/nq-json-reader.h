#pragma once

#include "nq-reading.h"

/**
 * NqTextPosition:
 * @at: in a text that a NUL ends
 * @line: the number of the line there
 */
typedef struct
{
  const char *at;
  guint line;
} NqTextPosition;

gboolean nq_json_starts_at (const char *text);
gboolean nq_json_read_boards (NqTextPosition *position, NqReading *reading, GError **error);
