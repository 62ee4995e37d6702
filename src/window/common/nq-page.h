#pragma once

#include <adwaita.h>

#include "nq-mode.h"

#define NQ_TYPE_PAGE (nq_page_get_type ())

/**
 * NqPage:
 *
 * What one mode adds to the window. Its child is the row of controls under the
 * board, and its `panel` property is what the side panel holds meanwhile.
 * Its `main-button`, if it has one, takes the focus when the mode is entered.
 */
G_DECLARE_DERIVABLE_TYPE (NqPage, nq_page, NQ, PAGE, AdwBin)

/**
 * NqPageClass:
 * @bind: (nullable): ties the page's options to the mode's properties, once
 * @update: catches up with the mode
 */
struct _NqPageClass
{
  AdwBinClass parent_class;

  void (*bind) (NqPage *self, NqMode *mode);
  void (*update) (NqPage *self, NqMode *mode);
};

void nq_page_bind (NqPage *self, NqMode *mode);
GtkWidget *nq_page_get_panel (NqPage *self);
gboolean nq_page_focus_main_button (NqPage *self);
