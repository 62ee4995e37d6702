#pragma once

#include <gtk/gtk.h>

#include "nq-importer.h"

void nq_show_reading_chooser (GtkWidget *parent, GPtrArray *readings, NqImporter *importer);
