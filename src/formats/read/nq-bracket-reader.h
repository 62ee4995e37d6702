#pragma once

#include "nq-rows.h"

/**
 * NqBrackets:
 * @block: gets a row for each innermost pair of brackets, and for each string of squares
 * @size: the value of a key "n" or "size", or 0
 * @is_prose: the brackets hold words, so @block is as it was
 */
typedef struct
{
  NqBlock block;
  gunichar queen;
  guint size;
  gboolean is_prose;
} NqBrackets;

gboolean nq_read_brackets (NqBrackets *self, NqTextPosition *position, GError **error);
gboolean nq_check_bracket_depth (guint depth, guint line, GError **error);
