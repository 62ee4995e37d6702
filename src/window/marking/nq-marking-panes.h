#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_MARKING_PANES (nq_marking_panes_get_type ())

G_DECLARE_FINAL_TYPE (NqMarkingPanes, nq_marking_panes, NQ, MARKING_PANES, GtkWidget)

typedef enum
{
  NQ_PANE_LIST,
  NQ_PANE_BOARD,
  NQ_PANE_TEXT,
} NqPane;

void nq_marking_panes_set_pane (NqMarkingPanes *self, NqPane pane);
