/* NqFamilyStrip has a button for each different rotation and mirror image of Browse's solution.
 * It is one Tab stop, and the arrows move within it.
 */

#include "nq-family-strip.h"

#include <adwaita.h>

#include "nq-css.h"
#include "nq-thumbnail.h"

#define SIDE 60
#define N_COLUMNS 4

struct _NqFamilyStrip
{
  GtkGrid parent_instance;

  NqBrowseMode *mode;
  GtkWidget *buttons[NQ_N_SYMMETRIES];
  NqSymmetry symmetries[NQ_N_SYMMETRIES];
};

G_DEFINE_FINAL_TYPE (NqFamilyStrip, nq_family_strip, GTK_TYPE_GRID)

typedef struct
{
  NqBoard *board;
  NqSymmetry symmetry;
} Image;

static int
compare_images (gconstpointer a, gconstpointer b)
{
  return nq_board_compare (((const Image *) a)->board, ((const Image *) b)->board);
}

static void
set_button (NqFamilyStrip *self, guint index, Image image, const NqBoard *shown)
{
  GtkWidget *button = self->buttons[index];
  g_autoptr (GdkTexture) texture = nq_render_thumbnail (button, image.board, SIDE);
  const char *title = nq_symmetry_get_title (image.symmetry);

  self->symmetries[index] = image.symmetry;
  gtk_image_set_from_paintable (GTK_IMAGE (gtk_button_get_child (GTK_BUTTON (button))),
                                GDK_PAINTABLE (texture));
  gtk_widget_set_tooltip_text (button, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  nq_set_css_class (button, "suggested-action", nq_board_equal_queens (image.board, shown));
}

/* In list order, so that the buttons stay in place while the user goes from one to another. */
static guint
set_buttons (NqFamilyStrip *self, const NqBoard *solution, const NqBoard *shown)
{
  NqSymmetry symmetries[NQ_N_SYMMETRIES];
  Image images[NQ_N_SYMMETRIES];
  guint n_buttons = nq_board_list_family (solution, symmetries);

  for (guint i = 0; i < n_buttons; i++)
    images[i] = (Image){ nq_board_transform (solution, symmetries[i]), symmetries[i] };
  qsort (images, n_buttons, sizeof (Image), compare_images);

  for (guint i = 0; i < n_buttons; i++)
    {
      set_button (self, i, images[i], shown);
      nq_board_unref (images[i].board);
    }

  return n_buttons;
}

static void
rebuild (NqFamilyStrip *self)
{
  const NqBrowseCursor *cursor = self->mode != NULL ? nq_browse_mode_get_cursor (self->mode) : NULL;
  guint n_buttons = 0;

  if (cursor != NULL && cursor->solution != NULL)
    n_buttons = set_buttons (self, cursor->solution, nq_mode_get_board (NQ_MODE (self->mode)));

  for (guint i = 0; i < NQ_N_SYMMETRIES; i++)
    gtk_widget_set_visible (self->buttons[i], i < n_buttons);
}

static void
clicked_cb (NqFamilyStrip *self, GtkWidget *button)
{
  for (guint i = 0; i < NQ_N_SYMMETRIES; i++)
    if (self->buttons[i] == button)
      nq_browse_mode_go_to_image (self->mode, self->symmetries[i]);
}

static gboolean
nq_family_strip_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction > GTK_DIR_TAB_BACKWARD || gtk_widget_get_focus_child (widget) == NULL)
    return GTK_WIDGET_CLASS (nq_family_strip_parent_class)->focus (widget, direction);

  return FALSE;
}

static void
nq_family_strip_dispose (GObject *object)
{
  g_clear_object (&NQ_FAMILY_STRIP (object)->mode);

  G_OBJECT_CLASS (nq_family_strip_parent_class)->dispose (object);
}

static void
nq_family_strip_class_init (NqFamilyStripClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nq_family_strip_dispose;
  GTK_WIDGET_CLASS (klass)->focus = nq_family_strip_focus;
}

static void
nq_family_strip_init (NqFamilyStrip *self)
{
  for (guint i = 0; i < NQ_N_SYMMETRIES; i++)
    {
      self->buttons[i] =
          g_object_new (GTK_TYPE_BUTTON, "visible", FALSE, "valign", GTK_ALIGN_START, "child",
                        g_object_new (GTK_TYPE_IMAGE, "pixel-size", SIDE, NULL), NULL);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (clicked_cb), self);
      gtk_grid_attach (GTK_GRID (self), self->buttons[i], (int) i % N_COLUMNS, (int) i / N_COLUMNS,
                       1, 1);
    }

  g_object_set (self, "halign", GTK_ALIGN_START, "column-spacing", 4, "row-spacing", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "family");
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (rebuild), self,
                           G_CONNECT_SWAPPED);
}

void
nq_family_strip_set_mode (NqFamilyStrip *self, NqBrowseMode *mode)
{
  self->mode = g_object_ref (mode);
  g_signal_connect_object (mode, "notify::board", G_CALLBACK (rebuild), self, G_CONNECT_SWAPPED);
  rebuild (self);
}
