#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_CAPTION_ROW (nq_caption_row_get_type ())

/**
 * NqCaptionRow:
 *
 * A text that wraps, and after it a button or a switch, which may be hidden. A #GtkBox would ask
 * how wide the text is for a given height, and finding that out lays it out hundreds of times.
 */
G_DECLARE_FINAL_TYPE (NqCaptionRow, nq_caption_row, NQ, CAPTION_ROW, GtkWidget)
