/* NqFit holds one label, and draws it smaller where it would not fit. So a text of any length
 * moves nothing else, and is never cut. A label that wraps gets its height from the style sheet,
 * and only one that expands asks for its label's width.
 */

#include "nq-fit.h"

#include "nq-container.h"

#define SHRINK_STEP 0.92F
#define SMALLEST_SCALE 0.3F

struct _NqFit
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (NqFit, nq_fit, GTK_TYPE_WIDGET)

static void
nq_fit_measure (GtkWidget *widget,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && !gtk_label_get_wrap (GTK_LABEL (label)))
    gtk_widget_measure (label, orientation, -1, minimum, natural, NULL, NULL);
  else if (orientation == GTK_ORIENTATION_HORIZONTAL && gtk_widget_get_hexpand (widget) &&
           !gtk_label_get_wrap (GTK_LABEL (label)))
    gtk_widget_measure (label, orientation, -1, NULL, natural, NULL, NULL);
}

static void
nq_fit_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (widget);
  int narrowest = nq_get_minimum_size (label, GTK_ORIENTATION_HORIZONTAL, -1);
  float scale = CLAMP ((float) width / (float) MAX (narrowest, 1), SMALLEST_SCALE, 1);
  int wide;
  int tall;

  for (;;)
    {
      wide = MAX (narrowest, (int) ((float) width / scale));
      tall = nq_get_minimum_size (label, GTK_ORIENTATION_VERTICAL, wide);
      if ((float) tall * scale <= (float) height || scale <= SMALLEST_SCALE)
        break;
      scale *= SHRINK_STEP;
    }

  gtk_widget_allocate (label, wide, MAX (tall, (int) ((float) height / scale)), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
nq_fit_class_init (NqFitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nq_container_class_init (widget_class);
  widget_class->measure = nq_fit_measure;
  widget_class->size_allocate = nq_fit_size_allocate;
}

static void
nq_fit_init (NqFit *self)
{
}
