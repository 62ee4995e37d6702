/* NqBoardView draws the board of its `mode`, and has a cursor and a viewport on it. It is one Tab
 * stop. What the pointer and the keys do there is in nq-board-gestures.c and nq-board-keys.c.
 */

#include "nq-board-view.h"

#include <adwaita.h>
#include <math.h>

#include "nq-board-cursor.h"
#include "nq-widget-surface.h"

#define MINIMUM_SIDE 120
#define NATURAL_SIDE 380
#define CHANGE_DURATION_MS 180
#define SLIDE_DURATION_MS 450
#define CELEBRATION_DURATION_MS 1400

/* How many squares across the view is after going to a row. */
#define CLOSE_SPAN 16

/* The row and column numbers, relative to the window's text. */
#define LABEL_SCALE 0.85

/* The legend, likewise. Its room is kept while it is empty, so that the board stays still. */
#define LEGEND_SCALE 0.78
#define LEGEND_HEIGHT 1.3

struct _NqBoardView
{
  GtkWidget parent_instance;

  GSignalGroup *mode_signals;
  NqBoard *board;
  NqBoard *previous; /* what it is changing from */
  AdwAnimation *change;
  gint64 changed_at;
  AdwAnimation *celebration;
  gboolean celebrating;
  NqViewport viewport;

  NqBoardCursor cursor;
  gboolean keyboard_in_use;
  gboolean hovering;
  NqSquare hover;
  gboolean shows_spot;
  NqPoint hand; /* where the pointer holds a queen */

  /* Properties */
  NqMode *mode;
  gboolean zoomed;
  gboolean can_zoom_in;
};

G_DEFINE_FINAL_TYPE (NqBoardView, nq_board_view, GTK_TYPE_WIDGET)

static guint viewport_changed_signal;

static double
get_legend_height (NqBoardView *self)
{
  return ceil (LEGEND_HEIGHT * nq_widget_get_font_size (GTK_WIDGET (self)));
}

static NqBoardLayout
fit_layout (NqBoardView *self, int width, int height)
{
  NqBoardLayout layout =
      nq_board_layout_fit (self->viewport.size, width, height - get_legend_height (self),
                           LABEL_SCALE * nq_widget_get_font_size (GTK_WIDGET (self)));

  nq_board_layout_zoom (&layout, &self->viewport);

  return layout;
}

static void
reveal (NqBoardView *self, NqSquare square)
{
  NqViewport viewport = self->viewport;

  nq_viewport_reveal (&viewport, square);
  nq_board_view_set_viewport (self, viewport);
}

static void
move_cursor (NqBoardView *self, NqSquare square, gboolean by_keyboard)
{
  self->keyboard_in_use = by_keyboard;
  if (by_keyboard)
    self->hovering = FALSE;
  nq_board_cursor_place (&self->cursor, square, self->mode);
  nq_mode_point_at (self->mode, (NqSpot){ NQ_SPOT_SQUARE, square });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_cursor_in_view (NqBoardView *self)
{
  NqBoardLayout layout = nq_board_view_get_layout (self);

  return nq_board_layout_shows (&layout, self->cursor.square);
}

static NqPoint
get_middle (const NqViewport *viewport)
{
  return (NqPoint){ viewport->corner.x + viewport->span / 2,
                    viewport->corner.y + viewport->span / 2 };
}

/* GTK hides focus rings after a few seconds; a player who is thinking still needs the cursor. */
static gboolean
is_cursor_shown (NqBoardView *self)
{
  return self->keyboard_in_use && nq_board_cursor_is_focus (&self->cursor);
}

static void
animation_advanced_cb (double progress, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static AdwAnimation *
create_animation (NqBoardView *self, guint milliseconds)
{
  return adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, milliseconds,
      adw_callback_animation_target_new (animation_advanced_cb, self, NULL));
}

static void
change_board (NqBoardView *self, NqBoard *board)
{
  guint last = nq_board_get_size (board) - 1;
  NqSquare cursor = { MIN (self->cursor.square.row, last), MIN (self->cursor.square.column, last) };
  gboolean same_size = self->viewport.size == last + 1;
  gint64 now = g_get_monotonic_time ();
  /* A fast search changes the board too often for a queen to finish arriving. */
  gboolean animated = same_size && last < NQ_MAX_WATCH_SIZE &&
                      (now - self->changed_at) / 1000 >= CHANGE_DURATION_MS;

  nq_board_replace (&self->previous, animated ? self->board : NULL);
  nq_board_replace (&self->board, board);
  self->changed_at = now;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->change),
                                    nq_mode_get_scene (self->mode).slides ? SLIDE_DURATION_MS
                                                                          : CHANGE_DURATION_MS);
  if (animated)
    adw_animation_play (self->change);

  if (!same_size)
    {
      self->hovering = FALSE;
      nq_board_view_set_viewport (self, nq_viewport_whole (last + 1));
    }

  self->cursor.square = cursor;
}

static void
scene_changed_cb (NqBoardView *self)
{
  NqMode *mode = self->mode;
  NqScene scene = nq_mode_get_scene (mode);
  NqSquare focus;

  if (nq_mode_get_board (mode) != self->board)
    change_board (self, nq_mode_get_board (mode));

  if (scene.celebrates && !self->celebrating)
    adw_animation_play (self->celebration);
  self->celebrating = scene.celebrates;

  /* The marks of the pointer would be mistaken for a part of the hint or the step. */
  if (scene.hint != NULL || scene.search != NULL)
    self->hovering = FALSE;
  if (scene.spot.kind == NQ_SPOT_SQUARE)
    nq_mode_point_at (mode, (NqSpot){ NQ_SPOT_NONE });

  nq_board_cursor_place (&self->cursor, self->cursor.square, mode);
  if (nq_scene_find_focus (&scene, &focus))
    reveal (self, focus);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A large board is slow to draw, so its own pointer does not count. */
static void
pointed_cb (NqBoardView *self)
{
  NqSpotKind kind = nq_mode_get_scene (self->mode).spot.kind;
  gboolean shows_spot = kind == NQ_SPOT_ENTRY || kind == NQ_SPOT_LINE;

  if (shows_spot || self->shows_spot)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->shows_spot = shows_spot;
}

static void
set_mode (NqBoardView *self, NqMode *mode)
{
  g_set_object (&self->mode, mode);
  g_signal_group_set_target (self->mode_signals, self->mode);
  scene_changed_cb (self);
}

static void
nq_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);
  NqSurface surface = nq_widget_begin_drawing (widget, snapshot);
  NqBoardLayout layout = nq_board_view_get_layout (self);
  NqScene scene = nq_mode_get_scene (self->mode);
  NqPoint hand = self->keyboard_in_use ? nq_board_layout_get_centre (&layout, self->cursor.square)
                                       : self->hand;

  hand.y -= self->keyboard_in_use ? 0.12 * layout.cell : 0;
  scene.previous = self->previous;
  scene.progress = adw_animation_get_value (self->change);
  scene.celebration = adw_animation_get_value (self->celebration);
  scene.hand = scene.holding ? &hand : NULL;
  scene.hover =
      self->hovering && !scene.holding && nq_mode_is_editable (self->mode) ? &self->hover : NULL;
  scene.cursor = is_cursor_shown (self) ? &self->cursor.square : NULL;

  nq_draw_board (&surface, &layout, &scene);
  nq_draw_legend (&surface,
                  (cairo_rectangle_t){ 0, layout.frame.y + layout.side + 2,
                                       gtk_widget_get_width (widget),
                                       get_legend_height (self) - 2 },
                  LEGEND_SCALE * nq_widget_get_font_size (widget), &scene);
  cairo_destroy (surface.cr);
}

static void
nq_board_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = MINIMUM_SIDE;
  *natural = NATURAL_SIDE;
}

static void
nq_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);
  NqBoardLayout layout = fit_layout (self, width, height);

  nq_board_cursor_allocate (&self->cursor, &layout);
}

static gboolean
nq_board_view_grab_focus (GtkWidget *widget)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);

  self->keyboard_in_use = FALSE;

  return nq_board_cursor_grab_focus (&self->cursor);
}

static gboolean
nq_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);

  if (nq_board_cursor_is_focus (&self->cursor))
    return FALSE;

  self->keyboard_in_use = TRUE;

  return nq_board_cursor_grab_focus (&self->cursor);
}

static void
nq_board_view_dispose (GObject *object)
{
  NqBoardView *self = NQ_BOARD_VIEW (object);

  g_clear_object (&self->change);
  g_clear_object (&self->celebration);
  g_clear_object (&self->mode_signals);
  nq_clear_properties (self);
  nq_board_cursor_clear (&self->cursor);
  nq_board_replace (&self->board, NULL);
  nq_board_replace (&self->previous, NULL);

  G_OBJECT_CLASS (nq_board_view_parent_class)->dispose (object);
}

static void
nq_board_view_class_init (NqBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "mode", NQ_TYPE_MODE, offsetof (NqBoardView, mode), NQ_WRITABLE, G_CALLBACK (set_mode) },
    { "zoomed", G_TYPE_BOOLEAN, offsetof (NqBoardView, zoomed) },
    { "can-zoom-in", G_TYPE_BOOLEAN, offsetof (NqBoardView, can_zoom_in) },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_board_view_dispose;

  widget_class->snapshot = nq_board_view_snapshot;
  widget_class->measure = nq_board_view_measure;
  widget_class->size_allocate = nq_board_view_size_allocate;
  widget_class->grab_focus = nq_board_view_grab_focus;
  widget_class->focus = nq_board_view_focus;

  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
  viewport_changed_signal = g_signal_new ("viewport-changed", NQ_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
nq_board_view_init (NqBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->mode_signals = g_signal_group_new (NQ_TYPE_MODE);
  g_signal_group_connect_swapped (self->mode_signals, "scene-changed",
                                  G_CALLBACK (scene_changed_cb), self);
  g_signal_group_connect_swapped (self->mode_signals, "pointed", G_CALLBACK (pointed_cb), self);

  nq_board_cursor_init (&self->cursor, widget);
  self->change = create_animation (self, CHANGE_DURATION_MS);
  self->celebration = create_animation (self, CELEBRATION_DURATION_MS);

  nq_widget_follow_style (widget);
}

NqViewport
nq_board_view_get_viewport (NqBoardView *self)
{
  return self->viewport;
}

void
nq_board_view_set_viewport (NqBoardView *self, NqViewport viewport)
{
  self->viewport = viewport;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  self->zoomed = nq_viewport_is_zoomed (&viewport);
  self->can_zoom_in = nq_viewport_can_zoom_in (&viewport);
  nq_notify_changes (self);
  g_signal_emit (self, viewport_changed_signal, 0);
}

static gboolean
find_queen_to_zoom_on (NqBoardView *self, double factor, NqPoint point, NqSquare *queen)
{
  NqSquare square = { (guint32) point.y, (guint32) point.x };

  return factor > 1 && self->viewport.size > NQ_MAX_PLAY_SIZE &&
         nq_squares_find_nearest (nq_board_get_queens (self->board), square, queen);
}

/**
 * nq_board_view_zoom_at:
 * @factor: above 1 to come closer
 * @point: in squares from the board's corner
 *
 * Nearly all of a huge board is empty, so there the view closes in on the queen nearest to @point.
 */
void
nq_board_view_zoom_at (NqBoardView *self, double factor, NqPoint point)
{
  NqViewport viewport = self->viewport;
  NqSquare queen;

  if (find_queen_to_zoom_on (self, factor, point, &queen))
    {
      nq_viewport_reveal (&viewport, queen);
      point = (NqPoint){ queen.column + 0.5, queen.row + 0.5 };
    }

  nq_viewport_zoom (&viewport, factor, point);
  nq_board_view_set_viewport (self, viewport);
}

/**
 * nq_board_view_zoom:
 *
 * Does the same at the cursor if that is shown, else at the middle of the view, and centres there.
 */
void
nq_board_view_zoom (NqBoardView *self, double factor)
{
  NqViewport viewport = self->viewport;
  gboolean at_cursor = is_cursor_shown (self) && is_cursor_in_view (self);
  NqSquare target = self->cursor.square;
  NqPoint point =
      at_cursor ? (NqPoint){ target.column + 0.5, target.row + 0.5 } : get_middle (&viewport);
  gboolean on_queen = find_queen_to_zoom_on (self, factor, point, &target);

  nq_viewport_zoom (&viewport, factor, get_middle (&viewport));
  if (at_cursor || on_queen)
    nq_viewport_centre (&viewport, target);
  nq_board_view_set_viewport (self, viewport);

  if (at_cursor && on_queen)
    move_cursor (self, target, TRUE);
}

/**
 * nq_board_view_go_to_row:
 *
 * Puts the cursor and the focus on the first queen of @row, and zooms in if it is too small to see.
 */
void
nq_board_view_go_to_row (NqBoardView *self, guint row)
{
  NqSquares queens = nq_board_get_queens (self->board);
  NqSquare target = { row, self->cursor.square.column };
  guint index = nq_squares_count_before (queens, (NqSquare){ row, 0 });
  NqViewport viewport = self->viewport;

  g_return_if_fail (row < viewport.size);

  if (index < queens.length && queens.items[index].row == row)
    target = queens.items[index];

  if (nq_board_view_get_layout (self).cell < NQ_SMALLEST_CELL_FOR_CROWN)
    nq_viewport_zoom (&viewport, viewport.span / CLOSE_SPAN, viewport.corner);
  nq_viewport_centre (&viewport, target);
  nq_board_view_set_viewport (self, viewport);

  move_cursor (self, target, TRUE);
  nq_board_cursor_grab_focus (&self->cursor);
}

NqBoardLayout
nq_board_view_get_layout (NqBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return fit_layout (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
}

/**
 * nq_board_view_set_hover:
 * @square: (nullable): the one under the pointer
 */
void
nq_board_view_set_hover (NqBoardView *self, const NqSquare *square)
{
  if (self->mode != NULL)
    nq_mode_point_at (self->mode, square != NULL ? (NqSpot){ NQ_SPOT_SQUARE, *square }
                                                 : (NqSpot){ NQ_SPOT_NONE });

  if (square == NULL && !self->hovering)
    return;
  if (square != NULL && self->hovering && nq_square_equal (*square, self->hover))
    return;

  self->hovering = square != NULL;
  if (square != NULL)
    self->hover = *square;
  if (self->mode != NULL && nq_mode_is_editable (self->mode))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nq_board_view_click (NqBoardView *self, NqSquare square, NqPiece piece)
{
  nq_mode_drag (self->mode, NQ_DRAG_CANCEL, NULL);
  move_cursor (self, square, FALSE);
  nq_board_cursor_grab_focus (&self->cursor);
  nq_mode_activate_square (self->mode, square, piece);

  /* A finger does not hover, so its tap points at a queen. */
  if (nq_board_has_queen (self->board, square) && nq_mode_get_scene (self->mode).shows_lines)
    nq_board_view_set_hover (self, &square);
  else if (self->hovering && !nq_square_equal (square, self->hover))
    nq_board_view_set_hover (self, NULL);
}

/**
 * nq_board_view_drag:
 *
 * Passes a part of a drag on to the mode. The cursor goes along.
 */
gboolean
nq_board_view_drag (NqBoardView *self, NqDrag drag, const NqSquare *square)
{
  if (square != NULL)
    {
      self->keyboard_in_use = FALSE;
      self->cursor.square = *square;
      nq_board_cursor_grab_focus (&self->cursor);
    }

  /* A queen that is dropped is there already, and does not fade in. */
  if (drag == NQ_DRAG_DROP)
    self->changed_at = g_get_monotonic_time ();

  return nq_mode_drag (self->mode, drag, square);
}

void
nq_board_view_set_hand (NqBoardView *self, NqPoint point)
{
  self->hand = point;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

NqMode *
nq_board_view_get_mode (NqBoardView *self)
{
  return self->mode;
}

/**
 * nq_board_view_get_cursor:
 *
 * Returns: where the keys go on from: the cursor, or the middle of a view that was panned away from
 * it
 */
NqSquare
nq_board_view_get_cursor (NqBoardView *self)
{
  NqPoint middle = get_middle (&self->viewport);

  return is_cursor_in_view (self) ? self->cursor.square
                                  : (NqSquare){ (guint32) middle.y, (guint32) middle.x };
}

/**
 * nq_board_view_set_cursor:
 *
 * Moves it by a key. The view follows, and so does a queen that is held.
 */
void
nq_board_view_set_cursor (NqBoardView *self, NqSquare square)
{
  /* The queen moves first, so that the square is spoken once, with its attacks. */
  self->cursor.square = square;
  nq_mode_drag (self->mode, NQ_DRAG_CARRY, &square);
  move_cursor (self, square, TRUE);
  reveal (self, square);
}
