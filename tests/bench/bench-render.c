/* How long one frame of a 900 px board takes, drawn into memory, and what a long PDF costs. */

#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

#include "nq-document.h"
#include "nq-draw-board.h"
#include "nq-listing.h"
#include "report.h"
#include "searches.h"

#define SIDE 900
#define N_FRAMES 15
#define N_LISTED 40000

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* The median, in milliseconds. */
static double
time_frame (const NqSurface *surface, const NqScene *scene, const NqViewport *viewport)
{
  NqBoardLayout layout = nq_board_layout_fit (viewport->size, SIDE + 120, SIDE + 23, 12);
  gint64 times[N_FRAMES];
  gint64 median;

  nq_board_layout_zoom (&layout, viewport);
  for (guint i = 0; i < N_FRAMES; i++)
    {
      gint64 before = g_get_monotonic_time ();

      nq_draw_board (surface, &layout, scene);
      times[i] = g_get_monotonic_time () - before;
    }

  qsort (times, N_FRAMES, sizeof times[0], compare_times);
  median = times[N_FRAMES / 2];

  return (double) median / 1000;
}

/* The slowest over all zooms, with the last step in view. */
static double
time_search (const NqSurface *surface, NqSearch *search, guint64 n_steps)
{
  gboolean running = nq_search_advance (search, n_steps) == NQ_SEARCH_RUNNING;
  g_autoptr (NqBoard) board = nq_search_dup_board (search);
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqScene scene = { .attacks = attacks, .search = running ? search : NULL };
  NqViewport viewport = nq_viewport_whole (nq_board_get_size (board));
  double slowest = time_frame (surface, &scene, &viewport);

  while (nq_viewport_can_zoom_in (&viewport))
    {
      double time;

      nq_viewport_zoom (&viewport, 2, viewport.corner);
      nq_viewport_centre (&viewport, nq_search_get_step (search).square);
      time = time_frame (surface, &scene, &viewport);
      slowest = MAX (slowest, time);
    }

  return slowest;
}

static void
measure (const NqSurface *surface, const NqMethod *method, guint size, guint64 steps_from_end)
{
  g_autoptr (NqSearch) search = new_search (method, size, NQ_FILL_ROWS);
  g_autofree char *what = g_strdup_printf ("Drawing N=%u, %s", size,
                                           steps_from_end > 0 ? "with a step explained" : "solved");
  guint64 n_steps = G_MAXUINT64;

  if (steps_from_end > 0)
    {
      g_autoptr (NqSearch) finished = new_finished_search (method, size);

      n_steps = nq_search_count_steps (finished) - steps_from_end;
    }

  report (what, time_search (surface, search, n_steps), 8, "ms");
}

/* As nqueens-cli list 13 --limit 40000 --output l.pdf does. */
static void
measure_contact_sheet (void)
{
  clock_t before = clock ();
  g_autoptr (NqBoard) pins = nq_board_new (13, (NqSquares){ 0 });
  g_autoptr (NqListing) listing =
      nq_listing_new ((NqSelection){ pins }, NQ_DIRECTION_FORWARD, NULL);
  g_autoptr (GPtrArray) boards = nq_board_array_new ();
  g_autoptr (NqDocument) document = NULL;
  g_autofree char *folder = g_dir_make_tmp ("nqueens-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "l.pdf", NULL);
  GStatBuf status;

  while (boards->len < N_LISTED)
    if (nq_listing_advance (listing) == NQ_SEARCH_SOLVED)
      g_ptr_array_add (boards, nq_listing_dup_board (listing));

  document = nq_contact_sheet_new (boards, 1, "Solutions");
  if (!nq_write_document (document, &nq_format_pdf, path, NQ_NO_PROGRESS, NULL) ||
      g_stat (path, &status) != 0)
    g_error ("Could not write %s", path);

  report ("A PDF of 40,000 solutions, N=13", (double) (clock () - before) / CLOCKS_PER_SEC, 15,
          "s");
  report ("Its size", (double) status.st_size / 1e6, 38, "MB");
  g_remove (path);
  g_rmdir (folder);
}

int
main (void)
{
  static const guint sizes[] = { 8, 18, 75, 300, 2000, 100000, 1000000, 10000000 };
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE + 120, SIDE + 23);
  PangoContext *fonts = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  NqSurface surface = { cairo_create (picture), nq_palette_get (FALSE, FALSE), fonts, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    measure (&surface, &nq_method_min_conflicts, sizes[i], 0);

  measure (&surface, &nq_method_fewest, 18, 1);
  measure (&surface, &nq_method_fewest, 37, 1);
  measure (&surface, &nq_method_fewest, 64, 1);
  measure (&surface, &nq_method_min_conflicts, 1000, 1);
  measure_contact_sheet ();

  g_object_unref (fonts);
  cairo_destroy (surface.cr);
  cairo_surface_destroy (picture);

  return 0;
}
