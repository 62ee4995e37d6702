/* NqWindow puts the features together: it has a `session`, an `importer` and an `exporter`, the
 * board, and a page for each mode and for Marking.
 */

#include "nq-window-private.h"

#include "nq-accessible.h"
#include "nq-after-layout.h"
#include "nq-announce.h"
#include "nq-browse-mode.h"
#include "nq-browse-page.h"
#include "nq-css.h"
#include "nq-export-actions.h"
#include "nq-header-bin.h"
#include "nq-i18n.h"
#include "nq-keep-awake.h"
#include "nq-marking-page.h"
#include "nq-play-mode.h"
#include "nq-play-page.h"
#include "nq-presentation.h"
#include "nq-solve-page.h"
#include "nq-task-bar.h"
#include "nq-template.h"

G_DEFINE_FINAL_TYPE (NqWindow, nq_window, ADW_TYPE_APPLICATION_WINDOW)

static void view_changed_cb (NqWindow *self);

static const char *
get_page_name (NqWindow *self)
{
  return nq_session_shows_marking (self->session)
             ? "marking"
             : nq_mode_id_get_name (nq_session_get_mode_id (self->session));
}

static NqPage *
create_page (NqWindow *self, AdwBin *place)
{
  static GType (*const get_type[NQ_N_MODES]) (void) = {
    [NQ_MODE_SOLVE] = nq_solve_page_get_type,
    [NQ_MODE_PLAY] = nq_play_page_get_type,
    [NQ_MODE_BROWSE] = nq_browse_page_get_type,
  };
  GType type = nq_session_shows_marking (self->session)
                   ? NQ_TYPE_MARKING_PAGE
                   : get_type[nq_session_get_mode_id (self->session)]();
  NqPage *page = g_object_new (type, "mode", nq_session_get_current_mode (self->session), NULL);

  g_object_bind_property (self, "narrow", page, "narrow", G_BINDING_SYNC_CREATE);
  adw_bin_set_child (place, GTK_WIDGET (page));
  nq_complete_accessible (GTK_WIDGET (page));
  if (nq_page_get_panel (page) != NULL)
    {
      gtk_stack_add_child (self->panels, nq_page_get_panel (page));
      nq_complete_accessible (nq_page_get_panel (page));
    }
  if (nq_page_get_view (page) != NULL)
    {
      gtk_stack_add_child (self->views, nq_page_get_view (page));
      nq_complete_accessible (nq_page_get_view (page));
    }
  g_signal_connect_object (page, "notify::shows-view", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::spread", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return page;
}

/* That of the current mode. A page is made when it is first needed, for a quicker start. */
NqPage *
nq_window_get_page (NqWindow *self)
{
  AdwBin *place = ADW_BIN (adw_view_stack_get_child_by_name (self->pages, get_page_name (self)));
  GtkWidget *page = adw_bin_get_child (place);

  return page != NULL ? NQ_PAGE (page) : create_page (self, place);
}

void
nq_window_focus_page (NqWindow *self)
{
  NqPage *page = nq_window_get_page (self);
  gboolean presents_board = self->presenting && !nq_page_shows_view (page);

  if (presents_board || !nq_page_focus_main_button (page))
    nq_board_pane_focus (self->board_pane);
}

static void
update_crowding (NqWindow *self)
{
  self->crowded = self->narrow && self->session != NULL &&
                  NQ_IS_BROWSE_MODE (nq_session_get_current_mode (self->session)) &&
                  nq_page_shows_view (nq_window_get_page (self));
  nq_notify_changes (self);
}

static void
choose_view (NqWindow *self)
{
  NqPage *page = nq_window_get_page (self);
  gboolean spread = nq_page_is_spread (page);
  gboolean set_aside = nq_page_shows_view (page) || spread;

  nq_panel_bin_set_takes_room (self->panel, nq_page_takes_room (page));
  nq_frame_set_spread (self->frame, spread ? nq_page_get_side (page) : NULL,
                       spread ? nq_page_get_below (page) : NULL);
  nq_set_css_class (self, "spread", spread);
  gtk_stack_set_visible_child (self->views, nq_page_shows_view (page)
                                                ? nq_page_get_view (page)
                                                : GTK_WIDGET (self->board_place));
  nq_frame_set_presenting (self->frame, self->presenting && !nq_page_shows_view (page));
  update_crowding (self);
  if (set_aside == self->panel_set_aside)
    {
      if (spread || nq_page_get_panel (page) == NULL)
        adw_flap_set_reveal_flap (self->flap, FALSE);
      return;
    }

  /* Locking keeps the panel from coming back by itself as the window grows. */
  self->panel_set_aside = set_aside;
  if (set_aside)
    self->had_panel = adw_flap_get_reveal_flap (self->flap) || adw_flap_get_folded (self->flap);
  adw_flap_set_locked (self->flap, set_aside);
  adw_flap_set_reveal_flap (self->flap,
                            !set_aside && self->had_panel && !adw_flap_get_folded (self->flap));
}

static void
view_changed_cb (NqWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* The mode also changes as the session ends. */
  if (self->session == NULL)
    return;

  choose_view (self);
  if (!GTK_IS_EDITABLE (focus))
    nq_window_focus_page (self);
}

static gboolean
focus_page_cb (gpointer data)
{
  NqWindow *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* The user may have taken the focus elsewhere since the mode changed. */
  if (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->views)))
    nq_window_focus_page (self);

  return G_SOURCE_REMOVE;
}

static gboolean
restore_focus_cb (gpointer self)
{
  if (gtk_window_get_focus (self) == NULL)
    nq_window_focus_page (self);

  return G_SOURCE_REMOVE;
}

/* There is no focus at the start, nor after a button has disabled itself, as Last does. */
static void
restore_focus (NqWindow *self)
{
  if (self->session != NULL && gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    nq_call_after_layout (self, restore_focus_cb);
}

NqSolveMode *
nq_window_get_solve_mode (NqWindow *self)
{
  return NQ_SOLVE_MODE (nq_session_get_mode (self->session, NQ_MODE_SOLVE));
}

/* The lesson speaks of the panel. In a narrow window that would hide the lesson itself. */
static void
lesson_changed_cb (NqWindow *self)
{
  if (self->session != NULL && nq_solve_mode_is_in_lesson (nq_window_get_solve_mode (self)) &&
      !self->narrow)
    adw_flap_set_reveal_flap (self->flap, TRUE);
}

/* There is one board, so that its zoom, keys and actions are the same on every page. */
static void
move_board (NqWindow *self, AdwBin *place)
{
  g_autoptr (GtkWidget) board = g_object_ref (GTK_WIDGET (self->board_pane));

  if (adw_bin_get_child (place) != NULL)
    return;

  adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (board)), NULL);
  adw_bin_set_child (place, board);
}

static void
show_mode (NqWindow *self)
{
  NqPage *page = nq_window_get_page (self);

  move_board (self, nq_page_get_board_place (page) != NULL ? nq_page_get_board_place (page)
                                                           : self->board_place);
  choose_view (self);
  adw_view_stack_set_visible_child_name (self->pages, get_page_name (self));
  if (nq_page_get_panel (page) != NULL)
    gtk_stack_set_visible_child (self->panels, nq_page_get_panel (page));
}

static void
mode_changed_cb (NqWindow *self)
{
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  /* If the focused widget were hidden, GTK would give the focus to the header bar. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  show_mode (self);

  /* A screen reader misses the focus of a widget that has only just been shown, so the page gets it
   * after its first layout. */
  if (gtk_widget_get_child_visible (GTK_WIDGET (self->board_place)))
    nq_board_pane_focus (self->board_pane);
  nq_call_after_layout (self, focus_page_cb);
}

static void
page_chosen_cb (NqWindow *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->pages);
  NqModeId id;

  if (self->session != NULL && name != NULL && nq_mode_id_from_name (name, &id))
    nq_session_set_mode_id (self->session, id);
}

static gboolean
follow_flap_cb (gpointer data)
{
  NqWindow *self = data;
  gboolean narrow = adw_flap_get_folded (self->flap);

  /* A page that is spread has emptied its panel, so asking for that brings all of it back. */
  if (adw_flap_get_reveal_flap (self->flap) && gtk_widget_has_css_class (data, "spread"))
    {
      gtk_widget_activate_action (data, "win.enlarge-tree", NULL);
      adw_flap_set_reveal_flap (self->flap, TRUE);
    }

  if (self->session != NULL && nq_session_shows_marking (self->session))
    adw_flap_set_reveal_flap (self->flap, FALSE);

  self->narrow = narrow;
  self->panel_covers_board = narrow && adw_flap_get_reveal_flap (self->flap);
  nq_set_css_class (self, "narrow", narrow);
  update_crowding (self);

  return G_SOURCE_REMOVE;
}

static void
flap_changed_cb (NqWindow *self)
{
  nq_call_after_layout (self, follow_flap_cb);
}

void
nq_window_set_presenting (NqWindow *self, gboolean presenting)
{
  if (presenting == self->presenting)
    return;

  self->presenting = presenting;
  nq_set_css_class (self, "presenting", presenting);
  nq_notify_changes (self);
  if (presenting)
    gtk_window_fullscreen (GTK_WINDOW (self));
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));

  choose_view (self);
  nq_window_focus_page (self);
}

/* The desktop has keys of its own for full screen. */
static void
fullscreen_changed_cb (NqWindow *self)
{
  if (self->session != NULL)
    nq_window_set_presenting (self, gtk_window_is_fullscreen (GTK_WINDOW (self)));
}

static gboolean
is_not_browse (NqWindow *self, NqMode *mode)
{
  return !NQ_IS_BROWSE_MODE (mode);
}

static gboolean
is_won (NqWindow *self, NqMode *mode, gboolean solved)
{
  return NQ_IS_PLAY_MODE (mode) && solved;
}

/* Without an offer of the mode's own, Browse and Marking offer their board to Play, and the others
 * a solution to Browse. */
static char *
label_offer (NqWindow *self,
             const char *offer,
             gboolean only_own,
             gboolean can_open,
             gboolean can_find)
{
  if (offer != NULL || only_own)
    return g_strdup (offer);

  if (can_open)
    return g_strdup (_ ("Open in Play"));

  return can_find ? g_strdup (_ ("Find in Browse")) : NULL;
}

static char *
name_offer_action (NqWindow *self, gboolean has_offer, NqMode *mode)
{
  if (has_offer)
    return g_strdup ("win.accept-offer");

  return g_strdup (NQ_IS_SOLVE_MODE (mode) || NQ_IS_PLAY_MODE (mode) ? "win.find-in-browse"
                                                                     : "win.open-in-play");
}

/* By now the saved session and the options have chosen the mode, so only its page is made. */
static void
nq_window_show (GtkWidget *widget)
{
  NqWindow *self = NQ_WINDOW (widget);

  show_mode (self);

  /* A window that appears with no focus gives it to Size. */
  nq_window_focus_page (self);

  GTK_WIDGET_CLASS (nq_window_parent_class)->show (widget);
}

/* A closed window's actions would keep it, the session and its jobs alive. */
static void
nq_window_unrealize (GtkWidget *widget)
{
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (widget));

  nq_exporter_stop (NQ_WINDOW (widget)->exporter);
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (widget), actions[i]);

  GTK_WIDGET_CLASS (nq_window_parent_class)->unrealize (widget);
}

static void
nq_window_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_window_parent_class)->dispose (object);
}

static void
nq_window_class_init (NqWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "session", NQ_TYPE_SESSION, offsetof (NqWindow, session) },
    { "importer", NQ_TYPE_IMPORTER, offsetof (NqWindow, importer) },
    { "exporter", NQ_TYPE_EXPORTER, offsetof (NqWindow, exporter) },
    { "narrow", G_TYPE_BOOLEAN, offsetof (NqWindow, narrow) },
    { "crowded", G_TYPE_BOOLEAN, offsetof (NqWindow, crowded) },
    { "panel-covers-board", G_TYPE_BOOLEAN, offsetof (NqWindow, panel_covers_board) },
    { "presenting", G_TYPE_BOOLEAN, offsetof (NqWindow, presenting), NQ_WRITABLE,
      G_CALLBACK (nq_window_set_presenting) },
    { "trouble", G_TYPE_STRING, offsetof (NqWindow, trouble) },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_window_dispose;
  widget_class->show = nq_window_show;
  widget_class->unrealize = nq_window_unrealize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  /* A binding of the class, since a menu or a queen that is held must get the key first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.escape", NULL);

  g_type_ensure (NQ_TYPE_BOARD_PANE);
  g_type_ensure (NQ_TYPE_CAPTION);
  g_type_ensure (NQ_TYPE_FRAME);
  g_type_ensure (NQ_TYPE_HEADER_BIN);
  g_type_ensure (NQ_TYPE_PANEL_BIN);
  g_type_ensure (NQ_TYPE_SIZE_ENTRY);
  g_type_ensure (NQ_TYPE_TASK_BAR);
  nq_set_template (widget_class, "window.ui");
  gtk_widget_class_bind_template_child (widget_class, NqWindow, copy_formats);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, size_entry);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, presented_size_entry);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, caption);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, board_pane);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, board_place);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, panels);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, views);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, frame);
  gtk_widget_class_bind_template_callback (widget_class, is_not_browse);
  gtk_widget_class_bind_template_callback (widget_class, is_won);
  gtk_widget_class_bind_template_callback (widget_class, label_offer);
  gtk_widget_class_bind_template_callback (widget_class, name_offer_action);
  gtk_widget_class_bind_template_callback (widget_class, restore_focus);
  gtk_widget_class_bind_template_callback (widget_class, page_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, flap_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, fullscreen_changed_cb);
}

static void
nq_window_init (NqWindow *self)
{
  self->session = nq_session_new ();
  self->importer = nq_importer_new (self->session);
  self->exporter = nq_exporter_new (self->session);
  nq_notify_changes (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_append_copy_formats (self->copy_formats);
  nq_size_entry_bind (self->size_entry, self->session);
  nq_size_entry_bind (self->presented_size_entry, self->session);
  nq_hide_controls_at_rest (GTK_WINDOW (self));
  nq_keep_awake (GTK_WINDOW (self), self->session);
  nq_window_add_actions (self);
  nq_complete_accessible (GTK_WIDGET (self));

  g_signal_connect_object (self->session, "notify::mode", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_window_get_solve_mode (self), "notify::stage-title",
                           G_CALLBACK (lesson_changed_cb), self, G_CONNECT_SWAPPED);
  flap_changed_cb (self);
}

NqWindow *
nq_window_new (GtkApplication *application)
{
  return g_object_new (NQ_TYPE_WINDOW, "application", application, NULL);
}

static gboolean
present_cb (gpointer self)
{
  /* Unless the program has been told to quit meanwhile. */
  if (gtk_window_get_application (self) != NULL)
    gtk_window_present (self);

  return G_SOURCE_REMOVE;
}

/**
 * nq_window_present:
 *
 * GTK joins the accessibility bus in the idle moment after a widget first gets the focus. A new
 * window lets that go first, or a screen reader would not hear it appear.
 */
void
nq_window_present (NqWindow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      gtk_window_present (GTK_WINDOW (self));
      return;
    }

  show_mode (self);
  nq_window_focus_page (self);
  nq_call_after_layout (self, present_cb);
}

NqSession *
nq_window_get_session (NqWindow *self)
{
  return self->session;
}

/**
 * nq_window_set_trouble:
 * @trouble: (nullable): why moves are not being saved. A bar shows it until this is %NULL again
 */
void
nq_window_set_trouble (NqWindow *self, const char *trouble)
{
  if (g_strcmp0 (trouble, self->trouble) == 0)
    return;

  nq_take_string (&self->trouble, g_strdup (trouble));
  nq_notify_changes (self);

  /* After a pause, or the sentence about the move that failed to be saved would cut it off. */
  nq_announce_after_pause (GTK_WINDOW (self), trouble);
}
