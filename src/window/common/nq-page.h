#pragma once

#include <adwaita.h>

#include "nq-actions.h"
#include "nq-session.h"

#define NQ_TYPE_PAGE (nq_page_get_type ())

G_DECLARE_DERIVABLE_TYPE (NqPage, nq_page, NQ, PAGE, AdwBin)

/**
 * NqPageClass:
 * @add_actions: adds the page's actions, which must work without its widgets
 * @follow: shows and follows what the template cannot bind, once that is built
 */
struct _NqPageClass
{
  AdwBinClass parent_class;

  void (*add_actions) (NqPage *self, NqMode *mode, const NqActions *actions);
  void (*follow) (NqPage *self, NqMode *mode);
};

void nq_page_attach (NqPage *self, NqSession *session, NqModeId id, const NqActions *actions);
gboolean nq_page_is_built (NqPage *self);
void nq_page_build (NqPage *self);
NqSession *nq_page_get_session (NqPage *self);
gpointer nq_page_get_mode (gpointer page);
GtkWidget *nq_page_get_panel (NqPage *self);
GtkWidget *nq_page_get_view (NqPage *self);
gboolean nq_page_shows_view (NqPage *self);
gboolean nq_page_focus_main_button (NqPage *self);
