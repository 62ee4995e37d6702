#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_CAPTION (nq_caption_get_type ())

G_DECLARE_FINAL_TYPE (NqCaption, nq_caption, NQ, CAPTION, GtkWidget)

void nq_caption_show_message (NqCaption *self, const char *text);
