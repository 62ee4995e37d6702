/* The window's actions: its own, which belong to no feature, and the order of the features'. */

#include "nq-window-private.h"

#include "nq-browse-actions.h"
#include "nq-export-actions.h"
#include "nq-help.h"
#include "nq-i18n.h"
#include "nq-import-actions.h"
#include "nq-marking-actions.h"
#include "nq-marking-page.h"
#include "nq-play-actions.h"
#include "nq-solve-actions.h"
#include "nq-speech.h"

static void
accept_offer (NqWindow *self)
{
  nq_mode_accept_offer (nq_session_get_current_mode (self->session));
}

static void
dismiss_panel (NqWindow *self)
{
  adw_flap_set_reveal_flap (self->flap, FALSE);
}

static void
leave_presentation (NqWindow *self)
{
  nq_window_set_presenting (self, FALSE);
}

static void
stop (NqWindow *self)
{
  nq_mode_stop (nq_session_get_current_mode (self->session));
}

static void
escape (NqWindow *self)
{
  if (self->panel_covers_board)
    dismiss_panel (self);
  else if (self->presenting && !nq_mode_is_busy (nq_session_get_current_mode (self->session)))
    leave_presentation (self);
  else if (nq_solve_mode_is_in_lesson (nq_window_get_solve_mode (self)) &&
           !nq_mode_is_busy (NQ_MODE (nq_window_get_solve_mode (self))))
    nq_solve_mode_set_lesson (nq_window_get_solve_mode (self), FALSE);
  else if (nq_session_shows_marking (self->session) &&
           !nq_mode_is_busy (nq_session_get_marking (self->session)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.go-back", NULL);
  else
    stop (self);
}

static void
use_largest_size (NqWindow *self)
{
  nq_session_use_largest_size (self->session);
}

static void
focus_board (NqWindow *self)
{
  if (self->panel_covers_board)
    dismiss_panel (self);
  if (nq_session_shows_marking (self->session) &&
      !gtk_widget_get_mapped (GTK_WIDGET (self->board_pane)))
    nq_window_focus_page (self);
  else
    nq_board_pane_focus (self->board_pane);
}

static void
focus_size (NqWindow *self)
{
  if (nq_session_shows_marking (self->session))
    nq_marking_page_focus_size (NQ_MARKING_PAGE (nq_window_get_page (self)));
  else
    nq_size_entry_focus (self->presenting ? self->presented_size_entry : self->size_entry);
}

static void
show_message (NqWindow *self, GVariant *text)
{
  if (self->panel_covers_board)
    dismiss_panel (self);
  nq_caption_show_message (self->caption, g_variant_get_string (text, NULL));
}

static void
rotate (NqWindow *self)
{
  nq_mode_transform (nq_session_get_current_mode (self->session), NQ_SYMMETRY_QUARTER_TURN);
}

static void
mirror (NqWindow *self)
{
  nq_mode_transform (nq_session_get_current_mode (self->session), NQ_SYMMETRY_MIRROR);
}

static void
transpose (NqWindow *self)
{
  nq_mode_transform (nq_session_get_current_mode (self->session), NQ_SYMMETRY_TRANSPOSE);
}

/* Stop is always enabled, or the button that turns from Stop back to Solve would lose the focus. */
static const NqAction window_actions[] = {
  { "focus-size", G_CALLBACK (focus_size), NULL, "<Control>l", N_ ("Change the size") },
  { "accept-offer", G_CALLBACK (accept_offer), "session.mode.has-offer" },
  { "dismiss-panel", G_CALLBACK (dismiss_panel), "panel-covers-board" },
  { "leave-presentation", G_CALLBACK (leave_presentation), "presenting" },
  { "stop", G_CALLBACK (stop) },
  { "escape", G_CALLBACK (escape) },
  { "use-largest-size", G_CALLBACK (use_largest_size) },
  { "focus-board", G_CALLBACK (focus_board) },
  { "focus-page", G_CALLBACK (nq_window_focus_page) },
  { "show-message", G_CALLBACK (show_message), .parameter_type = "s" },
  { "transpose", G_CALLBACK (transpose), "session.mode.has-pieces" },
  { "rotate", G_CALLBACK (rotate), "session.mode.has-pieces" },
  { "mirror", G_CALLBACK (mirror), "session.mode.has-pieces" },
};

static const NqAction help_actions[] = {
  { "help", G_CALLBACK (nq_show_help), NULL, "F1", N_ ("Help") },
  { "show-help-overlay", G_CALLBACK (nq_show_shortcuts), NULL, "<Control>question",
    N_ ("Show these shortcuts") },
};

static void
add_own_actions (NqWindow *self, NqActions *actions)
{
  const NqKeyGroup group = NQ_KEYS_GENERAL;

  nq_actions_add_property (actions, "size", self->session, "size");
  nq_actions_add_property (actions, "mode", self->session, "mode-id");
  nq_actions_add_property (actions, "present", self, "presenting");
  nq_actions_add_property (actions, "show-panel", self->flap, "reveal-flap");

  nq_actions_add_keys (actions, group, "<Alt>1", "win.mode::solve", N_ ("Switch mode"));
  nq_actions_add_keys (actions, group, "<Alt>2", "win.mode::play", N_ ("Switch mode"));
  nq_actions_add_keys (actions, group, "<Alt>3", "win.mode::browse", N_ ("Switch mode"));
  nq_actions_add (actions, group, window_actions, G_N_ELEMENTS (window_actions), self, self);
  nq_actions_list_keys (actions, group, "Escape", N_ ("Stop"));
  nq_actions_add_keys (actions, group, "F9", "win.show-panel", N_ ("Show or hide the side panel"));
  nq_actions_add_keys (actions, group, "F11", "win.present", N_ ("Present full screen"));
  nq_actions_add (actions, group, help_actions, G_N_ELEMENTS (help_actions), actions, NULL);
  nq_actions_add_keys (actions, group, "<Control>w", "window.close", N_ ("Close the window"));
  nq_actions_add_keys (actions, group, "<Control>q", "app.quit", N_ ("Quit"));
}

void
nq_window_add_actions (NqWindow *self)
{
  NqActions *actions = nq_actions_new (GTK_APPLICATION_WINDOW (self), self->session);

  add_own_actions (self, actions);
  nq_add_solve_actions (actions);
  nq_add_play_actions (actions);
  nq_add_browse_actions (actions);
  nq_add_marking_actions (actions);
  nq_board_pane_add_actions (self->board_pane, actions);
  nq_add_import_actions (actions, self->importer);
  nq_add_export_actions (actions, self->exporter);
  nq_add_speech (actions);

  /* Last, so that it gets the key only where Solve and Check are disabled. */
  nq_actions_add_keys (actions, NQ_KEYS_SOLVE, "<Control>Return|<Control>KP_Enter",
                       "win.accept-offer",
                       N_ ("Use another method, if this one cannot solve the board"));
}
