#pragma once

#include "nq-openings.h"

/**
 * NqField:
 * @squares: all that were open at the start. A square is named by its index here
 * @n_duties: the open rows and columns, each of which must get a queen
 *
 * What stays the same throughout one completion search.
 */
typedef struct
{
  NqOpenings squares;
  guint n_duties;

  /*< private >*/
  guint n_words;
  guint8 (*duties)[2];
  guint64 *on_line; /* a set of squares for each line */
  const guint64 *on_duty[NQ_LINES_PER_KIND];
} NqField;

/* In place of the number of options of a duty that has its queen. */
#define NQ_DUTY_DONE G_MAXUINT8

/**
 * NqPosition:
 * @n_options: how many open squares each duty has
 * @failed_duty: after a move has failed, the one that was left with none
 *
 * A node of the search. Its set of open squares follows it in memory.
 */
typedef struct
{
  guint8 n_options[NQ_LINES_PER_KIND];
  guint16 queens[NQ_MAX_PLAY_SIZE];
  guint n_queens;
  guint failed_duty;
  guint64 open[];
} NqPosition;

gboolean nq_field_init (NqField *self, const NqBoard *board);
void nq_field_clear (NqField *self);

gsize nq_field_get_position_size (const NqField *self);
gboolean nq_field_start (const NqField *self, NqPosition *position);
gboolean nq_field_place (const NqField *self, NqPosition *position, guint square);
gboolean nq_field_strike (const NqField *self,
                          NqPosition *position,
                          const guint16 *squares,
                          guint n_squares);

/* @squares needs room for one more than there are. */
guint nq_field_list_open (const NqField *self, const NqPosition *position, guint16 *squares);
guint nq_field_list_options (const NqField *self,
                             const NqPosition *position,
                             guint duty,
                             guint16 *squares);
guint nq_field_get_other_duty (const NqField *self, guint square, guint duty);
