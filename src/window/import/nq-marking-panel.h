#pragma once

#include <adwaita.h>

#include "nq-importer.h"

#define NQ_TYPE_MARKING_PANEL (nq_marking_panel_get_type ())

/**
 * NqMarkingPanel:
 *
 * The summary of a text with many boards, and their list with each fault flagged.
 */
G_DECLARE_FINAL_TYPE (NqMarkingPanel, nq_marking_panel, NQ, MARKING_PANEL, AdwBin)

void nq_marking_panel_bind (NqMarkingPanel *self, NqImporter *importer);
