#pragma once

#include "nq-board.h"
#include "nq-limits.h"

typedef enum
{
  NQ_LAYER_QUEENS,
  NQ_LAYER_GIVENS,
  NQ_LAYER_CROSSES,
} NqLayer;

#define NQ_N_LAYERS 3

/**
 * NqToggle:
 * @layer: an #NqLayer
 *
 * One queen, lock or cross that is added to a board, or removed if it is there.
 */
typedef struct
{
  guint16 layer : 2;
  guint16 row : 7;
  guint16 column : 7;
} NqToggle;

G_STATIC_ASSERT (NQ_MAX_PLAY_SIZE <= 1 << 7);

/**
 * NqBoardGrid:
 * @layers: for each square, a bit for each #NqLayer that has it
 *
 * A board that is changed in place. Begin with it zeroed but for its size.
 */
typedef struct
{
  guint size;
  guint8 layers[NQ_MAX_PLAY_SIZE][NQ_MAX_PLAY_SIZE];
} NqBoardGrid;

gboolean nq_board_grid_toggle (NqBoardGrid *self, const NqToggle *toggles, guint n_toggles);
GArray *nq_board_grid_list_toggles_to (const NqBoardGrid *self, const NqBoard *board);
NqBoard *nq_board_grid_dup_board (const NqBoardGrid *self);
