#pragma once

#include <glib.h>

/* What a word may say about a number near it. No word makes a board. */
typedef enum
{
  NQ_WORD_ROW = 1 << 0,
  NQ_WORD_COLUMN = 1 << 1,
  NQ_WORD_QUEEN = 1 << 2,
  NQ_WORD_SIZE = 1 << 3,
  NQ_WORD_BOARD = 1 << 4,
  NQ_WORD_ENTER = 1 << 5,
  NQ_WORD_SOLUTION = 1 << 6,
  NQ_WORD_TOTAL = 1 << 7,
  NQ_WORD_NUMBER = 1 << 8,
  NQ_WORD_DISTINCT = 1 << 9,
  NQ_WORD_MEASURE = 1 << 10, /* the number is of something else, such as time or calls */
  NQ_WORD_SOME = 1 << 11,    /* it is about a part of the solutions, or of the search */
  NQ_WORD_NOT = 1 << 12,
  NQ_WORD_IMPOSSIBLE = 1 << 13,
  NQ_WORD_FILLER = 1 << 14,

  NQ_WORD_PARTIAL = NQ_WORD_SOME | NQ_WORD_ROW | NQ_WORD_COLUMN, /* not about the whole board */
} NqMeanings;

NqMeanings nq_find_meanings (const char *word, gsize length);
