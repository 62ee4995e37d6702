#pragma once

#include <gtk/gtk.h>

#include "nq-browse-mode.h"

#define NQ_TYPE_FAMILY_STRIP (nq_family_strip_get_type ())

/**
 * NqFamilyStrip:
 *
 * A button for each different rotation and mirror image of Browse's solution.
 */
G_DECLARE_FINAL_TYPE (NqFamilyStrip, nq_family_strip, NQ, FAMILY_STRIP, GtkBox)

void nq_family_strip_show (NqFamilyStrip *self, NqBrowseMode *mode);
