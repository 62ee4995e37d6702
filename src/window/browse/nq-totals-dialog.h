#pragma once

#include <adwaita.h>

#include "nq-counter.h"

#define NQ_TYPE_TOTALS_DIALOG (nq_totals_dialog_get_type ())

G_DECLARE_FINAL_TYPE (NqTotalsDialog, nq_totals_dialog, NQ, TOTALS_DIALOG, AdwWindow)

GtkWindow *nq_totals_dialog_new (GtkWindow *parent, NqCounter *counter, guint size);
