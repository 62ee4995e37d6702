/* Gives a screen reader the names and states that GTK 4.8 leaves out. */

#include "nq-accessible.h"

static gboolean
is_icon_button (GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget))
    return gtk_menu_button_get_child (GTK_MENU_BUTTON (widget)) == NULL;

  return GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL;
}

/* Else it is called “GtkImage”. */
static void
name_by_tooltip (GtkWidget *button)
{
  const char *tooltip = gtk_widget_get_tooltip_text (button);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (tooltip != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                    -1);
}

/* A toggle button passes for a push button, whose state is not spoken. So the templates give it the
 * role of a radio button or a check box, and it is reported as checked.
 */
static gboolean
is_checkable (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return GTK_IS_TOGGLE_BUTTON (widget) &&
         (role == GTK_ACCESSIBLE_ROLE_RADIO || role == GTK_ACCESSIBLE_ROLE_CHECKBOX);
}

static void
report_checked (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button), -1);
  gtk_accessible_reset_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED);
}

/**
 * nq_complete_accessible:
 *
 * Call it once, when @widget has its place and all that it holds.
 */
void
nq_complete_accessible (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  /* Else a page of a stack is called “GtkStackPage”. */
  if (GTK_IS_STACK (parent))
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (parent), widget)),
        GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);

  if (is_icon_button (widget))
    name_by_tooltip (widget);

  if (is_checkable (widget))
    {
      g_signal_connect (widget, "notify::active", G_CALLBACK (report_checked), NULL);
      report_checked (GTK_TOGGLE_BUTTON (widget));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nq_complete_accessible (child);
}
