/* NqBoardPane has the board of its `mode`, the buttons that zoom it, and a map of where the view
 * is. Past the mode's limit it offers the largest size that the mode takes.
 */

#include "nq-board-pane.h"

#include "nq-board-gestures.h"
#include "nq-board-keys.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-prompt.h"
#include "nq-template.h"
#include "nq-widget-surface.h"

/* On a larger board the squares are small enough to want zoom buttons. */
#define LARGEST_SIZE_WITHOUT_ZOOM_BAR 32

#define ZOOM_STEP 2.0

struct _NqBoardPane
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *limit_page;
  GtkButton *limit_button;
  GtkDrawingArea *map;

  /* Properties */
  NqBoardView *board_view;
  NqMode *mode;
  gboolean can_go_to_row;
};

G_DEFINE_FINAL_TYPE (NqBoardPane, nq_board_pane, ADW_TYPE_BIN)

static gboolean
wants_zoom_bar (NqBoardPane *self, guint size)
{
  return size > LARGEST_SIZE_WITHOUT_ZOOM_BAR;
}

static char *
label_limit (NqBoardPane *self, guint max_size)
{
  return g_strdup_printf (_ ("_Use Size %u"), max_size);
}

static void
draw_map_cb (GtkDrawingArea *map, cairo_t *cr, int width, int height, gpointer view)
{
  NqSurface surface = nq_widget_get_surface (GTK_WIDGET (map), cr);
  NqViewport viewport = nq_board_view_get_viewport (view);

  nq_draw_view_map (&surface, (cairo_rectangle_t){ 0, 0, width, height }, &viewport);
}

static gboolean
describe_view_cb (NqBoardPane *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  NqBoardLayout layout = nq_board_view_get_layout (self->board_view);
  guint first = nq_mode_get_scene (self->mode).from_zero ? 0 : 1;
  g_autofree char *text = g_strdup_printf (
      _ ("Rows %s to %s and columns %s to %s are in view"),
      nq_digits (layout.first.row + first).text, nq_digits (layout.last.row + first).text,
      nq_digits (layout.first.column + first).text, nq_digits (layout.last.column + first).text);

  gtk_tooltip_set_text (tooltip, text);

  return TRUE;
}

static void
zoom_in (NqBoardView *view)
{
  nq_board_view_zoom (view, ZOOM_STEP);
}

static void
zoom_out (NqBoardView *view)
{
  nq_board_view_zoom (view, 1 / ZOOM_STEP);
}

static void
zoom_to_fit (NqBoardView *view)
{
  nq_board_view_set_viewport (view, nq_viewport_whole (nq_board_view_get_viewport (view).size));
}

static void
show_row (NqBoardView *view, GVariant *row)
{
  guint size = nq_board_view_get_viewport (view).size;

  nq_board_view_go_to_row (view, (guint) CLAMP (g_variant_get_uint64 (row), 1, size) - 1);
}

static void
ask_for_row (NqBoardView *view)
{
  const NqPrompt prompt = {
    .heading = _ ("Go to Row"),
    .body = _ ("The view closes in on that row’s queen."),
    .accept_label = _ ("_Go"),
    .action = "win.show-row",
    .largest = nq_board_view_get_viewport (view).size,
  };

  nq_show_prompt (GTK_WIDGET (view), &prompt);
}

static void
nq_board_pane_dispose (GObject *object)
{
  g_clear_object (&NQ_BOARD_PANE (object)->mode);

  G_OBJECT_CLASS (nq_board_pane_parent_class)->dispose (object);
}

static void
nq_board_pane_class_init (NqBoardPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "view", NQ_TYPE_BOARD_VIEW, offsetof (NqBoardPane, board_view) },
    { "mode", NQ_TYPE_MODE, offsetof (NqBoardPane, mode), NQ_WRITABLE },
    { "can-go-to-row", G_TYPE_BOOLEAN, offsetof (NqBoardPane, can_go_to_row), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_board_pane_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  nq_set_template (widget_class, "board/board-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, stack);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, board_view);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, limit_page);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, limit_button);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, map);
  gtk_widget_class_bind_template_callback (widget_class, describe_view_cb);
  gtk_widget_class_bind_template_callback (widget_class, wants_zoom_bar);
  gtk_widget_class_bind_template_callback (widget_class, label_limit);
}

static void
nq_board_pane_init (NqBoardPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_add_board_gestures (self->board_view);

  gtk_drawing_area_set_draw_func (self->map, draw_map_cb, self->board_view, NULL);
  nq_widget_follow_style (GTK_WIDGET (self->map));
  g_signal_connect_object (self->board_view, "viewport-changed", G_CALLBACK (gtk_widget_queue_draw),
                           self->map, G_CONNECT_SWAPPED);
}

void
nq_board_pane_add_actions (NqBoardPane *self, NqActions *actions)
{
  static const NqAction table[] = {
    { "zoom-in", G_CALLBACK (zoom_in), "view.can-zoom-in",
      "<Control>plus|<Control>equal|<Control>KP_Add", N_ ("Zoom in or out") },
    { "zoom-out", G_CALLBACK (zoom_out), "view.zoomed", "<Control>minus|<Control>KP_Subtract",
      N_ ("Zoom in or out") },
    { "zoom-to-fit", G_CALLBACK (zoom_to_fit), "view.zoomed", "<Control>0|<Control>KP_0",
      N_ ("Show the whole board") },
    { "go-to-row", G_CALLBACK (ask_for_row), "can-go-to-row", "<Control>g", N_ ("Go to a row") },
    { "show-row", G_CALLBACK (show_row), "can-go-to-row", .parameter_type = "t" },
  };

  nq_add_board_keys (self->board_view, actions);
  nq_actions_add (actions, NQ_KEYS_BOARD, table, G_N_ELEMENTS (table), self->board_view, self);
}

/**
 * nq_board_pane_focus:
 *
 * Gives the focus to the board, or to the button that stands in its place.
 */
void
nq_board_pane_focus (NqBoardPane *self)
{
  gboolean at_limit = gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->limit_page);

  gtk_widget_grab_focus (at_limit ? GTK_WIDGET (self->limit_button)
                                  : GTK_WIDGET (self->board_view));
}
