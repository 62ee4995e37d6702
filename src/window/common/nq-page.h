#pragma once

#include <adwaita.h>

#include "nq-mode.h"

#define NQ_TYPE_PAGE (nq_page_get_type ())

G_DECLARE_DERIVABLE_TYPE (NqPage, nq_page, NQ, PAGE, AdwBin)

struct _NqPageClass
{
  AdwBinClass parent_class;
};

gpointer nq_page_get_mode (gpointer page);
GtkWidget *nq_page_get_panel (NqPage *self);
GtkWidget *nq_page_get_view (NqPage *self);
gboolean nq_page_shows_view (NqPage *self);
void nq_page_set_shows_view (NqPage *self, gboolean shows_view);
AdwBin *nq_page_get_board_place (NqPage *self);
GtkWidget *nq_page_get_side (NqPage *self);
GtkWidget *nq_page_get_below (NqPage *self);
gboolean nq_page_is_spread (NqPage *self);
void nq_page_set_spread (NqPage *self, gboolean spread);
gboolean nq_page_takes_room (NqPage *self);
void nq_page_set_main_button (NqPage *self, GtkWidget *button);
gboolean nq_page_focus_main_button (NqPage *self);
