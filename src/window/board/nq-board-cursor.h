#pragma once

#include <gtk/gtk.h>

#include "nq-mode.h"

/**
 * NqBoardCursor:
 * @square: where the keyboard is on the board
 *
 * The part of a board view that has the focus and that a screen reader hears.
 */
typedef struct
{
  NqSquare square;

  /*< private >*/
  GtkWidget *current_cell;
  GtkWidget *spare_cell;
  NqSquare spoken; /* and what stood there */
  gboolean has_queen;
  gboolean has_cross;
} NqBoardCursor;

void nq_board_cursor_init (NqBoardCursor *self, GtkWidget *view);
void nq_board_cursor_clear (NqBoardCursor *self);

void nq_board_cursor_place (NqBoardCursor *self, NqSquare square, NqMode *mode);
void nq_board_cursor_allocate (NqBoardCursor *self, const NqBoardLayout *layout);
gboolean nq_board_cursor_grab_focus (NqBoardCursor *self);
gboolean nq_board_cursor_is_focus (const NqBoardCursor *self);
