/* NqSolutionGrid shows Browse's list as thumbnails. It draws only those in view, so the list may be
 * billions long, which no list model can. Until the user zooms, a short list is made to fit.
 */

#include "nq-solution-grid.h"

#include <adwaita.h>
#include <math.h>

#include "nq-grid-cell.h"
#include "nq-wheel.h"
#include "nq-widget-surface.h"

/* The side of a thumbnail, in pixels. */
#define SMALLEST_SIDE 40
#define LARGEST_SIDE 400

/* As a power of two. */
#define ZOOM_PER_NOTCH 0.25

/* Thumbnails that do not get their turn in this time come with the next frame. */
#define DRAWING_TIME_PER_FRAME_US 3000

struct _NqSolutionGrid
{
  GtkWidget parent_instance;

  NqBrowseMode *mode;
  GtkAdjustment *scroll;
  GtkAdjustment *horizontal_scroll; /* which stays at 0, since the thumbnails wrap */
  GtkScrollablePolicy horizontal_policy;
  GtkScrollablePolicy vertical_policy;
  double side;       /* that the user has zoomed to */
  guint zoomed_size; /* of the board at which the user last chose that */
  double pinched_from;
  NqGridLayout layout;
  GHashTable *cells; /* by slot, of the last frame */
  NqRank revealed;
  gboolean must_reveal;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (NqSolutionGrid,
                               nq_solution_grid,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static GHashTable *
new_cell_table (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL,
                                (GDestroyNotify) nq_grid_cell_free);
}

static const NqBrowseCursor *
get_cursor (NqSolutionGrid *self)
{
  const NqBrowseCursor *cursor = self->mode != NULL ? nq_browse_mode_get_cursor (self->mode) : NULL;

  return cursor != NULL && cursor->solution != NULL ? cursor : NULL;
}

static const NqSolutionCache *
get_cache (NqSolutionGrid *self)
{
  return nq_browse_mode_get_list (self->mode)->cache;
}

static NqGridLayout
choose_layout (NqSolutionGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (widget, "0");
  guint size = nq_mode_get_size (NQ_MODE (self->mode));
  NqGridRoom room = { gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                      .n_cells = nq_browse_mode_get_list (self->mode)->total.value };

  pango_layout_get_pixel_size (label, NULL, &room.line_height);
  if (nq_browse_mode_groups_families (self->mode))
    room.caption_width = nq_measure_image_captions (widget);

  if (self->zoomed_size == size)
    return nq_grid_layout_new (room, (int) round (self->side));

  self->zoomed_size = 0;

  return nq_grid_layout_fit (room, size);
}

static double
get_top (NqSolutionGrid *self, gint64 slot)
{
  return floor ((double) slot / self->layout.n_columns) * self->layout.height;
}

static double
get_scroll (NqSolutionGrid *self)
{
  return round (gtk_adjustment_get_value (self->scroll));
}

static NqSlots
get_visible_slots (NqSolutionGrid *self)
{
  double top = get_scroll (self);
  NqGridLayout layout = self->layout;

  return (NqSlots){ layout.n_columns * (gint64) floor (top / layout.height),
                    layout.n_columns *
                        (gint64) ceil ((top + gtk_widget_get_height (GTK_WIDGET (self))) /
                                       layout.height) };
}

/* Where text runs from right to left, so do the thumbnails. This converts a column either way. */
static int
orient_column (NqSolutionGrid *self, int column)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL
             ? self->layout.n_columns - 1 - column
             : column;
}

static void
scrolled_cb (NqSolutionGrid *self)
{
  if (get_cursor (self) != NULL && self->layout.side > 0 &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    nq_browse_mode_look_at (self->mode, get_visible_slots (self));

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Returns the scroll position at which the top row begins with the same solution as before. If the
 * chosen solution was in view, it stays so.
 */
static double
change_layout (NqSolutionGrid *self, NqGridLayout layout)
{
  NqSlots shown = self->layout.side > 0 ? get_visible_slots (self) : (NqSlots){ 0 };
  gint64 chosen = get_cursor (self)->rank.slot;

  g_hash_table_remove_all (self->cells);
  self->layout = layout;
  self->must_reveal |= chosen >= shown.first && chosen < shown.end;

  return get_top (self, shown.first);
}

static void
update_layout (NqSolutionGrid *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  double value;
  NqSlots extent;
  NqGridLayout layout;

  if (get_cursor (self) == NULL || height == 0)
    return;

  layout = choose_layout (self);
  value = memcmp (&layout, &self->layout, sizeof layout) != 0 ? change_layout (self, layout)
                                                              : get_scroll (self);
  if (self->must_reveal)
    {
      double top = get_top (self, get_cursor (self)->rank.slot);
      gboolean near = top > value - 2 * layout.height && top < value + height + layout.height;

      value = near ? CLAMP (value, MIN (top, top + layout.height - height), top)
                   : top - MAX (0, height - layout.height) / 2.0;
      self->must_reveal = FALSE;
    }

  extent = nq_solution_cache_get_extent (get_cache (self));
  gtk_adjustment_configure (
      self->scroll, value, get_top (self, extent.first),
      MAX (get_top (self, extent.first) + height, get_top (self, extent.end - 1) + layout.height),
      layout.height / 2.0, height, height);
  scrolled_cb (self);
}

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
  update_layout (self);
}

static void
nq_solution_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_layout (NQ_SOLUTION_GRID (widget));
}

static gboolean
draw_again_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  NQ_SOLUTION_GRID (widget)->tick_id = 0;
  gtk_widget_queue_draw (widget);

  return G_SOURCE_REMOVE;
}

/* Returns NULL if the solution has not been found yet, or there is no time left to draw it. */
static const NqGridCell *
get_cell (NqSolutionGrid *self, GHashTable *earlier, NqRank rank, gint64 deadline)
{
  NqBoard *solution = nq_solution_cache_get_solution (get_cache (self), rank.slot);
  NqGridCell *cell = g_hash_table_lookup (earlier, &rank.slot);
  const guint64 *numbers = NULL;
  gboolean is_stale;

  if (solution == NULL)
    return NULL;

  if (self->layout.n_across > 0)
    numbers = nq_image_numbers_get (nq_browse_mode_get_list (self->mode)->image_numbers, solution);
  if (cell != NULL &&
      (cell->rank.origin != rank.origin || !nq_board_equal_queens (cell->solution, solution)))
    cell = NULL;
  is_stale = cell == NULL || (numbers != NULL && !cell->has_numbers);

  if (is_stale && g_get_monotonic_time () < deadline)
    cell = nq_grid_cell_new (GTK_WIDGET (self), &self->layout, solution, rank, numbers);
  else
    {
      if (is_stale && self->tick_id == 0)
        self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), draw_again_cb, NULL, NULL);
      if (cell == NULL)
        return NULL;
      g_hash_table_steal (earlier, &rank.slot);
    }

  g_hash_table_insert (self->cells, &cell->rank.slot, cell);

  return cell;
}

/* Returns the index in @cell of the image on the board, or else that of its first. */
static guint
find_shown_image (NqSolutionGrid *self, const NqGridCell *cell)
{
  for (guint i = 0; i < cell->n_images; i++)
    if (cell->images[i] == nq_browse_mode_get_image (self->mode))
      return i;

  return 0;
}

static void
append_selection (NqSolutionGrid *self, GtkSnapshot *snapshot, const NqGridCell *cell)
{
  const float width = 3;
  GdkRGBA color = nq_color_to_rgba (nq_widget_get_palette (GTK_WIDGET (self))->cursor);
  graphene_rect_t area =
      nq_grid_layout_get_thumbnail (&self->layout, find_shown_image (self, cell));
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, graphene_rect_inset (&area, -width - 1, -width - 1),
                                   width + 2);
  gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

/* In the widget's coordinates. */
static graphene_point_t
get_corner (NqSolutionGrid *self, gint64 slot)
{
  int n_columns = self->layout.n_columns;
  int column = orient_column (self, (int) ((slot % n_columns + n_columns) % n_columns));

  return GRAPHENE_POINT_INIT (
      (float) (self->layout.left + self->layout.width * column),
      (float) (self->layout.top + get_top (self, slot) - get_scroll (self)));
}

static void
nq_solution_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (widget);
  const NqBrowseCursor *cursor = get_cursor (self);
  gint64 deadline = g_get_monotonic_time () + DRAWING_TIME_PER_FRAME_US;
  NqGridLayout layout = self->layout;
  g_autoptr (GHashTable) earlier = NULL;
  graphene_rect_t blank;
  NqSlots slots;

  if (cursor == NULL || layout.side == 0)
    return;

  earlier = g_steal_pointer (&self->cells);
  self->cells = new_cell_table ();
  blank = layout.n_across > 0 ? nq_grid_layout_get_card (&layout, NQ_N_SYMMETRIES)
                              : nq_grid_layout_get_thumbnail (&layout, 0);
  slots = get_visible_slots (self);

  for (gint64 slot = slots.first; slot < slots.end; slot++)
    {
      const NqGridCell *cell =
          get_cell (self, earlier, (NqRank){ cursor->rank.origin, slot }, deadline);
      graphene_point_t corner = get_corner (self, slot);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &corner);
      if (cell != NULL)
        gtk_snapshot_append_node (snapshot, cell->node);
      else if (!nq_solution_cache_is_beyond_list (get_cache (self), slot))
        gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.12F }, &blank);
      if (cell != NULL && slot == cursor->rank.slot)
        append_selection (self, snapshot, cell);
      gtk_snapshot_restore (snapshot);
    }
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
  if (get_cursor (self) == NULL || layout.side == 0)
    return;

  column = floor ((x - layout.left) / layout.width);
  slot = layout.n_columns * (gint64) floor ((y - layout.top + get_scroll (self)) / layout.height) +
         orient_column (self, (int) column);
  cell = g_hash_table_lookup (self->cells, &slot);
  if (column < 0 || column >= layout.n_columns || cell == NULL ||
      nq_solution_cache_get_solution (get_cache (self), slot) == NULL)
    return;

  if (n_presses == 2)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.browse-view", "s", "board");
      return;
    }

  corner = get_corner (self, slot);
  image = find_image (self, cell, GRAPHENE_POINT_INIT ((float) x - corner.x, (float) y - corner.y));
  nq_browse_mode_go_to_slot (self->mode, slot);
  if (image != NQ_SYMMETRY_IDENTITY)
    nq_browse_mode_go_to_image (self->mode, image);
}

/* Returns FALSE if the family that is chosen has no image so many steps on. */
static gboolean
step_within_family (NqSolutionGrid *self, int n_steps)
{
  const NqGridCell *cell = g_hash_table_lookup (self->cells, &get_cursor (self)->rank.slot);
  int index = cell != NULL ? (int) find_shown_image (self, cell) + n_steps : -1;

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

  if (get_cursor (self) != NULL && !step_within_family (self, right + down * self->layout.n_across))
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

static void
style_changed_cb (NqSolutionGrid *self)
{
  g_hash_table_remove_all (self->cells);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
scene_changed_cb (NqSolutionGrid *self)
{
  NqRank rank = get_cursor (self) != NULL ? get_cursor (self)->rank
                                          : (NqRank){ NQ_ORIGIN_UNKNOWN, G_MININT64 };

  self->must_reveal |= rank.origin != self->revealed.origin || rank.slot != self->revealed.slot;
  self->revealed = rank;
  update_layout (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
nq_solution_grid_finalize (GObject *object)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (object);

  g_clear_object (&self->mode);
  g_clear_object (&self->scroll);
  g_clear_object (&self->horizontal_scroll);
  g_hash_table_unref (self->cells);

  G_OBJECT_CLASS (nq_solution_grid_parent_class)->finalize (object);
}

/* As GtkScrollable asks, a widget that is given no adjustment makes its own. */
static void
set_adjustment (GtkAdjustment **field, GtkAdjustment *adjustment)
{
  adjustment =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_clear_object (field);
  *field = adjustment;
}

static void
set_scroll (NqSolutionGrid *self, GtkAdjustment *scroll)
{
  if (self->scroll != NULL)
    g_signal_handlers_disconnect_by_func (self->scroll, scrolled_cb, self);
  set_adjustment (&self->scroll, scroll);
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (scrolled_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
nq_solution_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (object);

  switch (id)
    {
    case PROP_HADJUSTMENT:
      g_value_set_object (value, self->horizontal_scroll);
      break;
    case PROP_VADJUSTMENT:
      g_value_set_object (value, self->scroll);
      break;
    case PROP_HSCROLL_POLICY:
      g_value_set_enum (value, (int) self->horizontal_policy);
      break;
    case PROP_VSCROLL_POLICY:
      g_value_set_enum (value, (int) self->vertical_policy);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
nq_solution_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (object);

  switch (id)
    {
    case PROP_HADJUSTMENT:
      set_adjustment (&self->horizontal_scroll, g_value_get_object (value));
      break;
    case PROP_VADJUSTMENT:
      set_scroll (self, g_value_get_object (value));
      break;
    case PROP_HSCROLL_POLICY:
      self->horizontal_policy = (GtkScrollablePolicy) g_value_get_enum (value);
      break;
    case PROP_VSCROLL_POLICY:
      self->vertical_policy = (GtkScrollablePolicy) g_value_get_enum (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  g_object_notify_by_pspec (object, pspec);
}

static void
nq_solution_grid_class_init (NqSolutionGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nq_solution_grid_get_property;
  object_class->set_property = nq_solution_grid_set_property;
  object_class->finalize = nq_solution_grid_finalize;
  widget_class->size_allocate = nq_solution_grid_size_allocate;
  widget_class->snapshot = nq_solution_grid_snapshot;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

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
  gtk_widget_class_set_css_name (widget_class, "solutions");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
nq_solution_grid_init (NqSolutionGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->cells = new_cell_table ();
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);

  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (wheel_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, wheel);

  g_signal_connect_after (self, "map", G_CALLBACK (update_layout), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (style_changed_cb), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (style_changed_cb), self, G_CONNECT_SWAPPED);
}

void
nq_solution_grid_attach (NqSolutionGrid *self, NqBrowseMode *mode)
{
  self->mode = g_object_ref (mode);

  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  scene_changed_cb (self);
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
