/* NqBrowsePage has Browse's controls, the grid and the side panel. */

#include "nq-browse-page.h"

#include "nq-actions.h"
#include "nq-family-strip.h"
#include "nq-list-bar.h"
#include "nq-number.h"
#include "nq-solution-grid.h"
#include "nq-template.h"
#include "nq-widget-surface.h"

struct _NqBrowsePage
{
  NqPage parent_instance;

  GtkWidget *next_button;
  GtkStack *grid_or_note;
  GtkWidget *why_button;
  GtkWidget *clear_pins_button;
  NqSolutionGrid *grid;
  GtkDrawingArea *legend;
  GtkLabel *columns;
  NqFamilyStrip *family_strip;
};

G_DEFINE_FINAL_TYPE (NqBrowsePage, nq_browse_page, NQ_TYPE_PAGE)

/* The sentence has all of a number that is too long for the button. */
static char *
label_number (NqBrowsePage *self, guint64 number, gboolean narrow)
{
  return g_strdup (number > 0 && number < (narrow ? 1000 : 1000000) ? nq_digits (number).text
                                                                    : "#");
}

static char *
name_subset (NqBrowsePage *self, NqSubset subset)
{
  return g_strdup (nq_subset_get_title (subset));
}

/* In characters. It is the same for all subsets, so that the row stays still. */
static int
measure_subset (NqBrowsePage *self, gboolean narrow)
{
  return narrow ? 7 : 12;
}

static void
zoom_cb (GtkWidget *page, const char *action, GVariant *n_notches)
{
  nq_solution_grid_zoom (NQ_BROWSE_PAGE (page)->grid, g_variant_get_int32 (n_notches));
}

static void
draw_legend_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
  NqMode *mode = nq_page_get_mode (page);
  NqSurface surface = nq_widget_get_surface (GTK_WIDGET (area), cr);

  if (nq_mode_is_active (mode) && nq_mode_get_scene (mode).uses != NULL)
    nq_draw_use_legend (&surface, (cairo_rectangle_t){ 0, 0, width, height },
                        nq_mode_get_scene (mode).uses, nq_mode_get_size (mode));
}

static GtkWidget *
choose_main_button (NqBrowsePage *self)
{
  if (nq_browse_mode_shows_board (nq_page_get_mode (self)))
    return self->next_button;
  if (g_strcmp0 (gtk_stack_get_visible_child_name (self->grid_or_note), "empty") != 0)
    return GTK_WIDGET (self->grid);

  return gtk_widget_get_visible (self->why_button) ? self->why_button : self->clear_pins_button;
}

static void
view_changed_cb (NqBrowsePage *self)
{
  gboolean shows_grid = !nq_browse_mode_shows_board (nq_page_get_mode (self));

  nq_page_set_main_button (NQ_PAGE (self), choose_main_button (self));
  nq_page_set_shows_view (NQ_PAGE (self), shows_grid);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.zoom", shows_grid);
}

static void
nq_browse_page_constructed (GObject *object)
{
  NqBrowsePage *self = NQ_BROWSE_PAGE (object);
  NqBrowseMode *mode = nq_page_get_mode (self);

  G_OBJECT_CLASS (nq_browse_page_parent_class)->constructed (object);

  nq_solution_grid_attach (self->grid, mode);
  nq_family_strip_set_mode (self->family_strip, mode);

  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (gtk_widget_queue_draw), self->legend,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
  view_changed_cb (self);
}

static void
nq_browse_page_class_init (NqBrowsePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = nq_browse_page_constructed;

  g_type_ensure (NQ_TYPE_FAMILY_STRIP);
  g_type_ensure (NQ_TYPE_LIST_BAR);
  g_type_ensure (NQ_TYPE_SOLUTION_GRID);
  nq_set_template (widget_class, "browse/browse-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, grid_or_note);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, why_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, clear_pins_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, grid);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, legend);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, columns);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, family_strip);
  gtk_widget_class_bind_template_callback (widget_class, label_number);
  gtk_widget_class_bind_template_callback (widget_class, name_subset);
  gtk_widget_class_bind_template_callback (widget_class, measure_subset);
  gtk_widget_class_install_action (widget_class, "page.zoom", "i", zoom_cb);
}

/* The keys that zoom would otherwise go to the board, which the grid hides. */
static void
grid_mapped_cb (GtkWidget *grid)
{
  nq_let_take_commands_first (grid, TRUE);
}

static void
nq_browse_page_init (NqBrowsePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self->grid, "map", G_CALLBACK (grid_mapped_cb), NULL);
  gtk_drawing_area_set_draw_func (self->legend, draw_legend_cb, self, NULL);
  nq_widget_follow_style (GTK_WIDGET (self->legend));

  /* Numbers alone take the language's direction, and read backwards they are another solution. */
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    gtk_label_set_xalign (self->columns, 1);
  gtk_widget_set_direction (GTK_WIDGET (self->columns), GTK_TEXT_DIR_LTR);
}
