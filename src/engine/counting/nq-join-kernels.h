/* What nq-join.c and its two kernels share. */

#pragma once

#include "nq-keys.h"
#include "nq-quadrants.h"

/**
 * NqHalfPlan:
 * @side: the rows of a half, and the columns of a quadrant
 * @offset: the first column of the right quadrant
 * @rows: those to fill. Row 0 is the one at the board's edge, for either half
 * @closed_rising: diagonals to keep off, numbered as in #NqQuadrants but over the whole width
 * @extra_key: that of a queen which each half has besides
 */
typedef struct
{
  guint side;
  guint offset;
  gboolean is_bottom;
  guint32 rows;
  guint64 closed_rising;
  guint64 closed_falling;
  guint64 extra_key;
} NqHalfPlan;

/* One level for each bit of a key. */
#define NQ_MATCH_DEPTH 64

/**
 * NqJoinSpace:
 *
 * The lists that the kernels work in, which one thread keeps from call to call.
 */
typedef struct
{
  NqKeys quadrants[2];
  NqKeys marks[2];
  NqKeys stored[NQ_MATCH_DEPTH];
  NqKeys queries[NQ_MATCH_DEPTH];
} NqJoinSpace;

static inline void
nq_join_space_clear (NqJoinSpace *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->quadrants); i++)
    {
      nq_keys_clear (&self->quadrants[i]);
      nq_keys_clear (&self->marks[i]);
    }

  for (gsize i = 0; i < NQ_MATCH_DEPTH; i++)
    {
      nq_keys_clear (&self->stored[i]);
      nq_keys_clear (&self->queries[i]);
    }
}

/**
 * NqMatchPlan:
 * @side: as in #NqHalfPlan
 * @idle: bits of a key that one of the two lists never has
 */
typedef struct
{
  guint side;
  guint64 idle;
  NqJoinSpace *space;
  gboolean (*keep_going) (gpointer data);
  gpointer data;
} NqMatchPlan;

/* Appends the key of each half that a left and a right quadrant make. */
typedef void NqHalvesKernel (const NqHalfPlan *plan,
                             const NqQuadrants *left,
                             const NqQuadrants *right,
                             NqJoinSpace *space,
                             NqKeys *halves);

/* Moves the keys that have all of @bits to the end of @taken. */
typedef void NqTakeKernel (NqKeys *keys, guint64 bits, NqKeys *taken);

/* Makes @kept the keys that have none of @bits. */
typedef void NqSiftKernel (const NqKeys *keys, guint64 bits, NqKeys *kept);

/* Counts the pairs of keys with no bit in common, or too few if the plan ends it. Uses @stored up.
 */
typedef guint64 NqMatchKernel (const NqMatchPlan *plan, NqKeys *stored, const NqKeys *queries);
