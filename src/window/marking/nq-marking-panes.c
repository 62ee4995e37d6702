/* NqMarkingPanes lays out four children: a row of tabs, the list, the board and the text. In a wide
 * window the last three stand side by side. With less room the list is over the text. On a phone
 * the tabs choose the one `pane` that is shown.
 */

#include "nq-marking-panes.h"

#include "nq-container.h"
#include "nq-properties.h"
#include "nq-widget-surface.h"

#define N_PANES 3
#define SPACING 9

/* In sizes of the font. */
#define LEAST_FOR_THREE_COLUMNS 58
#define LEAST_FOR_TWO_COLUMNS 40
#define LIST_WIDTH 15.5
#define WIDEST_LIST 24
#define TEXT_WIDTH 17.5

struct _NqMarkingPanes
{
  GtkWidget parent_instance;

  /* Properties */
  NqPane pane;
};

GType nq_pane_get_type (void);
G_DEFINE_ENUM_TYPE (NqPane,
                    nq_pane,
                    G_DEFINE_ENUM_VALUE (NQ_PANE_LIST, "list"),
                    G_DEFINE_ENUM_VALUE (NQ_PANE_BOARD, "board"),
                    G_DEFINE_ENUM_VALUE (NQ_PANE_TEXT, "text"))

G_DEFINE_FINAL_TYPE (NqMarkingPanes, nq_marking_panes, GTK_TYPE_WIDGET)

static gboolean
has_width (GtkWidget *widget, double n_font_sizes)
{
  return gtk_widget_get_width (widget) >= n_font_sizes * nq_widget_get_font_size (widget);
}

/* What the board cannot use of the width goes to the text, and some of it to the list. */
static void
divide_in_three (GtkAllocation places[N_PANES], int width, int height, double em)
{
  int spare = MAX (0, width - height - (int) ((LIST_WIDTH + TEXT_WIDTH) * em) - 2 * SPACING);
  int list = (int) MIN (LIST_WIDTH * em + spare / 3.0, WIDEST_LIST * em);
  int text = (int) ((LIST_WIDTH + TEXT_WIDTH) * em) + spare - list;

  places[NQ_PANE_LIST] = (GtkAllocation){ 0, 0, list, height };
  places[NQ_PANE_BOARD] =
      (GtkAllocation){ list + SPACING, 0, width - list - text - 2 * SPACING, height };
  places[NQ_PANE_TEXT] = (GtkAllocation){ width - text, 0, text, height };
}

static void
divide_in_two (GtkAllocation places[N_PANES], int width, int height, double em)
{
  int side = MAX ((int) (TEXT_WIDTH * em), width - height - SPACING);
  int list = (height - SPACING) / 2;

  places[NQ_PANE_LIST] = (GtkAllocation){ 0, 0, side, list };
  places[NQ_PANE_TEXT] = (GtkAllocation){ 0, list + SPACING, side, height - list - SPACING };
  places[NQ_PANE_BOARD] = (GtkAllocation){ side + SPACING, 0, width - side - SPACING, height };
}

static void
nq_marking_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqMarkingPanes *self = NQ_MARKING_PANES (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  gboolean has_tabs = !has_width (widget, LEAST_FOR_TWO_COLUMNS);
  GtkAllocation places[N_PANES] = { 0 };

  gtk_widget_set_child_visible (child, has_tabs);
  if (has_tabs)
    {
      int top = nq_get_minimum_size (child, GTK_ORIENTATION_VERTICAL, -1);

      nq_place_child (child, (GtkAllocation){ 0, 0, width, top });
      places[self->pane] = (GtkAllocation){ 0, top + SPACING, width, height - top - SPACING };
    }
  else if (has_width (widget, LEAST_FOR_THREE_COLUMNS))
    divide_in_three (places, width, height, nq_widget_get_font_size (widget));
  else
    divide_in_two (places, width, height, nq_widget_get_font_size (widget));

  for (NqPane pane = 0; pane < N_PANES; pane++)
    {
      child = gtk_widget_get_next_sibling (child);
      gtk_widget_set_child_visible (child, places[pane].width > 0);
      if (places[pane].width > 0)
        nq_place_child (child, places[pane]);
    }
}

static void
nq_marking_panes_class_init (NqMarkingPanesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "pane", nq_pane_get_type (), offsetof (NqMarkingPanes, pane), NQ_WRITABLE,
      G_CALLBACK (nq_marking_panes_set_pane) },
  };

  nq_container_class_init (widget_class);
  widget_class->size_allocate = nq_marking_panes_size_allocate;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
  gtk_widget_class_install_property_action (widget_class, "panes.show", "pane");
}

static void
nq_marking_panes_init (NqMarkingPanes *self)
{
}

void
nq_marking_panes_set_pane (NqMarkingPanes *self, NqPane pane)
{
  self->pane = pane;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  nq_notify_changes (self);
}
