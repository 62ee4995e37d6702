#pragma once

#include <adwaita.h>

#define NQ_TYPE_SWITCH_ROW (nq_switch_row_get_type ())

G_DECLARE_FINAL_TYPE (NqSwitchRow, nq_switch_row, NQ, SWITCH_ROW, AdwPreferencesRow)
