/* NqStatistic is a `figure` over its `title`. Several stand side by side in a panel. Given a
 * `number` instead, it shortens a long one, and has all of it in its tooltip.
 */

#include "nq-statistic.h"

#include "nq-fit.h"
#include "nq-number.h"
#include "nq-properties.h"

#define MOST_DIGITS 6

struct _NqStatistic
{
  AdwBin parent_instance;

  char *title;
  char *figure;
  guint64 number;
};

G_DEFINE_FINAL_TYPE (NqStatistic, nq_statistic, ADW_TYPE_BIN)

static void
set_number (NqStatistic *self, guint64 number)
{
  NqDigits whole = nq_digits (number);
  NqDigits shown = nq_short_digits (number, MOST_DIGITS);
  gboolean is_long = !g_str_equal (shown.text, whole.text);

  self->number = number;
  nq_take_string (&self->figure, g_strdup (shown.text));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), is_long ? whole.text : NULL);
  nq_notify_changes (self);
}

static void
nq_statistic_finalize (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_statistic_parent_class)->finalize (object);
}

static void
nq_statistic_class_init (NqStatisticClass *klass)
{
  const NqProperty properties[] = {
    { "title", G_TYPE_STRING, offsetof (NqStatistic, title), NQ_WRITABLE },
    { "figure", G_TYPE_STRING, offsetof (NqStatistic, figure), NQ_WRITABLE },
    { "number", G_TYPE_UINT64, offsetof (NqStatistic, number), NQ_WRITABLE,
      G_CALLBACK (set_number) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_statistic_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "statistic");
}

static void
add_label (NqStatistic *self, const char *property)
{
  GtkWidget *fit = g_object_new (NQ_TYPE_FIT, NULL);
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, property);
  g_object_bind_property (self, property, label, "label", G_BINDING_DEFAULT);
  gtk_widget_set_parent (label, fit);
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), fit);
}

static void
nq_statistic_init (NqStatistic *self)
{
  adw_bin_set_child (ADW_BIN (self), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  add_label (self, "figure");
  add_label (self, "title");
  set_number (self, 0);
}
