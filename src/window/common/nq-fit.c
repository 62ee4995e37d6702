/* NqFit holds one label, and draws it smaller where it would not fit. So a text of any length
 * moves nothing else, and is never cut. A label that wraps gets its height from the style sheet,
 * and only one that expands asks for its label's width. Centred lines are made about equally long.
 */

#include "nq-fit.h"

#include "nq-container.h"

#define SHRINK_STEP 0.92F
#define SMALLEST_SCALE 0.3F
#define BALANCE_PRECISION 12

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

/* The least width at which @label needs no more lines, so that its last line is not a lone word. */
static int
find_balanced_width (GtkWidget *label, int too_narrow, int wide_enough, int height)
{
  while (wide_enough - too_narrow > BALANCE_PRECISION)
    {
      int width = (too_narrow + wide_enough) / 2;

      if (nq_get_minimum_size (label, GTK_ORIENTATION_VERTICAL, width) > height)
        too_narrow = width;
      else
        wide_enough = width;
    }

  return wide_enough;
}

static void
nq_fit_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (widget);
  int narrowest;
  int widest;
  int wide;
  int tall;
  int spare = 0;
  float scale;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, &widest, NULL, NULL);
  scale = CLAMP ((float) width / (float) MAX (narrowest, 1), SMALLEST_SCALE, 1);
  for (;;)
    {
      wide = MAX (narrowest, (int) ((float) width / scale));
      tall = nq_get_minimum_size (label, GTK_ORIENTATION_VERTICAL, wide);
      if ((float) tall * scale <= (float) height || scale <= SMALLEST_SCALE)
        break;
      scale *= SHRINK_STEP;
    }

  if (wide < widest && gtk_label_get_justify (GTK_LABEL (label)) == GTK_JUSTIFY_CENTER)
    spare = wide - find_balanced_width (label, MAX (narrowest, wide / 2), wide, tall);

  gtk_widget_allocate (label, wide - spare, MAX (tall, (int) ((float) height / scale)), -1,
                       gsk_transform_translate (gsk_transform_scale (NULL, scale, scale),
                                                &GRAPHENE_POINT_INIT ((float) (spare >> 1), 0)));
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

gboolean
nq_fit_shrinks (NqFit *self, int width, int height)
{
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self));

  return nq_get_minimum_size (label, GTK_ORIENTATION_HORIZONTAL, -1) > width ||
         nq_get_minimum_size (label, GTK_ORIENTATION_VERTICAL, width) > height;
}
