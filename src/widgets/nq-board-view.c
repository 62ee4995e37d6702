#include "nq-board-view.h"

#include <adwaita.h>

#include "nq-board-cursor.h"
#include "nq-draw-board.h"
#include "nq-draw-labels.h"

#define MINIMUM_SIDE 160
#define NATURAL_SIDE 380
#define CHANGE_DURATION_MS 180

/* The row and column numbers, relative to the window's text. */
#define LABEL_SCALE 0.85

struct _NqBoardView
{
  GtkWidget parent_instance;

  NqMode *mode;
  NqBoard *board;
  NqBoard *previous; /* what it is changing from */
  AdwAnimation *change;

  NqBoardCursor cursor;
  gboolean keyboard_in_use;
  gboolean hovering;
  NqSquare hover;
};

G_DEFINE_FINAL_TYPE (NqBoardView, nq_board_view, GTK_TYPE_WIDGET)

static NqBoardLayout
fit_layout (NqBoardView *self, int width, int height)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double font_size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  if (!pango_font_description_get_size_is_absolute (font))
    font_size *= 96.0 / 72;

  return nq_board_layout_fit (nq_board_get_size (self->board), width, height,
                              LABEL_SCALE * font_size);
}

static NqBoardLayout
get_layout (NqBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return fit_layout (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
}

static gboolean
find_square (NqBoardView *self, double x, double y, NqSquare *square)
{
  NqBoardLayout layout = get_layout (self);

  return nq_board_layout_find_square (&layout, (NqPoint){ x, y }, square);
}

static void
move_cursor (NqBoardView *self, NqSquare square, gboolean by_keyboard)
{
  self->keyboard_in_use = by_keyboard;
  nq_board_cursor_place (&self->cursor, square, nq_mode_get_attacks (self->mode));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pressed_cb (NqBoardView *self, int n_presses, double x, double y)
{
  NqSquare square;

  if (!find_square (self, x, y, &square))
    return;

  move_cursor (self, square, FALSE);
  nq_board_cursor_grab_focus (&self->cursor);
  nq_mode_activate_square (self->mode, square);
}

static void
motion_cb (NqBoardView *self, double x, double y)
{
  NqSquare square = self->hover;
  gboolean hovering = find_square (self, x, y, &square);

  if (hovering == self->hovering && nq_square_equal (square, self->hover))
    return;

  self->hovering = hovering;
  self->hover = square;
  if (nq_mode_is_editable (self->mode))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
leave_cb (NqBoardView *self)
{
  self->hovering = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_activation_key (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space || keyval == GDK_KEY_Return ||
         keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static gboolean
key_pressed_cb (NqBoardView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  NqSquare target;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  if (!nq_board_cursor_follow_key (&self->cursor, keyval, self->board, &target) &&
      !is_activation_key (keyval))
    return GDK_EVENT_PROPAGATE;

  move_cursor (self, target, TRUE);
  if (is_activation_key (keyval))
    nq_mode_activate_square (self->mode, target);

  return GDK_EVENT_STOP;
}

static void
change_advanced_cb (double progress, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
nq_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);
  AdwStyleManager *style = adw_style_manager_get_default ();
  const NqPalette *palette = nq_palette_get (adw_style_manager_get_dark (style),
                                             adw_style_manager_get_high_contrast (style));
  NqBoardLayout layout = get_layout (self);
  /* GTK hides focus rings after a few seconds; a player who is thinking still needs the cursor. */
  gboolean show_cursor = nq_board_cursor_is_visible (&self->cursor) ||
                         (self->keyboard_in_use && nq_board_cursor_is_focus (&self->cursor));
  NqScene scene = {
    .attacks = nq_mode_get_attacks (self->mode),
    .previous = self->previous,
    .progress = adw_animation_get_value (self->change),
    .hover = self->hovering && nq_mode_is_editable (self->mode) ? &self->hover : NULL,
    .cursor = show_cursor ? &self->cursor.square : NULL,
  };
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-8, 0, (float) gtk_widget_get_width (widget) + 16,
                                     (float) gtk_widget_get_height (widget) + 8));

  nq_draw_labels (cr, &layout, palette, gtk_widget_get_pango_context (widget));
  nq_draw_board (cr, &layout, palette, &scene);
  cairo_destroy (cr);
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
  return nq_board_cursor_grab_focus (&NQ_BOARD_VIEW (widget)->cursor);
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
  g_clear_object (&self->mode);
  nq_board_cursor_clear (&self->cursor);
  nq_board_replace (&self->board, NULL);
  nq_board_replace (&self->previous, NULL);

  G_OBJECT_CLASS (nq_board_view_parent_class)->dispose (object);
}

static void
nq_board_view_class_init (NqBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_board_view_dispose;

  widget_class->snapshot = nq_board_view_snapshot;
  widget_class->measure = nq_board_view_measure;
  widget_class->size_allocate = nq_board_view_size_allocate;
  widget_class->grab_focus = nq_board_view_grab_focus;
  widget_class->focus = nq_board_view_focus;

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
nq_board_view_init (NqBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  nq_board_cursor_init (&self->cursor, widget);
  self->change =
      adw_timed_animation_new (widget, 0, 1, CHANGE_DURATION_MS,
                               adw_callback_animation_target_new (change_advanced_cb, self, NULL));

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);

  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

/**
 * nq_board_view_show:
 * @mode: an opened mode
 *
 * Catches up with @mode. Call it before the view is shown, and whenever that changes.
 */
void
nq_board_view_show (NqBoardView *self, NqMode *mode)
{
  NqBoard *board = nq_mode_get_board (mode);
  guint last = nq_board_get_size (board) - 1;
  NqSquare cursor = { MIN (self->cursor.square.row, last), MIN (self->cursor.square.column, last) };
  gboolean same_size = self->board != NULL && nq_board_get_size (self->board) == last + 1;

  g_return_if_fail (NQ_IS_BOARD_VIEW (self));

  if (!g_set_object (&self->mode, mode) && board == self->board)
    return;

  /* A running search changes the board too often for a queen to finish arriving. */
  nq_board_replace (&self->previous, same_size && !nq_mode_is_busy (mode) ? self->board : NULL);
  nq_board_replace (&self->board, board);
  if (self->previous != NULL)
    adw_animation_play (self->change);

  self->hovering &= same_size;
  nq_board_cursor_place (&self->cursor, cursor, nq_mode_get_attacks (mode));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
