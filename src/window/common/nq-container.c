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

int
nq_get_minimum_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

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

/**
 * nq_call_after_layout:
 * @function: gets @widget, unless that is destroyed first
 *
 * Widgets, styles and the focus must not change in the middle of a layout.
 */
void
nq_call_after_layout (gpointer widget, GSourceFunc function)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (function), widget));
  g_source_attach (source, NULL);
}

void
nq_set_css_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/**
 * nq_button_reserve_labels:
 *
 * Gives @button the first label, and makes it wide enough for either, so that a change moves
 * nothing.
 */
void
nq_button_reserve_labels (GtkWidget *button, const char *first, const char *second)
{
  GtkWidget *label;
  int width;

  gtk_button_set_label (GTK_BUTTON (button), second);
  label = gtk_button_get_child (GTK_BUTTON (button));
  width = nq_get_minimum_size (label, GTK_ORIENTATION_HORIZONTAL, -1);
  gtk_button_set_label (GTK_BUTTON (button), first);
  width = MAX (width, nq_get_minimum_size (label, GTK_ORIENTATION_HORIZONTAL, -1));

  /* The label is not bold until it is in a window. */
  gtk_widget_set_size_request (label, width * 6 / 5, -1);
}

static void
create_menu_cb (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

/**
 * nq_menu_button_defer_model:
 *
 * Gives @button a menu whose widgets are made when it is first opened, for a quicker start.
 */
void
nq_menu_button_defer_model (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu_cb, g_object_ref (menu),
                                         g_object_unref);
}
