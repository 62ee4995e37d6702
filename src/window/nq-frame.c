/* NqFrame lays out its three children: the board, as large as fits, over the caption and the
 * controls. In a presentation on a wide screen, those two stand `beside` the board, which then
 * has the whole height. A page that is spread adds two more: one at the side of the board, and one
 * below both.
 */

#include "nq-frame.h"

#include "nq-after-layout.h"
#include "nq-container.h"
#include "nq-css.h"
#include "nq-properties.h"

/* The panel folds away where the window has no room for it beside this. */
#define NATURAL_WIDTH 362

/* Of the height above the caption, the share of what is below the board. */
#define SHARE_BELOW 0.53
#define BOARD_MARGINS 24

#define LEAST_RATIO_FOR_BESIDE 1.45

struct _NqFrame
{
  GtkWidget parent_instance;

  gboolean presenting;
  GtkWidget *side;
  GtkWidget *below;

  /* Properties */
  gboolean beside;
};

G_DEFINE_FINAL_TYPE (NqFrame, nq_frame, GTK_TYPE_WIDGET)

static gboolean
is_beside (NqFrame *self)
{
  return self->presenting && self->side == NULL &&
         gtk_widget_get_width (GTK_WIDGET (self)) >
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
  NqFrame *self = NQ_FRAME (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *natural = NATURAL_WIDTH;
      return;
    }

  /* What is below the board takes its place where both do not fit. */
  for (GtkWidget *child = self->below != NULL ? self->below : gtk_widget_get_first_child (widget);
       child != NULL; child = gtk_widget_get_next_sibling (child))
    *natural = *minimum += nq_get_minimum_size (child, orientation, -1);
}

/* A narrow window has no room at the board's side, and a low one none for the board. */
static void
place_spread (NqFrame *self, GtkWidget *board, int width, int height)
{
  int least_below = nq_get_minimum_size (self->below, GTK_ORIENTATION_VERTICAL, width);
  int top = height - MAX (least_below, (int) (SHARE_BELOW * height));
  int side_width = width - top - BOARD_MARGINS;
  gboolean has_board = top >= nq_get_minimum_size (board, GTK_ORIENTATION_VERTICAL, width);
  gboolean has_side =
      has_board && side_width >= nq_get_minimum_size (self->side, GTK_ORIENTATION_HORIZONTAL, -1) &&
      top >= nq_get_minimum_size (self->side, GTK_ORIENTATION_VERTICAL, side_width);

  gtk_widget_set_child_visible (board, has_board);
  if (has_board)
    nq_place_child (board, (GtkAllocation){ 0, 0, has_side ? width - side_width : width, top });
  else
    top = 0;

  gtk_widget_set_child_visible (self->side, has_side);
  if (has_side)
    nq_place_child (self->side, (GtkAllocation){ width - side_width, 0, side_width, top });
  nq_place_child (self->below, (GtkAllocation){ 0, top, width, height - top });
}

static void
nq_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqFrame *self = NQ_FRAME (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *controls = gtk_widget_get_last_child (widget);
  GtkWidget *caption = gtk_widget_get_prev_sibling (controls);
  int x = is_beside (self) ? height : 0;
  int bottom = height - nq_get_minimum_size (controls, GTK_ORIENTATION_VERTICAL, width - x);
  int top = x > 0 ? height - bottom
                  : bottom - nq_get_minimum_size (caption, GTK_ORIENTATION_VERTICAL, width);

  if (self->side != NULL)
    place_spread (self, board, width, top);
  else
    nq_place_child (board, (GtkAllocation){ 0, 0, x > 0 ? x : width, x > 0 ? height : top });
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

/**
 * nq_frame_set_spread:
 * @side: (nullable): what stands beside the board, and @below under both. Both or neither
 */
void
nq_frame_set_spread (NqFrame *self, GtkWidget *side, GtkWidget *below)
{
  if (side == self->side)
    return;

  g_clear_pointer (&self->side, gtk_widget_unparent);
  g_clear_pointer (&self->below, gtk_widget_unparent);
  gtk_widget_set_child_visible (gtk_widget_get_first_child (GTK_WIDGET (self)), TRUE);
  if (side == NULL)
    return;

  self->side = side;
  self->below = below;
  gtk_widget_insert_after (side, GTK_WIDGET (self), gtk_widget_get_first_child (GTK_WIDGET (self)));
  gtk_widget_insert_after (below, GTK_WIDGET (self), side);
}
