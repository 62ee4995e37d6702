#pragma once

#include <glib.h>

#define NQ_MOST_MASK_WORDS 64
#define NQ_MOST_MASK_BITS (32 * NQ_MOST_MASK_WORDS)

/**
 * NqMaskTables:
 * @n_words: of a position, which is a whole number of vectors
 * @lowest: the first bit of each field
 * @guards: the bit just above each field, which is clear in a position. Its index names the line
 * @fields: by line, the bits of its field within its word
 * @squares: by bit, the square that it stands for
 * @crossing: by bit, the other line of that square
 * @attacks: for each square, the bits of the other squares that it attacks
 * @ease: by line, 1 / (1 + its dead ends)
 *
 * What the kernels of the mask search read. In a position, each open row and column has a field
 * with a bit for each of its options. Several fields share a word.
 */
typedef struct
{
  guint n_words;
  guint32 lowest[NQ_MOST_MASK_WORDS];
  guint32 guards[NQ_MOST_MASK_WORDS];
  guint32 fields[NQ_MOST_MASK_BITS];
  guint16 squares[NQ_MOST_MASK_BITS];
  guint16 crossing[NQ_MOST_MASK_BITS];
  guint32 *attacks;
  float ease[NQ_MOST_MASK_BITS];
} NqMaskTables;

/* Takes the bits of @excluded from @before, and then all that follows from that. @after may be
 * @before. Returns %FALSE at a dead end, which it notes in @tables.
 */
typedef gboolean NqPropagateKernel (NqMaskTables *tables,
                                    const guint32 *before,
                                    const guint32 *excluded,
                                    guint32 *after);

/* Returns the square to try next, or -1 if each line is down to one. */
typedef int NqChooseKernel (const NqMaskTables *tables, const guint32 *position);
