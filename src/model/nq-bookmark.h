#pragma once

#include "nq-census.h"
#include "nq-shelf.h"

/**
 * NqBookmark:
 * @solution: (nullable): the one that it stands on, with no locks or crosses
 * @rank: its place
 * @family: the number of its family among the distinct solutions, or 0
 * @missed_number: after a jump past the last, where that was to
 *
 * A place in one list of solutions, and the moves from it. None waits for the total.
 */
typedef struct
{
  NqBoard *solution;
  NqRank rank;
  guint64 family;
  guint64 missed_number;
  NqQuery move;
  NqQuery numbering;

  /*< private >*/
  NqCounter *counter;
  NqSelection selection;
  NqCensus *census;
  NqShelf *shelf;
  gboolean jumps_are_quick;
  NqRank sought;
  gint64 queued_steps; /* asked for during a move; below 0 for backwards */
  NqChangedFunc changed;
  gpointer owner;
} NqBookmark;

NqBookmark *nq_bookmark_new (NqCounter *counter,
                             NqSelection selection,
                             NqCensus *census,
                             NqShelf *shelf,
                             NqChangedFunc changed,
                             gpointer owner);
void nq_bookmark_free (NqBookmark *self);

void nq_bookmark_go_to_end (NqBookmark *self, NqDirection direction);
void nq_bookmark_step (NqBookmark *self, gint64 n_steps);
void nq_bookmark_go_to_number (NqBookmark *self, guint64 number);
void nq_bookmark_go_to_any (NqBookmark *self);
void nq_bookmark_go_to_solution (NqBookmark *self, NqBoard *solution, double most_seconds);
void nq_bookmark_go_to_slot (NqBookmark *self, gint64 slot);
void nq_bookmark_follow_census (NqBookmark *self);
void nq_bookmark_stop (NqBookmark *self);

gboolean nq_bookmark_is_at_end (const NqBookmark *self, NqDirection direction);
char *nq_bookmark_narrate (const NqBookmark *self, NqSymmetry image);
