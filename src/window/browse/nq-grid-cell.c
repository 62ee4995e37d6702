/* One cell of the grid: a solution with its number, and a badge if a turn leaves it the same. Or a
 * family, in which each image has its number and its turn or mirror.
 */

#include "nq-grid-cell.h"

#include "nq-i18n.h"
#include "nq-narrate-browse.h"
#include "nq-number.h"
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

static void
append_rounded (GtkSnapshot *snapshot, graphene_rect_t area, float radius, GdkRGBA color)
{
  GskRoundedRect shape;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&shape, &area, radius));
  gtk_snapshot_append_color (snapshot, &color, &area);
  gtk_snapshot_pop (snapshot);
}

/* Names the turn that keeps a solution of so few images, at the end of a line. Returns its width.
 */
static int
append_badge (GtkWidget *grid, GtkSnapshot *snapshot, guint n_images, int side)
{
  const NqPalette *palette = nq_widget_get_palette (grid);
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (grid, NULL);
  g_autofree char *markup = g_strdup_printf ("<small>%s</small>", n_images == 4 ? "180°" : "90°");
  GdkRGBA ink = nq_color_to_rgba (palette->paper);
  int width;
  int height;

  pango_layout_set_markup (label, markup, -1);
  pango_layout_get_pixel_size (label, &width, &height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) (side - width - 2), 1));
  append_rounded (snapshot, GRAPHENE_RECT_INIT (-2, 0, (float) width + 4, (float) height), 4,
                  nq_color_to_rgba (palette->queen));
  gtk_snapshot_append_layout (snapshot, label, &ink);
  gtk_snapshot_restore (snapshot);

  return width + 4;
}

static GdkRGBA
get_ink (GtkWidget *grid, float alpha)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (grid), &ink);
  ink.alpha *= alpha;

  return ink;
}

/* Centred in @width from @corner on. A number that is too long keeps its last digits. */
static void
append_caption (GtkWidget *grid,
                GtkSnapshot *snapshot,
                const char *text,
                graphene_point_t corner,
                int width,
                float alpha)
{
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (grid, text);
  GdkRGBA ink = get_ink (grid, alpha);

  pango_layout_set_width (label, width * PANGO_SCALE);
  pango_layout_set_alignment (label, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (label, PANGO_ELLIPSIZE_START);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_append_layout (snapshot, label, &ink);
  gtk_snapshot_restore (snapshot);
}

/* Leaves @snapshot at the start of the line under the thumbnail. */
static void
append_thumbnail (GtkWidget *grid, GtkSnapshot *snapshot, NqBoard *board, graphene_rect_t area)
{
  g_autoptr (GdkTexture) picture = nq_render_thumbnail (grid, board, (int) area.size.width);

  gtk_snapshot_append_texture (snapshot, picture, &area);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (area.origin.x, area.origin.y + area.size.height + 3));
}

static void
append_solution (GtkWidget *grid,
                 GtkSnapshot *snapshot,
                 const NqGridLayout *layout,
                 const NqGridCell *cell)
{
  g_autofree char *number = label_rank (cell->rank);
  guint n_images = nq_board_count_family (cell->solution);
  int room = layout->side + 2 * NQ_CELL_PADDING;

  append_thumbnail (grid, snapshot, cell->solution, nq_grid_layout_get_thumbnail (layout, 0));
  if (n_images < NQ_N_SYMMETRIES)
    room -= NQ_CELL_PADDING + append_badge (grid, snapshot, n_images, layout->side);
  append_caption (grid, snapshot, number, GRAPHENE_POINT_INIT (-NQ_CELL_PADDING, 0), room, 1);
}

static void
append_card (GtkWidget *grid,
             GtkSnapshot *snapshot,
             const NqGridLayout *layout,
             const NqGridCell *cell)
{
  graphene_rect_t card = nq_grid_layout_get_card (layout, cell->n_images);
  g_autofree char *number = label_rank (cell->rank);
  g_autofree char *title = g_strdup_printf (_ ("Family %s"), number);
  g_autoptr (PangoLayout) heading = gtk_widget_create_pango_layout (grid, title);
  g_autoptr (PangoAttrList) bold = pango_attr_list_new ();
  GdkRGBA ink = get_ink (grid, 1);

  append_rounded (snapshot, card, 9, get_ink (grid, 0.07F));

  pango_attr_list_insert (bold, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (heading, bold);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (card.origin.x + 2 * NQ_CELL_PADDING,
                                                          card.origin.y + NQ_CELL_PADDING));
  gtk_snapshot_append_layout (snapshot, heading, &ink);
  if (cell->n_images < NQ_N_SYMMETRIES)
    append_badge (grid, snapshot, cell->n_images, (int) card.size.width - 3 * NQ_CELL_PADDING);
  gtk_snapshot_restore (snapshot);
}

static void
append_family (GtkWidget *grid,
               GtkSnapshot *snapshot,
               const NqGridLayout *layout,
               const NqGridCell *cell,
               const guint64 *numbers)
{
  float overhang = (float) (layout->image_width - layout->side) / 2;

  append_card (grid, snapshot, layout, cell);
  for (guint i = 0; i < cell->n_images; i++)
    {
      NqSymmetry symmetry = cell->images[i];
      g_autoptr (NqBoard) image = nq_board_transform (cell->solution, symmetry);
      g_autofree char *caption = nq_symmetry_dup_caption (symmetry);

      gtk_snapshot_save (snapshot);
      append_thumbnail (grid, snapshot, image, nq_grid_layout_get_thumbnail (layout, i));
      append_caption (grid, snapshot, caption, GRAPHENE_POINT_INIT (-overhang, 0),
                      layout->image_width, 0.8F);
      if (numbers != NULL && numbers[symmetry] > 0)
        append_caption (grid, snapshot, nq_digits (numbers[symmetry]).text,
                        GRAPHENE_POINT_INIT (-overhang, (float) layout->line_height),
                        layout->image_width, 1);
      gtk_snapshot_restore (snapshot);
    }
}

/**
 * nq_grid_cell_new:
 * @numbers: (nullable): those of a family's images among all solutions, by #NqSymmetry
 */
NqGridCell *
nq_grid_cell_new (GtkWidget *grid,
                  const NqGridLayout *layout,
                  NqBoard *solution,
                  NqRank rank,
                  const guint64 *numbers)
{
  NqGridCell *self = g_new0 (NqGridCell, 1);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  *self = (NqGridCell){ rank, nq_board_ref (solution), numbers != NULL, .n_images = 1 };
  if (layout->n_across > 0)
    {
      self->n_images = nq_board_list_family (solution, self->images);
      append_family (grid, snapshot, layout, self, numbers);
    }
  else
    append_solution (grid, snapshot, layout, self);
  self->node = gtk_snapshot_free_to_node (snapshot);

  return self;
}

void
nq_grid_cell_free (NqGridCell *self)
{
  nq_board_unref (self->solution);
  gsk_render_node_unref (self->node);
  g_free (self);
}

/* Returns the width of the widest. */
int
nq_measure_image_captions (GtkWidget *grid)
{
  int widest = 0;

  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      g_autofree char *caption = nq_symmetry_dup_caption (symmetry);
      g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (grid, caption);
      int width;

      pango_layout_get_pixel_size (label, &width, NULL);
      widest = MAX (widest, width);
    }

  return widest;
}
