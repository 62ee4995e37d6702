#pragma once

#include <gtk/gtk.h>

#include "nq-browse-mode.h"

#define NQ_TYPE_GALLERY (nq_gallery_get_type ())

/**
 * NqGallery:
 *
 * The thumbnails of Browse's list, as the child of a scrolled window. It draws
 * only those in view, so the list may be billions long, which no list model can.
 */
G_DECLARE_FINAL_TYPE (NqGallery, nq_gallery, NQ, GALLERY, GtkWidget)

void nq_gallery_show (NqGallery *self, NqBrowseMode *mode);
