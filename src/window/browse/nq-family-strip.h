#pragma once

#include <gtk/gtk.h>

#include "nq-browse-mode.h"

#define NQ_TYPE_FAMILY_STRIP (nq_family_strip_get_type ())

G_DECLARE_FINAL_TYPE (NqFamilyStrip, nq_family_strip, NQ, FAMILY_STRIP, GtkGrid)

void nq_family_strip_set_mode (NqFamilyStrip *self, NqBrowseMode *mode);
