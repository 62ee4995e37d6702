/* NqMarkingPanel shows its `verdicts`: the summary of a text with many boards, and their list with
 * each fault flagged.
 */

#include "nq-marking-panel.h"

#include "nq-css.h"
#include "nq-properties.h"
#include "nq-template.h"
#include "nq-verdict-list.h"

struct _NqMarkingPanel
{
  AdwBin parent_instance;

  GtkWidget *faults_only;
  GtkWidget *list;
  GtkSingleSelection *selection;

  /* Properties */
  NqVerdictList *verdicts;
};

G_DEFINE_FINAL_TYPE (NqMarkingPanel, nq_marking_panel, ADW_TYPE_BIN)

static void
set_up_row_cb (NqMarkingPanel *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL));
  gtk_list_item_set_child (item, box);
}

static void
bind_row_cb (NqMarkingPanel *self, GtkListItem *item)
{
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  g_autofree char *label = NULL;
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  gboolean is_fault;
  gboolean has_heading;

  g_object_get (gtk_list_item_get_item (item), "label", &label, "is-fault", &is_fault, NULL);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon),
                                is_fault ? "dialog-warning-symbolic" : "object-select-symbolic");
  gtk_widget_set_css_classes (icon, (const char *[]){ is_fault ? "error" : "success", NULL });
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_next_sibling (icon)), label);

  /* The first of several lines is their heading. */
  has_heading = strchr (label, '\n') != NULL;
  nq_set_css_class (gtk_list_item_get_child (item), "headed", has_heading);
  if (has_heading)
    {
      PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      bold->end_index = (guint) strcspn (label, "\n");
      pango_attr_list_insert (attributes, bold);
    }
  gtk_label_set_attributes (GTK_LABEL (gtk_widget_get_next_sibling (icon)), attributes);
}

static void
activate_cb (NqMarkingPanel *self, guint position)
{
  nq_verdict_list_open (self->verdicts, position);
}

static void
selected_cb (NqMarkingPanel *self)
{
  if (self->verdicts != NULL)
    nq_verdict_list_choose (self->verdicts, gtk_single_selection_get_selected (self->selection));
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
filter_changed_cb (NqMarkingPanel *self)
{
  if (self->verdicts == NULL)
    return;

  nq_verdict_list_set_faults_only (
      self->verdicts, gtk_check_button_get_active (GTK_CHECK_BUTTON (self->faults_only)));
  gtk_single_selection_set_selected (self->selection,
                                     nq_verdict_list_get_position (self->verdicts));
  gtk_widget_add_tick_callback (self->list, scroll_to_selected_cb, self, NULL);
}

static void
set_verdicts (NqMarkingPanel *self, NqVerdictList *verdicts)
{
  g_set_object (&self->verdicts, verdicts);
  gtk_single_selection_set_model (self->selection, NULL);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->faults_only), FALSE);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->verdicts));
  filter_changed_cb (self);
}

static void
nq_marking_panel_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_marking_panel_parent_class)->dispose (object);
}

static void
nq_marking_panel_class_init (NqMarkingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty verdicts = { "verdicts", NQ_TYPE_VERDICT_LIST,
                                offsetof (NqMarkingPanel, verdicts), NQ_WRITABLE,
                                G_CALLBACK (set_verdicts) };

  G_OBJECT_CLASS (klass)->dispose = nq_marking_panel_dispose;
  nq_install_properties (klass, &verdicts, 1);

  nq_set_template (widget_class, "import/marking-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, faults_only);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, list);
  gtk_widget_class_bind_template_child (widget_class, NqMarkingPanel, selection);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
}

static void
nq_marking_panel_init (NqMarkingPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
