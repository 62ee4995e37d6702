#pragma once

#include <adwaita.h>

#define NQ_TYPE_TIMELINE_BAR (nq_timeline_bar_get_type ())

G_DECLARE_FINAL_TYPE (NqTimelineBar, nq_timeline_bar, NQ, TIMELINE_BAR, AdwBin)
