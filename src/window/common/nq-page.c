/* NqPage is what one mode adds to the window. Its child is the row of controls under the board, and
 * its `panel` is what the side panel holds meanwhile; the template binds both to its `mode`.
 * A page may have a `view` of its own, which fills the window in the board's place while it
 * `shows-view`. Its `main-button`, if it has one, takes the focus when the mode is entered.
 *
 * A page has its actions from the start, but no widgets until it is built for its first showing.
 */

#include "nq-page.h"

typedef struct
{
  NqSession *session;
  NqMode *mode;
  GtkWidget *panel;
  GtkWidget *view;
  gboolean shows_view;
  GtkWidget *main_button;
} NqPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqPage, nq_page, ADW_TYPE_BIN)

static NqPagePrivate *
get_private (NqPage *self)
{
  return nq_page_get_instance_private (self);
}

static void
nq_page_dispose (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_page_parent_class)->dispose (object);
}

static void
nq_page_class_init (NqPageClass *klass)
{
  const NqProperty properties[] = {
    { "session", NQ_TYPE_SESSION, G_PRIVATE_OFFSET (NqPage, session) },
    { "mode", NQ_TYPE_MODE, G_PRIVATE_OFFSET (NqPage, mode) },
    { "panel", GTK_TYPE_WIDGET, G_PRIVATE_OFFSET (NqPage, panel) },
    { "view", GTK_TYPE_WIDGET, G_PRIVATE_OFFSET (NqPage, view) },
    { "shows-view", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqPage, shows_view) },
    { "main-button", GTK_TYPE_WIDGET, G_PRIVATE_OFFSET (NqPage, main_button) },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_page_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_page_init (NqPage *self)
{
}

/**
 * nq_page_attach:
 * @id: of the mode that goes with the page
 *
 * Adds the page's actions, and one for each of the mode's options.
 */
void
nq_page_attach (NqPage *self, NqSession *session, NqModeId id, const NqActions *actions)
{
  NqMode *mode = nq_session_get_mode (session, id);
  guint n_pspecs;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (mode), &n_pspecs);

  for (guint i = 0; i < n_pspecs; i++)
    if (nq_property_is_option (pspecs[i]))
      nq_actions_add_property (actions, pspecs[i]->name, mode, pspecs[i]->name);

  g_object_set (self, "session", session, "mode", mode, NULL);
  NQ_PAGE_GET_CLASS (self)->add_actions (self, mode, actions);
}

gboolean
nq_page_is_built (NqPage *self)
{
  return get_private (self)->panel != NULL;
}

/**
 * nq_page_build:
 * @self: attached, and not yet built
 *
 * Makes the page's widgets from its template.
 */
void
nq_page_build (NqPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  NQ_PAGE_GET_CLASS (self)->follow (self, get_private (self)->mode);
}

NqSession *
nq_page_get_session (NqPage *self)
{
  return get_private (self)->session;
}

/**
 * nq_page_get_mode:
 *
 * Returns: (transfer none): the mode, for a subclass to take as its own type
 */
gpointer
nq_page_get_mode (gpointer page)
{
  return get_private (NQ_PAGE (page))->mode;
}

GtkWidget *
nq_page_get_panel (NqPage *self)
{
  return get_private (self)->panel;
}

/**
 * nq_page_get_view:
 *
 * Returns: (nullable)
 */
GtkWidget *
nq_page_get_view (NqPage *self)
{
  return get_private (self)->view;
}

gboolean
nq_page_shows_view (NqPage *self)
{
  return get_private (self)->shows_view;
}

/**
 * nq_page_focus_main_button:
 *
 * Returns: %FALSE if the page has none, or it is disabled
 */
gboolean
nq_page_focus_main_button (NqPage *self)
{
  GtkWidget *button = get_private (self)->main_button;

  return button != NULL && gtk_widget_grab_focus (button);
}
