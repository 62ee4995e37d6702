/* NqHeaderBin holds an AdwHeaderBar and lets it shrink to the width of a phone, by giving up the
 * minimize and maximize buttons where the desktop shows those.
 */

#include "nq-header-bin.h"

#include "nq-after-layout.h"
#include "nq-container.h"

#define NARROWEST_WITH_ALL_BUTTONS 480

struct _NqHeaderBin
{
  AdwBin parent_instance;

  gboolean cramped;
};

G_DEFINE_FINAL_TYPE (NqHeaderBin, nq_header_bin, ADW_TYPE_BIN)

static const char *
get_close_only_layout (GtkWidget *widget)
{
  g_autofree char *layout = NULL;
  const char *close;

  g_object_get (gtk_widget_get_settings (widget), "gtk-decoration-layout", &layout, NULL);
  close = layout != NULL ? strstr (layout, "close") : NULL;
  if (close == NULL)
    return ":";

  return strchr (close, ':') != NULL ? "close:" : ":close";
}

static gboolean
update_buttons_cb (gpointer data)
{
  NqHeaderBin *self = data;

  adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (adw_bin_get_child (ADW_BIN (self))),
                                        self->cramped ? get_close_only_layout (data) : NULL);

  return G_SOURCE_REMOVE;
}

static void
nq_header_bin_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);

  /* With a minimum, the window could never get narrow enough for the buttons to go. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = 0;
}

static void
nq_header_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqHeaderBin *self = NQ_HEADER_BIN (widget);
  GtkWidget *bar = adw_bin_get_child (ADW_BIN (self));
  gboolean cramped = width < NARROWEST_WITH_ALL_BUTTONS;

  nq_place_child (bar, (GtkAllocation){ 0, 0, width, height });
  if (cramped != self->cramped)
    nq_call_after_layout (self, update_buttons_cb);
  self->cramped = cramped;
}

static void
nq_header_bin_class_init (NqHeaderBinClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = nq_header_bin_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = nq_header_bin_size_allocate;
}

static void
nq_header_bin_init (NqHeaderBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
