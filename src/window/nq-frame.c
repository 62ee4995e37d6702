/* NqFrame lays out its three children: the board, as large as fits, over the caption and the
 * controls. In a presentation on a wide screen, those two stand `beside` the board, which then
 * has the whole height.
 */

#include "nq-frame.h"

#include "nq-after-layout.h"
#include "nq-container.h"
#include "nq-css.h"
#include "nq-properties.h"
#include "nq-widget-surface.h"

/* The panel folds away where the window is narrower than these two. It grows with large text. */
#define NATURAL_WIDTH 362
#define PANEL_WIDTH 348
#define USUAL_FONT_SIZE 14.7
#define PANEL_PER_FONT_PIXEL 12

#define NARROWEST_PANEL 300
#define LEAST_RATIO_FOR_BESIDE 1.45

struct _NqFrame
{
  GtkWidget parent_instance;

  gboolean presenting;

  /* Properties */
  gboolean beside;
};

G_DEFINE_FINAL_TYPE (NqFrame, nq_frame, GTK_TYPE_WIDGET)

static gboolean
is_beside (NqFrame *self)
{
  return self->presenting && gtk_widget_get_width (GTK_WIDGET (self)) >
                                 LEAST_RATIO_FOR_BESIDE * gtk_widget_get_height (GTK_WIDGET (self));
}

static gboolean
notify_cb (gpointer data)
{
  NqFrame *self = data;

  self->beside = is_beside (self);
  nq_set_css_class (self, "beside", self->beside);
  nq_notify_changes (self);

  return G_SOURCE_REMOVE;
}

static void
nq_frame_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = NATURAL_WIDTH;
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      *natural = *minimum += nq_get_minimum_size (child, orientation, -1);
}

static void
nq_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqFrame *self = NQ_FRAME (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *caption = gtk_widget_get_next_sibling (board);
  GtkWidget *controls = gtk_widget_get_next_sibling (caption);
  int x = is_beside (self) ? height : 0;
  int bottom = height - nq_get_minimum_size (controls, GTK_ORIENTATION_VERTICAL, width - x);
  int top = x > 0 ? height - bottom
                  : bottom - nq_get_minimum_size (caption, GTK_ORIENTATION_VERTICAL, width);

  nq_place_child (board,
                  x > 0 ? (GtkAllocation){ 0, 0, x, height } : (GtkAllocation){ 0, 0, width, top });
  nq_place_child (caption, (GtkAllocation){ x, top, width - x, bottom - top });
  nq_place_child (controls, (GtkAllocation){ x, bottom, width - x, height - bottom });

  if (self->beside != is_beside (self))
    nq_call_after_layout (self, notify_cb);
}

static void
nq_frame_class_init (NqFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "beside", G_TYPE_BOOLEAN, offsetof (NqFrame, beside) },
  };

  nq_container_class_init (widget_class);
  widget_class->measure = nq_frame_measure;
  widget_class->size_allocate = nq_frame_size_allocate;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_frame_init (NqFrame *self)
{
}

void
nq_frame_set_presenting (NqFrame *self, gboolean presenting)
{
  if (presenting == self->presenting)
    return;

  self->presenting = presenting;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
panel_measure (GtkWidget *widget,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = across ? NARROWEST_PANEL : 0;
  *natural = across
                 ? PANEL_WIDTH + (int) (PANEL_PER_FONT_PIXEL *
                                        MAX (0, nq_widget_get_font_size (widget) - USUAL_FONT_SIZE))
                 : 0;
}

static void
panel_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  nq_place_child (gtk_widget_get_first_child (widget), (GtkAllocation){ 0, 0, width, height });
}

/**
 * nq_set_panel_layout:
 *
 * Gives the side panel a width that follows the size of the text, whatever it holds.
 */
void
nq_set_panel_layout (GtkWidget *panel)
{
  gtk_widget_set_layout_manager (panel,
                                 gtk_custom_layout_new (NULL, panel_measure, panel_allocate));
}
