#pragma once

#include "nq-keys.h"

/* The low word has one of these two numbers of bits. The shorter takes one look-up less. */
#define NQ_SHORT_WORD_BITS 28
#define NQ_LONG_WORD_BITS 32

/* Some neighbouring diagonals of one direction, and how far they move to their place in a word. */
typedef struct
{
  guint32 mask;
  guint down;
  guint up;
} NqField;

/* These take a number or a vector. */
#define NQ_MOVE_FIELD(diagonals, field) (((diagonals) & (field).mask) >> (field).down << (field).up)

/* A direction's high field lies between its two low ones. */
typedef struct
{
  NqField low[2];
  NqField high;
} NqDirectionLayout;

/* For each bit of the low word, a measure of how many pairs of keys both have it. */
typedef struct
{
  guint32 of_bit[32];
} NqBitScores;

/**
 * NqKeyLayout:
 * @directions: the diagonals that rise, and that fall, as the top half sees them. With H rows in a
 *   half, 2H − 1 of each reach the other half; they are numbered from the left
 *
 * A key has a bit for each diagonal that its half occupies and that the other half could occupy
 * too. Which those are depends on the columns of the halves, so each set of columns has a layout.
 */
typedef struct
{
  NqDirectionLayout directions[2];
  guint n_low_bits;
  guint n_high_bits;
  NqBitScores scores;
} NqKeyLayout;

void
nq_key_layout_init (NqKeyLayout *self, guint size, guint32 top_columns, gboolean has_middle_row);
NqKey nq_key_layout_make_key (const NqKeyLayout *self, guint32 rising, guint32 falling);
