/* The actions that move through Browse's list. */

#include "nq-browse-actions.h"

#include "nq-actions.h"
#include "nq-browse-mode.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-prompt.h"

static const char *const move_names[] = {
  [NQ_BROWSE_FIRST] = "first", [NQ_BROWSE_PREVIOUS] = "previous", [NQ_BROWSE_NEXT] = "next",
  [NQ_BROWSE_LAST] = "last",   [NQ_BROWSE_RANDOM] = "random",
};

static NqBrowseMode *
get_browse_mode (NqWindow *window)
{
  return NQ_BROWSE_MODE (nq_session_get_mode (nq_window_get_session (window), NQ_MODE_BROWSE));
}

static void
move_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (NqBrowseMove move = 0; move < G_N_ELEMENTS (move_names); move++)
    if (g_str_equal (move_names[move], g_action_get_name (G_ACTION (action))))
      nq_browse_mode_go (get_browse_mode (window), move);
}

static void
show_number_cb (GSimpleAction *action, GVariant *number, gpointer window)
{
  if (g_variant_get_uint64 (number) > 0)
    nq_browse_mode_go_to_number (get_browse_mode (window), g_variant_get_uint64 (number));
}

static gboolean
parse_number (NqWindow *window, const char *text, guint64 *number, GError **error)
{
  NqBrowseMode *mode = get_browse_mode (window);
  NqTotal total = { NQ_TOTAL_UNKNOWN };

  if (nq_browse_mode_can_go (mode, NQ_BROWSE_RANDOM))
    total = nq_browse_mode_get_total (mode, nq_browse_mode_get_selection (mode).distinct);

  return nq_parse_number (text, 1, total.state == NQ_TOTAL_UNKNOWN ? G_MAXUINT64 : total.value,
                          number, error);
}

static gboolean
check_number_cb (gpointer window, const char *text, GError **error)
{
  guint64 number;

  return parse_number (window, text, &number, error);
}

static void
accept_number_cb (gpointer window, const char *text)
{
  guint64 number;

  if (parse_number (window, text, &number, NULL))
    g_action_group_activate_action (window, "show-number", g_variant_new_uint64 (number));
}

static void
go_to_number_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const NqPrompt prompt = {
    .heading = _ ("Go to Solution"),
    .body = _ ("Solutions are numbered in the order of their columns, read from the top row down."),
    .accept_label = _ ("_Go"),
    .check = check_number_cb,
    .accept = accept_number_cb,
  };

  nq_show_prompt (window, &prompt, window);
}

static void
find_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  nq_session_find_in_browse (nq_window_get_session (window));
}

static void
open_in_play_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (NqBoard) solution = nq_browse_mode_dup_shown_solution (get_browse_mode (window));

  nq_session_open_in_play (nq_window_get_session (window), solution,
                           g_strdup (_ ("Opened from Browse.")));
}

static void
update_enabled (GActionMap *map, NqSession *session)
{
  NqBrowseMode *mode = NQ_BROWSE_MODE (nq_session_get_mode (session, NQ_MODE_BROWSE));
  gboolean has_list = nq_browse_mode_can_go (mode, NQ_BROWSE_RANDOM);

  for (NqBrowseMove move = 0; move < G_N_ELEMENTS (move_names); move++)
    nq_set_action_enabled (map, move_names[move], nq_browse_mode_can_go (mode, move));

  nq_set_action_enabled (map, "go-to-number", has_list);
  nq_set_action_enabled (map, "show-number", has_list);
  nq_set_action_enabled (map, "open-in-play", has_list && nq_mode_is_solved (NQ_MODE (mode)));
  nq_set_action_enabled (map, "find-in-browse", nq_session_can_find_in_browse (session));
}

void
nq_add_browse_actions (NqWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "find-in-browse", .activate = find_cb },
    { .name = "go-to-number", .activate = go_to_number_cb },
    { .name = "open-in-play", .activate = open_in_play_cb },
    { .name = "show-number", .activate = show_number_cb, .parameter_type = "t" },
  };
  GActionMap *map = G_ACTION_MAP (window);
  NqSession *session = nq_window_get_session (window);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), window);
  for (gsize i = 0; i < G_N_ELEMENTS (move_names); i++)
    g_action_map_add_action_entries (
        map, &(GActionEntry){ .name = move_names[i], .activate = move_cb }, 1, window);

  nq_add_property_action (map, "distinct", get_browse_mode (window), "distinct");
  nq_add_property_action (map, "shade-by-use", get_browse_mode (window), "shade-by-use");

  g_signal_connect_object (session, "changed", G_CALLBACK (update_enabled), map, G_CONNECT_SWAPPED);
  update_enabled (map, session);
}
