/* NqBrowsePage has Browse's controls, its actions and keys, the grid and the side panel. */

#include "nq-browse-page.h"

#include "nq-family-strip.h"
#include "nq-i18n.h"
#include "nq-list-bar.h"
#include "nq-number.h"
#include "nq-prompt.h"
#include "nq-solution-grid.h"
#include "nq-template.h"
#include "nq-widget-surface.h"

struct _NqBrowsePage
{
  NqPage parent_instance;

  GtkWidget *next_button;
  GtkScrolledWindow *scroller;
  GtkAdjustment *zoom;
  NqSolutionGrid *grid;
  GtkDrawingArea *legend;
  NqFamilyStrip *family_strip;
};

G_DEFINE_FINAL_TYPE (NqBrowsePage, nq_browse_page, NQ_TYPE_PAGE)

static char *
label_number (NqBrowsePage *self, guint64 number)
{
  return g_strdup (number > 0 ? nq_digits (number).text : "#");
}

static void
draw_legend_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
  NqMode *mode = nq_page_get_mode (page);
  NqSurface surface = nq_widget_get_surface (GTK_WIDGET (area), cr);

  if (nq_mode_is_active (mode) && nq_mode_get_scene (mode).uses != NULL)
    nq_draw_use_legend (&surface, (cairo_rectangle_t){ 0, 0, width, height },
                        nq_mode_get_scene (mode).uses, nq_mode_get_size (mode));
}

static void
view_changed_cb (NqBrowsePage *self)
{
  gboolean shows_board;

  g_object_get (nq_page_get_mode (self), "shows-board", &shows_board, NULL);
  g_object_set (self, "main-button", shows_board ? self->next_button : GTK_WIDGET (self->grid),
                "shows-view", !shows_board, NULL);
}

static void
toggle_view (GtkWidget *page)
{
  gtk_widget_activate_action (page, "win.browse-view", "s",
                              nq_page_shows_view (NQ_PAGE (page)) ? "board" : "grid");
}

static void
toggle_slideshow (GtkWidget *page)
{
  gtk_widget_activate_action (page, "win.slideshow", NULL);
}

static void
show_number (NqBrowseMode *mode, GVariant *number)
{
  if (g_variant_get_uint64 (number) > 0)
    nq_browse_mode_go_to_number (mode, g_variant_get_uint64 (number));
}

static void
ask_for_number (GtkWidget *page)
{
  NqTotal total = nq_solution_list_get_total (nq_browse_mode_get_list (nq_page_get_mode (page)));
  const NqPrompt prompt = {
    .heading = _ ("Go to Solution"),
    .body = _ ("Solutions are numbered in the order of their columns, read from the top row down."),
    .accept_label = _ ("_Go"),
    .action = "win.show-number",
    .largest = total.state == NQ_TOTAL_UNKNOWN ? G_MAXUINT64 : total.value,
  };

  nq_show_prompt (page, &prompt);
}

static void
open_in_play (NqPage *page)
{
  g_autoptr (NqBoard) solution = nq_browse_mode_dup_shown_solution (nq_page_get_mode (page));

  nq_session_open_in_play (nq_page_get_session (page), solution,
                           g_strdup (_ ("Opened from Browse.")), FALSE);
}

static const NqAction mode_actions[] = {
  { "first", G_CALLBACK (nq_browse_mode_go_to_first), "can-go-first",
    "<Control>Home|<Control>KP_Home", NQ_KEY_UNLESS_TYPING },
  { "previous", G_CALLBACK (nq_browse_mode_go_to_previous), "can-go-back", "Page_Up|KP_Page_Up",
    NQ_KEY_UNLESS_TYPING },
  { "next", G_CALLBACK (nq_browse_mode_go_to_next), "can-go-on", "Page_Down|KP_Page_Down",
    NQ_KEY_UNLESS_TYPING },
  { "last", G_CALLBACK (nq_browse_mode_go_to_last), "can-go-last", "<Control>End|<Control>KP_End",
    NQ_KEY_UNLESS_TYPING },
  { "random", G_CALLBACK (nq_browse_mode_go_to_any), "can-move" },
  { "show-number", G_CALLBACK (show_number), "can-move", .parameter_type = "t" },
  { "count", G_CALLBACK (nq_browse_mode_count), "can-count" },
  { "clear-pins", G_CALLBACK (nq_browse_mode_clear_pins), "pinned" },
};

static const NqAction page_actions[] = {
  { "go-to-number", G_CALLBACK (ask_for_number), "can-move", "<Control>g", NQ_KEY_AFTER_SIZE },
  { "toggle-view", G_CALLBACK (toggle_view), "active", "v", NQ_KEY_UNLESS_TYPING },
  { "toggle-slideshow", G_CALLBACK (toggle_slideshow), "can-move", "<Control>space",
    NQ_KEY_AFTER_SIZE },
  { "open-in-play", G_CALLBACK (open_in_play), "can-open-in-play" },
};

static const NqAction session_actions[] = {
  { "find-in-browse", G_CALLBACK (nq_session_find_in_browse), "can-find-in-browse" },
  { "watch-why", G_CALLBACK (nq_session_watch_why) },
};

static void
nq_browse_page_add_actions (NqPage *page, NqMode *mode, const NqActions *window)
{
  NqSession *session = nq_page_get_session (page);

  nq_actions_add (window, mode_actions, G_N_ELEMENTS (mode_actions), mode, mode);
  nq_actions_add (window, page_actions, G_N_ELEMENTS (page_actions), page, mode);
  nq_actions_add (window, session_actions, G_N_ELEMENTS (session_actions), session, session);
  nq_actions_add_keys (window, "Left", "previous", NQ_KEY_ON_FULL_SCREEN);
  nq_actions_add_keys (window, "Right|space", "next", NQ_KEY_ON_FULL_SCREEN);
}

static void
nq_browse_page_follow (NqPage *page, NqMode *mode)
{
  NqBrowsePage *self = NQ_BROWSE_PAGE (page);

  nq_solution_grid_attach (self->grid, NQ_BROWSE_MODE (mode),
                           gtk_scrolled_window_get_vadjustment (self->scroller), self->zoom);
  nq_family_strip_set_mode (self->family_strip, NQ_BROWSE_MODE (mode));
  gtk_drawing_area_set_draw_func (self->legend, draw_legend_cb, self, NULL);
  nq_widget_follow_style (GTK_WIDGET (self->legend));

  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (gtk_widget_queue_draw), self->legend,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "notify::shows-board", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
  view_changed_cb (self);
}

static void
nq_browse_page_class_init (NqBrowsePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->add_actions = nq_browse_page_add_actions;
  NQ_PAGE_CLASS (klass)->follow = nq_browse_page_follow;

  g_type_ensure (NQ_TYPE_FAMILY_STRIP);
  g_type_ensure (NQ_TYPE_LIST_BAR);
  g_type_ensure (NQ_TYPE_SOLUTION_GRID);
  nq_set_template (widget_class, "browse/browse-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, zoom);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, grid);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, legend);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, family_strip);
  gtk_widget_class_bind_template_callback (widget_class, label_number);
}

static void
nq_browse_page_init (NqBrowsePage *self)
{
}
