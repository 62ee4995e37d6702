#pragma once

#include <adwaita.h>

#define NQ_TYPE_ASKED_BAR (nq_asked_bar_get_type ())

G_DECLARE_FINAL_TYPE (NqAskedBar, nq_asked_bar, NQ, ASKED_BAR, AdwBin)
