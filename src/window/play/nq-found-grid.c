/* NqFoundGrid shows a solution of each family that the user has found. */

#include "nq-found-grid.h"

#include <adwaita.h>

#include "nq-thumbnail.h"

#define N_COLUMNS 6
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
  g_autoptr (GdkTexture) picture = nq_render_thumbnail (grid, solution, SIDE);

  return g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "paintable", picture, "pixel-size", SIDE, NULL);
}

/* Where there are too many, the newest are shown. */
static void
refill (NqFoundGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GPtrArray) families = nq_found_dup_families (self->found);
  guint first = families->len - MIN (families->len, MOST_PLACES);
  guint n_places = families->len - first;

  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_grid_remove (GTK_GRID (self), gtk_widget_get_first_child (widget));

  for (guint i = 0; i < n_places; i++)
    gtk_grid_attach (GTK_GRID (self), create_place (widget, families->pdata[first + i]),
                     (int) i % N_COLUMNS, (int) i / N_COLUMNS, 1, 1);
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
