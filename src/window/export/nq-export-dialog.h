#pragma once

#include <adwaita.h>

#include "nq-mode.h"

#define NQ_TYPE_EXPORT_DIALOG (nq_export_dialog_get_type ())

G_DECLARE_FINAL_TYPE (NqExportDialog, nq_export_dialog, NQ, EXPORT_DIALOG, AdwMessageDialog)

GtkWindow *nq_export_dialog_new (GtkWindow *parent, NqMode *mode, const char *kind_id);
gboolean nq_export_dialog_get_plan (NqExportDialog *self, NqExportPlan *plan, GError **error);
