/* What the pointer, fingers and keys do in the grid: choose a solution or an image, and zoom. */

#include "nq-solution-grid-private.h"

#include <math.h>

#include "nq-wheel.h"

/* The side of a thumbnail, in pixels. */
#define SMALLEST_SIDE 40
#define LARGEST_SIDE 400

/* As a power of two. */
#define ZOOM_PER_NOTCH 0.25

static double
get_side (NqSolutionGrid *self)
{
  return self->zoomed_size > 0 ? self->side : self->layout.side;
}

static void
zoom_to (NqSolutionGrid *self, double side)
{
  self->side = CLAMP (side, SMALLEST_SIDE, LARGEST_SIDE);
  self->zoomed_size = nq_mode_get_size (NQ_MODE (self->mode));
  nq_grid_update_layout (self);
}

/**
 * nq_solution_grid_zoom:
 * @n_notches: of a mouse wheel; above 0 for larger thumbnails
 */
void
nq_solution_grid_zoom (NqSolutionGrid *self, double n_notches)
{
  zoom_to (self, get_side (self) * exp2 (n_notches * ZOOM_PER_NOTCH));
}

/* Returns the image of @cell that is nearest to a point, which is given from its corner. */
static NqSymmetry
find_image (NqSolutionGrid *self, const NqGridCell *cell, graphene_point_t point)
{
  NqSymmetry nearest = NQ_SYMMETRY_IDENTITY;
  float least = G_MAXFLOAT;

  for (guint i = 0; i < cell->n_images; i++)
    {
      graphene_rect_t area = nq_grid_layout_get_thumbnail (&self->layout, i);
      graphene_point_t centre;
      float distance;

      graphene_rect_get_center (&area, &centre);
      distance = graphene_point_distance (&centre, &point, NULL, NULL);
      if (distance < least)
        nearest = cell->images[i];
      least = MIN (least, distance);
    }

  return nearest;
}

static void
released_cb (NqSolutionGrid *self, int n_presses, double x, double y)
{
  NqGridLayout layout = self->layout;
  const NqGridCell *cell;
  graphene_point_t corner;
  NqSymmetry image;
  double column;
  gint64 slot;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (nq_grid_get_cursor (self) == NULL || layout.side == 0)
    return;

  column = floor ((x - layout.left) / layout.width);
  slot = layout.n_columns *
             (gint64) floor ((y - layout.top + nq_grid_get_scroll (self)) / layout.height) +
         nq_grid_orient_column (self, (int) column);
  cell = g_hash_table_lookup (self->cells, &slot);
  if (column < 0 || column >= layout.n_columns || cell == NULL ||
      nq_solution_cache_get_solution (nq_grid_get_cache (self), slot) == NULL)
    return;

  if (n_presses == 2)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.browse-view", "s", "board");
      return;
    }

  corner = nq_grid_get_corner (self, slot);
  image = find_image (self, cell, GRAPHENE_POINT_INIT ((float) x - corner.x, (float) y - corner.y));
  nq_browse_mode_go_to_slot (self->mode, slot);
  if (image != NQ_SYMMETRY_IDENTITY)
    nq_browse_mode_go_to_image (self->mode, image);
}

/* Returns FALSE if the family that is chosen has no image so many steps on. */
static gboolean
step_within_family (NqSolutionGrid *self, int n_steps)
{
  const NqGridCell *cell = g_hash_table_lookup (self->cells, &nq_grid_get_cursor (self)->rank.slot);
  int index = cell != NULL ? (int) nq_grid_find_shown_image (self, cell) + n_steps : -1;

  if (self->layout.n_across == 0 || index < 0 || index >= (int) cell->n_images)
    return FALSE;

  nq_browse_mode_go_to_image (self->mode, cell->images[index]);

  return TRUE;
}

static gboolean
arrow_pressed_cb (GtkWidget *widget, GVariant *direction, gpointer unused)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (widget);
  int right;
  int down;

  g_variant_get (direction, "(ii)", &right, &down);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL && self->layout.n_across == 0)
    right = -right;

  if (nq_grid_get_cursor (self) != NULL &&
      !step_within_family (self, right + down * self->layout.n_across))
    nq_browse_mode_step (self->mode, right + down * self->layout.n_columns);

  return TRUE;
}

static gboolean
zoom_key_cb (GtkWidget *widget, GVariant *n_notches, gpointer unused)
{
  nq_solution_grid_zoom (NQ_SOLUTION_GRID (widget), g_variant_get_int32 (n_notches));

  return TRUE;
}

static gboolean
wheel_cb (NqSolutionGrid *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  gboolean zooms = (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel)) &
                    GDK_CONTROL_MASK) != 0;
  double n_notches = nq_wheel_get_pixels (wheel, dy) / NQ_PIXELS_PER_NOTCH;

  if (zooms)
    nq_solution_grid_zoom (self, -n_notches);

  return zooms;
}

static void
pinch_begin_cb (NqSolutionGrid *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  self->pinched_from = get_side (self);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_cb (NqSolutionGrid *self, double scale)
{
  zoom_to (self, self->pinched_from * scale);
}

void
nq_grid_add_keys (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, arrow_pressed_cb, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, arrow_pressed_cb, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, arrow_pressed_cb, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, arrow_pressed_cb, "(ii)", 0, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_plus, GDK_CONTROL_MASK, zoom_key_cb, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_equal, GDK_CONTROL_MASK, zoom_key_cb, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_minus, GDK_CONTROL_MASK, zoom_key_cb, "i",
                                -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "win.first", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_End, 0, "win.last", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "win.browse-view", "s",
                                       "board");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "win.browse-view", "s",
                                       "board");
}

void
nq_grid_add_gestures (NqSolutionGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (wheel_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, wheel);
}
