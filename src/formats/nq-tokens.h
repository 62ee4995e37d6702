#pragma once

#include <glib.h>

/**
 * NqToken:
 *
 * One cell of a line: a number from -1 up, or one of the symbols below.
 */
typedef gint32 NqToken;

enum
{
  NQ_TOKEN_DASH = -2, /* an empty square in a grid, an empty row in a list */
  NQ_TOKEN_EMPTY = -3,
  NQ_TOKEN_QUEEN = -4,
  NQ_TOKEN_CROSS = -5,
};

typedef enum
{
  NQ_LINE_KIND_BLANK,
  NQ_LINE_KIND_PROSE,
  NQ_LINE_KIND_CELLS,
} NqLineKind;

/**
 * NqTokenLine:
 * @number: in the text, counted from 1
 * @start: where its tokens begin in the array that holds them
 * @balanced: whether it closes as many brackets as it opens
 */
typedef struct
{
  NqLineKind kind;
  guint number;
  guint start;
  guint length;
  gboolean balanced;
} NqTokenLine;

gboolean nq_tokenize_line (const char *text,
                           const char *end,
                           guint number,
                           GArray *tokens,
                           NqTokenLine *line,
                           GError **error);

gboolean nq_check_bracket_depth (guint depth, guint line, GError **error);
