/* A widget for every square would cost 100 MB at size 64, and a screen reader stays silent
 * when one focused widget is relabelled. So two undrawn cells take turns: the spare one gets
 * the new label and the focus.
 */

#include "nq-board-cursor.h"

#include <adwaita.h>
#include <math.h>

static void
set_label (GtkWidget *cell, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static GtkWidget *
add_cell (GtkWidget *view)
{
  GtkWidget *cell = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                  "focusable", TRUE, "can-target", FALSE, NULL);

  gtk_widget_set_parent (cell, view);
  g_signal_connect_swapped (cell, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), view);

  return cell;
}

/**
 * nq_board_cursor_init:
 * @view: becomes the parent of the cells
 */
void
nq_board_cursor_init (NqBoardCursor *self, GtkWidget *view)
{
  self->current_cell = add_cell (view);
  self->spare_cell = add_cell (view);
}

void
nq_board_cursor_clear (NqBoardCursor *self)
{
  g_clear_pointer (&self->current_cell, gtk_widget_unparent);
  g_clear_pointer (&self->spare_cell, gtk_widget_unparent);
}

/**
 * nq_board_cursor_place:
 * @mode: the one on screen
 *
 * Puts the cursor on @square, and has it spoken if it has moved or has another piece. The marks of
 * a hint or a step only change its label, or it would be spoken before each sentence about them.
 */
void
nq_board_cursor_place (NqBoardCursor *self, NqSquare square, NqMode *mode)
{
  NqScene scene = nq_mode_get_scene (mode);
  g_autofree char *label = nq_scene_describe_square (&scene, square);
  const NqBoard *board = nq_attacks_get_board (scene.attacks);
  gboolean has_queen = nq_board_has_queen (board, square);
  gboolean has_cross = nq_board_has_cross (board, square);
  gboolean is_news = !nq_square_equal (square, self->spoken) || has_queen != self->has_queen ||
                     has_cross != self->has_cross;
  GtkWidget *old_cell = self->current_cell;
  GtkWidget *cell = self->spare_cell;

  self->spoken = self->square = square;
  self->has_queen = has_queen;
  self->has_cross = has_cross;
  if (!is_news)
    {
      set_label (old_cell, label);
      return;
    }

  set_label (cell, label);
  self->current_cell = cell;
  self->spare_cell = old_cell;

  if (gtk_widget_is_focus (old_cell))
    gtk_widget_grab_focus (cell);
  set_label (old_cell, "");
  gtk_widget_queue_allocate (gtk_widget_get_parent (cell));
}

/**
 * nq_board_cursor_allocate:
 *
 * Lays the cells over the cursor's square, where a magnifier will look for them.
 */
void
nq_board_cursor_allocate (NqBoardCursor *self, const NqBoardLayout *layout)
{
  NqPoint corner = nq_board_layout_get_corner (layout, self->square);
  int side = (int) ceil (layout->cell);
  GtkAllocation allocation = { (int) CLAMP (corner.x, 0, layout->frame.x + layout->side),
                               (int) CLAMP (corner.y, 0, layout->frame.y + layout->side), side,
                               side };
  GtkWidget *cells[] = { self->current_cell, self->spare_cell };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      /* GTK insists that a widget is measured before it is allocated. */
      gtk_widget_get_preferred_size (cells[i], NULL, NULL);
      gtk_widget_size_allocate (cells[i], &allocation, -1);
    }
}

gboolean
nq_board_cursor_grab_focus (NqBoardCursor *self)
{
  return gtk_widget_grab_focus (self->current_cell);
}

gboolean
nq_board_cursor_is_focus (const NqBoardCursor *self)
{
  return gtk_widget_is_focus (self->current_cell);
}
