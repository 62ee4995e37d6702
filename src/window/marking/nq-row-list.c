/* NqRowList is a list view of any length, whose rows are filled by their position. It is one Tab
 * stop. It emits `picked` when the user selects a row, and `opened` for Enter or a double click.
 *
 * Orca takes any new selection for the user's place. So the chosen rows have a style class, and are
 * also selected only while the list has the focus.
 */

#include "nq-row-list.h"

#include "nq-container.h"
#include "nq-css.h"
#include "nq-positions.h"

#define ITEM_KEY "nq-list-item"

/* That stay in view on each side of a selection. */
#define ROWS_AROUND 1

struct _NqRowList
{
  GtkWidget parent_instance;

  NqRowMaker maker;
  NqPositions *positions;
  GtkWidget *view;
  GHashTable *items; /* the GtkListItems that are bound */
  guint first_chosen;
  guint n_chosen;
  gboolean has_focus;
  gboolean is_picking;

  /* To be scrolled to, the last one first, as soon as the list has a size. */
  guint targets[2];
  guint n_targets;
  guint tick_id;
  gboolean awaits_layout;
};

G_DEFINE_FINAL_TYPE (NqRowList, nq_row_list, GTK_TYPE_WIDGET)

static guint picked_signal;
static guint opened_signal;

/* The widget around a row is the one that takes the focus. */
static GtkWidget *
get_frame (GtkListItem *item)
{
  return gtk_widget_get_parent (gtk_list_item_get_child (item));
}

static void
style_if_chosen (NqRowList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);

  nq_set_css_class (get_frame (item), "chosen",
                    position >= self->first_chosen &&
                        position - self->first_chosen < self->n_chosen);
}

static void
choose (NqRowList *self, guint first, guint count)
{
  GHashTableIter iter;
  gpointer item;

  self->first_chosen = first;
  self->n_chosen = count;
  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    style_if_chosen (self, item);

  nq_positions_select (self->positions, first, self->has_focus ? count : 0);
}

static void
focus_changed_cb (NqRowList *self, GParamSpec *pspec, GtkEventControllerFocus *focus)
{
  self->has_focus = gtk_event_controller_focus_contains_focus (focus);
  choose (self, self->first_chosen, self->n_chosen);
}

static void
fill (NqRowList *self, GtkListItem *item)
{
  g_autofree char *spoken = self->maker.fill (self->maker.owner, gtk_list_item_get_child (item),
                                              gtk_list_item_get_position (item));

  gtk_accessible_update_property (GTK_ACCESSIBLE (get_frame (item)), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
}

static void
set_up_cb (NqRowList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, self->maker.create (self->maker.owner));
  g_object_set_data (G_OBJECT (gtk_list_item_get_child (item)), ITEM_KEY, item);
}

static void
bind_cb (NqRowList *self, GtkListItem *item)
{
  g_hash_table_add (self->items, item);
  style_if_chosen (self, item);
  fill (self, item);
}

static void
unbind_cb (NqRowList *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
}

static void
picked_cb (NqRowList *self, guint position)
{
  choose (self, position, 1);
  self->is_picking = TRUE;
  g_signal_emit (self, picked_signal, 0, position);
  self->is_picking = FALSE;
}

static void
activated_cb (NqRowList *self, guint position)
{
  g_signal_emit (self, opened_signal, 0, position);
}

static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  NqRowList *self = NQ_ROW_LIST (widget);
  guint length = g_list_model_get_n_items (G_LIST_MODEL (self->positions));

  if (length == 0 || self->n_targets == 0 || !gtk_widget_get_mapped (widget))
    {
      self->tick_id = 0;
      return G_SOURCE_REMOVE;
    }

  if (self->awaits_layout)
    self->awaits_layout = FALSE;
  else if (gtk_widget_get_height (self->view) > 0)
    {
      guint target = self->targets[--self->n_targets];

      gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", MIN (target, length - 1));
    }

  return G_SOURCE_CONTINUE;
}

static void
start_scrolling (NqRowList *self)
{
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

static void
scroll_to (NqRowList *self, guint first, guint last)
{
  self->targets[0] = first;
  self->targets[1] = last;
  self->n_targets = G_N_ELEMENTS (self->targets);
  start_scrolling (self);
}

static GtkListItem *
find_item (NqRowList *self, guint position)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (gtk_list_item_get_position (item) == position)
      return item;

  return NULL;
}

/* The chosen row, or else the first that is in view. */
static guint
find_row_to_focus (NqRowList *self)
{
  GHashTableIter iter;
  gpointer item;
  guint first = G_MAXUINT;

  if (self->n_chosen > 0)
    return self->first_chosen;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (gtk_widget_get_mapped (get_frame (item)))
      first = MIN (first, gtk_list_item_get_position (item));

  return first != G_MAXUINT ? first : 0;
}

static gboolean
nq_row_list_grab_focus (GtkWidget *widget)
{
  NqRowList *self = NQ_ROW_LIST (widget);
  guint position = find_row_to_focus (self);
  GtkListItem *item;

  if (position >= g_list_model_get_n_items (G_LIST_MODEL (self->positions)))
    return FALSE;

  /* A row that is far out of view has no widget until the list is scrolled there. */
  if (find_item (self, position) == NULL)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
  if (self->n_targets == 0)
    scroll_to (self, position, position);
  item = find_item (self, position);

  return item != NULL && gtk_widget_grab_focus (get_frame (item));
}

/* GTK 4.8 would have Tab visit every row. */
static gboolean
nq_row_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && nq_row_list_grab_focus (widget);
}

static void
nq_row_list_finalize (GObject *object)
{
  g_hash_table_unref (NQ_ROW_LIST (object)->items);

  G_OBJECT_CLASS (nq_row_list_parent_class)->finalize (object);
}

static void
nq_row_list_class_init (NqRowListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nq_container_class_init (widget_class);
  G_OBJECT_CLASS (klass)->finalize = nq_row_list_finalize;
  widget_class->grab_focus = nq_row_list_grab_focus;
  widget_class->focus = nq_row_list_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  picked_signal = g_signal_new ("picked", NQ_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
  opened_signal = g_signal_new ("opened", NQ_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nq_row_list_init (NqRowList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->items = g_hash_table_new (NULL, NULL);
  self->positions = g_object_new (NQ_TYPE_POSITIONS, NULL);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->positions), factory);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL),
                         GTK_WIDGET (self));

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_cb), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cb), self);
  g_signal_connect_swapped (self->positions, "picked", G_CALLBACK (picked_cb), self);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activated_cb), self);
  g_signal_connect_swapped (focus, "notify::contains-focus", G_CALLBACK (focus_changed_cb), self);
  gtk_widget_add_controller (self->view, focus);
  g_signal_connect (self, "map", G_CALLBACK (start_scrolling), NULL);
}

GtkWidget *
nq_row_list_get_view (NqRowList *self)
{
  return self->view;
}

/* @label names the list for a screen reader. */
void
nq_row_list_set_maker (NqRowList *self, NqRowMaker maker, const char *label)
{
  self->maker = maker;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

/* Fills all rows anew, and keeps the place. */
void
nq_row_list_refill (NqRowList *self, guint length)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (gtk_list_item_get_position (item) < length)
      fill (self, item);

  nq_positions_set_length (self->positions, length);
  self->awaits_layout = TRUE;
}

/* Scrolls there, unless the user is choosing in this very list. A @first of G_MAXUINT is no row. */
void
nq_row_list_select (NqRowList *self, guint first, guint count)
{
  count = first != G_MAXUINT ? count : 0;
  if (first == self->first_chosen && count == self->n_chosen)
    return;

  choose (self, first, count);
  if (count > 0 && !self->is_picking)
    scroll_to (self, first - MIN (first, ROWS_AROUND), first + count - 1 + ROWS_AROUND);
}

/* Forgets the selection, for new rows that have nothing to do with the old. Call it while those are
 * still there: GTK warns if it scrolls by the measures of rows that have gone. */
void
nq_row_list_show_top (NqRowList *self)
{
  choose (self, 0, 0);
  self->n_targets = 0;
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
  gtk_adjustment_set_value (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->view)), 0);
}

/* @row is one that a maker has created. */
guint
nq_row_get_position (GtkWidget *row)
{
  return gtk_list_item_get_position (g_object_get_data (G_OBJECT (row), ITEM_KEY));
}
