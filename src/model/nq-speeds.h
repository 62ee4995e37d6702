/* The speeds at which steps can be watched, in steps a second. */

#pragma once

#include <glib.h>

#define NQ_SPEED_UNLIMITED G_MAXUINT

/* Faster than this, a sentence for each step is a blur. */
#define NQ_FASTEST_NARRATED_SPEED 30

#define NQ_N_SPEEDS 5
extern const guint nq_speeds[NQ_N_SPEEDS];

guint nq_get_faster_speed (guint speed);
guint nq_get_slower_speed (guint speed);
