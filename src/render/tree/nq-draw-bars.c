/* A search tree as an icicle: each placement is a bar under its parent.
 *
 * A branch too thin for bars is a column. If it has few leaves, that goes down to the deepest. With
 * many, nearly every column would reach the bottom, so it ends at a leaf picked at random, and the
 * columns together show where the branches end. A foot marks each one that holds a solution.
 *
 * All of it goes into a grid with one cell for each pixel of each level, and equal cells are then
 * filled together. So the cost of a picture follows its size, and not the tree's.
 */

#include "nq-tree-pen.h"

#include <math.h>

/* In units of the drawing. A wider bar is set apart from the next, and a taller one from the one
 * below. */
#define LEAST_WIDTH_FOR_GAP 4
#define LEAST_HEIGHT_FOR_GAP 7
#define THINNEST_PATH 2

/* Of its leaves, the share that must be solutions for a thin branch to be drawn as a solution. */
#define MANY_SOLUTIONS 0.1
#define FEW_LEAVES 10

/* A cell is twice a mark, plus one if it is behind the search. */
#define N_CELL_VALUES (2 * NQ_MARK_HERE)

typedef struct
{
  guint width;
  guint8 *cells; /* by level, then from left to right; the feet come last */
} Grid;

static guint8 *
get_cells (const Grid *grid, guint depth)
{
  return grid->cells + (gsize) depth * grid->width;
}

static NqTreeMark
mark_thin_branches (const NqTally *tally)
{
  if (nq_tally_is_estimate (tally))
    return NQ_MARK_ESTIMATE;
  if (tally->solutions == 0)
    return NQ_MARK_DEAD_END;

  return tally->solutions >= MANY_SOLUTIONS * tally->leaves ? NQ_MARK_SOLUTION
                                                            : NQ_MARK_FEW_SOLUTIONS;
}

static void
put (const Grid *grid, guint depth, guint first, guint end, NqTreeMark mark, gboolean is_ahead)
{
  guint8 *cells = get_cells (grid, depth);
  guint8 value = (guint8) (2 * mark + !is_ahead);

  for (guint x = first; x < end; x++)
    cells[x] = MAX (cells[x], value);
}

static void
put_bar (const NqTreePen *pen, const Grid *grid, guint index)
{
  const NqTreeLayout *layout = pen->layout;
  const NqBar *bar = nq_tree_layout_get_bar (layout, index);
  const NqNode *node = nq_tree_layout_get_node (layout, index);
  guint first = (guint) CLAMP (round (bar->left), 0, grid->width - 1);
  guint end = (guint) CLAMP (round (bar->right), first + 1, grid->width);
  gboolean is_here = layout->states[index] == NQ_NODE_HERE;
  gboolean is_ahead = layout->states[index] != NQ_NODE_BEHIND;
  guint lowest = node->tally.leaves <= FEW_LEAVES ? node->tally.reach : node->tally.sample;

  if (is_ahead && layout->scene.hides_ahead)
    return;

  if (end - first >= LEAST_WIDTH_FOR_GAP * layout->resolution && end < grid->width)
    end -= (guint) layout->resolution;

  if (!is_here)
    put (grid, node->depth, first, end, nq_tree_pen_get_mark (pen, index), is_ahead);

  if (bar->is_open)
    return;

  for (guint depth = node->depth + 1U; depth <= lowest; depth++)
    put (grid, depth, first, end, mark_thin_branches (&node->tally), is_ahead);
  if (node->tally.solutions > 0)
    put (grid, layout->scene.tree->n_levels + 1, first, end, NQ_MARK_SOLUTION, is_ahead);
}

static cairo_rectangle_t
get_band (const NqTreeLayout *layout, guint depth)
{
  cairo_rectangle_t band = nq_tree_layout_get_level (layout, depth);

  if (depth == layout->first_level)
    {
      band.y += floor (band.height / 2);
      band.height = ceil (band.height / 2);
    }
  if (layout->level_height >= LEAST_HEIGHT_FOR_GAP)
    band.height--;

  return band;
}

/* Adds each run of @value in @cells to the path, as a box that is @spread wider on both sides. */
static void
trace_runs (const NqTreePen *pen,
            const guint8 *cells,
            guint8 value,
            cairo_rectangle_t band,
            double spread)
{
  double resolution = pen->layout->resolution;
  const guint8 *end = cells + (gsize) (band.width * resolution);

  for (const guint8 *at = cells; (at = memchr (at, value, (gsize) (end - at))) != NULL;)
    {
      const guint8 *first = at;

      while (at < end && *at == value)
        at++;
      cairo_rectangle (pen->cr, band.x + (double) (first - cells) / resolution - spread, band.y,
                       (double) (at - first) / resolution + 2 * spread, band.height);
    }
}

static void
fill_grid (const NqTreePen *pen, const Grid *grid)
{
  const NqTreeLayout *layout = pen->layout;
  guint last = layout->scene.tree->n_levels;
  cairo_rectangle_t feet = nq_tree_layout_get_level (layout, last);

  feet.y += feet.height + 1;
  feet.height = round (layout->scene.font_size / 3);

  for (guint value = 2 * NQ_MARK_DEAD_END; value < N_CELL_VALUES; value++)
    {
      for (guint depth = layout->first_level; depth <= last; depth++)
        {
          trace_runs (pen, get_cells (grid, depth), (guint8) value, get_band (layout, depth), 0);
          nq_tree_mark_fill (pen->surface, value / 2, value % 2 == 0);
        }

      trace_runs (pen, get_cells (grid, last + 1), (guint8) value, feet, 1);
      nq_tree_mark_fill (pen->surface, value / 2, value % 2 == 0);
    }
}

static void
trace_path_box (const NqTreePen *pen, cairo_rectangle_t box, guint depth)
{
  cairo_rectangle_t band = get_band (pen->layout, depth);
  double left = round (MIN (box.x, nq_box_get_centre (box).x - THINNEST_PATH / 2.0));
  double width = round (box.x + box.width) - left;

  cairo_rectangle (pen->cr, left, band.y,
                   width >= LEAST_WIDTH_FOR_GAP ? width - 1 : MAX (width, THINNEST_PATH),
                   band.height);
}

/* Below its last bar, the path goes on as a line. */
static void
fill_path (const NqTreePen *pen)
{
  const NqTreeLayout *layout = pen->layout;

  for (guint bar = 0; bar < layout->bars->len; bar++)
    {
      guint depth = nq_tree_layout_get_node (layout, bar)->depth;
      cairo_rectangle_t box;

      if (layout->states[bar] != NQ_NODE_HERE || !nq_tree_layout_shows (layout, bar))
        continue;

      box = nq_tree_layout_get_box (layout, bar);
      trace_path_box (pen, box, depth);
      box = (cairo_rectangle_t){ nq_box_get_centre (box).x };
      while (!nq_tree_layout_get_bar (layout, bar)->is_open && ++depth <= layout->scene.path->depth)
        trace_path_box (pen, box, depth);
    }

  nq_tree_mark_fill (pen->surface, NQ_MARK_HERE, FALSE);
}

static void
show_numbers (NqTreePen *pen)
{
  const NqTreeLayout *layout = pen->layout;
  double em = layout->scene.font_size;

  for (guint bar = 0; layout->level_height >= 1.15 * em && bar < layout->bars->len; bar++)
    {
      const NqNode *node = nq_tree_layout_get_node (layout, bar);
      double least_width = (node->place + layout->scene.first_number < 10 ? 1 : 1.6) * em;
      cairo_rectangle_t box;

      if (node->depth <= layout->first_level || !nq_tree_layout_shows (layout, bar))
        continue;

      box = nq_tree_layout_get_box (layout, bar);
      box.width--;
      if (box.width >= least_width)
        nq_tree_pen_show_number (pen, bar, nq_box_get_centre (box));
    }
}

void
nq_draw_tree_bars (NqTreePen *pen)
{
  const NqTreeLayout *layout = pen->layout;
  guint width = (guint) (layout->plot.width * layout->resolution);
  g_autofree guint8 *cells = g_new0 (guint8, (gsize) width * (layout->scene.tree->n_levels + 2));
  Grid grid = { width, cells };

  for (guint bar = 0; bar < layout->bars->len; bar++)
    put_bar (pen, &grid, bar);

  fill_grid (pen, &grid);
  fill_path (pen);
  show_numbers (pen);
}
