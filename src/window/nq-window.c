#include "config.h"

#include "nq-window.h"

#include "nq-actions.h"
#include "nq-announce.h"
#include "nq-board-pane.h"
#include "nq-browse-actions.h"
#include "nq-browse-page.h"
#include "nq-export-actions.h"
#include "nq-header-bin.h"
#include "nq-help.h"
#include "nq-import-actions.h"
#include "nq-marking-panel.h"
#include "nq-mode-actions.h"
#include "nq-play-page.h"
#include "nq-puzzle-actions.h"
#include "nq-size-entry.h"
#include "nq-solve-page.h"
#include "nq-speech.h"
#include "nq-toast.h"
#include "nq-window-keys.h"
#include "nq-zoom-actions.h"

struct _NqWindow
{
  AdwApplicationWindow parent_instance;

  NqSession *session;
  NqImporter *importer;
  guint follow_flap_id;
  guint focus_page_id;
  gboolean presenting;
  gboolean had_panel; /* before presenting */

  GtkWidget *header;
  GtkWidget *controls;
  GtkWidget *switcher_bar;
  GtkWidget *leave_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  NqSizeEntry *size_entry;
  GtkWidget *switcher;
  AdwToastOverlay *toast_overlay;
  AdwFlap *flap;
  NqBoardPane *board_pane;
  AdwViewStack *pages;
  GtkStack *panels;
  NqMarkingPanel *marking_panel;
  NqTaskBar *reading_bar;
  NqTaskBar *export_bar;
};

G_DEFINE_FINAL_TYPE (NqWindow, nq_window, ADW_TYPE_APPLICATION_WINDOW)

static NqPage *
get_page (NqWindow *self, NqModeId id)
{
  return NQ_PAGE (adw_view_stack_get_child_by_name (self->pages, nq_mode_id_get_name (id)));
}

static void
show_message_cb (GSimpleAction *action, GVariant *text, gpointer data)
{
  nq_show_toast (NQ_WINDOW (data)->toast_overlay, g_variant_get_string (text, NULL));
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nq_show_help (self);
}

static void
show_shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nq_show_shortcuts (self);
}

/* The menu is built when it is first opened, which makes the start quicker. */
static void
create_menu_cb (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
focus_size_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  nq_size_entry_focus (NQ_WINDOW (data)->size_entry);
}

static void
focus_mode (NqWindow *self)
{
  if (self->presenting ||
      !nq_page_focus_main_button (get_page (self, nq_session_get_mode_id (self->session))))
    nq_board_pane_focus (self->board_pane);
}

static void
session_changed_cb (NqWindow *self)
{
  NqMode *mode = nq_session_get_current_mode (self->session);

  nq_board_pane_show (self->board_pane, mode,
                      !self->presenting && nq_session_can_find_in_browse (self->session));
  nq_set_action_enabled (G_ACTION_MAP (self), "go-to-row",
                         nq_mode_has_board (mode) &&
                             nq_session_get_mode_id (self->session) != NQ_MODE_BROWSE);
  nq_set_action_enabled (G_ACTION_MAP (self), "leave-presentation",
                         self->presenting && !nq_mode_is_busy (mode));

  /* There is no focus at the start, nor after a button has disabled itself, as Last does. */
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    focus_mode (self);
}

/* The list of a text with many boards stands in for Play's own panel. */
static void
show_panel_of_mode (NqWindow *self)
{
  NqModeId id = nq_session_get_mode_id (self->session);

  if (id == NQ_MODE_PLAY && nq_importer_get_marking (self->importer) != NULL)
    gtk_stack_set_visible_child (self->panels, GTK_WIDGET (self->marking_panel));
  else
    gtk_stack_set_visible_child_name (self->panels, nq_mode_id_get_name (id));
}

static void
marked_cb (NqWindow *self)
{
  show_panel_of_mode (self);
  if (nq_importer_get_marking (self->importer) != NULL && !self->presenting)
    adw_flap_set_reveal_flap (self->flap, TRUE);
}

static void
focus_page_cb (gpointer data)
{
  NqWindow *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  self->focus_page_id = 0;

  /* A quick typist may have moved it on already. */
  if (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->board_pane)))
    focus_mode (self);
}

static void
mode_id_changed_cb (NqWindow *self)
{
  const char *name = nq_mode_id_get_name (nq_session_get_mode_id (self->session));

  adw_view_stack_set_visible_child_name (self->pages, name);
  show_panel_of_mode (self);

  /* A screen reader misses the focus of a widget that has only just been shown. */
  nq_board_pane_focus (self->board_pane);
  if (self->focus_page_id == 0)
    self->focus_page_id = g_idle_add_once (focus_page_cb, self);
}

static void
page_chosen_cb (NqWindow *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->pages);
  NqModeId id;

  if (self->session != NULL && name != NULL && nq_mode_id_from_name (name, &id))
    nq_session_set_mode_id (self->session, id);
}

static void
follow_flap_cb (gpointer data)
{
  NqWindow *self = data;
  gboolean narrow = adw_flap_get_folded (self->flap);

  self->follow_flap_id = 0;
  nq_set_action_enabled (G_ACTION_MAP (self), "dismiss-panel",
                         narrow && adw_flap_get_reveal_flap (self->flap));
  gtk_widget_set_visible (self->switcher, !narrow);

  if (narrow)
    gtk_widget_add_css_class (GTK_WIDGET (self), "narrow");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "narrow");
}

/* The flap folds in the middle of a layout, when other widgets must not change. */
static void
flap_changed_cb (NqWindow *self)
{
  if (self->follow_flap_id == 0)
    self->follow_flap_id = g_idle_add_once (follow_flap_cb, self);
}

static void
dismiss_panel_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  adw_flap_set_reveal_flap (NQ_WINDOW (data)->flap, FALSE);
}

static void
set_presenting (NqWindow *self, gboolean presenting)
{
  if (self->presenting == presenting)
    return;

  self->presenting = presenting;
  if (presenting)
    {
      self->had_panel = adw_flap_get_reveal_flap (self->flap);
      gtk_widget_add_css_class (GTK_WIDGET (self), "presenting");
      gtk_window_fullscreen (GTK_WINDOW (self));
    }
  else
    {
      gtk_widget_remove_css_class (GTK_WIDGET (self), "presenting");
      gtk_window_unfullscreen (GTK_WINDOW (self));
    }

  /* Locked, the panel does not come back by itself as the window grows. */
  adw_flap_set_locked (self->flap, presenting);
  adw_flap_set_reveal_flap (self->flap, !presenting && self->had_panel);
  gtk_widget_set_visible (self->header, !presenting);
  gtk_widget_set_visible (self->controls, !presenting);
  gtk_widget_set_visible (self->switcher_bar, !presenting);
  gtk_widget_set_visible (self->leave_button, presenting);

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "present")),
      g_variant_new_boolean (presenting));
  session_changed_cb (self);
  focus_mode (self);
}

static void
present_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  set_presenting (self, g_variant_get_boolean (state));
}

static void
leave_presentation_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_presenting (self, FALSE);
}

/* The desktop has keys of its own for full screen. */
static void
fullscreen_changed_cb (NqWindow *self)
{
  if (self->session != NULL)
    set_presenting (self, gtk_window_is_fullscreen (GTK_WINDOW (self)));
}

static void
add_actions (NqWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "dismiss-panel", .activate = dismiss_panel_cb },
    { .name = "focus-size", .activate = focus_size_cb },
    { .name = "help", .activate = help_cb },
    { .name = "leave-presentation", .activate = leave_presentation_cb },
    { .name = "present", .state = "false", .change_state = present_cb },
    { .name = "show-help-overlay", .activate = show_shortcuts_cb },
    { .name = "show-message", .activate = show_message_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  nq_add_property_action (G_ACTION_MAP (self), "show-panel", self->flap, "reveal-flap");
  nq_add_zoom_actions (G_ACTION_MAP (self), nq_board_pane_get_board_view (self->board_pane));
  nq_add_mode_actions (G_ACTION_MAP (self), self->session);
  nq_add_puzzle_actions (self);
  nq_add_browse_actions (self);
  nq_add_import_actions (self, self->reading_bar);
  nq_add_export_actions (self, self->export_bar);
  nq_add_speech (self);
  nq_add_window_keys (GTK_APPLICATION_WINDOW (self), self->size_entry);
}

static void
nq_window_dispose (GObject *object)
{
  NqWindow *self = NQ_WINDOW (object);
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (self));

  /* GTK can keep a closed window's actions, and they would keep the session and its jobs. */
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), actions[i]);

  g_clear_object (&self->session);
  g_clear_object (&self->importer);
  g_clear_handle_id (&self->focus_page_id, g_source_remove);
  g_clear_handle_id (&self->follow_flap_id, g_source_remove);

  G_OBJECT_CLASS (nq_window_parent_class)->dispose (object);
}

static void
nq_window_class_init (NqWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_window_dispose;

  g_type_ensure (NQ_TYPE_BROWSE_PAGE);
  g_type_ensure (NQ_TYPE_HEADER_BIN);
  g_type_ensure (NQ_TYPE_MARKING_PANEL);
  g_type_ensure (NQ_TYPE_PLAY_PAGE);
  g_type_ensure (NQ_TYPE_SIZE_ENTRY);
  g_type_ensure (NQ_TYPE_SOLVE_PAGE);
  g_type_ensure (NQ_TYPE_BOARD_PANE);
  g_type_ensure (NQ_TYPE_TASK_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, NqWindow, header);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, controls);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, leave_button);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, size_entry);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, board_pane);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, panels);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, marking_panel);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, reading_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, export_bar);
  gtk_widget_class_bind_template_callback (widget_class, nq_show_toast);
  gtk_widget_class_bind_template_callback (widget_class, page_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, flap_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, fullscreen_changed_cb);
}

static void
nq_window_init (NqWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_cb, self->main_menu, NULL);

  self->session = nq_session_new ();
  self->importer = nq_importer_new (self->session);
  nq_marking_panel_bind (self->marking_panel, self->importer);
  add_actions (self);
  nq_size_entry_bind (self->size_entry, self->session);

  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    {
      NqPage *page = get_page (self, id);

      nq_page_bind (page, nq_session_get_mode (self->session, id));
      gtk_stack_add_named (self->panels, nq_page_get_panel (page), nq_mode_id_get_name (id));
    }

  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (session_changed_cb), self);
  g_signal_connect_swapped (self->session, "notify::mode-id", G_CALLBACK (mode_id_changed_cb),
                            self);
  g_signal_connect_object (self->importer, "marked", G_CALLBACK (marked_cb), self,
                           G_CONNECT_SWAPPED);
  nq_unlabel_icons (GTK_WIDGET (self));
  show_panel_of_mode (self);
  session_changed_cb (self);
  flap_changed_cb (self);
}

NqWindow *
nq_window_new (GtkApplication *application)
{
  return g_object_new (NQ_TYPE_WINDOW, "application", application, NULL);
}

NqSession *
nq_window_get_session (NqWindow *self)
{
  g_return_val_if_fail (NQ_IS_WINDOW (self), NULL);

  return self->session;
}

/**
 * nq_window_get_importer:
 *
 * Returns: (transfer none) (nullable): %NULL once the window is closed
 */
NqImporter *
nq_window_get_importer (NqWindow *self)
{
  return self->importer;
}

/**
 * nq_window_focus_board:
 *
 * Also closes the panel, if that covers the board.
 */
void
nq_window_focus_board (NqWindow *self)
{
  g_return_if_fail (NQ_IS_WINDOW (self));

  g_action_group_activate_action (G_ACTION_GROUP (self), "dismiss-panel", NULL);
  nq_board_pane_focus (self->board_pane);
}
