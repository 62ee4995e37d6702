/* NqBoardPane has the board of its `mode`, with the sentence and the offer under it. Past the
 * mode's limit it says so in their place, and offers the largest size that the mode takes.
 */

#include "nq-board-pane.h"

#include "nq-board-gestures.h"
#include "nq-i18n.h"
#include "nq-prompt.h"
#include "nq-template.h"

/* On a larger board the squares are small enough to want zoom buttons. */
#define LARGEST_SIZE_WITHOUT_ZOOM_BAR 32

#define ZOOM_STEP 2.0

struct _NqBoardPane
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *limit_page;
  GtkButton *limit_button;

  /* Properties */
  NqBoardView *board_view;
  NqMode *mode;
  gboolean offers_find; /* Find in Browse, where the mode has no offer of its own */
  gboolean can_go_to_row;
};

G_DEFINE_FINAL_TYPE (NqBoardPane, nq_board_pane, ADW_TYPE_BIN)

static gboolean
wants_zoom_bar (NqBoardPane *self, guint size)
{
  return size > LARGEST_SIZE_WITHOUT_ZOOM_BAR;
}

static char *
label_offer (NqBoardPane *self, const char *offer, gboolean offers_find)
{
  return g_strdup (offer != NULL ? offer : offers_find ? _ ("Find in Browse") : "");
}

static gboolean
has_text (NqBoardPane *self, const char *text)
{
  return text[0] != '\0';
}

static char *
escape_limit (NqBoardPane *self, gboolean has_board, const char *sentence)
{
  return g_markup_escape_text (has_board ? "" : sentence, -1);
}

static char *
label_limit (NqBoardPane *self, guint max_size)
{
  return g_strdup_printf (_ ("_Use Size %u"), max_size);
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

/* The pane claims that its height does not depend on its width. Otherwise GTK searches for
 * the width that goes with a height, and lays each new sentence out many times.
 */
static void
nq_board_pane_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (NQ_BOARD_PANE (widget)->stack), orientation, -1, minimum, natural,
                      NULL, NULL);
}

static void
nq_board_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *stack = GTK_WIDGET (NQ_BOARD_PANE (widget)->stack);
  int minimum;

  gtk_widget_measure (stack, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL, NULL);
  gtk_widget_allocate (stack, width, MAX (height, minimum), baseline, NULL);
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
    { "mode", NQ_TYPE_MODE, offsetof (NqBoardPane, mode) },
    { "offers-find", G_TYPE_BOOLEAN, offsetof (NqBoardPane, offers_find) },
    { "can-go-to-row", G_TYPE_BOOLEAN, offsetof (NqBoardPane, can_go_to_row) },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_board_pane_dispose;
  widget_class->measure = nq_board_pane_measure;
  widget_class->size_allocate = nq_board_pane_size_allocate;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  nq_set_template (widget_class, "board/board-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, stack);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, board_view);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, limit_page);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, limit_button);
  gtk_widget_class_bind_template_callback (widget_class, wants_zoom_bar);
  gtk_widget_class_bind_template_callback (widget_class, label_offer);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, escape_limit);
  gtk_widget_class_bind_template_callback (widget_class, label_limit);
}

static void
nq_board_pane_init (NqBoardPane *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_add_board_gestures (self->board_view);
}

void
nq_board_pane_add_actions (NqBoardPane *self, const NqActions *actions)
{
  static const NqAction table[] = {
    { "zoom-in", G_CALLBACK (zoom_in), "view.can-zoom-in",
      "<Control>plus|<Control>equal|<Control>KP_Add" },
    { "zoom-out", G_CALLBACK (zoom_out), "view.zoomed", "<Control>minus|<Control>KP_Subtract" },
    { "zoom-to-fit", G_CALLBACK (zoom_to_fit), "view.zoomed", "<Control>0|<Control>KP_0" },
    { "go-to-row", G_CALLBACK (ask_for_row), "can-go-to-row", "<Control>g", NQ_KEY_AFTER_SIZE },
    { "show-row", G_CALLBACK (show_row), "can-go-to-row", .parameter_type = "t" },
  };

  nq_actions_add (actions, table, G_N_ELEMENTS (table), self->board_view, self);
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
