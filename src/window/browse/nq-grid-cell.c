/* One solution in the grid: its thumbnail, its number, and a badge if a turn leaves it the same. */

#include "nq-grid-cell.h"

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-symmetry.h"
#include "nq-thumbnail.h"
#include "nq-widget-surface.h"

static char *
label_rank (NqRank rank)
{
  if (rank.origin == NQ_ORIGIN_FIRST)
    return g_strdup (nq_digits ((guint64) rank.slot + 1).text);
  if (rank.origin == NQ_ORIGIN_UNKNOWN)
    return g_strdup ("");

  /* Translators: under a thumbnail, as in “Last − 3” */
  return rank.slot == -1
             ? g_strdup (C_ ("solution", "Last"))
             : g_strdup_printf (_ ("Last − %s"), nq_digits ((guint64) (-1 - rank.slot)).text);
}

/* At the end of the line under the thumbnail. Returns its width. */
static int
append_badge (GtkWidget *grid, GtkSnapshot *snapshot, const char *text, int side)
{
  const NqPalette *palette = nq_widget_get_palette (grid);
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (grid, NULL);
  g_autofree char *markup = g_strdup_printf ("<small>%s</small>", text);
  GdkRGBA background = nq_color_to_rgba (palette->queen);
  GdkRGBA ink = nq_color_to_rgba (palette->paper);
  GskRoundedRect shape;
  int width;
  int height;

  pango_layout_set_markup (label, markup, -1);
  pango_layout_get_pixel_size (label, &width, &height);
  gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT (-2, 0, (float) width + 4, (float) height), 4);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) (side - width - 2), 1));
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &background, &shape.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_layout (snapshot, label, &ink);
  gtk_snapshot_restore (snapshot);

  return width + 4;
}

NqGridCell *
nq_grid_cell_new (GtkWidget *grid, NqBoard *solution, NqRank rank, int side)
{
  g_autoptr (GdkTexture) picture = nq_render_thumbnail (grid, solution, side);
  g_autofree char *text = label_rank (rank);
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (grid, text);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  guint n_images = nq_board_count_family (solution);
  int room = side + 2 * NQ_CELL_PADDING;
  GdkRGBA ink;

  gtk_snapshot_append_texture (snapshot, picture,
                               &GRAPHENE_RECT_INIT (0, 0, (float) side, (float) side));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) side + 3));
  if (n_images < NQ_N_SYMMETRIES)
    room -= NQ_CELL_PADDING + append_badge (grid, snapshot, n_images == 4 ? "180°" : "90°", side);

  gtk_style_context_get_color (gtk_widget_get_style_context (grid), &ink);
  pango_layout_set_width (label, room * PANGO_SCALE);
  pango_layout_set_alignment (label, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (label, PANGO_ELLIPSIZE_START);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-NQ_CELL_PADDING, 0));
  gtk_snapshot_append_layout (snapshot, label, &ink);

  return g_memdup2 (&(NqGridCell){ rank, nq_board_ref (solution),
                                   nq_board_dup_first_of_family (solution),
                                   gtk_snapshot_free_to_node (snapshot) },
                    sizeof (NqGridCell));
}

void
nq_grid_cell_free (NqGridCell *self)
{
  nq_board_unref (self->solution);
  nq_board_unref (self->family);
  gsk_render_node_unref (self->node);
  g_free (self);
}
