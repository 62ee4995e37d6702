#pragma once

#include <adwaita.h>

#define NQ_TYPE_PANEL_BIN (nq_panel_bin_get_type ())

G_DECLARE_FINAL_TYPE (NqPanelBin, nq_panel_bin, NQ, PANEL_BIN, AdwBin)

void nq_panel_bin_set_takes_room (NqPanelBin *self, gboolean takes_room);
