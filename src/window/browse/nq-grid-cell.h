#pragma once

#include <gtk/gtk.h>

#include "nq-grid-layout.h"
#include "nq-selection.h"

/**
 * NqGridCell:
 * @has_numbers: it is a family, whose images had their numbers when it was drawn
 * @images: those of @solution that it shows
 * @node: the thumbnails and their captions, which are drawn once and kept while they are in view
 */
typedef struct
{
  NqRank rank;
  NqBoard *solution;
  gboolean has_numbers;
  NqSymmetry images[NQ_N_SYMMETRIES];
  guint n_images;
  GskRenderNode *node;
} NqGridCell;

NqGridCell *nq_grid_cell_new (GtkWidget *grid,
                              const NqGridLayout *layout,
                              NqBoard *solution,
                              NqRank rank,
                              const guint64 *numbers);
void nq_grid_cell_free (NqGridCell *self);

int nq_measure_image_captions (GtkWidget *grid);
