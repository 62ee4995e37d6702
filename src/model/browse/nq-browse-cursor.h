#pragma once

#include "nq-solution-list.h"

/**
 * NqBrowseCursor:
 * @solution: (nullable): the one that it stands on, with no locks or crosses
 * @rank: its place
 * @family: the number of its family among the distinct solutions, or 0
 * @missed_number: after a jump past the last, where that was to
 * @total: that of the list, if a move has come upon it by reaching an end
 */
typedef struct
{
  NqBoard *solution;
  NqRank rank;
  guint64 family;
  guint64 missed_number;
  NqTotal total;
  NqQuery move;
  NqQuery numbering;

  /*< private >*/
  const NqSolutionList *list;
  NqQuestion asked; /* by the move under way */
  NqRank sought;
  gint64 queued_steps; /* asked for during a move; below 0 for backwards */
} NqBrowseCursor;

NqBrowseCursor *nq_browse_cursor_new (const NqSolutionList *list);
void nq_browse_cursor_free (NqBrowseCursor *self);

void nq_browse_cursor_go_to_end (NqBrowseCursor *self, NqDirection direction);
void nq_browse_cursor_step (NqBrowseCursor *self, gint64 n_steps);
void nq_browse_cursor_go_to_number (NqBrowseCursor *self, guint64 number);
void nq_browse_cursor_go_to_any (NqBrowseCursor *self);
void nq_browse_cursor_go_to_solution (NqBrowseCursor *self,
                                      NqBoard *solution,
                                      guint64 number,
                                      double most_seconds);
void nq_browse_cursor_go_to_slot (NqBrowseCursor *self, gint64 slot);
void nq_browse_cursor_follow_total (NqBrowseCursor *self);
void nq_browse_cursor_stop (NqBrowseCursor *self);

gboolean nq_browse_cursor_is_at_end (const NqBrowseCursor *self, NqDirection direction);
char *nq_browse_cursor_narrate (const NqBrowseCursor *self, NqSymmetry image);
