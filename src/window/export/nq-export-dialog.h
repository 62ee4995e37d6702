#pragma once

#include <gtk/gtk.h>

#include "nq-export.h"

typedef void (*NqPlanChosenFunc) (gpointer owner, NqExportPlan plan, gboolean printing);

void nq_show_export_dialog (GtkWidget *parent,
                            NqSession *session,
                            NqPlanChosenFunc chosen,
                            gpointer owner);
