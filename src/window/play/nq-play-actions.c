/* Play's actions and keys. */

#include "nq-play-actions.h"

#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-play-mode.h"
#include "nq-prompt.h"
#include "nq-puzzle-id.h"

static NqPlayMode *
get_mode (const NqActions *actions)
{
  return NQ_PLAY_MODE (nq_session_get_mode (actions->session, NQ_MODE_PLAY));
}

/* The next move is on the board, which is many Tab stops from the buttons. */
static void
focus_board (const NqActions *actions)
{
  gtk_widget_activate_action (GTK_WIDGET (actions->window), "win.focus-board", NULL);
}

static void
new_puzzle (const NqActions *actions)
{
  nq_play_mode_new_puzzle (get_mode (actions));
  focus_board (actions);
}

static void
new_puzzle_of (const NqActions *actions, GVariant *name)
{
  g_autoptr (GEnumClass) difficulties = g_type_class_ref (NQ_TYPE_DIFFICULTY);
  const GEnumValue *difficulty =
      g_enum_get_value_by_nick (difficulties, g_variant_get_string (name, NULL));

  if (difficulty == NULL)
    return;

  g_object_set (get_mode (actions), "difficulty", difficulty->value, NULL);
  new_puzzle (actions);
}

static void
next_puzzle (const NqActions *actions)
{
  nq_play_mode_next_puzzle (get_mode (actions));
  focus_board (actions);
}

static void
open_todays_puzzle (const NqActions *actions)
{
  nq_session_open_todays_puzzle (actions->session);
  focus_board (actions);
}

static void
suppose (const NqActions *actions)
{
  focus_board (actions);
  nq_play_mode_suppose (get_mode (actions));
}

static void
keep_trial (const NqActions *actions)
{
  focus_board (actions);
  nq_play_mode_keep_trial (get_mode (actions));
}

static void
take_back_trial (const NqActions *actions)
{
  focus_board (actions);
  nq_play_mode_take_back_trial (get_mode (actions));
}

static void
open_puzzle (const NqActions *actions, GVariant *text)
{
  g_autoptr (GError) error = NULL;
  NqPuzzleId id;

  if (!nq_puzzle_id_parse (g_variant_get_string (text, NULL), &id, &error))
    {
      nq_widget_show_message (GTK_WIDGET (actions->window), error->message);
      return;
    }

  nq_session_go_to (actions->session, NQ_MODE_PLAY, id.size);
  nq_play_mode_open_puzzle (get_mode (actions), id);
  focus_board (actions);
}

static gboolean
check_puzzle_id (const char *text, GError **error)
{
  NqPuzzleId id;

  return nq_puzzle_id_parse (text, &id, error);
}

static void
ask_for_puzzle_id (const NqActions *actions)
{
  const NqPrompt prompt = {
    .heading = _ ("Puzzle ID"),
    .body = _ ("An ID gives the same puzzle on any computer."),
    .accept_label = _ ("_Open"),
    .action = "win.open-puzzle",
    .check = check_puzzle_id,
  };

  nq_show_prompt (GTK_WIDGET (actions->window), &prompt);
}

static void
copy_puzzle_id (const NqActions *actions)
{
  GtkWidget *window = GTK_WIDGET (actions->window);
  NqPuzzleId id = nq_play_mode_get_puzzle (get_mode (actions));
  g_autofree char *text = NULL;

  if (id.size == 0)
    return;

  text = nq_puzzle_id_to_text (id);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  nq_widget_show_message (window, _ ("Puzzle ID copied"));
}

static const NqAction mode_actions[] = {
  { "check", G_CALLBACK (nq_play_mode_check), "active", "<Control>Return|<Control>KP_Enter",
    N_ ("Check the position") },
  { "hint", G_CALLBACK (nq_play_mode_hint), "active", "h", N_ ("Hint") },
  { "undo", G_CALLBACK (nq_play_mode_undo), "can-undo", "<Control>z", N_ ("Undo") },
  { "redo", G_CALLBACK (nq_play_mode_redo), "can-redo", "<Control><Shift>z", N_ ("Redo") },
  { "clear", G_CALLBACK (nq_play_mode_clear), "can-clear" },
  { "restart", G_CALLBACK (nq_play_mode_restart), "can-restart" },
  { "free-play", G_CALLBACK (nq_play_mode_play_freely), "can-play-freely" },
  { "finish", G_CALLBACK (nq_play_mode_finish), "can-finish" },
};

static const NqAction window_actions[] = {
  { "suppose", G_CALLBACK (suppose), "can-suppose", "s", N_ ("Suppose: set trial queens") },
  { "keep-trial", G_CALLBACK (keep_trial), "supposing", "k", N_ ("Keep the trial") },
  { "take-back-trial", G_CALLBACK (take_back_trial), "supposing", "t", N_ ("Take the trial back") },
  { "next-puzzle", G_CALLBACK (next_puzzle), "can-go-on" },
  { "todays-puzzle", G_CALLBACK (open_todays_puzzle) },
  { "new-puzzle-of", G_CALLBACK (new_puzzle_of), "active", .parameter_type = "s" },
  { "new-puzzle", G_CALLBACK (new_puzzle), "active", "<Control>n", N_ ("New puzzle") },
  { "open-puzzle", G_CALLBACK (open_puzzle), .parameter_type = "s" },
  { "enter-puzzle-id", G_CALLBACK (ask_for_puzzle_id) },
  { "copy-puzzle-id", G_CALLBACK (copy_puzzle_id) },
};

void
nq_add_play_actions (NqActions *actions)
{
  NqPlayMode *mode = get_mode (actions);

  nq_actions_add (actions, NQ_KEYS_PLAY, mode_actions, G_N_ELEMENTS (mode_actions), mode, mode);
  nq_actions_add (actions, NQ_KEYS_PLAY, window_actions, G_N_ELEMENTS (window_actions), actions,
                  mode);
  nq_actions_add_options (actions, NQ_MODE (mode));
  g_object_bind_property (actions->window, "is-active", mode, "in-use", G_BINDING_SYNC_CREATE);
}
