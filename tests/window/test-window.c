/* Tests the real window from inside its process: actions, focus, layout and closing. */

#include <fcntl.h>
#include <glib/gstdio.h>

#include "nq-board-view.h"
#include "nq-comparison-chart.h"
#include "nq-export-dialog.h"
#include "nq-exporter.h"
#include "nq-family-strip.h"
#include "nq-play-page.h"
#include "nq-solution-grid.h"
#include "nq-tree-chart.h"
#include "nq-widget-surface.h"
#include "sessions.h"
#include "windows.h"

static GtkApplication *application;

static char *
list_enabled_commands (NqWindow *window)
{
  static const char *const names[] = { "solve",    "check", "clear", "undo",  "redo", "first",
                                       "previous", "next",  "last",  "count", "copy" };
  GString *enabled = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_action_group_get_action_enabled (G_ACTION_GROUP (window), names[i]))
      g_string_append_printf (enabled, "%s%s", enabled->len > 0 ? " " : "", names[i]);

  return g_string_free (enabled, FALSE);
}

static void
test_actions_follow_the_mode (void)
{
  NqWindow *window = open_window (application);
  NqSession *session = nq_window_get_session (window);

  assert_new_string (list_enabled_commands (window), "solve copy");

  activate (window, "mode::play");
  assert_new_string (list_enabled_commands (window), "check copy");
  nq_mode_activate_square (nq_session_get_current_mode (session), (NqSquare){ 0, 0 },
                           NQ_PIECE_QUEEN);
  assert_new_string (list_enabled_commands (window), "check clear undo copy");

  activate (window, "mode::browse");
  wait_for_sentence (session, "Solution 1 of 92.");
  assert_new_string (list_enabled_commands (window), "next last copy");

  activate (window, "size(uint32 33)");
  assert_new_string (list_enabled_commands (window), "");

  close_window (window);
}

static void
test_focus_stays_with_a_quick_typist (void)
{
  NqWindow *window = open_window (application);

  activate (window, "mode::play");
  activate (window, "focus-size");
  wait_for_workers ();
  g_assert_true (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (window))));

  activate (window, "new-puzzle");
  g_assert_cmpint (gtk_accessible_get_accessible_role (
                       GTK_ACCESSIBLE (gtk_window_get_focus (GTK_WINDOW (window)))),
                   ==, GTK_ACCESSIBLE_ROLE_GRID_CELL);

  close_window (window);
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_copy_puts_the_grid_on_the_clipboard (void)
{
  NqWindow *window = open_window (application);
  char *text = NULL;

  activate (window, "size(uint32 4)");
  activate (window, "fill-by::columns");
  activate (window, "solve");
  wait_until (!is_busy (nq_window_get_session (window)));
  activate (window, "copy");
  wait_for_workers ();
  wait_for_frame (window);

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL,
                                 clipboard_read_cb, &text);
  wait_until (text != NULL);
  assert_new_string (text, ". . Q .\nQ . . .\n. . . Q\n. Q . .\n");

  close_window (window);
}

static void
test_fits_a_phone (void)
{
  static const char *const steps[] = {
    "method::min-conflicts", "speed(uint32 100000)",  "mode::play",  "size(uint32 20)",
    "mode::browse",          "size(uint32 10000000)", "mode::solve", "method::fewest"
  };
  NqWindow *window = open_window (application);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      GtkRequisition minimum;

      activate (window, steps[i]);
      gtk_widget_get_preferred_size (GTK_WIDGET (window), &minimum, NULL);
      g_test_message ("After %s", steps[i]);
      g_assert_cmpint (minimum.width, <=, 360);
      g_assert_cmpint (minimum.height, <=, 600);
    }

  close_window (window);
}

static void
test_board_stays_put_through_actions (void)
{
  static const char *const steps[] = { "solve",
                                       "first-step",
                                       "watch",
                                       "stop",
                                       "show-message('A message')",
                                       "method::min-conflicts",
                                       "mode::play",
                                       "new-puzzle",
                                       "hint",
                                       "hint",
                                       "suppose",
                                       "keep-trial",
                                       "show-clock",
                                       "count-ways",
                                       "finish" };
  NqWindow *window = open_window (application);
  GtkWidget *board = find_widget (window, NQ_TYPE_BOARD_VIEW);
  NqBoardLayout first = nq_board_view_get_layout (NQ_BOARD_VIEW (board));

  g_assert_cmpfloat (first.side, >=, 500);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      NqBoardLayout layout;

      activate (window, steps[i]);
      wait_for_frame (window);
      layout = nq_board_view_get_layout (NQ_BOARD_VIEW (board));
      g_test_message ("After %s", steps[i]);
      g_assert_true (layout.side == first.side && layout.frame.x == first.frame.x &&
                     layout.frame.y == first.frame.y);
    }

  close_window (window);
}

static void
test_panel_stays_open_at_730_pixels (void)
{
  NqWindow *window = open_window (application);

  gtk_window_set_default_size (GTK_WINDOW (window), 730, 600);
  wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= 730);
  wait_for_frame (window);
  g_assert_false (adw_flap_get_folded (ADW_FLAP (find_widget (window, ADW_TYPE_FLAP))));

  gtk_window_set_default_size (GTK_WINDOW (window), 680, 600);
  wait_until (get_boolean (window, "narrow"));
  close_window (window);
}

static void
test_solve_picks_a_method_by_size (void)
{
  static const guint sizes[] = { 1, 4, 29, 31, 40, 100, 1001 };
  NqWindow *window = open_window (application);
  NqSession *session = nq_window_get_session (window);
  NqMode *mode = nq_session_get_current_mode (session);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      nq_session_set_size (session, sizes[i]);
      activate (window, "solve");
      wait_until (nq_mode_is_solved (mode));
      assert_new_string (dup_string (mode, "method-in-use"),
                         sizes[i] <= 30 ? "backtrack" : "min-conflicts");
    }

  /* The tests run in the C locale. */
  wait_until (!is_busy (session));
  g_assert_nonnull (strstr (get_sentence (session), "1,001 placements"));

  activate (window, "method::formula");
  activate (window, "size(uint32 3)");
  activate (window, "solve");
  wait_until (get_boolean (mode, "has-offer"));
  accept_offer (session, "Watch Why");
  assert_new_string (dup_string (mode, "method"), "formula");
  close_window (window);
}

static void
test_closes_cleanly_in_a_run (void)
{
  NqWindow *window = open_window (application);

  activate (window, "method::backtrack");
  nq_session_set_size (nq_window_get_session (window), ENDLESS_SIZE);
  activate (window, "solve");
  wait_until (nq_board_get_queens (get_board (nq_window_get_session (window))).length > 0);

  close_window (window);
}

static GtkWindow *
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (ADW_IS_MESSAGE_DIALOG (link->data) && gtk_widget_get_visible (link->data))
      return link->data;

  return NULL;
}

/* A pipe that nobody reads stands for a slow disk. */
static void
test_closing_waits_for_a_file (void)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "slow-file", NULL);
  NqWindow *window = open_window (application);
  NqExporter *exporter;
  char buffer[4096];
  gsize n_bytes = 0;
  int reader;

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  g_object_get (window, "exporter", &exporter, NULL);
  g_object_unref (exporter);
  g_assert_cmpint (mkfifo (path, 0600), ==, 0);
  reader = g_open (path, O_RDONLY | O_NONBLOCK, 0);

  activate (window, "size(uint32 500)");
  nq_exporter_start (exporter, (NqExportPlan){ .format = &nq_format_matrix }, path);
  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
  wait_until (find_dialog () != NULL);
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (find_dialog ()), "close");
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (window)));

  gtk_window_close (GTK_WINDOW (window));
  for (gssize n_read = -1; n_read != 0; n_bytes += (gsize) MAX (n_read, 0))
    {
      g_main_context_iteration (NULL, FALSE);
      n_read = read (reader, buffer, sizeof buffer);
    }
  g_assert_cmpuint (n_bytes, ==, 500000);
  wait_until (window == NULL || !gtk_widget_get_visible (GTK_WIDGET (window)));

  g_close (reader, NULL);
  g_unlink (path);
}

static void
test_pages_are_made_when_shown (void)
{
  NqWindow *window = nq_window_new (application);
  GtkWidget *place;

  activate (window, "mode::browse");
  activate (window, "crosses-out");
  activate (window, "mode::play");
  gtk_window_present (GTK_WINDOW (window));
  wait_for_frame (window);
  g_assert_null (find_widget (window, NQ_TYPE_TREE_CHART));
  g_assert_null (find_widget (window, NQ_TYPE_FAMILY_STRIP));

  /* A page that comes late shows what its mode did before it. */
  place = find_widget (find_widget (window, NQ_TYPE_PLAY_PAGE), GTK_TYPE_TOGGLE_BUTTON);
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (place)));

  activate (window, "mode::browse");
  wait_until (gtk_widget_get_visible (
      gtk_widget_get_first_child (find_widget (window, NQ_TYPE_FAMILY_STRIP))));

  close_window (window);
}

/* That is how libadwaita passes on the system's accent colour. */
static void
test_board_has_the_accent_colour (void)
{
  NqWindow *window = open_window (application);
  GtkWidget *board = find_widget (window, NQ_TYPE_BOARD_VIEW);
  g_autoptr (GtkCssProvider) accent = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (accent, "@define-color accent_bg_color #660066;", -1);
  gtk_style_context_add_provider_for_display (
      gdk_display_get_default (), GTK_STYLE_PROVIDER (accent), GTK_STYLE_PROVIDER_PRIORITY_USER);
  g_assert_cmphex (nq_widget_get_palette (board)->cursor, ==, 0x660066);

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (accent));
  close_window (window);
}

static void
test_turning_stays_in_the_mode (void)
{
  NqWindow *window = open_window (application);
  NqSession *session = nq_window_get_session (window);

  activate (window, "size(uint32 5)");
  activate (window, "mode::play");
  nq_mode_activate_square (nq_session_get_current_mode (session), (NqSquare){ 0, 0 },
                           NQ_PIECE_QUEEN);

  activate (window, "mode::solve");
  activate (window, "solve");
  wait_until (!is_busy (session));
  activate (window, "mirror");
  g_assert_cmpint (nq_session_get_mode_id (session), ==, NQ_MODE_SOLVE);
  assert_columns (get_board (session), "5 3 1 4 2");

  activate (window, "mode::browse");
  activate (window, "distinct");
  wait_for_workers ();
  activate (window, "mirror");
  activate (window, "transpose");
  g_assert_cmpint (nq_session_get_mode_id (session), ==, NQ_MODE_BROWSE);
  assert_columns (get_board (session), "3 5 2 4 1");

  activate (window, "mode::play");
  assert_columns (get_board (session), "1 - - - -");
  activate (window, "rotate");
  assert_columns (get_board (session), "5 - - - -");
  close_window (window);
}

static gboolean
shows_a_queen (NqBoardView *view, const NqBoard *board)
{
  NqBoardLayout layout = nq_board_view_get_layout (view);
  NqSquares queens = nq_board_layout_keep_visible_rows (&layout, nq_board_get_queens (board));
  gboolean found = FALSE;

  for (guint i = 0; i < queens.length; i++)
    found |= nq_board_layout_shows (&layout, queens.items[i]);

  return found;
}

static void
test_zooming_ends_on_a_queen (void)
{
  NqWindow *window = open_window (application);
  NqSession *session = nq_window_get_session (window);
  NqBoardView *view = NQ_BOARD_VIEW (find_widget (window, NQ_TYPE_BOARD_VIEW));

  activate (window, "size(uint32 100000)");
  activate (window, "solve");
  wait_until (!is_busy (session));
  while (get_boolean (view, "can-zoom-in"))
    activate (window, "zoom-in");
  g_assert_true (shows_a_queen (view, get_board (session)));

  /* As the wheel does, with the pointer a fifth of the way across the view. */
  activate (window, "zoom-to-fit");
  while (get_boolean (view, "can-zoom-in"))
    {
      NqViewport now = nq_board_view_get_viewport (view);

      nq_board_view_zoom_at (view, 1.3,
                             (NqPoint){ now.corner.x + now.span / 5, now.corner.y + now.span / 5 });
    }
  g_assert_true (shows_a_queen (view, get_board (session)));

  close_window (window);
}

static void
test_grid_has_room_on_a_phone (void)
{
  NqWindow *window = open_window (application);

  activate (window, "mode::browse");
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 600);
  wait_until (get_boolean (window, "narrow"));
  wait_until (2 * gtk_widget_get_height (find_widget (window, NQ_TYPE_SOLUTION_GRID)) >
              gtk_widget_get_height (GTK_WIDGET (window)));
  close_window (window);
}

static GtkLabel *
find_label (GtkWidget *widget, const char *text)
{
  GtkLabel *found = NULL;

  if (GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget) &&
      g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    return GTK_LABEL (widget);

  for (widget = gtk_widget_get_first_child (widget); widget != NULL && found == NULL;
       widget = gtk_widget_get_next_sibling (widget))
    found = find_label (widget, text);

  return found;
}

static void
test_columns_read_from_the_left_in_any_language (void)
{
  NqWindow *window;
  PangoLayout *text;
  PangoRectangle first;
  PangoRectangle second;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  window = open_window (application);
  activate (window, "mode::browse");
  activate (window, "browse-view::board");
  wait_until (find_label (GTK_WIDGET (window), "1 5 8 6 3 7 2 4") != NULL);
  wait_for_frame (window);

  text = gtk_label_get_layout (find_label (GTK_WIDGET (window), "1 5 8 6 3 7 2 4"));
  pango_layout_index_to_pos (text, 0, &first);
  pango_layout_index_to_pos (text, 2, &second);
  g_assert_cmpint (first.x, <, second.x);

  close_window (window);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_empty_marking_page_shows_all_that_can_be_asked (void)
{
  NqWindow *window = open_window (application);

  activate (window, "check-output");
  wait_for_frame (window);
  g_assert_nonnull (find_label (GTK_WIDGET (window), "Last Board"));
  close_window (window);
}

static void
test_enlarged_tree_needs_no_larger_window (void)
{
  NqWindow *window = open_window (application);
  GtkWidget *board = find_widget (window, NQ_TYPE_BOARD_VIEW);

  activate (window, "enlarge-tree");
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 470);
  wait_until (!gtk_widget_get_mapped (board));
  g_assert_true (gtk_widget_get_mapped (find_widget (window, NQ_TYPE_TREE_CHART)));

  activate (window, "enlarge-tree");
  g_assert_true (gtk_widget_get_mapped (board));
  close_window (window);
}

static void
test_square_is_spoken_for_a_move_and_not_for_its_marks (void)
{
  NqWindow *window = open_window (application);
  NqMode *play = nq_session_get_mode (nq_window_get_session (window), NQ_MODE_PLAY);
  GtkWidget *cell;

  activate (window, "mode::play");
  nq_mode_activate_square (play, (NqSquare){ 0, 3 }, NQ_PIECE_QUEEN);
  activate (window, "focus-board");
  cell = gtk_window_get_focus (GTK_WINDOW (window));

  activate (window, "shade-attacked");
  gtk_test_accessible_assert_property (cell, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Row 1, column 1, empty, attacked by row 1, column 4");
  g_assert_true (gtk_widget_is_focus (cell));

  nq_mode_activate_square (play, (NqSquare){ 0, 0 }, NQ_PIECE_CROSS);
  g_assert_false (gtk_widget_is_focus (cell));
  close_window (window);
}

static gboolean
click_run (NqChart *chart, const char *glob)
{
  cairo_rectangle_t area = nq_chart_get_area (chart);

  for (int y = 0; y < area.height; y += 3)
    for (int x = 0; x < area.width; x += 3)
      {
        g_autofree char *tooltip = NULL;

        if (NQ_CHART_GET_CLASS (chart)->point_at (chart, (NqPoint){ x, y }, &tooltip) &&
            g_pattern_match_simple (glob, tooltip))
          {
            NQ_CHART_GET_CLASS (chart)->click (chart, (NqPoint){ x, y });
            return TRUE;
          }
      }

  return FALSE;
}

static void
test_compared_run_that_takes_no_position_says_so (void)
{
  NqWindow *window = open_window (application);
  NqSession *session = nq_window_get_session (window);
  NqMode *solve = nq_session_get_current_mode (session);

  nq_mode_activate_square (solve, (NqSquare){ 0, 0 }, NQ_PIECE_QUEEN);
  activate (window, "solve-view::compare");
  wait_for_workers ();
  wait_for_frame (window);
  g_assert_true (
      click_run (NQ_CHART (find_widget (window, NQ_TYPE_COMPARISON_CHART)), "*Formula*N=8*"));
  accept_offer (session, "Use Automatic");
  close_window (window);
}

/* A script or a second launch can change the method behind the dialog. */
static void
test_save_dialog_keeps_its_choices (void)
{
  NqWindow *window = open_window (application);
  NqExportPlan plan;

  activate (window, "export");
  activate (window, "method::formula");
  adw_combo_row_set_selected (ADW_COMBO_ROW (find_widget (find_dialog (), ADW_TYPE_COMBO_ROW)), 3);
  g_assert_true (nq_export_dialog_get_plan (NQ_EXPORT_DIALOG (find_dialog ()), &plan, NULL));
  g_assert_true (plan.kind == &nq_comparison_kind);
  gtk_window_destroy (find_dialog ());
  close_window (window);
}

/* For a moment the total is only the published one, and the list is not yet known to be empty. */
static void
test_number_is_asked_for_before_a_total_of_none (void)
{
  NqWindow *window = open_window (application);

  activate (window, "mode::browse");
  activate (window, "subset::quarter-turn");
  activate (window, "size(uint32 30)");
  activate (window, "go-to-number");
  gtk_editable_set_text (GTK_EDITABLE (find_widget (find_dialog (), GTK_TYPE_ENTRY)), "7");
  g_assert_false (
      adw_message_dialog_get_response_enabled (ADW_MESSAGE_DIALOG (find_dialog ()), "accept"));
  gtk_window_destroy (find_dialog ());
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_unsetenv ("GTK_THEME");
  application = start_application ();

  g_test_add_func ("/window/actions-follow-the-mode", test_actions_follow_the_mode);
  g_test_add_func ("/window/focus-stays-with-a-quick-typist", test_focus_stays_with_a_quick_typist);
  g_test_add_func ("/window/board-stays-put-through-actions", test_board_stays_put_through_actions);
  g_test_add_func ("/window/panel-stays-open-at-730-pixels", test_panel_stays_open_at_730_pixels);
  g_test_add_func ("/window/solve-picks-a-method-by-size", test_solve_picks_a_method_by_size);
  g_test_add_func ("/window/pages-are-made-when-shown", test_pages_are_made_when_shown);
  g_test_add_func ("/window/board-has-the-accent-colour", test_board_has_the_accent_colour);
  g_test_add_func ("/window/turning-stays-in-the-mode", test_turning_stays_in_the_mode);
  g_test_add_func ("/window/copy-puts-the-grid-on-the-clipboard",
                   test_copy_puts_the_grid_on_the_clipboard);
  g_test_add_func ("/window/closes-cleanly-in-a-run", test_closes_cleanly_in_a_run);
  g_test_add_func ("/window/closing-waits-for-a-file", test_closing_waits_for_a_file);
  g_test_add_func ("/window/fits-a-phone", test_fits_a_phone);
  g_test_add_func ("/window/zooming-ends-on-a-queen", test_zooming_ends_on_a_queen);
  g_test_add_func ("/window/grid-has-room-on-a-phone", test_grid_has_room_on_a_phone);
  g_test_add_func ("/window/columns-read-from-the-left-in-any-language",
                   test_columns_read_from_the_left_in_any_language);
  g_test_add_func ("/window/empty-marking-page-shows-all-that-can-be-asked",
                   test_empty_marking_page_shows_all_that_can_be_asked);
  g_test_add_func ("/window/enlarged-tree-needs-no-larger-window",
                   test_enlarged_tree_needs_no_larger_window);
  g_test_add_func ("/window/square-is-spoken-for-a-move-and-not-for-its-marks",
                   test_square_is_spoken_for_a_move_and_not_for_its_marks);
  g_test_add_func ("/window/compared-run-that-takes-no-position-says-so",
                   test_compared_run_that_takes_no_position_says_so);
  g_test_add_func ("/window/save-dialog-keeps-its-choices", test_save_dialog_keeps_its_choices);
  g_test_add_func ("/window/number-is-asked-for-before-a-total-of-none",
                   test_number_is_asked_for_before_a_total_of_none);

  return g_test_run ();
}
