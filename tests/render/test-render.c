/* Tests drawing without a window: colours, layout, the pixels of a board, charts and documents. */

#include <glib/gstdio.h>
#include <math.h>

#include "boards.h"
#include "nq-code-layout.h"
#include "nq-document.h"
#include "nq-draw-board.h"
#include "nq-draw-comparison.h"
#include "nq-draw-tree.h"
#include "nq-limits.h"
#include "nq-step-marks.h"
#include "nq-symmetry.h"
#include "searches.h"
#include "tools.h"
#include "trees.h"

#define SIDE 500

/* Relative luminance and contrast as WCAG 2 defines them. */
static double
get_luminance (NqColor color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (guint i = 0; i < 3; i++)
    {
      double channel = (color >> 8 * i & 0xFF) / 255.0;

      luminance += weights[i] *
                   (channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
    }

  return luminance;
}

static double
get_contrast (NqColor a, NqColor b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_marks_stand_out_in_every_palette (void)
{
  for (guint style = 0; style < 4; style++)
    {
      const NqPalette *palette = nq_palette_get (style % 2 == 1, style >= 2);
      const NqColor marks[] = { palette->queen, palette->attack, palette->cursor, palette->dot,
                                palette->success };

      for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
        {
          g_assert_cmpfloat (get_contrast (marks[i], palette->light_square), >=, 3);
          g_assert_cmpfloat (get_contrast (marks[i], palette->dark_square), >=, 3);
          g_assert_cmpfloat (get_contrast (marks[i], palette->ruled_out), >=, 3);
          g_assert_cmpfloat (get_contrast (marks[i], palette->safe_light), >=, 3);
          g_assert_cmpfloat (get_contrast (marks[i], palette->safe_dark), >=, 3);
        }
      g_assert_cmpfloat (get_contrast (palette->safe_dark, palette->ruled_out), >=, 1.5);
    }
}

static void
test_board_fits_and_points_find_their_squares (void)
{
  for (guint size = 1; size <= NQ_MAX_PLAY_SIZE; size++)
    {
      NqBoardLayout layout = nq_board_layout_fit (size, 700, SIDE, 12);
      NqPoint end = nq_board_layout_get_corner (&layout, (NqSquare){ size, size });
      NqSquare square = { size / 3, size - 1 };
      NqSquare found;

      g_assert_cmpfloat (end.y, <=, SIDE + 1e-9);
      g_assert_cmpfloat (layout.cell * size, >=, 0.88 * SIDE);
      g_assert_true (nq_board_layout_find_square (
          &layout, nq_board_layout_get_centre (&layout, square), &found));
      g_assert_true (nq_square_equal (found, square));
      g_assert_false (
          nq_board_layout_find_square (&layout, (NqPoint){ end.x + 0.5, end.y - 1 }, &found));
      g_assert_false (nq_board_layout_find_square (
          &layout, (NqPoint){ layout.origin.x - 0.5, end.y - 1 }, &found));
    }
}

/* @row and @column are in squares from the board's corner. */
static NqColor
get_pixel (cairo_surface_t *picture, const NqBoardLayout *layout, double row, double column)
{
  gsize x = (gsize) (layout->origin.x + column * layout->cell);
  gsize y = (gsize) (layout->origin.y + row * layout->cell);
  NqColor pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (picture) +
              y * (gsize) cairo_image_surface_get_stride (picture) + x * sizeof pixel,
          sizeof pixel);

  return pixel & 0xFFFFFF;
}

static void
test_board_shows_queens_attacks_and_cursor (void)
{
  const NqPalette *palette = nq_palette_get (FALSE, FALSE);
  g_autoptr (NqBoard) board = board_from_pairs (4, "1,1 1,4 4,2");
  g_autoptr (NqBoard) previous = board_from_pairs (4, "4,4");
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqBoardLayout layout = nq_board_layout_fit (4, SIDE, SIDE, 12);
  NqScene scene = {
    .attacks = attacks, .previous = previous, .progress = 1, .cursor = &(NqSquare){ 3, 0 }
  };
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (picture);

  layout.label_size = 0;
  nq_draw_board (&(NqSurface){ cr, palette, NULL, 1 }, &layout, &scene);
  cairo_surface_flush (picture);

  g_assert_cmphex (get_pixel (picture, &layout, 1.5, 1.5), ==, palette->light_square);
  g_assert_cmphex (get_pixel (picture, &layout, 1.5, 2.5), ==, palette->dark_square);
  g_assert_cmphex (get_pixel (picture, &layout, 3.6, 1.5), ==, palette->queen);
  g_assert_cmphex (get_pixel (picture, &layout, 3.6, 3.5), ==, palette->light_square);
  g_assert_cmphex (get_pixel (picture, &layout, 3.5, 0.02), ==, palette->cursor);

  /* The line, a ring on each attacker, and none on the third queen. */
  g_assert_cmphex (get_pixel (picture, &layout, 0.5, 2), ==, palette->attack);
  g_assert_cmphex (get_pixel (picture, &layout, 0.95, 0.5), ==, palette->attack);
  g_assert_cmphex (get_pixel (picture, &layout, 0.95, 3.5), ==, palette->attack);
  g_assert_cmphex (get_pixel (picture, &layout, 3.95, 1.5), ==, palette->light_square);

  cairo_destroy (cr);
  cairo_surface_destroy (picture);
}

static void
test_revealed_square_shows_at_any_zoom (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  NqViewport viewport = nq_viewport_whole (NQ_MAX_SIZE);

  for (guint i = 0; i < 2000; i++)
    {
      NqBoardLayout layout = nq_board_layout_fit (NQ_MAX_SIZE, SIDE, SIDE, 12);
      NqSquare square = { (guint32) g_rand_int_range (random, 0, NQ_MAX_SIZE),
                          i % 7 == 0 ? NQ_MAX_SIZE - 1
                                     : (guint32) g_rand_int_range (random, 0, 9) };
      NqSquare found;

      nq_viewport_zoom (&viewport, g_rand_double_range (random, 0.1, 4), viewport.corner);
      nq_viewport_reveal (&viewport, square);
      nq_board_layout_zoom (&layout, &viewport);

      g_assert_cmpuint (layout.last.column, <, NQ_MAX_SIZE);
      g_assert_true (nq_board_layout_shows (&layout, square));
      g_assert_true (nq_board_layout_find_square (
          &layout, nq_board_layout_get_centre (&layout, square), &found));
      g_assert_true (nq_square_equal (found, square));
    }
}

static void
test_zoom_keeps_its_point (void)
{
  NqViewport viewport = nq_viewport_whole (1000);

  nq_viewport_zoom (&viewport, 10, (NqPoint){ 250, 500 });
  g_assert_cmpfloat_with_epsilon (viewport.corner.x + viewport.span / 4, 250, 1e-6);
  g_assert_cmpfloat_with_epsilon (viewport.corner.y + viewport.span / 2, 500, 1e-6);
}

static cairo_surface_t *
draw (const NqBoardLayout *layout, const NqScene *scene)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  PangoContext *fonts = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_t *cr = cairo_create (picture);

  nq_draw_board (&(NqSurface){ cr, nq_palette_get (FALSE, FALSE), NULL, 1 }, layout, scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_object_unref (fonts);
  cairo_destroy (cr);
  cairo_surface_flush (picture);

  return picture;
}

/* The far corner of a huge board lies beyond the range of Cairo's own coordinates. */
static void
test_huge_board_draws_whole_and_zoomed (void)
{
  const guint size = 3000000;
  const NqPalette *palette = nq_palette_get (FALSE, FALSE);
  g_autoptr (NqSearch) search = new_finished_search (&nq_method_formula, size);
  g_autoptr (NqBoard) board = nq_search_dup_board (search);
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqSquare queen = nq_board_get_queens (board).items[size - 1];
  NqBoardLayout layout = nq_board_layout_new (size, (NqPoint){ 0, 0 }, SIDE);
  NqViewport viewport = nq_viewport_whole (size);
  cairo_surface_t *picture = draw (&layout, &(NqScene){ .attacks = attacks });

  /* The upper staircase passes through the first point, and none through the second. */
  g_assert_cmpfloat (get_contrast (get_pixel (picture, &layout, 0.2 * size, 0.4 * size),
                                   get_pixel (picture, &layout, 0.5 * size, 0.5 * size)),
                     >, 2);
  cairo_surface_destroy (picture);

  nq_viewport_zoom (&viewport, size / 5.0, viewport.corner);
  nq_viewport_centre (&viewport, queen);
  nq_board_layout_zoom (&layout, &viewport);
  picture = draw (&layout, &(NqScene){ .attacks = attacks });
  g_assert_cmphex (get_pixel (picture, &layout, queen.row + 0.6, queen.column + 0.5), ==,
                   palette->queen);
  g_assert_cmphex (get_pixel (picture, &layout, size - 0.5, size - 0.5), ==, palette->light_square);
  g_assert_cmphex (get_pixel (picture, &layout, size - 1.5, size - 0.5), ==, palette->dark_square);
  cairo_surface_destroy (picture);
}

/* Step 3 of 4×4 tries row 2, column 2, which the queen in the corner attacks. */
static void
test_attacked_try_points_to_its_attacker (void)
{
  const NqPalette *palette = nq_palette_get (FALSE, FALSE);
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 4, NQ_FILL_ROWS);
  g_autoptr (NqBoard) board = board_from_columns ("1 - - -");
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqBoardLayout layout = nq_board_layout_new (4, (NqPoint){ 0, 0 }, SIDE);
  cairo_surface_t *picture;

  nq_search_advance (search, 3);
  picture = draw (&layout, &(NqScene){ .attacks = attacks, .search = search });

  g_assert_cmphex (get_pixel (picture, &layout, 1.6, 1.5), ==, palette->paper);
  g_assert_cmphex (get_pixel (picture, &layout, 1, 1), ==, palette->attack);
  g_assert_cmphex (get_pixel (picture, &layout, 0.95, 0.5), ==, palette->attack);
  /* A dot is nearly as dark as a queen. */
  g_assert_cmphex (get_pixel (picture, &layout, 1.5, 0.5), <, palette->dot);
  cairo_surface_destroy (picture);
}

static void
assert_bars_are_under_the_pointer (guint size, gboolean has_nodes)
{
  g_autoptr (NqTree) tree = new_whole_tree ((NqSearchOptions){ &nq_method_backtrack, size });
  g_auto (NqTreeLayout) layout = { 0 };
  guint found;

  nq_tree_layout_init (&layout, &(NqTreeScene){ tree, NQ_WHOLE_TREE, .font_size = 12 },
                       (cairo_rectangle_t){ 10, 10, TREE_WIDTH, 300 }, 1);
  g_assert_cmpint (layout.has_nodes, ==, has_nodes);
  g_assert_cmpuint (layout.bars->len, >=, 153);

  for (guint i = 0; i < layout.bars->len; i++)
    {
      NqPoint centre = nq_box_get_centre (nq_tree_layout_get_box (&layout, i));

      g_assert_true (nq_tree_layout_find_bar (&layout, centre, &found));
      g_assert_cmpuint (found, ==, i);
    }

  g_assert_false (nq_tree_layout_find_bar (&layout, (NqPoint){ 0, 0 }, &found));
}

static void
test_pointer_finds_every_tree_node (void)
{
  assert_bars_are_under_the_pointer (6, TRUE);
  assert_bars_are_under_the_pointer (8, FALSE);
}

static gboolean
give_up_cb (double fraction, guint64 n_found, gpointer n_reports)
{
  return ++*(guint *) n_reports < 3;
}

static void
test_worksheet_stops_when_cancelled (void)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));
  g_autoptr (GPtrArray) puzzles =
      nq_puzzle_new_series ((NqPuzzleId){ 10 }, NQ_SEEDS_ALL, 12, ids, NQ_NO_PROGRESS);
  guint n_reports = 0;

  g_assert_null (nq_worksheet_new (puzzles, ids, (NqProgress){ give_up_cb, &n_reports }));
  g_assert_cmpuint (n_reports, ==, 3);
}

/* Returns the size of a PDF of @boards, and in @text what it says. */
static goffset
write_contact_sheet (GPtrArray *boards, char **text)
{
  g_autoptr (NqDocument) document = nq_contact_sheet_new (boards, 1, "Boards");
  g_autofree char *folder = g_dir_make_tmp ("nqueens-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "sheet.pdf", NULL);
  g_autofree char *command = g_strdup_printf ("pdftotext -raw '%s' -", path);
  GStatBuf status;

  g_assert_true (nq_write_document (document, &nq_format_pdf, path, NQ_NO_PROGRESS, NULL));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_true (g_spawn_command_line_sync (command, text, NULL, NULL, NULL));
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));

  return status.st_size;
}

/* With every outline written out, a board takes 4,800 bytes. */
static void
test_contact_sheet_is_small (void)
{
  g_autoptr (NqSearch) search = new_finished_search (&nq_method_backtrack, 13);
  g_autoptr (NqBoard) solution = nq_search_dup_board (search);
  g_autoptr (GPtrArray) boards = nq_board_array_new ();
  g_autofree char *text = NULL;

  if (skip_without_tools ("pdftotext"))
    return;

  for (guint i = 0; i < 200; i++)
    g_ptr_array_add (boards, nq_board_transform (solution, i % NQ_N_SYMMETRIES));

  g_assert_cmpint (write_contact_sheet (boards, &text) / boards->len, <, 600);
}

/* The last board has a family of four, but by a mirror, and is no solution. */
static void
test_contact_sheet_marks_turns (void)
{
  static const char *const columns[] = { "1 3 5 2 4", "2 4 6 1 3 5", "2 4 1 3", "1", "1 - -" };
  g_autoptr (GPtrArray) boards = nq_board_array_new ();
  g_autofree char *text = NULL;

  if (skip_without_tools ("pdftotext"))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    g_ptr_array_add (boards, board_from_columns (columns[i]));

  write_contact_sheet (boards, &text);
  g_assert_cmpstr (g_strdelimit (text, "\n", ' '), ==,
                   "Boards Numbers 1 to 5 1 1 2 · 180° 3 · 90° 4 · 90° 5 \f");
}

static void
test_any_accent_stands_out (void)
{
  for (guint dark = 0; dark < 2; dark++)
    for (NqColor accent = 0; accent <= 0xFFFFFF; accent += 4099)
      {
        NqPalette palette = nq_palette_with_accent (nq_palette_get (dark == 1, FALSE), accent);

        g_assert_cmpfloat (get_contrast (palette.cursor, palette.light_square), >=, 3);
        g_assert_cmpfloat (get_contrast (palette.cursor, palette.dark_square), >=, 3);
      }
}

static void
test_methods_have_their_own_marks (void)
{
  for (guint i = 0; i < NQ_N_COMPARED; i++)
    {
      NqComparedMark mark = nq_compared_marks[i];

      g_assert_cmpuint (mark.n_corners, >=, 3);
      g_assert_cmpfloat (get_contrast (mark.on_light, nq_palette_get (FALSE, FALSE)->paper), >=, 3);
      g_assert_cmpfloat (get_contrast (mark.on_dark, nq_palette_get (TRUE, FALSE)->paper), >=, 3);
      for (guint j = 0; j < i; j++)
        {
          NqComparedMark other = nq_compared_marks[j];

          g_assert_true (mark.n_corners != other.n_corners || mark.turns != other.turns);
          g_assert_true (mark.on_light != other.on_light && mark.on_dark != other.on_dark);
        }
    }
}

static char *
describe_at_step (const NqMethod *method, guint step, NqSquare square)
{
  g_autoptr (NqSearch) search = new_search (method, 4, NQ_FILL_ROWS);
  g_autoptr (NqBoard) board = NULL;
  g_autoptr (NqAttacks) attacks = NULL;

  nq_search_advance (search, step);
  board = nq_search_dup_board (search);
  attacks = nq_attacks_new (board);

  return nq_scene_describe_square (&(NqScene){ attacks, search }, square);
}

static void
test_a_dot_means_attacked (void)
{
  assert_new_string (describe_at_step (&nq_method_backtrack, 10, (NqSquare){ 1, 1 }),
                     "Row 2, column 2, empty, attacked");
  assert_new_string (describe_at_step (&nq_method_backtrack, 10, (NqSquare){ 1, 2 }),
                     "Row 2, column 3, empty, tried");
}

static void
test_hill_climbing_numbers_count_attacking_pairs (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_hill_climb, 8, NQ_FILL_ROWS);
  g_autoptr (NqBoard) board = NULL;
  g_autoptr (NqAttacks) attacks = NULL;

  nq_search_advance (search, 2);
  board = nq_search_dup_board (search);
  attacks = nq_attacks_new (board);
  for (guint i = 0; i < 64; i++)
    {
      g_autofree guint32 *numbers = nq_number_squares_of_row (search, attacks, i / 8);
      NqSquare queen = nq_board_get_queens (board).items[i / 8];
      g_autoptr (NqBoard) lifted = nq_board_toggle_queen (board, queen);
      g_autoptr (NqBoard) moved = nq_board_toggle_queen (lifted, (NqSquare){ i / 8, i % 8 });
      g_autoptr (NqAttacks) after = nq_attacks_new (moved);

      g_assert_cmpuint (numbers[i % 8], ==,
                        queen.column == i % 8 ? NQ_NO_NUMBER : nq_attacks_count_pairs (after));
    }
}

static void
test_array_entries_point_at_their_diagonals (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 12, NQ_FILL_ROWS);
  g_auto (NqCodeLayout) layout = { 0 };

  nq_code_layout_init (&layout, (NqCode){ &nq_method_backtrack, search }, NQ_CODE_WIDTH);
  for (guint i = 0; i < 23; i++)
    {
      cairo_rectangle_t box = nq_code_layout_get_entry (&layout, 1, i);
      NqSpot spot = nq_code_layout_find_spot (&layout, (NqPoint){ box.x + 3, box.y + 3 });

      g_assert_cmpint (spot.line, ==, NQ_LINE_FALLING);
      g_assert_cmpuint (spot.square.row - spot.square.column + 11, ==, i);
    }
}

static cairo_surface_t *
draw_scene (const NqScene *scene, NqBoardLayout *layout)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (picture);

  *layout = nq_board_layout_new (nq_board_get_size (nq_attacks_get_board (scene->attacks)),
                                 (NqPoint){ 0 }, SIDE);
  nq_draw_board (&(NqSurface){ cr, nq_palette_get (FALSE, FALSE), NULL, 1 }, layout, scene);
  cairo_destroy (cr);
  cairo_surface_flush (picture);

  return picture;
}

static void
test_attacked_squares_have_one_tone (void)
{
  const NqPalette *palette = nq_palette_get (FALSE, FALSE);
  g_autoptr (NqBoard) board = board_from_pairs (4, "1,2");
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqScene scene = { attacks, .shades_attacked = TRUE, .shows_lines = TRUE,
                    .hover = &(NqSquare){ 0, 1 } };
  NqBoardLayout layout;
  cairo_surface_t *picture = draw_scene (&scene, &layout);

  g_assert_cmphex (get_pixel (picture, &layout, 1.2, 1.2), ==, palette->ruled_out);
  g_assert_cmphex (get_pixel (picture, &layout, 2.2, 1.2), ==, palette->ruled_out);
  g_assert_cmphex (get_pixel (picture, &layout, 2.2, 0.2), ==, palette->safe_light);
  g_assert_cmphex (get_pixel (picture, &layout, 3.2, 0.2), ==, palette->safe_dark);

  /* The queen is pointed at, so her column and her diagonal have a line. */
  g_assert_cmphex (get_pixel (picture, &layout, 3.2, 1.5), ==, palette->cursor);
  g_assert_cmphex (get_pixel (picture, &layout, 2.2, 3.2), ==, palette->cursor);
  cairo_surface_destroy (picture);
}

static gboolean
has_queen_under_pointer (const char *columns, NqSquare square)
{
  g_autoptr (NqBoard) board = board_from_columns (columns);
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqScene scene = { attacks, .hover = &square };
  NqBoardLayout layout;
  cairo_surface_t *picture = draw_scene (&scene, &layout);
  NqColor middle = get_pixel (picture, &layout, square.row + 0.6, square.column + 0.5);
  NqColor corner = get_pixel (picture, &layout, square.row + 0.1, square.column + 0.1);

  cairo_surface_destroy (picture);

  return middle != corner;
}

static void
test_full_board_shows_no_further_queen (void)
{
  g_assert_true (has_queen_under_pointer ("2 4 1 -", (NqSquare){ 1, 1 }));
  g_assert_false (has_queen_under_pointer ("2 4 1 3", (NqSquare){ 1, 1 }));
}

static void
test_hint_draws_its_reason_second (void)
{
  const NqPalette *palette = nq_palette_get (FALSE, FALSE);
  g_autoptr (NqBoard) board = board_from_pairs (4, "1,2");
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  g_autoptr (NqHint) hint = nq_hint_new (board, NULL, (NqEffort){ NQ_UNLIMITED_WORK });

  for (NqHintLevel level = NQ_HINT_WHERE; level <= NQ_HINT_WHY; level++)
    {
      NqScene scene = { attacks, .hint = hint, .hint_level = level };
      NqBoardLayout layout;
      cairo_surface_t *picture = draw_scene (&scene, &layout);
      g_autofree char *spoken = nq_scene_describe_square (&scene, (NqSquare){ 1, 0 });

      /* On the way from the queen to each of the three squares of row 2 that she attacks. */
      for (int right = -1; right <= 1; right++)
        g_assert_cmpint (get_pixel (picture, &layout, 1.25, 1.5 + 0.75 * right) == palette->dot, ==,
                         level == NQ_HINT_WHY);
      g_assert_cmpint (strstr (spoken, "attacked by") != NULL, ==, level == NQ_HINT_WHY);
      cairo_surface_destroy (picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/render/marks-stand-out-in-every-palette",
                   test_marks_stand_out_in_every_palette);
  g_test_add_func ("/render/board-fits-and-points-find-their-squares",
                   test_board_fits_and_points_find_their_squares);
  g_test_add_func ("/render/board-shows-queens-attacks-and-cursor",
                   test_board_shows_queens_attacks_and_cursor);
  g_test_add_func ("/render/revealed-square-shows-at-any-zoom",
                   test_revealed_square_shows_at_any_zoom);
  g_test_add_func ("/render/zoom-keeps-its-point", test_zoom_keeps_its_point);
  g_test_add_func ("/render/huge-board-draws-whole-and-zoomed",
                   test_huge_board_draws_whole_and_zoomed);
  g_test_add_func ("/render/attacked-try-points-to-its-attacker",
                   test_attacked_try_points_to_its_attacker);
  g_test_add_func ("/render/pointer-finds-every-tree-node", test_pointer_finds_every_tree_node);
  g_test_add_func ("/render/worksheet-stops-when-cancelled", test_worksheet_stops_when_cancelled);
  g_test_add_func ("/render/contact-sheet-is-small", test_contact_sheet_is_small);
  g_test_add_func ("/render/contact-sheet-marks-turns", test_contact_sheet_marks_turns);
  g_test_add_func ("/render/any-accent-stands-out", test_any_accent_stands_out);
  g_test_add_func ("/render/methods-have-their-own-marks", test_methods_have_their_own_marks);
  g_test_add_func ("/render/a-dot-means-attacked", test_a_dot_means_attacked);
  g_test_add_func ("/render/hill-climbing-numbers-count-attacking-pairs",
                   test_hill_climbing_numbers_count_attacking_pairs);
  g_test_add_func ("/render/array-entries-point-at-their-diagonals",
                   test_array_entries_point_at_their_diagonals);
  g_test_add_func ("/render/attacked-squares-have-one-tone", test_attacked_squares_have_one_tone);
  g_test_add_func ("/render/full-board-shows-no-further-queen",
                   test_full_board_shows_no_further_queen);
  g_test_add_func ("/render/hint-draws-its-reason-second", test_hint_draws_its_reason_second);

  return g_test_run ();
}
