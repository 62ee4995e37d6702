#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_CAPTION_ROW (nq_caption_row_get_type ())

G_DECLARE_FINAL_TYPE (NqCaptionRow, nq_caption_row, NQ, CAPTION_ROW, GtkWidget)
