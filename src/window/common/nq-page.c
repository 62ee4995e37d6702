#include "nq-page.h"

#include "nq-figure-row.h"
#include "nq-wrap-box.h"

typedef struct
{
  GtkWidget *panel;
  GtkWidget *main_button;
} NqPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqPage, nq_page, ADW_TYPE_BIN)

enum
{
  PROP_PANEL = 1,
  PROP_MAIN_BUTTON,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
nq_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqPagePrivate *priv = nq_page_get_instance_private (NQ_PAGE (object));

  if (id == PROP_PANEL)
    g_set_object (&priv->panel, g_value_get_object (value));
  else if (id == PROP_MAIN_BUTTON)
    g_set_object (&priv->main_button, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_page_dispose (GObject *object)
{
  NqPagePrivate *priv = nq_page_get_instance_private (NQ_PAGE (object));

  g_clear_object (&priv->panel);
  g_clear_object (&priv->main_button);

  G_OBJECT_CLASS (nq_page_parent_class)->dispose (object);
}

static void
nq_page_class_init (NqPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = nq_page_set_property;
  object_class->dispose = nq_page_dispose;

  properties[PROP_PANEL] = g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_MAIN_BUTTON] =
      g_param_spec_object ("main-button", NULL, NULL, GTK_TYPE_WIDGET, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (NQ_TYPE_FIGURE_ROW);
  g_type_ensure (NQ_TYPE_WRAP_BOX);
}

static void
nq_page_init (NqPage *self)
{
}

/**
 * nq_page_bind:
 * @mode: of the type that goes with the page
 *
 * Makes the page follow @mode, for as long as both live.
 */
void
nq_page_bind (NqPage *self, NqMode *mode)
{
  NqPageClass *klass = NQ_PAGE_GET_CLASS (self);

  if (klass->bind != NULL)
    klass->bind (self, mode);

  g_signal_connect_object (mode, "changed", G_CALLBACK (klass->update), self, G_CONNECT_SWAPPED);
  if (nq_mode_get_size (mode) > 0)
    klass->update (self, mode);
}

GtkWidget *
nq_page_get_panel (NqPage *self)
{
  NqPagePrivate *priv = nq_page_get_instance_private (self);

  return priv->panel;
}

/**
 * nq_page_focus_main_button:
 *
 * Returns: %FALSE if the page has none, or it is disabled
 */
gboolean
nq_page_focus_main_button (NqPage *self)
{
  NqPagePrivate *priv = nq_page_get_instance_private (self);

  return priv->main_button != NULL && gtk_widget_grab_focus (priv->main_button);
}
