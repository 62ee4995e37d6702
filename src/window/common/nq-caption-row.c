#include "nq-caption-row.h"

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

static GtkSizeRequestMode
nq_caption_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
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
  Widths widths = for_size < 0 ? (Widths){ -1, -1 } : divide_width (widget, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = NARROWEST;
  else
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
nq_caption_row_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (nq_caption_row_parent_class)->dispose (object);
}

static void
nq_caption_row_class_init (NqCaptionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_caption_row_dispose;
  widget_class->get_request_mode = nq_caption_row_get_request_mode;
  widget_class->measure = nq_caption_row_measure;
  widget_class->size_allocate = nq_caption_row_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nq_caption_row_init (NqCaptionRow *self)
{
}
