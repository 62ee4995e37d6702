/* NqMarkingPage fills the window with what was asked for, and under that the verdicts, the board
 * and the text. Its controls move through a run's steps, or else through the findings.
 */

#include "nq-marking-page.h"

#include "nq-after-layout.h"
#include "nq-asked-bar.h"
#include "nq-marking-mode.h"
#include "nq-marking-panes.h"
#include "nq-notice.h"
#include "nq-step-buttons.h"
#include "nq-template.h"
#include "nq-text-pane.h"
#include "nq-timeline-bar.h"
#include "nq-verdict-pane.h"

struct _NqMarkingPage
{
  NqPage parent_instance;

  GtkWidget *asked_bar;
  GtkWidget *empty_page;
  GtkWidget *paste_button;
  NqMarkingPanes *panes;
  GtkWidget *verdict_pane;
  GtkWidget *middle;
};

G_DEFINE_FINAL_TYPE (NqMarkingPage, nq_marking_page, NQ_TYPE_PAGE)

static void
moved_cb (NqMarkingPage *self, guint64 step)
{
  if (nq_marking_mode_can_watch (nq_page_get_mode (self)))
    nq_marking_mode_go_to_step (nq_page_get_mode (self), step);
}

static void
board_wanted_cb (NqMarkingPage *self)
{
  nq_marking_panes_set_pane (self->panes, NQ_PANE_BOARD);
}

static gboolean
focus_cb (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    gtk_widget_grab_focus (self);

  return G_SOURCE_REMOVE;
}

/* Where only one pane fits, a class begins with its files, and a text with what matters most. */
static void
texts_opened_cb (NqMarkingPage *self)
{
  const NqBatch *batch = nq_marking_mode_get_batch (nq_page_get_mode (self));

  nq_marking_panes_set_pane (self->panes,
                             batch != NULL && batch->is_class ? NQ_PANE_LIST : NQ_PANE_BOARD);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    nq_call_after_layout (self, focus_cb);
}

static gboolean
focus_first_of (GtkWidget *widget)
{
  return gtk_widget_get_child_visible (widget) &&
         gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* A question about a single text comes first, then the list, the board and the tabs. */
static gboolean
nq_marking_page_grab_focus (GtkWidget *widget)
{
  NqMarkingPage *self = NQ_MARKING_PAGE (widget);
  NqMarkingMode *mode = nq_page_get_mode (self);
  const NqBatch *batch = nq_marking_mode_get_batch (mode);

  if (gtk_widget_get_child_visible (self->empty_page))
    return gtk_widget_grab_focus (self->paste_button);

  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  if (!batch->is_class && nq_batch_get (batch, 0)->homework == NULL &&
      focus_first_of (self->middle))
    return TRUE;

  if (focus_first_of (self->verdict_pane))
    return TRUE;

  return (nq_mode_has_board (NQ_MODE (mode)) && focus_first_of (self->middle)) ||
         focus_first_of (GTK_WIDGET (self->panes));
}

/* The focused row or button may have gone with the text that it belonged to. */
static void
keep_focus_cb (GtkWidget *self)
{
  GtkWidget *focus =
      gtk_widget_get_mapped (self) ? gtk_root_get_focus (gtk_widget_get_root (self)) : NULL;

  if (focus != NULL && !gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (self);
}

static void
nq_marking_page_constructed (GObject *object)
{
  NqMarkingPage *self = NQ_MARKING_PAGE (object);

  G_OBJECT_CLASS (nq_marking_page_parent_class)->constructed (object);

  nq_page_set_shows_view (NQ_PAGE (self), TRUE);
  nq_page_set_main_button (NQ_PAGE (self), GTK_WIDGET (self));
  texts_opened_cb (self);
  g_signal_connect_object (nq_page_get_mode (self), "scene-changed", G_CALLBACK (keep_focus_cb),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (nq_page_get_mode (self), "screen-requested",
                           G_CALLBACK (texts_opened_cb), self, G_CONNECT_SWAPPED);
}

static void
nq_marking_page_class_init (NqMarkingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = nq_marking_page_constructed;
  widget_class->grab_focus = nq_marking_page_grab_focus;

  g_type_ensure (NQ_TYPE_ASKED_BAR);
  g_type_ensure (NQ_TYPE_MARKING_PANES);
  g_type_ensure (NQ_TYPE_NOTICE);
  g_type_ensure (NQ_TYPE_STEP_BUTTONS);
  g_type_ensure (NQ_TYPE_TEXT_PANE);
  g_type_ensure (NQ_TYPE_TIMELINE_BAR);
  g_type_ensure (NQ_TYPE_VERDICT_PANE);
  nq_set_template (widget_class, "marking/marking-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPage, asked_bar);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPage, paste_button);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPage, panes);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPage, verdict_pane);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPage, middle);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, board_wanted_cb);
}

static void
nq_marking_page_init (NqMarkingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nq_marking_page_focus_size (NqMarkingPage *self)
{
  gtk_widget_grab_focus (self->asked_bar);
}
