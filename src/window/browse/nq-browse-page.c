#include "nq-browse-page.h"

#include "nq-caption-row.h"
#include "nq-family-strip.h"
#include "nq-gallery.h"
#include "nq-i18n.h"
#include "nq-number.h"

struct _NqBrowsePage
{
  NqPage parent_instance;

  GtkLabel *number_label;
  GtkLabel *progress_label;
  GtkProgressBar *progress_bar;
  GtkWidget *count_button;
  GtkWidget *stop_button;
  GtkWidget *all_button;
  GtkWidget *distinct_button;
  GtkLabel *all_label;
  GtkLabel *distinct_label;
  NqGallery *gallery;
  GtkLabel *family_label;
  NqFamilyStrip *family_strip;
  GtkWidget *pins_note;
  GtkWidget *clear_pins_button;
};

G_DEFINE_FINAL_TYPE (NqBrowsePage, nq_browse_page, NQ_TYPE_PAGE)

static void
show_total (GtkLabel *label, NqTotal total)
{
  g_autofree char *text = total.state == NQ_TOTAL_UNKNOWN ? g_strdup ("–")
                          /* Translators: %s is a number of solutions */
                          : total.state == NQ_TOTAL_PUBLISHED
                              ? g_strdup_printf (_ ("%s (published)"), nq_digits (total.value).text)
                              : g_strdup (nq_digits (total.value).text);

  gtk_label_set_label (label, text);
}

static void
show_place (NqBrowsePage *self, NqBrowseMode *mode)
{
  const NqBrowseCursor *cursor = nq_browse_mode_get_cursor (mode);
  NqTotal n_families = nq_browse_mode_get_total (mode, TRUE);
  gboolean numbered = cursor->solution != NULL && cursor->rank.origin == NQ_ORIGIN_FIRST;
  g_autofree char *family = NULL;

  if (cursor->family == 0)
    family = g_strdup (_ ("Rotations and Mirror Images"));
  else if (n_families.state == NQ_TOTAL_COUNTED)
    family = g_strdup_printf (_ ("Family %s of %s"), nq_digits (cursor->family).text,
                              nq_digits (n_families.value).text);
  else
    family = g_strdup_printf (_ ("Family %s"), nq_digits (cursor->family).text);

  /* The next number is a moment away, and a heading that changed twice would flicker. */
  if (!nq_query_is_open (&cursor->numbering) || nq_query_is_slow (&cursor->numbering))
    gtk_label_set_label (self->family_label, family);

  gtk_label_set_label (self->number_label,
                       numbered ? nq_digits ((guint64) cursor->rank.slot + 1).text : "#");
  show_total (self->all_label, nq_browse_mode_get_total (mode, FALSE));
  show_total (self->distinct_label, n_families);
}

static void
show_progress (NqBrowsePage *self, NqBrowseMode *mode)
{
  const NqQuery *query = nq_browse_mode_get_slow_query (mode);
  gboolean counting = query != NULL && query->fraction > 0;
  g_autofree char *text =
      counting ? nq_narrate_progress (query->fraction, g_get_monotonic_time () - query->began_at)
               : NULL;

  gtk_label_set_label (self->progress_label, counting ? text : query != NULL ? _ ("Working…") : "");
  gtk_progress_bar_set_fraction (self->progress_bar, counting ? query->fraction : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), counting);
  gtk_widget_set_visible (self->stop_button, query != NULL);
  gtk_widget_set_visible (self->count_button,
                          !nq_mode_is_busy (NQ_MODE (mode)) && nq_browse_mode_can_count (mode));
}

static void
nq_browse_page_bind (NqPage *page, NqMode *mode)
{
  NqBrowsePage *self = NQ_BROWSE_PAGE (page);

  g_object_bind_property (mode, "distinct", self->distinct_button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_object_bind_property (mode, "distinct", self->all_button, "active",
                          G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
}

static void
nq_browse_page_update (NqPage *page, NqMode *base)
{
  NqBrowsePage *self = NQ_BROWSE_PAGE (page);
  NqBrowseMode *mode = NQ_BROWSE_MODE (base);
  gboolean pinned = nq_browse_mode_has_pins (mode);

  gtk_widget_set_sensitive (nq_page_get_panel (page), nq_mode_is_usable (base));
  nq_gallery_show (self->gallery, mode);
  nq_family_strip_show (self->family_strip, mode);
  show_progress (self, mode);
  if (nq_mode_is_usable (base))
    show_place (self, mode);

  gtk_widget_set_sensitive (self->distinct_button, !pinned);
  gtk_widget_set_visible (self->pins_note, !pinned);
  gtk_widget_set_visible (self->clear_pins_button, pinned);
}

static void
nq_browse_page_class_init (NqBrowsePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->bind = nq_browse_page_bind;
  NQ_PAGE_CLASS (klass)->update = nq_browse_page_update;

  g_type_ensure (NQ_TYPE_FAMILY_STRIP);
  g_type_ensure (NQ_TYPE_GALLERY);

  g_type_ensure (NQ_TYPE_CAPTION_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/browse-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, number_label);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, progress_label);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, count_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, all_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, distinct_button);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, all_label);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, distinct_label);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, gallery);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, family_label);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, family_strip);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, pins_note);
  gtk_widget_class_bind_template_child (widget_class, NqBrowsePage, clear_pins_button);
}

static void
nq_browse_page_init (NqBrowsePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
