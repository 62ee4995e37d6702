#pragma once

#include <gtk/gtk.h>

#include "nq-selection.h"

/* Around each thumbnail, in pixels. */
#define NQ_CELL_PADDING 5

/**
 * NqGridCell:
 * @family: the first member of that of @solution
 * @node: the thumbnail and its label, which are drawn once and kept while they are in view
 */
typedef struct
{
  NqRank rank;
  NqBoard *solution;
  NqBoard *family;
  GskRenderNode *node;
} NqGridCell;

NqGridCell *nq_grid_cell_new (GtkWidget *grid, NqBoard *solution, NqRank rank, int side);
void nq_grid_cell_free (NqGridCell *self);
