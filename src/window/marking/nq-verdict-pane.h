#pragma once

#include <adwaita.h>

#define NQ_TYPE_VERDICT_PANE (nq_verdict_pane_get_type ())

G_DECLARE_FINAL_TYPE (NqVerdictPane, nq_verdict_pane, NQ, VERDICT_PANE, AdwBin)
