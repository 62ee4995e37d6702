/* Random numbers that are the same for a seed on every machine. */

#pragma once

#include "nq-bits.h"

/**
 * NqRandom:
 *
 * Seeded random numbers, by the SplitMix64 rule of Steele, Lea and Flood. Unlike
 * #GRand it is a plain value, so a search that holds one is copied with it. Any
 * state is a good seed, and gives the same numbers on every machine.
 */
typedef struct
{
  guint64 state;
} NqRandom;

static inline guint64
nq_random_next (NqRandom *self)
{
  guint64 mixed = self->state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  mixed = (mixed ^ mixed >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  mixed = (mixed ^ mixed >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);

  return mixed ^ mixed >> 31;
}

/* From 0 to less than @bound. */
static inline guint32
nq_random_below (NqRandom *self, guint32 bound)
{
  return (guint32) ((nq_random_next (self) >> 32) * bound >> 32);
}

/* The place of one of @bits, of which there is at least one. */
static inline guint
nq_random_pick_bit (NqRandom *self, guint64 bits)
{
  for (guint n_skipped = nq_random_below (self, nq_bits_count (bits)); n_skipped > 0; n_skipped--)
    bits &= bits - 1;

  return nq_bits_first (bits);
}
