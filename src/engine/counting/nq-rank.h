/* A solution's place in a list and the length of that list, either of which may be unknown. */

#pragma once

#include <glib.h>

/**
 * NqOrigin:
 * @NQ_ORIGIN_FIRST: slot 0 is the first solution
 * @NQ_ORIGIN_END: slot −1 is the last, which can be reached before the total is known
 * @NQ_ORIGIN_UNKNOWN: slots only tell neighbours apart
 */
typedef enum
{
  NQ_ORIGIN_FIRST,
  NQ_ORIGIN_END,
  NQ_ORIGIN_UNKNOWN,
} NqOrigin;

/**
 * NqRank:
 *
 * A solution's place in a list, as far as it is known.
 */
typedef struct
{
  NqOrigin origin;
  gint64 slot;
} NqRank;

/**
 * NqTotalState:
 * @NQ_TOTAL_PUBLISHED: taken from the literature, not counted here
 */
typedef enum
{
  NQ_TOTAL_UNKNOWN,
  NQ_TOTAL_PUBLISHED,
  NQ_TOTAL_COUNTED,
} NqTotalState;

typedef struct
{
  NqTotalState state;
  guint64 value;
} NqTotal;
