#pragma once

#include <adwaita.h>

#define NQ_TYPE_LIST_BAR (nq_list_bar_get_type ())

G_DECLARE_FINAL_TYPE (NqListBar, nq_list_bar, NQ, LIST_BAR, AdwBin)
