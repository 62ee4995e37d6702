/* NqGallery shows the thumbnails of Browse's list, as the child of a scrolled window. It draws only
 * those in view, so the list may be billions long, which no list model can.
 */

#include "nq-gallery.h"

#include <adwaita.h>
#include <math.h>

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-thumbnail.h"

#define N_COLUMNS 3
#define PADDING 5
#define CORNER_RADIUS 7

struct _NqGallery
{
  GtkWidget parent_instance;

  GtkAdjustment *adjustments[2]; /* by orientation */
  NqBrowseMode *mode;
  GHashTable *textures; /* by board, of the last frame */
  int texture_pixels;

  NqRank revealed;
  gboolean must_reveal;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (NqGallery,
                               nq_gallery,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

typedef struct
{
  int width;
  int height;
  int side; /* of its thumbnail */
} Cell;

static GHashTable *
new_texture_table (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) nq_board_unref, g_object_unref);
}

static Cell
measure_cell (NqGallery *self)
{
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");
  int width = MAX (4 * PADDING, gtk_widget_get_width (GTK_WIDGET (self)) / N_COLUMNS);
  int label_height;

  pango_layout_get_pixel_size (label, NULL, &label_height);

  return (Cell){ width, width + label_height, width - 2 * PADDING };
}

static double
get_row (gint64 slot)
{
  return floor ((double) slot / N_COLUMNS);
}

static double
get_scroll (NqGallery *self)
{
  return round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]));
}

static const NqBrowseCursor *
get_cursor (NqGallery *self)
{
  const NqBrowseCursor *cursor = self->mode != NULL ? nq_browse_mode_get_cursor (self->mode) : NULL;

  return cursor != NULL && cursor->solution != NULL ? cursor : NULL;
}

static NqSlots
get_visible_slots (NqGallery *self)
{
  double height = measure_cell (self).height;
  double top = get_scroll (self);

  return (NqSlots){ N_COLUMNS * (gint64) floor (top / height),
                    N_COLUMNS * (gint64) ceil ((top + gtk_widget_get_height (GTK_WIDGET (self))) /
                                               height) };
}

/* The order of the thumbnails follows the direction of text, and this is its own inverse. */
static int
orient_column (NqGallery *self, int column)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? N_COLUMNS - 1 - column
                                                                          : column;
}

static void
scrolled_cb (NqGallery *self)
{
  if (get_cursor (self) != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    nq_browse_mode_look_at (self->mode, get_visible_slots (self));

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_scroll_range (NqGallery *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  const NqBrowseCursor *cursor = get_cursor (self);
  NqSlots extent = cursor != NULL
                       ? nq_solution_cache_get_extent (nq_browse_mode_get_list (self->mode)->cache)
                       : (NqSlots){ 0 };
  double row_height = measure_cell (self).height;
  double lower = get_row (extent.first) * row_height;
  double upper = MAX (lower + height, (get_row (extent.end - 1) + 1) * row_height);
  double value = get_scroll (self);

  if (self->must_reveal && cursor != NULL && height > 0)
    {
      double top = get_row (cursor->rank.slot) * row_height;
      gboolean near = top > value - 2 * row_height && top < value + height + row_height;

      value = near ? CLAMP (value, MIN (top, top + row_height - height), top) : top - row_height;
      self->must_reveal = FALSE;
    }

  gtk_adjustment_configure (self->adjustments[GTK_ORIENTATION_VERTICAL], value, lower, upper,
                            row_height / 2, height, height);
  scrolled_cb (self);
}

static void
nq_gallery_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_scroll_range (NQ_GALLERY (widget));
}

static char *
describe_slot (NqRank rank)
{
  if (rank.origin == NQ_ORIGIN_FIRST)
    return g_strdup (nq_digits ((guint64) rank.slot + 1).text);

  if (rank.origin == NQ_ORIGIN_UNKNOWN)
    return g_strdup ("");

  /* Translators: under a thumbnail, as in “Last − 3” */
  return rank.slot == -1
             ? g_strdup (C_ ("solution", "Last"))
             : g_strdup_printf (_ ("Last − %s"), nq_digits ((guint64) (-1 - rank.slot)).text);
}

static void
append_rounded (GtkSnapshot *snapshot,
                GdkRGBA color,
                float alpha,
                graphene_rect_t bounds,
                float radius)
{
  GskRoundedRect shape;

  color.alpha *= alpha;
  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&shape, &bounds, radius));
  gtk_snapshot_append_color (snapshot, &color, &bounds);
  gtk_snapshot_pop (snapshot);
}

static GdkTexture *
get_texture (NqGallery *self, GHashTable *earlier, NqBoard *solution, int side)
{
  GdkTexture *texture = g_hash_table_lookup (earlier, solution);

  texture = texture != NULL ? g_object_ref (texture)
                            : nq_render_thumbnail (GTK_WIDGET (self), solution, side);
  g_hash_table_insert (self->textures, nq_board_ref (solution), texture);

  return texture;
}

static void
snapshot_cell (NqGallery *self, GtkSnapshot *snapshot, Cell cell, NqRank rank, GdkTexture *texture)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  graphene_rect_t picture =
      GRAPHENE_RECT_INIT (PADDING, PADDING, (float) cell.side, (float) cell.side);
  g_autofree char *text = describe_slot (rank);
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  GdkRGBA ink;

  gtk_style_context_get_color (style, &ink);
  if (rank.slot == get_cursor (self)->rank.slot)
    {
      GdkRGBA accent = ink;

      gtk_style_context_lookup_color (style, "accent_bg_color", &accent);
      gtk_style_context_lookup_color (style, "accent_fg_color", &ink);
      append_rounded (snapshot, accent, 1,
                      GRAPHENE_RECT_INIT (1, 1, (float) cell.width - 2, (float) cell.height - 2),
                      CORNER_RADIUS);
    }

  if (texture != NULL)
    gtk_snapshot_append_texture (snapshot, texture, &picture);
  else
    append_rounded (snapshot, ink, 0.07F, picture, 2);

  pango_layout_set_width (label, cell.width * PANGO_SCALE);
  pango_layout_set_alignment (label, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (label, PANGO_ELLIPSIZE_START);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) cell.width - 3));
  gtk_snapshot_append_layout (snapshot, label, &ink);
}

static void
nq_gallery_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqGallery *self = NQ_GALLERY (widget);
  g_autoptr (GHashTable) earlier = self->textures;
  NqSlots slots = get_visible_slots (self);
  Cell cell = measure_cell (self);
  int n_pixels = cell.side * gtk_widget_get_scale_factor (widget);

  self->textures = new_texture_table ();
  if (self->texture_pixels != n_pixels)
    g_hash_table_remove_all (earlier);
  self->texture_pixels = n_pixels;

  for (gint64 slot = slots.first; slot < slots.end && get_cursor (self) != NULL; slot++)
    {
      NqSolutionCache *cache = nq_browse_mode_get_list (self->mode)->cache;
      NqBoard *solution = nq_solution_cache_get_solution (cache, slot);
      int column = orient_column (self, (int) ((slot - slots.first) % N_COLUMNS));

      if (nq_solution_cache_is_beyond_list (cache, slot))
        continue;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot,
          &GRAPHENE_POINT_INIT ((float) (column * cell.width),
                                (float) (get_row (slot) * cell.height - get_scroll (self))));
      snapshot_cell (self, snapshot, cell, (NqRank){ get_cursor (self)->rank.origin, slot },
                     solution != NULL ? get_texture (self, earlier, solution, cell.side) : NULL);
      gtk_snapshot_restore (snapshot);
    }
}

static void
released_cb (NqGallery *self, int n_presses, double x, double y)
{
  Cell cell = measure_cell (self);
  int column = orient_column (self, CLAMP ((int) x / cell.width, 0, N_COLUMNS - 1));
  gint64 slot = N_COLUMNS * (gint64) floor ((y + get_scroll (self)) / cell.height) + column;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (get_cursor (self) != NULL &&
      nq_solution_cache_get_solution (nq_browse_mode_get_list (self->mode)->cache, slot) != NULL)
    nq_browse_mode_go_to_slot (self->mode, slot);
}

static gboolean
arrow_pressed_cb (GtkWidget *widget, GVariant *n_steps, gpointer unused)
{
  NqGallery *self = NQ_GALLERY (widget);
  int steps = g_variant_get_int32 (n_steps);

  if (ABS (steps) == 1 && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    steps = -steps;
  if (get_cursor (self) != NULL)
    nq_browse_mode_step (self->mode, steps);

  return TRUE;
}

static void
style_changed_cb (NqGallery *self)
{
  self->texture_pixels = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
nq_gallery_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, NQ_GALLERY (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
nq_gallery_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqGallery *self = NQ_GALLERY (object);

  if (id <= PROP_VADJUSTMENT && g_value_get_object (value) != NULL &&
      g_set_object (&self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value)))
    g_signal_connect_object (g_value_get_object (value), "value-changed", G_CALLBACK (scrolled_cb),
                             self, G_CONNECT_SWAPPED);
}

static void
nq_gallery_finalize (GObject *object)
{
  NqGallery *self = NQ_GALLERY (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_object (&self->mode);
  g_hash_table_unref (self->textures);

  G_OBJECT_CLASS (nq_gallery_parent_class)->finalize (object);
}

static void
nq_gallery_class_init (NqGalleryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nq_gallery_get_property;
  object_class->set_property = nq_gallery_set_property;
  object_class->finalize = nq_gallery_finalize;
  widget_class->size_allocate = nq_gallery_size_allocate;
  widget_class->snapshot = nq_gallery_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, arrow_pressed_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, arrow_pressed_cb, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, arrow_pressed_cb, "i", -N_COLUMNS);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, arrow_pressed_cb, "i", N_COLUMNS);

  gtk_widget_class_set_css_name (widget_class, "gallery");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nq_gallery_init (NqGallery *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->textures = new_texture_table ();
  g_signal_connect_after (self, "map", G_CALLBACK (scrolled_cb), NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (style_changed_cb), self, G_CONNECT_SWAPPED);
}

/* Scrolls to the mode's solution if that has changed. */
static void
scene_changed_cb (NqGallery *self)
{
  NqRank rank = get_cursor (self) != NULL ? get_cursor (self)->rank
                                          : (NqRank){ NQ_ORIGIN_UNKNOWN, G_MININT64 };

  self->must_reveal |= rank.origin != self->revealed.origin || rank.slot != self->revealed.slot;
  self->revealed = rank;
  update_scroll_range (self);
}

void
nq_gallery_set_mode (NqGallery *self, NqBrowseMode *mode)
{
  self->mode = g_object_ref (mode);
  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
}
