#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_ROW_LIST (nq_row_list_get_type ())

G_DECLARE_FINAL_TYPE (NqRowList, nq_row_list, NQ, ROW_LIST, GtkWidget)

/**
 * NqRowMaker:
 * @fill: makes a widget from @create show a position, and returns what a screen reader is to say
 *   of it, as a new string
 */
typedef struct
{
  gpointer owner;
  GtkWidget *(*create) (gpointer owner);
  char *(*fill) (gpointer owner, GtkWidget *row, guint position);
} NqRowMaker;

GtkWidget *nq_row_list_get_view (NqRowList *self);
void nq_row_list_set_maker (NqRowList *self, NqRowMaker maker, const char *label);
void nq_row_list_refill (NqRowList *self, guint length);
void nq_row_list_select (NqRowList *self, guint first, guint count);
void nq_row_list_show_top (NqRowList *self);
guint nq_row_get_position (GtkWidget *row);
