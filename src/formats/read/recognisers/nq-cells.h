#pragma once

#include "nq-candidates.h"

#define NQ_BLANK_CELL ' '
#define NQ_CROSS 0xD7 /* × */

/* A cell's key is its character. For a number above 9 it is this plus the number. */
#define NQ_NUMBER_KEY 0x200000U

/* What a text has in the place of one square. */
typedef struct
{
  gunichar key;
  NqSpan span;
} NqCell;

/* The cells of a board, which may be part of a wider table. */
typedef struct
{
  const NqCell *first;
  guint stride;
  guint size;
} NqLattice;

gunichar nq_token_get_key (NqToken token);
gboolean nq_key_is_queen (gunichar key, NqReadingHints hints);
gboolean nq_key_is_empty (gunichar key);
void nq_append_characters (GArray *cells, NqTokens *at, int offset);

gboolean nq_read_lattice (NqLattice lattice, NqSpan span, NqTokens *at, NqCandidates *found);

static inline gboolean
nq_key_is_number (gunichar key)
{
  return (key >= '0' && key <= '9') || key >= NQ_NUMBER_KEY;
}
