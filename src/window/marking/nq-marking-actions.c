/* Marking's actions and keys. Those that move through steps and boards have the names, and so the
 * keys, of Solve's and Browse's.
 */

#include "nq-marking-actions.h"

#include "nq-i18n.h"
#include "nq-marking-mode.h"

static void
go_back (NqSession *session)
{
  NqMarkingMode *mode = NQ_MARKING_MODE (nq_session_get_marking (session));

  if (nq_marking_mode_is_inside_file (mode))
    nq_marking_mode_show_files (mode);
  else
    nq_session_close_marking (session);
}

static void
choose_reading (NqMarkingMode *mode, GVariant *index)
{
  nq_marking_mode_choose_reading (mode, g_variant_get_uint32 (index));
}

static const NqAction mode_actions[] = {
  { "check-output", G_CALLBACK (nq_marking_mode_show_empty_page), NULL, "<Control>m",
    N_ ("Check a program’s output") },
  { "show-files", G_CALLBACK (nq_marking_mode_show_files) },
  { "choose-reading", G_CALLBACK (choose_reading), "has-marks", .parameter_type = "u" },
  { "forget-reading", G_CALLBACK (nq_marking_mode_forget_reading), "has-choice" },
  { "previous", G_CALLBACK (nq_marking_mode_go_to_previous), "can-go-back" },
  { "next", G_CALLBACK (nq_marking_mode_go_to_next), "can-go-on" },
  { "watch", G_CALLBACK (nq_marking_mode_toggle_watch), "can-watch" },
  { "speed-up", G_CALLBACK (nq_marking_mode_speed_up), "can-watch" },
  { "slow-down", G_CALLBACK (nq_marking_mode_slow_down), "can-watch" },
  { "step-back", G_CALLBACK (nq_marking_mode_step_back), "can-step-back" },
  { "step-forward", G_CALLBACK (nq_marking_mode_step_forward), "can-step-forward" },
  { "previous-milestone", G_CALLBACK (nq_marking_mode_step_back), "can-step-back" },
  { "next-milestone", G_CALLBACK (nq_marking_mode_step_forward), "can-step-forward" },
  { "first-step", G_CALLBACK (nq_marking_mode_go_to_first_step), "can-step-back" },
  { "last-step", G_CALLBACK (nq_marking_mode_go_to_last_step), "can-step-forward" },
};

static const NqAction session_actions[] = {
  { "go-back", G_CALLBACK (go_back), "shows-marking", "<Alt>Left",
    N_ ("Back to the files, or out of Marking") },
  { "close-marking", G_CALLBACK (nq_session_close_marking) },
  { "open-in-play", G_CALLBACK (nq_session_open_marked_in_play), "marking.can-open-in-play" },
};

void
nq_add_marking_actions (NqActions *actions)
{
  NqMode *mode = nq_session_get_marking (actions->session);

  nq_actions_add (actions, NQ_KEYS_MARKING, mode_actions, G_N_ELEMENTS (mode_actions), mode, mode);
  nq_actions_add (actions, NQ_KEYS_MARKING, session_actions, G_N_ELEMENTS (session_actions),
                  actions->session, actions->session);
  nq_actions_add_options (actions, mode);
  nq_actions_list_keys (actions, NQ_KEYS_MARKING, "Return",
                        N_ ("Open a file or a row of the list"));
  nq_actions_list_keys (actions, NQ_KEYS_MARKING, "Page_Up|Page_Down",
                        N_ ("Previous or next board or step"));
}
