/* NqPanelBin gives the side panel its width. That follows the size of the text, whatever the panel
 * holds. It can also take the room that the board has no use for in a wide window.
 */

#include "nq-panel-bin.h"

#include "nq-container.h"
#include "nq-widget-surface.h"

#define NARROWEST 300
#define USUAL_WIDTH 348
#define USUAL_FONT_SIZE 14.7
#define WIDTH_PER_FONT_PIXEL 12

/* The board's side of the window keeps room for its controls in one row, and for a board as high
 * as the window less its bars. */
#define LEAST_WIDTH_BESIDE 660
#define HEIGHT_OF_BARS 60

struct _NqPanelBin
{
  AdwBin parent_instance;

  gboolean takes_room;
};

G_DEFINE_FINAL_TYPE (NqPanelBin, nq_panel_bin, ADW_TYPE_BIN)

/* The window's own size is still the old one while it is measured, so this asks its surface. */
static int
get_spare_width (GtkWidget *widget)
{
  GtkNative *window = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (window);
  double shadow_x;
  double shadow_y;

  gtk_native_get_surface_transform (window, &shadow_x, &shadow_y);

  return gdk_surface_get_width (surface) - (int) (2 * shadow_x) -
         MAX (LEAST_WIDTH_BESIDE,
              gdk_surface_get_height (surface) - (int) (2 * shadow_y) - HEIGHT_OF_BARS);
}

static void
nq_panel_bin_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  double larger_by = MAX (0, nq_widget_get_font_size (widget) - USUAL_FONT_SIZE);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;

  *minimum = NARROWEST;
  *natural = USUAL_WIDTH + (int) (WIDTH_PER_FONT_PIXEL * larger_by);
  if (NQ_PANEL_BIN (widget)->takes_room && gtk_widget_get_realized (widget))
    *natural = MAX (*natural, get_spare_width (widget));
}

static void
nq_panel_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  nq_place_child (gtk_widget_get_first_child (widget), (GtkAllocation){ 0, 0, width, height });
}

static void
nq_panel_bin_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  GTK_WIDGET_CLASS (nq_panel_bin_parent_class)->realize (widget);

  g_signal_connect_object (surface, "notify::width", G_CALLBACK (gtk_widget_queue_resize), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::height", G_CALLBACK (gtk_widget_queue_resize), widget,
                           G_CONNECT_SWAPPED);
  gtk_widget_queue_resize (widget);
}

static void
nq_panel_bin_class_init (NqPanelBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = nq_panel_bin_measure;
  widget_class->size_allocate = nq_panel_bin_size_allocate;
  widget_class->realize = nq_panel_bin_realize;
}

static void
nq_panel_bin_init (NqPanelBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

void
nq_panel_bin_set_takes_room (NqPanelBin *self, gboolean takes_room)
{
  if (takes_room == self->takes_room)
    return;

  self->takes_room = takes_room;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
