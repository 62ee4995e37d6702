#pragma once

#include <gtk/gtk.h>

void nq_complete_accessible (GtkWidget *widget);
