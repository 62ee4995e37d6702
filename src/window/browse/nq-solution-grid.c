/* NqSolutionGrid shows Browse's list as thumbnails. It draws only those in view, so the list may be
 * billions long, which no list model can. Until the user zooms, a short list is made to fit.
 * What the pointer and the keys do there is in nq-grid-input.c.
 */

#include "nq-solution-grid-private.h"

#include <adwaita.h>
#include <math.h>

#include "nq-widget-surface.h"

/* Thumbnails that do not get their turn in this time come with the next frame. */
#define DRAWING_TIME_PER_FRAME_US 3000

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

const NqBrowseCursor *
nq_grid_get_cursor (NqSolutionGrid *self)
{
  const NqBrowseCursor *cursor = self->mode != NULL ? nq_browse_mode_get_cursor (self->mode) : NULL;

  return cursor != NULL && cursor->solution != NULL ? cursor : NULL;
}

const NqSolutionCache *
nq_grid_get_cache (NqSolutionGrid *self)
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

double
nq_grid_get_scroll (NqSolutionGrid *self)
{
  return round (gtk_adjustment_get_value (self->scroll));
}

static NqSlots
get_visible_slots (NqSolutionGrid *self)
{
  double top = nq_grid_get_scroll (self);
  NqGridLayout layout = self->layout;

  return (NqSlots){ layout.n_columns * (gint64) floor (top / layout.height),
                    layout.n_columns *
                        (gint64) ceil ((top + gtk_widget_get_height (GTK_WIDGET (self))) /
                                       layout.height) };
}

/* Where text runs from right to left, so do the thumbnails. This converts a column either way. */
int
nq_grid_orient_column (NqSolutionGrid *self, int column)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL
             ? self->layout.n_columns - 1 - column
             : column;
}

static void
scrolled_cb (NqSolutionGrid *self)
{
  if (nq_grid_get_cursor (self) != NULL && self->layout.side > 0 &&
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
  gint64 chosen = nq_grid_get_cursor (self)->rank.slot;

  g_hash_table_remove_all (self->cells);
  self->layout = layout;
  self->must_reveal |= chosen >= shown.first && chosen < shown.end;

  return get_top (self, shown.first);
}

void
nq_grid_update_layout (NqSolutionGrid *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  double value;
  NqSlots extent;
  NqGridLayout layout;

  if (nq_grid_get_cursor (self) == NULL || height == 0)
    return;

  layout = choose_layout (self);
  value = memcmp (&layout, &self->layout, sizeof layout) != 0 ? change_layout (self, layout)
                                                              : nq_grid_get_scroll (self);
  if (self->must_reveal)
    {
      double top = get_top (self, nq_grid_get_cursor (self)->rank.slot);
      gboolean near = top > value - 2 * layout.height && top < value + height + layout.height;

      value = near ? CLAMP (value, MIN (top, top + layout.height - height), top)
                   : top - MAX (0, height - layout.height) / 2.0;
      self->must_reveal = FALSE;
    }

  extent = nq_solution_cache_get_extent (nq_grid_get_cache (self));
  gtk_adjustment_configure (
      self->scroll, value, get_top (self, extent.first),
      MAX (get_top (self, extent.first) + height, get_top (self, extent.end - 1) + layout.height),
      layout.height / 2.0, height, height);
  scrolled_cb (self);
}

static void
nq_solution_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  nq_grid_update_layout (NQ_SOLUTION_GRID (widget));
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
  NqBoard *solution = nq_solution_cache_get_solution (nq_grid_get_cache (self), rank.slot);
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
guint
nq_grid_find_shown_image (NqSolutionGrid *self, const NqGridCell *cell)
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
      nq_grid_layout_get_thumbnail (&self->layout, nq_grid_find_shown_image (self, cell));
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, graphene_rect_inset (&area, -width - 1, -width - 1),
                                   width + 2);
  gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

/* In the widget's coordinates. */
graphene_point_t
nq_grid_get_corner (NqSolutionGrid *self, gint64 slot)
{
  int n_columns = self->layout.n_columns;
  int column = nq_grid_orient_column (self, (int) ((slot % n_columns + n_columns) % n_columns));

  return GRAPHENE_POINT_INIT (
      (float) (self->layout.left + self->layout.width * column),
      (float) (self->layout.top + get_top (self, slot) - nq_grid_get_scroll (self)));
}

static void
nq_solution_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqSolutionGrid *self = NQ_SOLUTION_GRID (widget);
  const NqBrowseCursor *cursor = nq_grid_get_cursor (self);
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
      graphene_point_t corner = nq_grid_get_corner (self, slot);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &corner);
      if (cell != NULL)
        gtk_snapshot_append_node (snapshot, cell->node);
      else if (!nq_solution_cache_is_beyond_list (nq_grid_get_cache (self), slot))
        gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.12F }, &blank);
      if (cell != NULL && slot == cursor->rank.slot)
        append_selection (self, snapshot, cell);
      gtk_snapshot_restore (snapshot);
    }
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
  NqRank rank = nq_grid_get_cursor (self) != NULL ? nq_grid_get_cursor (self)->rank
                                                  : (NqRank){ NQ_ORIGIN_UNKNOWN, G_MININT64 };

  self->must_reveal |= rank.origin != self->revealed.origin || rank.slot != self->revealed.slot;
  self->revealed = rank;
  nq_grid_update_layout (self);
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

  nq_grid_add_keys (widget_class);
  gtk_widget_class_set_css_name (widget_class, "solutions");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
nq_solution_grid_init (NqSolutionGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->cells = new_cell_table ();
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);

  nq_grid_add_gestures (self);

  g_signal_connect_after (self, "map", G_CALLBACK (nq_grid_update_layout), NULL);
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
