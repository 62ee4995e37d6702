/* Browse's actions and keys. */

#include "nq-browse-actions.h"

#include "nq-browse-mode.h"
#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-prompt.h"
#include "nq-totals-dialog.h"

static NqBrowseMode *
get_mode (const NqActions *actions)
{
  return NQ_BROWSE_MODE (nq_session_get_mode (actions->session, NQ_MODE_BROWSE));
}

static void
show_number (NqBrowseMode *mode, GVariant *number)
{
  if (g_variant_get_uint64 (number) > 0)
    nq_browse_mode_go_to_number (mode, g_variant_get_uint64 (number));
}

static void
ask_for_number (const NqActions *actions)
{
  NqTotal total = nq_browse_mode_get_list (get_mode (actions))->total;
  const NqPrompt prompt = {
    .heading = _ ("Go to Solution"),
    .body = _ ("Solutions are numbered in the order of their columns, read from the top row down."),
    .accept_label = _ ("_Go"),
    .action = "win.show-number",
    .largest = total.state == NQ_TOTAL_UNKNOWN ? G_MAXUINT64 : MAX (total.value, 1),
  };

  nq_show_prompt (GTK_WIDGET (actions->window), &prompt);
}

static void
open_in_play (const NqActions *actions)
{
  g_autoptr (NqBoard) solution = nq_browse_mode_dup_shown_solution (get_mode (actions));

  nq_session_open_in_play (actions->session, solution, g_strdup (_ ("Opened from Browse.")));
}

static void
show_board (const NqActions *actions)
{
  g_action_group_activate_action (G_ACTION_GROUP (actions->window), "browse-view",
                                  g_variant_new_string ("board"));
}

static void
pin_queens (const NqActions *actions)
{
  show_board (actions);
  gtk_widget_activate_action (GTK_WIDGET (actions->window), "win.focus-board", NULL);
  nq_widget_show_message (GTK_WIDGET (actions->window), _ ("Click a square to pin a queen there."));
}

static void
show_uses (const NqActions *actions)
{
  g_action_group_change_action_state (G_ACTION_GROUP (actions->window), "shade-by-use",
                                      g_variant_new_boolean (TRUE));
  show_board (actions);
}

static void
show_totals (const NqActions *actions)
{
  nq_present_dialog (nq_totals_dialog_new (actions->window,
                                           nq_browse_mode_get_counter (get_mode (actions)),
                                           nq_session_get_size (actions->session)));
}

static NqSubset
get_subset_of (GAction *action)
{
  return g_str_equal (g_action_get_name (action), "distinct") ? NQ_SUBSET_DISTINCT
                                                              : NQ_SUBSET_SYMMETRIC;
}

static void
subset_changed_cb (GAction *action, GParamSpec *pspec, NqBrowseMode *mode)
{
  gboolean on = nq_browse_mode_get_subset (mode) == get_subset_of (action);

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (on));
}

static void
switch_subset_cb (GAction *action, GVariant *on, NqBrowseMode *mode)
{
  if (g_variant_get_boolean (on))
    nq_browse_mode_set_subset (mode, get_subset_of (action));
  else if (nq_browse_mode_get_subset (mode) == get_subset_of (action))
    nq_browse_mode_set_subset (mode, NQ_SUBSET_ALL);
}

/* Adds a switch that is on while `subset` has the value of that name. */
static void
add_subset_switch (NqActions *actions, const char *name)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE));

  g_signal_connect (action, "change-state", G_CALLBACK (switch_subset_cb), get_mode (actions));
  g_signal_connect_object (get_mode (actions), "notify::subset", G_CALLBACK (subset_changed_cb),
                           action, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions->window), G_ACTION (action));
}

static const NqAction mode_actions[] = {
  { "previous", G_CALLBACK (nq_browse_mode_go_to_previous), "can-go-back", "Page_Up|KP_Page_Up",
    N_ ("Previous or next solution") },
  { "next", G_CALLBACK (nq_browse_mode_go_to_next), "can-go-on", "Page_Down|KP_Page_Down",
    N_ ("Previous or next solution") },
  { "first", G_CALLBACK (nq_browse_mode_go_to_first), "can-go-first",
    "<Control>Home|<Control>KP_Home", N_ ("First or last solution") },
  { "last", G_CALLBACK (nq_browse_mode_go_to_last), "can-go-last", "<Control>End|<Control>KP_End",
    N_ ("First or last solution") },
  { "toggle-view", G_CALLBACK (nq_browse_mode_toggle_view), "active", "v", N_ ("Grid or board") },
  { "toggle-slideshow", G_CALLBACK (nq_browse_mode_toggle_slideshow), "can-move", "<Control>space",
    N_ ("Slideshow") },
  { "random", G_CALLBACK (nq_browse_mode_go_to_any), "can-move" },
  { "show-number", G_CALLBACK (show_number), "can-move", .parameter_type = "t" },
  { "count", G_CALLBACK (nq_browse_mode_count), "can-count" },
  { "clear-pins", G_CALLBACK (nq_browse_mode_clear_pins), "pinned" },
};

static const NqAction window_actions[] = {
  { "go-to-number", G_CALLBACK (ask_for_number), "can-move", "<Control>g", N_ ("Go to a number") },
  { "pin-queens", G_CALLBACK (pin_queens), "active" },
  { "show-uses", G_CALLBACK (show_uses), "active" },
  { "totals", G_CALLBACK (show_totals) },
  { "open-in-play", G_CALLBACK (open_in_play), "can-open-in-play" },
};

static const NqAction session_actions[] = {
  { "find-in-browse", G_CALLBACK (nq_session_find_in_browse), "can-find-in-browse" },
  { "watch-why", G_CALLBACK (nq_session_watch_why) },
};

void
nq_add_browse_actions (NqActions *actions)
{
  NqBrowseMode *mode = get_mode (actions);

  nq_actions_add (actions, NQ_KEYS_BROWSE, mode_actions, G_N_ELEMENTS (mode_actions), mode, mode);
  nq_actions_add (actions, NQ_KEYS_BROWSE, window_actions, G_N_ELEMENTS (window_actions), actions,
                  mode);
  nq_actions_add (actions, NQ_KEYS_BROWSE, session_actions, G_N_ELEMENTS (session_actions),
                  actions->session, actions->session);
  nq_actions_add_options (actions, NQ_MODE (mode));
  add_subset_switch (actions, "distinct");
  add_subset_switch (actions, "symmetric");
  nq_actions_add_keys (actions, NQ_KEYS_PRESENTING, "Left", "win.previous",
                       N_ ("Previous solution"));
  nq_actions_add_keys (actions, NQ_KEYS_PRESENTING, "Right|space", "win.next",
                       N_ ("Next solution"));
}
