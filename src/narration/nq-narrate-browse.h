/* Sentences about a place among all solutions. Each function returns a new string. */

#pragma once

#include "nq-selection.h"
#include "nq-symmetry.h"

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

char *nq_narrate_rank (NqRank rank, NqTotal total, gboolean distinct);
char *nq_narrate_symmetry (const NqBoard *solution);
char *nq_narrate_image (NqSymmetry symmetry);
char *nq_narrate_list_title (NqSelection selection);
char *nq_narrate_empty_list (const NqBoard *pins);
char *nq_narrate_past_last (guint64 number, NqTotal total);
char *nq_narrate_seek (gboolean running);
char *nq_narrate_progress (double fraction, gint64 microseconds);

const char *nq_symmetry_get_title (NqSymmetry symmetry);
