/* What the widgets share that only lay out their children, with a height that follows the width. */

#include "nq-container.h"

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->dispose (object);
}

/**
 * nq_container_class_init:
 * @widget_class: of a direct subclass of #GtkWidget
 */
void
nq_container_class_init (GtkWidgetClass *widget_class)
{
  G_OBJECT_CLASS (widget_class)->dispose = dispose;
  widget_class->get_request_mode = get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* GTK allows no question about less room than @widget needs, so that is taken for its least. */
int
nq_get_minimum_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    {
      gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
      for_size = MAX (for_size, minimum);
    }
  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

/**
 * nq_place_child:
 * @place: as for text that runs from left to right. It grows if @child needs more
 */
void
nq_place_child (GtkWidget *child, GtkAllocation place)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  place.width = MAX (place.width, nq_get_minimum_size (child, GTK_ORIENTATION_HORIZONTAL, -1));
  place.height =
      MAX (place.height, nq_get_minimum_size (child, GTK_ORIENTATION_VERTICAL, place.width));
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    place.x = gtk_widget_get_width (parent) - place.x - place.width;

  gtk_widget_size_allocate (child, &place, -1);
}

/* Gives @button the first of @labels, and makes it wide enough for any, so that a change moves
 * nothing. */
void
nq_reserve_labels (GtkButton *button, const char *const *labels)
{
  int width = 0;

  for (guint i = g_strv_length ((char **) labels); i-- > 0;)
    {
      gtk_button_set_label (button, labels[i]);
      width = MAX (width, nq_get_minimum_size (gtk_button_get_child (button),
                                               GTK_ORIENTATION_HORIZONTAL, -1));
    }

  /* The label is not bold until it is in a window. */
  gtk_widget_set_size_request (gtk_button_get_child (button), width * 6 / 5, -1);
}
