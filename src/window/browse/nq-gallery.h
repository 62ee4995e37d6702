#pragma once

#include <gtk/gtk.h>

#include "nq-browse-mode.h"

#define NQ_TYPE_GALLERY (nq_gallery_get_type ())

G_DECLARE_FINAL_TYPE (NqGallery, nq_gallery, NQ, GALLERY, GtkWidget)

void nq_gallery_set_mode (NqGallery *self, NqBrowseMode *mode);
