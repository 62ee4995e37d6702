/* NqPositions is a list whose items are only their positions, with one range of them selected. So
 * a million cost nothing, where GTK's selection models keep or search the items. It emits `picked`
 * with a position that the user wants to select.
 */

#include "nq-positions.h"

struct _NqPositions
{
  GObject parent_instance;

  guint length;
  guint first;
  guint count;
};

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqPositions,
                               nq_positions,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

static guint picked_signal;

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return NQ_POSITIONS (model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < NQ_POSITIONS (model)->length ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  NqPositions *self = NQ_POSITIONS (model);

  return position >= self->first && position - self->first < self->count;
}

static GtkBitset *
get_selection_in_range (GtkSelectionModel *model, guint position, guint n_items)
{
  return gtk_bitset_new_range (NQ_POSITIONS (model)->first, NQ_POSITIONS (model)->count);
}

static gboolean
select_item (GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  g_signal_emit (model, picked_signal, 0, position);

  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->get_selection_in_range = get_selection_in_range;
  iface->select_item = select_item;
}

static void
nq_positions_class_init (NqPositionsClass *klass)
{
  picked_signal = g_signal_new ("picked", NQ_TYPE_POSITIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nq_positions_init (NqPositions *self)
{
}

/* Items come and go at the end, so a view keeps its place. */
void
nq_positions_set_length (NqPositions *self, guint length)
{
  guint kept = MIN (length, self->length);
  guint n_removed = self->length - kept;

  self->count = self->first < length ? MIN (self->count, length - self->first) : 0;
  self->first = self->count > 0 ? self->first : 0;
  self->length = length;
  g_list_model_items_changed (G_LIST_MODEL (self), kept, n_removed, length - kept);
}

void
nq_positions_select (NqPositions *self, guint first, guint count)
{
  guint old_first = self->first;
  guint old_count = self->count;

  if (count == 0 || first >= self->length)
    first = count = 0;
  if (first == self->first && count == self->count)
    return;

  self->first = first;
  self->count = count;

  /* A view fills each row in these ranges anew, so they leave out what lies between. */
  if (old_count > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), old_first, old_count);
  if (count > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), first, count);
}
