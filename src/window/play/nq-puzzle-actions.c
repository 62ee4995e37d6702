/* The actions that pass a puzzle's id in and out. */

#include "nq-puzzle-actions.h"

#include "nq-i18n.h"
#include "nq-play-mode.h"
#include "nq-prompt.h"
#include "nq-puzzle-id.h"
#include "nq-toast.h"

static NqPlayMode *
get_play_mode (NqWindow *window)
{
  return NQ_PLAY_MODE (nq_session_get_mode (nq_window_get_session (window), NQ_MODE_PLAY));
}

static gboolean
check_id_cb (gpointer window, const char *text, GError **error)
{
  NqPuzzleId id;

  return nq_puzzle_id_parse (text, &id, error);
}

static void
open_puzzle (gpointer window, const char *text)
{
  g_autoptr (GError) error = NULL;
  NqPuzzleId id;

  if (!nq_puzzle_id_parse (text, &id, &error))
    {
      nq_widget_show_message (window, error->message);
      return;
    }

  nq_session_go_to (nq_window_get_session (window), NQ_MODE_PLAY, id.size);
  nq_play_mode_open_puzzle (get_play_mode (window), id);
  nq_window_focus_board (window);
}

static void
open_puzzle_cb (GSimpleAction *action, GVariant *id, gpointer window)
{
  open_puzzle (window, g_variant_get_string (id, NULL));
}

static void
enter_id_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const NqPrompt prompt = {
    .heading = _ ("Puzzle ID"),
    .body = _ ("An ID gives the same puzzle on any computer."),
    .accept_label = _ ("_Open"),
    .check = check_id_cb,
    .accept = open_puzzle,
  };

  nq_show_prompt (window, &prompt, window);
}

static void
copy_id_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NqPuzzleId id = nq_play_mode_get_puzzle (get_play_mode (window));
  g_autofree char *text = nq_puzzle_id_to_text (id);

  if (id.size == 0)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  nq_widget_show_message (window, _ ("Puzzle ID copied"));
}

void
nq_add_puzzle_actions (NqWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "copy-puzzle-id", .activate = copy_id_cb },
    { .name = "enter-puzzle-id", .activate = enter_id_cb },
    { .name = "open-puzzle", .activate = open_puzzle_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);

  /* The next move is on the board, which is many Tab stops from the button. */
  g_signal_connect_swapped (g_action_map_lookup_action (G_ACTION_MAP (window), "new-puzzle"),
                            "activate", G_CALLBACK (nq_window_focus_board), window);
}
