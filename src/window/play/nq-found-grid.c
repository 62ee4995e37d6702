/* NqFoundGrid shows a solution of each family that the user has found, and blanks for some more. */

#include "nq-found-grid.h"

#include <adwaita.h>

#include "nq-thumbnail.h"

#define N_COLUMNS 6
#define FEWEST_PLACES 12
#define MOST_PLACES 24
#define SIDE 40

struct _NqFoundGrid
{
  GtkGrid parent_instance;

  NqFound *found; /* the mode's */
};

G_DEFINE_FINAL_TYPE (NqFoundGrid, nq_found_grid, GTK_TYPE_GRID)

static GtkWidget *
create_place (GtkWidget *grid, NqBoard *solution)
{
  g_autoptr (GdkTexture) picture =
      solution != NULL ? nq_render_thumbnail (grid, solution, SIDE) : NULL;
  GtkWidget *place =
      picture != NULL
          ? g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                          "paintable", picture, "pixel-size", SIDE, NULL)
          : g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                          "label", "?", NULL);

  gtk_widget_set_size_request (place, SIDE, SIDE);

  return place;
}

/* Where there are too many, the newest are shown. */
static void
refill (NqFoundGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint64 n_all;
  g_autoptr (GPtrArray) families = nq_found_dup_families (self->found, &n_all);
  guint first = families->len - MIN (families->len, MOST_PLACES);
  guint n_places = (guint) MAX (families->len - first, MIN (n_all, FEWEST_PLACES));

  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_grid_remove (GTK_GRID (self), gtk_widget_get_first_child (widget));

  for (guint i = 0; i < n_places; i++)
    gtk_grid_attach (
        GTK_GRID (self),
        create_place (widget, first + i < families->len ? families->pdata[first + i] : NULL),
        (int) i % N_COLUMNS, (int) i / N_COLUMNS, 1, 1);
  gtk_widget_set_visible (gtk_widget_get_parent (widget), n_places > 0);
}

static void
nq_found_grid_class_init (NqFoundGridClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "found");
}

static void
nq_found_grid_init (NqFoundGrid *self)
{
}

void
nq_found_grid_follow (NqFoundGrid *self, NqFound *found)
{
  self->found = found;
  g_signal_connect_object (found, "notify::summary", G_CALLBACK (refill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (refill), self,
                           G_CONNECT_SWAPPED);
  refill (self);
}
