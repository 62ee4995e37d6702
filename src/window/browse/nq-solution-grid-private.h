#pragma once

#include "nq-grid-cell.h"
#include "nq-solution-grid.h"

struct _NqSolutionGrid
{
  GtkWidget parent_instance;

  NqBrowseMode *mode;
  GtkAdjustment *scroll;
  GtkAdjustment *horizontal_scroll; /* which stays at 0, since the thumbnails wrap */
  GtkScrollablePolicy horizontal_policy;
  GtkScrollablePolicy vertical_policy;
  double side;       /* that the user has zoomed to */
  guint zoomed_size; /* of the board at which the user last chose that */
  double pinched_from;
  NqGridLayout layout;
  GHashTable *cells; /* by slot, of the last frame */
  NqRank revealed;
  gboolean must_reveal;
  guint tick_id;
};

/* nq-solution-grid.c */
const NqBrowseCursor *nq_grid_get_cursor (NqSolutionGrid *self);
const NqSolutionCache *nq_grid_get_cache (NqSolutionGrid *self);
double nq_grid_get_scroll (NqSolutionGrid *self);
int nq_grid_orient_column (NqSolutionGrid *self, int column);
void nq_grid_update_layout (NqSolutionGrid *self);
guint nq_grid_find_shown_image (NqSolutionGrid *self, const NqGridCell *cell);
graphene_point_t nq_grid_get_corner (NqSolutionGrid *self, gint64 slot);

/* nq-grid-input.c */
void nq_grid_add_keys (GtkWidgetClass *widget_class);
void nq_grid_add_gestures (NqSolutionGrid *self);
