#pragma once

#include "nq-browse-mode.h"

typedef enum
{
  NQ_VIEW_GRID,
  NQ_VIEW_BOARD,
} NqBrowseView;

struct _NqBrowseMode
{
  NqMode parent_instance;

  NqCounter *counter;
  NqSolutionList *list;
  NqBrowseCursor *cursor;
  NqBoard *shown;   /* the cursor's solution, when the board was last set */
  NqSymmetry image; /* of that solution, which the board shows in its place */

  NqPlace places[NQ_MAX_BROWSE_SIZE + 1];
  guint slideshow_id;
  gboolean view_chosen; /* while the mode was away, so it wins over a size's own view */

  /* Properties */
  NqSubset subset;
  NqBrowseView view;
  gboolean slideshow;
  gboolean shade_by_use;
  gboolean whole_families;
  char *columns; /* the solution as text, as is the next; NULL if there is none */
  char *squares;
  char *pins;
  char *shade_note; /* why there are no shades, though they are wanted */
  gboolean shows_board;
  gboolean empty;
  guint64 number; /* of the solution; 0 if unknown */
  char *family_title;
  char *progress; /* of slow work, or how long a count would take */
  gboolean slow;  /* the user is waiting for work that takes a while */
  gboolean pinned;
  gboolean can_move;
  gboolean can_go_first;
  gboolean can_go_back;
  gboolean can_go_on;
  gboolean can_go_last;
  gboolean can_count;
  gboolean can_open_in_play;
};

/* In nq-browse-mode.c. */
void nq_browse_update (gpointer mode);
void nq_browse_set_board (NqBrowseMode *self, NqSymmetry image);
void nq_browse_set_view (NqBrowseMode *self, NqBrowseView view);

/* In nq-browse-moves.c. */
void nq_browse_set_slideshow (NqBrowseMode *self, gboolean slideshow);
void nq_browse_end_slideshow (NqBrowseMode *self);

/* In nq-browse-figures.c. */
guint64 nq_browse_get_number (NqBrowseMode *self);
const NqQuery *nq_browse_find_query (NqBrowseMode *self, gboolean (*test) (const NqQuery *query));
void nq_browse_mode_update_properties (NqMode *mode);
