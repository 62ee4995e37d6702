#pragma once

#include <gtk/gtk.h>

#include "nq-findings.h"

#define NQ_TYPE_TEXT_ROW (nq_text_row_get_type ())

G_DECLARE_FINAL_TYPE (NqTextRow, nq_text_row, NQ, TEXT_ROW, GtkWidget)

char *nq_text_row_fill (NqTextRow *self, const NqFindings *findings, guint row);
char *nq_make_text_legend (const NqFindings *findings);
