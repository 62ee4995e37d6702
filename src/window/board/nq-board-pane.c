#include "nq-board-pane.h"

#include "nq-caption-row.h"
#include "nq-i18n.h"

/* On a larger board the squares are small enough to want zoom buttons. */
#define LARGEST_SIZE_WITHOUT_ZOOM_BAR 32

struct _NqBoardPane
{
  AdwBin parent_instance;

  GtkStack *stack;
  NqBoardView *board_view;
  GtkWidget *zoom_bar;
  GtkLabel *sentence;
  GtkWidget *offer_button;
  GtkLabel *offer_label;
  AdwStatusPage *limit_page;
  GtkButton *limit_button;
};

G_DEFINE_FINAL_TYPE (NqBoardPane, nq_board_pane, ADW_TYPE_BIN)

/* The board_pane claims that its height does not depend on its width. Otherwise GTK searches for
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
nq_board_pane_class_init (NqBoardPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = nq_board_pane_measure;
  widget_class->size_allocate = nq_board_pane_size_allocate;

  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_CAPTION_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/board-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, stack);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, board_view);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, sentence);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, zoom_bar);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, offer_button);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, offer_label);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, limit_page);
  gtk_widget_class_bind_template_child (widget_class, NqBoardPane, limit_button);
}

static void
nq_board_pane_init (NqBoardPane *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_limit (NqBoardPane *self, NqMode *mode)
{
  guint max_size = nq_mode_get_max_size (mode);
  g_autofree char *offer = g_strdup_printf (_ ("_Use Size %u"), max_size);
  g_autofree char *markup = g_markup_escape_text (nq_mode_get_sentence (mode), -1);

  adw_status_page_set_description (self->limit_page, markup);
  gtk_button_set_label (self->limit_button, offer);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->limit_button), "u", max_size);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->limit_button), "win.size");
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->limit_page));
}

static void
show_offer (NqBoardPane *self, NqMode *mode, gboolean findable)
{
  const char *offer = nq_mode_has_offer (mode) ? nq_mode_get_offer (mode)
                      : findable               ? _ ("Find in Browse")
                                               : NULL;

  gtk_widget_set_visible (self->offer_button, offer != NULL);
  if (offer == NULL || g_str_equal (offer, gtk_label_get_label (self->offer_label)))
    return;

  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer_button), nq_mode_has_offer (mode)
                                                                           ? "win.accept-offer"
                                                                           : "win.find-in-browse");
  gtk_label_set_label (self->offer_label, offer);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->offer_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, offer, -1);
}

/**
 * nq_board_pane_show:
 * @mode: an opened mode
 * @findable: whether to offer Find in Browse
 *
 * Catches up with @mode. Call it before the board_pane is shown, and whenever that changes.
 */
void
nq_board_pane_show (NqBoardPane *self, NqMode *mode, gboolean findable)
{
  g_return_if_fail (NQ_IS_BOARD_PANE (self));

  nq_board_view_show (self->board_view, mode);
  gtk_label_set_label (self->sentence, nq_mode_get_sentence (mode));
  gtk_widget_set_visible (self->zoom_bar, nq_mode_get_size (mode) > LARGEST_SIZE_WITHOUT_ZOOM_BAR);
  show_offer (self, mode, findable);

  if (nq_mode_has_board (mode))
    gtk_stack_set_visible_child_name (self->stack, "board");
  else
    show_limit (self, mode);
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

NqBoardView *
nq_board_pane_get_board_view (NqBoardPane *self)
{
  return self->board_view;
}
