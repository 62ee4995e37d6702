#pragma once

#include "nq-board.h"
#include "nq-line-sets.h"

/* Of one unit. */
#define NQ_MOST_ROW_CHOICES 128
#define NQ_MOST_FOLLOWERS 4

/**
 * NqRanks:
 * @first_later: those from @first up to this tie with the rows in order, and the rest come later
 *
 * Which of the light queens' sets of even columns are counted, or of odd ones.
 */
typedef struct
{
  guint first;
  guint first_later;
  guint end;
} NqRanks;

/**
 * NqRowChoice:
 * @light_rows: by parity
 * @weight: how many choices it stands for
 * @follower: tells apart the few sets of following rows that its unit has
 * @columns: by parity
 *
 * One choice of the rows that have a light queen.
 */
typedef struct
{
  guint32 light_rows[2];
  guint weight;
  guint follower;
  NqRanks columns[2];
} NqRowChoice;

/**
 * NqRowChoices:
 * @is_symmetric: whether the board has no pins
 * @rows: by parity; those without a pinned queen
 * @columns: likewise
 * @lead: the parity of the leading rows. Those of the other parity follow
 *
 * The choices that must be counted on a board, divided into units.
 */
typedef struct
{
  guint size;
  gboolean is_symmetric;
  NqLineSets rows[2];
  NqLineSets columns[2];
  guint lead;
  guint n_units;

  /*< private >*/
  guint64 pinned_light_rows; /* a bit for each row of the board */
  guint32 *shuffled_units;
  GArray *leaders[NQ_MOST_LINES + 1]; /* by size */
  guint leaders_per_unit;
  guint followers_per_unit;
} NqRowChoices;

gboolean nq_colour_might_fit (guint size, guint64 rows);

void nq_row_choices_init (NqRowChoices *self, const NqBoard *pins);
void nq_row_choices_clear (NqRowChoices *self);

guint nq_row_choices_list_unit (const NqRowChoices *self,
                                guint unit,
                                NqRowChoice choices[NQ_MOST_ROW_CHOICES]);
