#pragma once

#include <adwaita.h>

#define NQ_TYPE_TEXT_PANE (nq_text_pane_get_type ())

G_DECLARE_FINAL_TYPE (NqTextPane, nq_text_pane, NQ, TEXT_PANE, AdwBin)
