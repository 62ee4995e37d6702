/* What the files of NqWindow share. */

#pragma once

#include "nq-board-pane.h"
#include "nq-caption.h"
#include "nq-exporter.h"
#include "nq-frame.h"
#include "nq-importer.h"
#include "nq-page.h"
#include "nq-panel-bin.h"
#include "nq-size-entry.h"
#include "nq-solve-mode.h"
#include "nq-window.h"

struct _NqWindow
{
  AdwApplicationWindow parent_instance;

  gboolean panel_set_aside; /* for a view that fills the window */
  gboolean had_panel;

  GMenu *copy_formats;
  NqSizeEntry *size_entry;
  NqSizeEntry *presented_size_entry;
  NqCaption *caption;
  NqPanelBin *panel;
  AdwFlap *flap;
  NqBoardPane *board_pane;
  AdwBin *board_place;
  AdwViewStack *pages;
  GtkStack *panels;
  GtkStack *views;
  NqFrame *frame;

  /* Properties */
  NqSession *session;
  NqImporter *importer;
  NqExporter *exporter;
  gboolean narrow;
  gboolean crowded; /* a narrow window shows the grid, which gets the room of the offer */
  gboolean panel_covers_board;
  gboolean presenting;
  char *trouble; /* why moves are not being saved */
};

/* In nq-window.c. */
NqPage *nq_window_get_page (NqWindow *self);
NqSolveMode *nq_window_get_solve_mode (NqWindow *self);
void nq_window_focus_page (NqWindow *self);
void nq_window_set_presenting (NqWindow *self, gboolean presenting);

/* In nq-window-actions.c. */
void nq_window_add_actions (NqWindow *self);
