/* Solve's actions and keys. */

#include "nq-solve-actions.h"

#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-prompt.h"
#include "nq-solve-mode.h"
#include "nq-tree-input.h"

/* A shuffled seed is short enough to read out to a class. */
#define LARGEST_SHUFFLED_SEED 99999

static NqSolveMode *
get_mode (const NqActions *actions)
{
  return NQ_SOLVE_MODE (nq_session_get_mode (actions->session, NQ_MODE_SOLVE));
}

static void
ask_for_seed (const NqActions *actions)
{
  g_autofree char *seed =
      g_strdup_printf ("%" G_GUINT64_FORMAT, nq_solve_mode_get_seed (get_mode (actions)));
  const NqPrompt prompt = {
    .heading = _ ("Seed"),
    .body = _ ("The same seed gives the same run on any computer."),
    .accept_label = _ ("_Use"),
    .action = "win.seed",
    .largest = G_MAXUINT64,
    .takes_zero = TRUE,
    .text = seed,
  };

  nq_show_prompt (GTK_WIDGET (actions->window), &prompt);
}

static void
copy_code (const NqActions *actions)
{
  GtkWidget *window = GTK_WIDGET (actions->window);
  NqSolveMode *mode = get_mode (actions);
  const NqSearch *search = nq_playback_get_search (nq_solve_mode_get_playback (mode));
  g_autofree char *program = nq_write_program (search, nq_solve_mode_get_language (mode));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), program);
  if (!nq_method_has_program (nq_solve_mode_get_method (mode)))
    nq_widget_show_message (window, _ ("Program copied"));
  else if (nq_search_has_gone_on (search))
    nq_widget_show_message (window, _ ("Program copied; it finds all solutions"));
  else
    nq_widget_show_message (window, _ ("Program copied; it stops at the first solution"));
}

static void
set_seed (NqSolveMode *mode, GVariant *seed)
{
  nq_solve_mode_set_seed (mode, g_variant_get_uint64 (seed));
}

static void
shuffle_seed (NqSolveMode *mode)
{
  nq_solve_mode_set_seed (mode, (guint64) g_random_int_range (1, LARGEST_SHUFFLED_SEED + 1));
}

static const NqAction mode_actions[] = {
  { "solve", G_CALLBACK (nq_solve_mode_start), "can-solve", "<Control>Return|<Control>KP_Enter",
    N_ ("Find a solution") },
  { "next-solution", G_CALLBACK (nq_solve_mode_find_next), "can-find-next", "<Control>n",
    N_ ("Next solution") },
  { "all-solutions", G_CALLBACK (nq_solve_mode_find_all), "can-find-next", "<Control><Shift>n",
    N_ ("All solutions") },
  { "clear-position", G_CALLBACK (nq_solve_mode_clear_start), "has-start", "<Shift>Delete",
    N_ ("Clear the starting position") },
  { "watch", G_CALLBACK (nq_solve_mode_toggle_watch), "can-watch", "<Control>space",
    N_ ("Watch or pause") },
  { "speed-up", G_CALLBACK (nq_solve_mode_speed_up), "can-watch", "plus|equal|KP_Add",
    N_ ("Faster or slower") },
  { "slow-down", G_CALLBACK (nq_solve_mode_slow_down), "can-watch", "minus|KP_Subtract",
    N_ ("Faster or slower") },
  { "step-back", G_CALLBACK (nq_solve_mode_step_back), "can-step-back", "Page_Up|KP_Page_Up",
    N_ ("Step back or forward") },
  { "step-forward", G_CALLBACK (nq_solve_mode_step_forward), "can-step-forward",
    "Page_Down|KP_Page_Down", N_ ("Step back or forward") },
  { "previous-milestone", G_CALLBACK (nq_solve_mode_go_to_previous_milestone), "can-step-back",
    "<Shift>Page_Up", N_ ("Previous or next placement or dead end") },
  { "next-milestone", G_CALLBACK (nq_solve_mode_go_to_next_milestone), "can-step-forward",
    "<Shift>Page_Down", N_ ("Previous or next placement or dead end") },
  { "first-step", G_CALLBACK (nq_solve_mode_rewind), "can-step-back",
    "<Control>Home|<Control>KP_Home", N_ ("First or furthest step") },
  { "last-step", G_CALLBACK (nq_solve_mode_go_to_furthest), "can-step-forward",
    "<Control>End|<Control>KP_End", N_ ("First or furthest step") },
  { "show-me", G_CALLBACK (nq_solve_mode_show_me), "takes-moves", "h",
    N_ ("Show the next move of Your Turn") },
  { "seed", G_CALLBACK (set_seed), .parameter_type = "t" },
  { "new-seed", G_CALLBACK (shuffle_seed), "takes-seed" },
};

static const NqAction window_actions[] = {
  { "copy-code", G_CALLBACK (copy_code), "can-watch" },
  { "enter-seed", G_CALLBACK (ask_for_seed), "takes-seed" },
};

static const NqAction session_action = {
  "watch-from-here",
  G_CALLBACK (nq_session_watch_from_here),
  "can-watch-from-here",
  "w",
  N_ ("Watch from Play’s position or Browse’s pins"),
};

/* The moves are made on the board, which then needs the arrows on the full screen too. */
static void
takes_moves_changed_cb (GtkWidget *window, GParamSpec *pspec, NqSolveMode *mode)
{
  nq_let_board_keep_keys (GTK_WINDOW (window), nq_solve_mode_takes_moves (mode));
}

void
nq_add_solve_actions (NqActions *actions)
{
  NqSolveMode *mode = get_mode (actions);

  nq_actions_add (actions, NQ_KEYS_SOLVE, mode_actions, G_N_ELEMENTS (mode_actions), mode, mode);
  nq_actions_add (actions, NQ_KEYS_SOLVE, window_actions, G_N_ELEMENTS (window_actions), actions,
                  mode);
  nq_actions_add (actions, NQ_KEYS_SOLVE, &session_action, 1, actions->session, actions->session);
  nq_actions_add_keys (actions, NQ_KEYS_TREE, "<Control>t", "win.enlarge-tree",
                       N_ ("Enlarge the tree"));
  nq_actions_add_keys (actions, NQ_KEYS_SOLVE, "<Control>u", "win.your-turn", N_ ("Your Turn"));
  nq_list_tree_keys (actions);
  nq_actions_add_options (actions, NQ_MODE (mode));
  nq_actions_add_property (actions, "fill-by", mode, "fill");
  nq_actions_add_keys (actions, NQ_KEYS_PRESENTING, "Left|Up", "win.step-back", N_ ("Step Back"));
  nq_actions_add_keys (actions, NQ_KEYS_PRESENTING, "Right|Down|space", "win.step-forward",
                       N_ ("Step Forward"));
  g_signal_connect_object (mode, "notify::takes-moves", G_CALLBACK (takes_moves_changed_cb),
                           actions->window, G_CONNECT_SWAPPED);
}
