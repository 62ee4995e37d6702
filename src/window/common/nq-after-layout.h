#pragma once

#include <gtk/gtk.h>

void nq_call_after_layout (gpointer widget, GSourceFunc function);
