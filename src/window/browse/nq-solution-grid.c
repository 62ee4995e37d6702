/* NqSolutionGrid shows Browse's list as thumbnails. It draws only those in view, so the list may be
 * billions long, which no list model can. Until the user zooms, a short list is made to fit.
 */

#include "nq-solution-grid.h"

#include <adwaita.h>
#include <math.h>

#include "nq-after-layout.h"
#include "nq-grid-cell.h"
#include "nq-wheel.h"
#include "nq-widget-surface.h"

/* Of a thumbnail, in pixels. */
#define SMALLEST_FITTED_SIDE 48
#define LARGEST_FITTED_SIDE 240
#define USUAL_SIDE 72

#define ZOOM_PER_NOTCH 0.25

/* Thumbnails that do not get their turn in this time come with the next frame. */
#define DRAWING_TIME_PER_FRAME_US 3000

/* In pixels, but for the columns. */
typedef struct
{
  int side;
  int n_columns;
  int width;
  int height;
  int margin;
} Layout;

struct _NqSolutionGrid
{
  GtkWidget parent_instance;

  NqBrowseMode *mode;
  GtkAdjustment *scroll;
  GtkAdjustment *horizontal_scroll; /* which stays at 0, since the thumbnails wrap */
  GtkScrollablePolicy horizontal_policy;
  GtkScrollablePolicy vertical_policy;
  GtkAdjustment *zoom; /* the side, as a power of two */
  guint zoomed_size;   /* of the board at which the user last chose that */
  double pinched_from;
  Layout layout;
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

static void update_layout (NqSolutionGrid *self);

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

static Layout
lay_out (NqSolutionGrid *self, int side, int label_height)
{
  int room = gtk_widget_get_width (GTK_WIDGET (self));
  Layout layout = { MAX (1, MIN (side, room - 2 * NQ_CELL_PADDING)) };

  layout.n_columns = MAX (1, room / (layout.side + 2 * NQ_CELL_PADDING));
  layout.width = MAX (1, MIN (room / layout.n_columns, layout.side * 5 / 4 + 2 * NQ_CELL_PADDING));
  layout.height = layout.side + NQ_CELL_PADDING + 3 + label_height;
  layout.margin = (room - layout.n_columns * layout.width) / 2;

  return layout;
}

static Layout
choose_layout (NqSolutionGrid *self)
{
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");
  guint size = nq_mode_get_size (NQ_MODE (self->mode));
  guint64 total = nq_solution_list_get_total (nq_browse_mode_get_list (self->mode)).value;
  int label_height;

  pango_layout_get_pixel_size (label, NULL, &label_height);
  if (self->zoomed_size == size)
    return lay_out (self, (int) round (exp2 (gtk_adjustment_get_value (self->zoom))), label_height);

  self->zoomed_size = 0;
  for (int side = LARGEST_FITTED_SIDE; total > 0 && side >= SMALLEST_FITTED_SIDE;
       side -= side > 2 * USUAL_SIDE ? 8 : 2)
    {
      Layout layout = lay_out (self, side, label_height);

      if ((total - 1) / (guint) layout.n_columns <
          (guint) (gtk_widget_get_height (GTK_WIDGET (self)) / layout.height))
        return layout;
    }

  return lay_out (self, MAX (USUAL_SIDE, 4 * (int) size), label_height);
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
  Layout layout = self->layout;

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

static void
zoomed_cb (NqSolutionGrid *self)
{
  self->zoomed_size = nq_mode_get_size (NQ_MODE (self->mode));
  update_layout (self);
}

static gboolean
move_slider_cb (gpointer data)
{
  NqSolutionGrid *self = data;

  g_signal_handlers_block_by_func (self->zoom, zoomed_cb, self);
  if (self->zoomed_size != nq_mode_get_size (NQ_MODE (self->mode)))
    gtk_adjustment_set_value (self->zoom, log2 (self->layout.side));
  g_signal_handlers_unblock_by_func (self->zoom, zoomed_cb, self);

  return G_SOURCE_REMOVE;
}

/* Returns the scroll position at which the top row begins with the same solution as before. If the
 * chosen solution was in view, it stays so.
 */
static double
change_layout (NqSolutionGrid *self, Layout layout)
{
  NqSlots shown = self->layout.side > 0 ? get_visible_slots (self) : (NqSlots){ 0 };
  gint64 chosen = get_cursor (self)->rank.slot;

  if (layout.side != self->layout.side)
    g_hash_table_remove_all (self->cells);
  self->layout = layout;
  self->must_reveal |= chosen >= shown.first && chosen < shown.end;
  nq_call_after_layout (self, move_slider_cb);

  return get_top (self, shown.first);
}

static void
update_layout (NqSolutionGrid *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  double value;
  NqSlots extent;
  Layout layout;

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

  if (solution == NULL)
    return NULL;

  if (cell != NULL && cell->rank.origin == rank.origin &&
      nq_board_equal_queens (cell->solution, solution))
    g_hash_table_steal (earlier, &rank.slot);
  else if (g_get_monotonic_time () < deadline)
    cell = nq_grid_cell_new (GTK_WIDGET (self), solution, rank, self->layout.side);
  else
    {
      if (self->tick_id == 0)
        self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), draw_again_cb, NULL, NULL);
      return NULL;
    }

  g_hash_table_insert (self->cells, &cell->rank.slot, cell);

  return cell;
}

static void
append_outline (GtkSnapshot *snapshot, float side, float width, GdkRGBA color)
{
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (
      &shape,
      &GRAPHENE_RECT_INIT (-width - 1, -width - 1, side + 2 * width + 2, side + 2 * width + 2),
      width + 2);
  gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
nq_solution_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (widget);
  const NqBrowseCursor *cursor = get_cursor (self);
  gint64 deadline = g_get_monotonic_time () + DRAWING_TIME_PER_FRAME_US;
  Layout layout = self->layout;
  g_autoptr (GHashTable) earlier = NULL;
  g_autoptr (NqBoard) family = NULL;
  GdkRGBA accent = nq_color_to_rgba (nq_widget_get_palette (widget)->cursor);
  NqSlots slots;

  if (cursor == NULL || layout.side == 0)
    return;

  earlier = g_steal_pointer (&self->cells);
  self->cells = new_cell_table ();
  family = nq_board_dup_first_of_family (cursor->solution);
  slots = get_visible_slots (self);

  for (gint64 slot = slots.first; slot < slots.end; slot++)
    {
      const NqGridCell *cell =
          get_cell (self, earlier, (NqRank){ cursor->rank.origin, slot }, deadline);
      int x = layout.margin +
              layout.width * orient_column (self, (int) ((slot - slots.first) % layout.n_columns)) +
              (layout.width - layout.side) / 2;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot,
          &GRAPHENE_POINT_INIT ((float) x, (float) (get_top (self, slot) - get_scroll (self)) +
                                               NQ_CELL_PADDING));
      if (cell != NULL)
        gtk_snapshot_append_node (snapshot, cell->node);
      else if (!nq_solution_cache_is_beyond_list (get_cache (self), slot))
        gtk_snapshot_append_color (
            snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.12F },
            &GRAPHENE_RECT_INIT (0, 0, (float) layout.side, (float) layout.side));
      if (cell != NULL && nq_board_equal_queens (cell->family, family))
        append_outline (snapshot, (float) layout.side, slot == cursor->rank.slot ? 4 : 1, accent);
      gtk_snapshot_restore (snapshot);
    }
}

static void
released_cb (NqSolutionGrid *self, int n_presses, double x, double y)
{
  Layout layout = self->layout;
  double column;
  gint64 slot;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (get_cursor (self) == NULL || layout.side == 0)
    return;

  column = floor ((x - layout.margin) / layout.width);
  slot = layout.n_columns * (gint64) floor ((y + get_scroll (self)) / layout.height) +
         orient_column (self, (int) column);
  if (column < 0 || column >= layout.n_columns ||
      nq_solution_cache_get_solution (get_cache (self), slot) == NULL)
    return;

  if (n_presses == 2)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.browse-view", "s", "board");
  else
    nq_browse_mode_go_to_slot (self->mode, slot);
}

static gboolean
arrow_pressed_cb (GtkWidget *widget, GVariant *direction, gpointer unused)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (widget);
  int right;
  int down;

  g_variant_get (direction, "(ii)", &right, &down);
  if (get_cursor (self) != NULL)
    nq_browse_mode_step (self->mode,
                         (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -right : right) +
                             down * self->layout.n_columns);

  return TRUE;
}

static gboolean
zoom_key_cb (GtkWidget *widget, GVariant *n_notches, gpointer unused)
{
  GtkAdjustment *zoom = NQ_SOLUTION_GRID (widget)->zoom;

  gtk_adjustment_set_value (zoom, gtk_adjustment_get_value (zoom) +
                                      g_variant_get_int32 (n_notches) * ZOOM_PER_NOTCH);

  return TRUE;
}

static gboolean
wheel_cb (NqSolutionGrid *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  gboolean zooms = (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel)) &
                    GDK_CONTROL_MASK) != 0;
  double n_notches = nq_wheel_get_pixels (wheel, dy) / NQ_PIXELS_PER_NOTCH;

  if (zooms)
    gtk_adjustment_set_value (self->zoom,
                              gtk_adjustment_get_value (self->zoom) - n_notches * ZOOM_PER_NOTCH);

  return zooms;
}

static void
pinch_begin_cb (NqSolutionGrid *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  self->pinched_from = gtk_adjustment_get_value (self->zoom);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_cb (NqSolutionGrid *self, double scale)
{
  gtk_adjustment_set_value (self->zoom, self->pinched_from + log2 (scale));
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
  g_clear_object (&self->zoom);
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
nq_solution_grid_attach (NqSolutionGrid *self, NqBrowseMode *mode, GtkAdjustment *zoom)
{
  self->mode = g_object_ref (mode);
  self->zoom = g_object_ref (zoom);

  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (zoom, "value-changed", G_CALLBACK (zoomed_cb), self, G_CONNECT_SWAPPED);
  scene_changed_cb (self);
}
