#pragma once

#include <adwaita.h>

#define NQ_TYPE_HEADER_BIN (nq_header_bin_get_type ())

/**
 * NqHeaderBin:
 *
 * Holds an #AdwHeaderBar and lets it shrink to the width of a phone, by giving
 * up the minimize and maximize buttons where the desktop shows those.
 */
G_DECLARE_FINAL_TYPE (NqHeaderBin, nq_header_bin, NQ, HEADER_BIN, AdwBin)
