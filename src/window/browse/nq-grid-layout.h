#pragma once

#include <graphene.h>

#include "nq-symmetry.h"

/* Around each thumbnail, in pixels. */
#define NQ_CELL_PADDING 5

/**
 * NqGridRoom:
 * @line_height: of a caption
 * @caption_width: the widest under an image of a family; 0 if each cell is one solution
 * @n_cells: 0 if unknown
 *
 * What a layout has to go by.
 */
typedef struct
{
  int width;
  int height;
  int line_height;
  int caption_width;
  guint64 n_cells;
} NqGridRoom;

/**
 * NqGridLayout:
 * @side: of a thumbnail
 * @n_across: the images that stand side by side in a family; 0 if each cell is one solution
 * @image_width: of a thumbnail with its padding and its captions, as is @image_height
 * @width: of a cell, as is @height
 * @left: the margin, as is @top, which centres a short list
 *
 * Where the grid has its cells, in pixels.
 */
typedef struct
{
  int side;
  int line_height;
  int n_across;
  int image_width;
  int image_height;
  int n_columns;
  int width;
  int height;
  int left;
  int top;
} NqGridLayout;

NqGridLayout nq_grid_layout_new (NqGridRoom room, int side);
NqGridLayout nq_grid_layout_fit (NqGridRoom room, guint board_size);

graphene_rect_t nq_grid_layout_get_card (const NqGridLayout *self, guint n_images);
graphene_rect_t nq_grid_layout_get_thumbnail (const NqGridLayout *self, guint index);
