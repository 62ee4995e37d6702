#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_WRAP_BOX (nq_wrap_box_get_type ())

G_DECLARE_FINAL_TYPE (NqWrapBox, nq_wrap_box, NQ, WRAP_BOX, GtkWidget)
