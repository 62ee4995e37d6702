/* NqWrapBox is a row of controls that goes on in a new line where it does not fit. In each line the
 * children that expand share the spare room; without any, the children are spread out.
 */

#include "nq-wrap-box.h"

#include "nq-container.h"

#define SPACING 6

struct _NqWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (NqWrapBox, nq_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *next; /* the first child of the next line */
  int n_children;
  int n_expanding;
  int width;
  int height;
} Line;

static int
get_natural_width (GtkWidget *child)
{
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);

  return natural;
}

/* A child that is wider than a whole line may wrap its text. */
static int
get_height (GtkWidget *child, int room)
{
  return nq_get_minimum_size (child, GTK_ORIENTATION_VERTICAL,
                              get_natural_width (child) > room ? room : -1);
}

static Line
fill_line (GtkWidget *first, int room)
{
  Line line = { first };

  for (; line.next != NULL; line.next = gtk_widget_get_next_sibling (line.next))
    {
      int width = line.width + (line.n_children > 0 ? SPACING : 0) + get_natural_width (line.next);

      if (!gtk_widget_should_layout (line.next))
        continue;
      if (line.n_children > 0 && width > room)
        break;

      line.n_children++;
      line.n_expanding += gtk_widget_get_hexpand (line.next);
      line.width = width;
      line.height = MAX (line.height, get_height (line.next, room));
    }

  return line;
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
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  Line line = { gtk_widget_get_first_child (widget) };

  *minimum = *natural = 0;
  while (line.next != NULL)
    {
      line = fill_line (line.next, across || for_size < 0 ? G_MAXINT : for_size);
      *natural += across ? line.width : line.height + (*natural > 0 ? SPACING : 0);
    }
  if (!across)
    *minimum = *natural;
}

static void
nq_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  for (int y = 0; child != NULL;)
    {
      Line line = fill_line (child, width);
      int spare = width - line.width;
      int gap = line.n_expanding > 0 ? 0 : spare / MAX (1, line.n_children - 1);
      int x = line.n_expanding == 0 && line.n_children == 1 ? MAX (0, spare / 2) : 0;

      for (; child != line.next; child = gtk_widget_get_next_sibling (child))
        if (gtk_widget_should_layout (child))
          {
            int share = gtk_widget_get_hexpand (child) ? spare / MAX (1, line.n_expanding) : 0;
            GtkAllocation place = { x, y, MIN (width, get_natural_width (child) + share),
                                    line.height };

            nq_place_child (child, place);
            x += place.width + SPACING + gap;
          }
      y += line.height + SPACING;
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
