#pragma once

#include <adwaita.h>

#define NQ_TYPE_HEADER_BIN (nq_header_bin_get_type ())

G_DECLARE_FINAL_TYPE (NqHeaderBin, nq_header_bin, NQ, HEADER_BIN, AdwBin)
