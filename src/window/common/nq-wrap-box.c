/* NqWrapBox spreads its children over one row if they fit, and else centres one under another. */

#include "nq-wrap-box.h"

#include "nq-container.h"

#define SPACING 6

struct _NqWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (NqWrapBox, nq_wrap_box, GTK_TYPE_WIDGET)

/* Of the visible children, along one axis. */
typedef struct
{
  int count;
  int largest_minimum;
  int largest;
  int sum; /* with the spacing */
} Extents;

static int
get_natural_size (GtkWidget *child, GtkOrientation orientation)
{
  int natural;

  gtk_widget_measure (child, orientation, -1, NULL, &natural, NULL, NULL);

  return natural;
}

static Extents
measure_children (GtkWidget *widget, GtkOrientation orientation)
{
  Extents extents = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        int minimum;
        int natural;

        gtk_widget_measure (child, orientation, -1, &minimum, &natural, NULL, NULL);
        extents.largest_minimum = MAX (extents.largest_minimum, minimum);
        extents.largest = MAX (extents.largest, natural);
        extents.sum += natural + (extents.count++ > 0 ? SPACING : 0);
      }

  return extents;
}

static void
nq_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  Extents widths = measure_children (widget, GTK_ORIENTATION_HORIZONTAL);
  Extents heights = measure_children (widget, GTK_ORIENTATION_VERTICAL);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = widths.largest_minimum;
      *natural = widths.sum;
    }
  else
    *minimum = *natural = for_size < 0 || for_size >= widths.sum ? heights.largest : heights.sum;
}

static void
nq_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Extents widths = measure_children (widget, GTK_ORIENTATION_HORIZONTAL);
  gboolean in_a_row = width >= widths.sum;
  int gap = SPACING + (in_a_row ? (width - widths.sum) / MAX (1, widths.count - 1) : 0);
  int position = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        GtkAllocation place = { position, 0,
                                MIN (width, get_natural_size (child, GTK_ORIENTATION_HORIZONTAL)),
                                height };

        if (!in_a_row)
          place = (GtkAllocation){ (width - place.width) / 2, position, place.width,
                                   get_natural_size (child, GTK_ORIENTATION_VERTICAL) };
        if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
          place.x = width - place.x - place.width;

        gtk_widget_size_allocate (child, &place, -1);
        position += gap + (in_a_row ? place.width : place.height);
      }
}

static void
nq_wrap_box_class_init (NqWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nq_container_class_init (widget_class);
  widget_class->measure = nq_wrap_box_measure;
  widget_class->size_allocate = nq_wrap_box_size_allocate;
}

static void
nq_wrap_box_init (NqWrapBox *self)
{
}
