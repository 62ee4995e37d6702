#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_FRAME (nq_frame_get_type ())

G_DECLARE_FINAL_TYPE (NqFrame, nq_frame, NQ, FRAME, GtkWidget)

void nq_frame_set_presenting (NqFrame *self, gboolean presenting);
void nq_frame_set_spread (NqFrame *self, GtkWidget *side, GtkWidget *below);
