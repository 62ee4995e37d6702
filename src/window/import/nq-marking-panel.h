#pragma once

#include <adwaita.h>

#define NQ_TYPE_MARKING_PANEL (nq_marking_panel_get_type ())

G_DECLARE_FINAL_TYPE (NqMarkingPanel, nq_marking_panel, NQ, MARKING_PANEL, AdwBin)
