#include "nq-marking-panel.h"

#include "nq-i18n.h"
#include "nq-narrate-marking.h"
#include "nq-narrate-reading.h"
#include "nq-number.h"

/* The panel is also its list's model, whose items are mere stand-ins: there may be a million. */
struct _NqMarkingPanel
{
  AdwBin parent_instance;

  NqImporter *importer;
  GArray *entries; /* those that are listed */
  gboolean refilling;

  GtkLabel *summary;
  GtkLabel *how_read;
  GtkCheckButton *faults_only;
  GtkListView *list;
  GtkSingleSelection *selection;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return NQ_MARKING_PANEL (model)->entries->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NqMarkingPanel,
                               nq_marking_panel,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint
count_boards (NqMarkingPanel *self)
{
  return nq_importer_get_reading (self->importer)->boards->len;
}

static gboolean
is_fault (NqMarkingPanel *self, guint entry)
{
  return entry >= count_boards (self) ||
         nq_marking_get_mark (nq_importer_get_marking (self->importer), entry).grade !=
             NQ_GRADE_GOOD;
}

static void
set_up_row_cb (NqMarkingPanel *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_list_item_set_child (item, box);
}

static char *
describe_entry (NqMarkingPanel *self, guint entry)
{
  const NqMarking *marking = nq_importer_get_marking (self->importer);
  g_autofree char *mark = NULL;

  if (entry >= count_boards (self))
    return g_strdup_printf (_ ("Solution %s: Missing"),
                            nq_digits (g_array_index (nq_marking_get_missing (marking), NqMissing,
                                                      entry - count_boards (self))
                                           .number)
                                .text);

  mark = nq_narrate_mark (nq_marking_get_mark (marking, entry));

  /* Translators: a board's number, and a verdict such as “Has attacks” */
  return g_strdup_printf (_ ("Board %s: %s"), nq_digits (entry + 1).text, mark);
}

static void
bind_row_cb (NqMarkingPanel *self, GtkListItem *item)
{
  guint entry = g_array_index (self->entries, guint, gtk_list_item_get_position (item));
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  g_autofree char *text = describe_entry (self, entry);

  gtk_image_set_from_icon_name (GTK_IMAGE (icon), is_fault (self, entry)
                                                      ? "dialog-warning-symbolic"
                                                      : "object-select-symbolic");
  gtk_widget_set_css_classes (
      icon, (const char *[]){ is_fault (self, entry) ? "error" : "success", NULL });
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_next_sibling (icon)), text);
}

static void
selected_cb (NqMarkingPanel *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (!self->refilling && position < self->entries->len)
    nq_importer_open_entry (self->importer, g_array_index (self->entries, guint, position));
}

static void
refill (NqMarkingPanel *self)
{
  guint n_before = self->entries->len;
  guint n_entries = self->importer != NULL ? nq_importer_count_entries (self->importer) : 0;
  gboolean faults_only = gtk_check_button_get_active (self->faults_only);
  guint position = gtk_single_selection_get_selected (self->selection);
  guint selected = position < n_before ? g_array_index (self->entries, guint, position) : G_MAXUINT;

  self->refilling = TRUE;
  g_array_set_size (self->entries, 0);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, 0);

  for (guint entry = 0; entry < n_entries; entry++)
    if (!faults_only || is_fault (self, entry))
      g_array_append_val (self->entries, entry);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, self->entries->len);

  for (position = 0; position < self->entries->len; position++)
    if (g_array_index (self->entries, guint, position) == selected)
      gtk_single_selection_set_selected (self->selection, position);
  self->refilling = FALSE;
}

/* A list only scrolls once it has a size, which may be a few frames after it is shown. */
static gboolean
scroll_to_selected_cb (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  guint position = gtk_single_selection_get_selected (NQ_MARKING_PANEL (data)->selection);

  if (gtk_widget_get_height (list) == 0)
    return G_SOURCE_CONTINUE;

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);

  return G_SOURCE_REMOVE;
}

static void
marked_cb (NqMarkingPanel *self)
{
  const NqMarking *marking = nq_importer_get_marking (self->importer);
  g_autofree char *summary = marking != NULL ? nq_narrate_marking (marking) : NULL;
  g_autofree char *how_read =
      marking != NULL ? nq_narrate_reading (nq_importer_get_reading (self->importer)) : NULL;
  guint first_fault;

  gtk_check_button_set_active (self->faults_only, FALSE);
  refill (self);
  if (marking == NULL)
    return;

  gtk_label_set_label (self->summary, summary);
  gtk_label_set_label (self->how_read, how_read);

  first_fault = nq_importer_find_first_fault (self->importer);
  self->refilling = TRUE;
  gtk_single_selection_set_selected (self->selection, first_fault);
  self->refilling = FALSE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_to_selected_cb, self, NULL);
}

/* The selection holds the panel, which must not keep the session alive once it is out of its
 * window. */
static void
nq_marking_panel_unroot (GtkWidget *widget)
{
  NqMarkingPanel *self = NQ_MARKING_PANEL (widget);

  self->refilling = TRUE;
  gtk_single_selection_set_model (self->selection, NULL);
  g_clear_object (&self->importer);

  GTK_WIDGET_CLASS (nq_marking_panel_parent_class)->unroot (widget);
}

static void
nq_marking_panel_finalize (GObject *object)
{
  g_array_unref (NQ_MARKING_PANEL (object)->entries);

  G_OBJECT_CLASS (nq_marking_panel_parent_class)->finalize (object);
}

static void
nq_marking_panel_class_init (NqMarkingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_marking_panel_finalize;
  widget_class->unroot = nq_marking_panel_unroot;

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/marking-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, how_read);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, faults_only);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, list);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, selection);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, refill);
}

static void
nq_marking_panel_init (NqMarkingPanel *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * nq_marking_panel_bind:
 *
 * Makes the panel follow @importer, for as long as it is in its window.
 */
void
nq_marking_panel_bind (NqMarkingPanel *self, NqImporter *importer)
{
  self->importer = g_object_ref (importer);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self));
  g_signal_connect_object (importer, "marked", G_CALLBACK (marked_cb), self, G_CONNECT_SWAPPED);
}
