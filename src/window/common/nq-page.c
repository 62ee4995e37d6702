/* NqPage is what one mode adds to the window. Its child is the row of controls under the board, and
 * its `panel` is what the side panel holds meanwhile; the template binds both to its `mode`.
 * A page may have a `view` of its own, which fills the window in the board's place while it
 * `shows-view`, and may have a `board-place` to hold the board. Or it is `spread`: its `side` and
 * its `below` then stand around the board, in place of the panel. If it `takes-room`, its panel
 * grows in a wide window. The window makes a page when its mode is first shown.
 */

#include "nq-page.h"

typedef struct
{
  GtkWidget *main_button;

  /* Properties */
  NqMode *mode;
  GtkWidget *panel;
  GtkWidget *view;
  gboolean shows_view;
  AdwBin *board_place;
  GtkWidget *side;
  GtkWidget *below;
  gboolean spread;
  gboolean takes_room;
  gboolean narrow; /* as its window is */
} NqPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqPage, nq_page, ADW_TYPE_BIN)

static NqPagePrivate *
get_private (NqPage *self)
{
  return nq_page_get_instance_private (self);
}

static void
nq_page_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_page_parent_class)->dispose (object);
}

static void
nq_page_class_init (NqPageClass *klass)
{
  const NqProperty properties[] = {
    { "mode", NQ_TYPE_MODE, G_PRIVATE_OFFSET (NqPage, mode), NQ_CONSTRUCT_ONLY },
    { "panel", GTK_TYPE_WIDGET, G_PRIVATE_OFFSET (NqPage, panel), NQ_WRITABLE },
    { "view", GTK_TYPE_WIDGET, G_PRIVATE_OFFSET (NqPage, view), NQ_WRITABLE },
    { "shows-view", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqPage, shows_view) },
    { "board-place", ADW_TYPE_BIN, G_PRIVATE_OFFSET (NqPage, board_place), NQ_WRITABLE },
    { "side", GTK_TYPE_WIDGET, G_PRIVATE_OFFSET (NqPage, side), NQ_WRITABLE },
    { "below", GTK_TYPE_WIDGET, G_PRIVATE_OFFSET (NqPage, below), NQ_WRITABLE },
    { "spread", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqPage, spread) },
    { "takes-room", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqPage, takes_room), NQ_WRITABLE },
    { "narrow", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqPage, narrow), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_page_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_page_init (NqPage *self)
{
}

/**
 * nq_page_get_mode:
 *
 * Returns: (transfer none): the mode, for a subclass to take as its own type
 */
gpointer
nq_page_get_mode (gpointer page)
{
  return get_private (NQ_PAGE (page))->mode;
}

GtkWidget *
nq_page_get_panel (NqPage *self)
{
  return get_private (self)->panel;
}

/**
 * nq_page_get_view:
 *
 * Returns: (nullable)
 */
GtkWidget *
nq_page_get_view (NqPage *self)
{
  return get_private (self)->view;
}

gboolean
nq_page_shows_view (NqPage *self)
{
  return get_private (self)->shows_view;
}

void
nq_page_set_shows_view (NqPage *self, gboolean shows_view)
{
  get_private (self)->shows_view = shows_view;
  nq_notify_changes (self);
}

/* Returns NULL unless its view holds the board. */
AdwBin *
nq_page_get_board_place (NqPage *self)
{
  return get_private (self)->board_place;
}

GtkWidget *
nq_page_get_side (NqPage *self)
{
  return get_private (self)->side;
}

GtkWidget *
nq_page_get_below (NqPage *self)
{
  return get_private (self)->below;
}

gboolean
nq_page_is_spread (NqPage *self)
{
  return get_private (self)->spread;
}

void
nq_page_set_spread (NqPage *self, gboolean spread)
{
  get_private (self)->spread = spread;
  nq_notify_changes (self);
}

gboolean
nq_page_takes_room (NqPage *self)
{
  return get_private (self)->takes_room;
}

/**
 * nq_page_set_main_button:
 * @button: one of the page's widgets, which takes the focus when the mode is entered
 */
void
nq_page_set_main_button (NqPage *self, GtkWidget *button)
{
  get_private (self)->main_button = button;
}

/**
 * nq_page_focus_main_button:
 *
 * Returns: %FALSE if the page has none, or it is disabled
 */
gboolean
nq_page_focus_main_button (NqPage *self)
{
  GtkWidget *button = get_private (self)->main_button;

  return button != NULL && gtk_widget_grab_focus (button);
}
