/* NqCaptionRow holds a text that wraps, and after it a button or a switch, which may be hidden.
 * A GtkBox would ask how wide the text is for a given height, and finding that out lays the text
 * out hundreds of times.
 */

#include "nq-caption-row.h"

#include "nq-container.h"

#define SPACING 6
#define NARROWEST 180

struct _NqCaptionRow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (NqCaptionRow, nq_caption_row, GTK_TYPE_WIDGET)

typedef struct
{
  int text;
  int button;
} Widths;

/* The button wraps rather than take more than two fifths. */
static Widths
divide_width (GtkWidget *widget, int width)
{
  int minimum;
  int natural;
  int button;

  gtk_widget_measure (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1, &minimum,
                      &natural, NULL, NULL);
  button = CLAMP (width * 2 / 5, minimum, natural);

  return (Widths){ MAX (0, width - button - (button > 0 ? SPACING : 0)), button };
}

static int
get_height (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);

  return height;
}

static void
nq_caption_row_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  Widths widths = { -1, -1 };

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = NARROWEST;
      return;
    }

  if (for_size >= 0)
    widths = divide_width (widget, for_size);
  *minimum = *natural = MAX (get_height (gtk_widget_get_first_child (widget), widths.text),
                             get_height (gtk_widget_get_last_child (widget), widths.button));
}

static void
nq_caption_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Widths widths = divide_width (widget, width);
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkAllocation text = { rtl ? width - widths.text : 0, 0, widths.text, height };
  GtkAllocation button = { rtl ? 0 : width - widths.button, 0, widths.button, height };

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &text, -1);
  if (widths.button > 0)
    gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &button, -1);
}

static void
nq_caption_row_class_init (NqCaptionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nq_container_class_init (widget_class);
  widget_class->measure = nq_caption_row_measure;
  widget_class->size_allocate = nq_caption_row_size_allocate;
}

static void
nq_caption_row_init (NqCaptionRow *self)
{
}
