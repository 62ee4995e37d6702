#include "nq-zoom-actions.h"

#include "nq-actions.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-prompt.h"

#define ZOOM_STEP 2.0

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  nq_board_view_zoom (view, ZOOM_STEP);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  nq_board_view_zoom (view, 1 / ZOOM_STEP);
}

static void
zoom_to_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  nq_board_view_set_viewport (view, nq_viewport_whole (nq_board_view_get_viewport (view).size));
}

static gboolean
parse_row (NqBoardView *view, const char *text, guint64 *row, GError **error)
{
  return nq_parse_number (text, 1, nq_board_view_get_viewport (view).size, row, error);
}

static gboolean
check_row_cb (gpointer view, const char *text, GError **error)
{
  guint64 row;

  return parse_row (view, text, &row, error);
}

static void
accept_row_cb (gpointer view, const char *text)
{
  guint64 row;

  if (parse_row (view, text, &row, NULL))
    nq_board_view_go_to_row (view, (guint) row - 1);
}

static void
go_to_row_cb (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const NqPrompt prompt = {
    .heading = _ ("Go to Row"),
    .body = _ ("The view closes in on that row’s queen."),
    .accept_label = _ ("_Go"),
    .check = check_row_cb,
    .accept = accept_row_cb,
  };

  nq_show_prompt (view, &prompt, view);
}

static void
update_enabled (GActionMap *map, NqBoardView *view)
{
  NqViewport viewport = nq_board_view_get_viewport (view);

  nq_set_action_enabled (map, "zoom-in", nq_viewport_can_zoom_in (&viewport));
  nq_set_action_enabled (map, "zoom-out", nq_viewport_is_zoomed (&viewport));
  nq_set_action_enabled (map, "zoom-to-fit", nq_viewport_is_zoomed (&viewport));
}

/**
 * nq_add_zoom_actions:
 * @view: one that has yet to show its first board
 */
void
nq_add_zoom_actions (GActionMap *map, NqBoardView *view)
{
  static const GActionEntry entries[] = {
    { .name = "zoom-in", .activate = zoom_in_cb },
    { .name = "zoom-out", .activate = zoom_out_cb },
    { .name = "zoom-to-fit", .activate = zoom_to_fit_cb },
    { .name = "go-to-row", .activate = go_to_row_cb },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), view);
  g_signal_connect_object (view, "viewport-changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
}
