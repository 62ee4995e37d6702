#pragma once

#include <adwaita.h>

#include "nq-actions.h"
#include "nq-session.h"

#define NQ_TYPE_PAGE (nq_page_get_type ())

G_DECLARE_DERIVABLE_TYPE (NqPage, nq_page, NQ, PAGE, AdwBin)

/**
 * NqPageClass:
 * @attach: adds the page's actions, and connects what its template cannot bind
 */
struct _NqPageClass
{
  AdwBinClass parent_class;

  void (*attach) (NqPage *self, NqMode *mode, const NqActions *actions);
};

void nq_page_attach (NqPage *self, NqSession *session, NqModeId id, const NqActions *actions);
NqSession *nq_page_get_session (NqPage *self);
gpointer nq_page_get_mode (gpointer page);
GtkWidget *nq_page_get_panel (NqPage *self);
GtkWidget *nq_page_get_view (NqPage *self);
gboolean nq_page_shows_view (NqPage *self);
gboolean nq_page_focus_main_button (NqPage *self);
