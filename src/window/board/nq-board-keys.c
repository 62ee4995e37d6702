/* What the keys do on a board that has the focus: move the cursor, place, cross out and carry. */

#include "nq-board-keys.h"

#include "nq-i18n.h"

typedef struct
{
  int down;
  int right;
} Direction;

typedef struct
{
  NqKeyGroup group;
  const char *keys;
  const char *title;
  gboolean (*run) (NqBoardView *view, Direction direction); /* returns whether it took the key */
  Direction direction;
} Key;

static gboolean
move_by (NqBoardView *view, Direction direction, gint64 distance)
{
  NqSquare from = nq_board_view_get_cursor (view);
  gint64 last = (gint64) nq_board_view_get_viewport (view).size - 1;
  gint64 row = from.row + direction.down * distance;
  gint64 column = from.column + direction.right * distance;

  nq_board_view_set_cursor (
      view, (NqSquare){ (guint32) CLAMP (row, 0, last), (guint32) CLAMP (column, 0, last) });

  return TRUE;
}

static gboolean
move (NqBoardView *view, Direction direction)
{
  return move_by (view, direction, 1);
}

static gboolean
move_far (NqBoardView *view, Direction direction)
{
  return move_by (view, direction, MAX (1, (gint64) (nq_board_view_get_viewport (view).span / 4)));
}

static gboolean
move_to_edge (NqBoardView *view, Direction direction)
{
  return move_by (view, direction, nq_board_view_get_viewport (view).size);
}

static gboolean
move_to_next_queen (NqBoardView *view, Direction unused)
{
  NqSquares queens = nq_board_get_queens (nq_mode_get_board (nq_board_view_get_mode (view)));
  NqSquare from = nq_board_view_get_cursor (view);
  guint next = nq_squares_count_before (queens, (NqSquare){ from.row, from.column + 1 });

  nq_board_view_set_cursor (view, queens.length > 0 ? queens.items[next % queens.length] : from);

  return TRUE;
}

static gboolean
is_holding (NqBoardView *view)
{
  return nq_mode_get_scene (nq_board_view_get_mode (view)).holding;
}

/* Each key that acts on a square first shows the cursor there, and drops a queen that is held. */
static gboolean
drop_held_queen (NqBoardView *view)
{
  nq_board_view_set_cursor (view, nq_board_view_get_cursor (view));

  return is_holding (view) && nq_board_view_drag (view, NQ_DRAG_DROP, NULL);
}

static gboolean
put (NqBoardView *view, NqPiece piece)
{
  if (!drop_held_queen (view))
    nq_mode_activate_square (nq_board_view_get_mode (view), nq_board_view_get_cursor (view), piece);

  return TRUE;
}

static gboolean
put_queen (NqBoardView *view, Direction unused)
{
  return put (view, NQ_PIECE_QUEEN);
}

static gboolean
put_cross (NqBoardView *view, Direction unused)
{
  return put (view, NQ_PIECE_CROSS);
}

static gboolean
pick_up (NqBoardView *view, Direction unused)
{
  NqSquare square = nq_board_view_get_cursor (view);

  if (!drop_held_queen (view))
    nq_mode_drag (nq_board_view_get_mode (view), NQ_DRAG_PICK_UP, &square);

  return TRUE;
}

static gboolean
put_back (NqBoardView *view, Direction unused)
{
  return is_holding (view) && nq_board_view_drag (view, NQ_DRAG_CANCEL, NULL);
}

static gboolean
take_off (NqBoardView *view, Direction unused)
{
  if (!is_holding (view))
    return FALSE;

  nq_board_view_drag (view, NQ_DRAG_CARRY, NULL);

  return nq_board_view_drag (view, NQ_DRAG_DROP, NULL);
}

static const Key keys[] = {
  { NQ_KEYS_BOARD, "Left|KP_Left", N_ ("Move the cursor"), move, { 0, -1 } },
  { NQ_KEYS_BOARD, "Right|KP_Right", N_ ("Move the cursor"), move, { 0, 1 } },
  { NQ_KEYS_BOARD, "Up|KP_Up", N_ ("Move the cursor"), move, { -1, 0 } },
  { NQ_KEYS_BOARD, "Down|KP_Down", N_ ("Move the cursor"), move, { 1, 0 } },
  { NQ_KEYS_BOARD, "<Shift>Left", N_ ("Move by a quarter of the view"), move_far, { 0, -1 } },
  { NQ_KEYS_BOARD, "<Shift>Right", N_ ("Move by a quarter of the view"), move_far, { 0, 1 } },
  { NQ_KEYS_BOARD, "<Shift>Up", N_ ("Move by a quarter of the view"), move_far, { -1, 0 } },
  { NQ_KEYS_BOARD, "<Shift>Down", N_ ("Move by a quarter of the view"), move_far, { 1, 0 } },
  { NQ_KEYS_BOARD, "Home|KP_Home", N_ ("Start or end of the row"), move_to_edge, { 0, -1 } },
  { NQ_KEYS_BOARD, "End|KP_End", N_ ("Start or end of the row"), move_to_edge, { 0, 1 } },
  { NQ_KEYS_BOARD, "q", N_ ("Next queen"), move_to_next_queen },
  { NQ_KEYS_BOARD, "space|Return|KP_Space|KP_Enter|ISO_Enter", N_ ("Place or remove a queen"),
    put_queen },
  { NQ_KEYS_BOARD, "x", N_ ("Cross a square out"), put_cross },
  { NQ_KEYS_PLAY, "m", N_ ("Pick a queen up, or put it down"), pick_up },
  { NQ_KEYS_PLAY, "Escape", N_ ("Put that queen back"), put_back },
  { NQ_KEYS_PLAY, "Delete", N_ ("Take that queen off the board"), take_off },
};

static gboolean
pressed_cb (GtkWidget *view, GVariant *arguments, gpointer data)
{
  const Key *key = data;

  return key->run (NQ_BOARD_VIEW (view), key->direction);
}

void
nq_add_board_keys (NqBoardView *view, NqActions *actions)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    {
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->keys),
                            gtk_callback_action_new (pressed_cb, (gpointer) key, NULL)));
      nq_actions_list_keys (actions, key->group, key->keys, key->title);
    }
  gtk_widget_add_controller (GTK_WIDGET (view), controller);
}
