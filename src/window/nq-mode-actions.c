/* The actions that reach the model. A command is enabled exactly while it can do something. */

#include "nq-mode-actions.h"

#include "nq-actions.h"
#include "nq-browse-mode.h"
#include "nq-play-mode.h"
#include "nq-solve-mode.h"

/* Both functions take the mode, as its own type. */
typedef gboolean (*CanRunFunc) (gpointer mode);
typedef void (*RunFunc) (gpointer mode);

typedef struct
{
  const char *name;
  NqModeId mode_id;
  CanRunFunc can_run;
  RunFunc run;
} Command;

#define ANY_MODE NQ_N_MODES
#define COMMAND(name, mode_id, can_run, run)                                                       \
  {                                                                                                \
    name, mode_id, (CanRunFunc) can_run, (RunFunc) run                                             \
  }

static const Command commands[] = {
  COMMAND ("accept-offer", ANY_MODE, nq_mode_has_offer, nq_mode_accept_offer),

  COMMAND ("solve", NQ_MODE_SOLVE, nq_solve_mode_can_start, nq_solve_mode_start),
  COMMAND ("watch", NQ_MODE_SOLVE, nq_solve_mode_can_watch, nq_solve_mode_toggle_watch),
  COMMAND ("speed-up", NQ_MODE_SOLVE, nq_solve_mode_can_watch, nq_solve_mode_speed_up),
  COMMAND ("slow-down", NQ_MODE_SOLVE, nq_solve_mode_can_watch, nq_solve_mode_slow_down),
  COMMAND ("step-back", NQ_MODE_SOLVE, nq_solve_mode_can_step_back, nq_solve_mode_step_back),
  COMMAND ("step-forward",
           NQ_MODE_SOLVE,
           nq_solve_mode_can_step_forward,
           nq_solve_mode_step_forward),
  COMMAND ("first-step", NQ_MODE_SOLVE, nq_solve_mode_can_step_back, nq_solve_mode_rewind),
  COMMAND ("last-step",
           NQ_MODE_SOLVE,
           nq_solve_mode_can_step_forward,
           nq_solve_mode_go_to_furthest),

  COMMAND ("check", NQ_MODE_PLAY, nq_mode_is_usable, nq_play_mode_check),
  COMMAND ("clear", NQ_MODE_PLAY, nq_play_mode_can_clear, nq_play_mode_clear),
  COMMAND ("undo", NQ_MODE_PLAY, nq_play_mode_can_undo, nq_play_mode_undo),
  COMMAND ("redo", NQ_MODE_PLAY, nq_play_mode_can_redo, nq_play_mode_redo),
  COMMAND ("hint", NQ_MODE_PLAY, nq_mode_is_usable, nq_play_mode_hint),
  COMMAND ("finish", NQ_MODE_PLAY, nq_play_mode_can_be_helped, nq_play_mode_finish),
  COMMAND ("new-puzzle", NQ_MODE_PLAY, nq_mode_is_usable, nq_play_mode_new_puzzle),

  COMMAND ("count", NQ_MODE_BROWSE, nq_browse_mode_can_count, nq_browse_mode_count),
  COMMAND ("clear-pins", NQ_MODE_BROWSE, nq_browse_mode_has_pins, nq_browse_mode_clear_pins),
};

static void
command_cb (GAction *action, GVariant *parameter, NqSession *session)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)))
      commands[i].run (nq_session_get_current_mode (session));
}

static void
stop_cb (GAction *action, GVariant *parameter, NqSession *session)
{
  nq_mode_stop (nq_session_get_current_mode (session));
}

static void
update_enabled (GActionMap *map, NqSession *session)
{
  NqModeId mode_id = nq_session_get_mode_id (session);
  NqMode *mode = nq_session_get_current_mode (session);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    nq_set_action_enabled (map, commands[i].name,
                           (commands[i].mode_id == mode_id || commands[i].mode_id == ANY_MODE) &&
                               commands[i].can_run (mode));
}

static void
add_action (GActionMap *map, const char *name, GCallback activate, NqSession *session)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", activate, session, 0);
  g_action_map_add_action (map, G_ACTION (action));
}

/**
 * nq_add_mode_actions:
 *
 * Adds to @map the actions that work on @session, as docs/using.md lists them.
 */
void
nq_add_mode_actions (GActionMap *map, NqSession *session)
{
  NqSolveOptions *solve_options =
      nq_solve_mode_get_options (NQ_SOLVE_MODE (nq_session_get_mode (session, NQ_MODE_SOLVE)));
  NqPlayOptions *play_options =
      nq_play_mode_get_options (NQ_PLAY_MODE (nq_session_get_mode (session, NQ_MODE_PLAY)));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    add_action (map, commands[i].name, G_CALLBACK (command_cb), session);

  /* Always enabled: the button that turns from Stop back to Solve would lose the focus otherwise.
   */
  add_action (map, "stop", G_CALLBACK (stop_cb), session);

  nq_add_property_action (map, "size", session, "size");
  nq_add_property_action (map, "mode", session, "mode-id");
  nq_add_property_action (map, "method", solve_options, "method");
  nq_add_property_action (map, "fill-by", solve_options, "fill");
  nq_add_property_action (map, "speed", solve_options, "speed");
  nq_add_property_action (map, "show-attacks", play_options, "show-attacks");
  nq_add_property_action (map, "shade-attacked", play_options, "shade-attacked");
  nq_add_property_action (map, "count-ways", play_options, "count-ways");
  nq_add_property_action (map, "difficulty", play_options, "difficulty");

  g_signal_connect_object (session, "changed", G_CALLBACK (update_enabled), map, G_CONNECT_SWAPPED);
  update_enabled (map, session);
}
