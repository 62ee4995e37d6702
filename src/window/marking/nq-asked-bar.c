/* NqAskedBar sets what the exercise asked for: a size or any, and which solutions. If it is
 * `narrow`, those are a menu and not a row of buttons.
 */

#include "nq-asked-bar.h"

#include "nq-i18n.h"
#include "nq-marking-mode.h"
#include "nq-messages.h"
#include "nq-number.h"
#include "nq-template.h"

struct _NqAskedBar
{
  AdwBin parent_instance;

  GtkSpinButton *size;

  /* Properties */
  NqMarkingMode *mode;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (NqAskedBar, nq_asked_bar, ADW_TYPE_BIN)

static const char *
name_any_size (void)
{
  return _ ("Any N");
}

static char *
name_solutions (NqAskedBar *self, NqAskedFor solutions)
{
  static const char *const names[] = {
    [NQ_ASKED_FOR_ONE] = N_ ("One Solution"),
    [NQ_ASKED_FOR_ALL] = N_ ("All"),
    [NQ_ASKED_FOR_DISTINCT] = N_ ("Families"),
    [NQ_ASKED_FOR_LAST] = N_ ("Last Board"),
  };

  return g_strdup (_ (names[solutions]));
}

/* Text that is no size is never clamped: the size stays, and a message says why. */
static int
input_cb (NqAskedBar *self, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->size));
  guint size = (guint) gtk_spin_button_get_value_as_int (self->size);
  gboolean is_any = g_ascii_strcasecmp (text, name_any_size ()) == 0;
  g_autoptr (GError) error = NULL;

  text += strspn (text, "Nn= ");
  if (is_any || text[strspn (text, " 0")] == '\0')
    size = 0;
  else if (!nq_parse_size (text, NQ_MAX_SIZE, &size, &error))
    nq_widget_show_message (GTK_WIDGET (self), error->message);

  *value = size;

  return TRUE;
}

static gboolean
output_cb (NqAskedBar *self)
{
  int size = gtk_spin_button_get_value_as_int (self->size);
  g_autofree char *text = size > 0 ? g_strdup_printf ("N=%d", size) : g_strdup (name_any_size ());

  gtk_editable_set_text (GTK_EDITABLE (self->size), text);

  return TRUE;
}

static void
set_mode (NqAskedBar *self, NqMarkingMode *mode)
{
  g_set_object (&self->mode, mode);
  g_object_bind_property (mode, "asked-size", gtk_spin_button_get_adjustment (self->size), "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

/* Selects the size, so that typing replaces it. */
static gboolean
nq_asked_bar_grab_focus (GtkWidget *widget)
{
  GtkSpinButton *size = NQ_ASKED_BAR (widget)->size;
  gboolean has_focus = gtk_widget_grab_focus (GTK_WIDGET (size));

  gtk_editable_select_region (GTK_EDITABLE (size), 0, -1);

  return has_focus;
}

static void
nq_asked_bar_finalize (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_asked_bar_parent_class)->finalize (object);
}

static void
nq_asked_bar_class_init (NqAskedBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "mode", NQ_TYPE_MODE, offsetof (NqAskedBar, mode), NQ_WRITABLE, G_CALLBACK (set_mode) },
    { "narrow", G_TYPE_BOOLEAN, offsetof (NqAskedBar, narrow), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_asked_bar_finalize;
  widget_class->grab_focus = nq_asked_bar_grab_focus;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  nq_set_template (widget_class, "marking/asked-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqAskedBar, size);
  gtk_widget_class_bind_template_callback (widget_class, name_solutions);
  gtk_widget_class_bind_template_callback (widget_class, input_cb);
  gtk_widget_class_bind_template_callback (widget_class, output_cb);
}

static void
nq_asked_bar_init (NqAskedBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->size, 0, NQ_MAX_SIZE);
}
