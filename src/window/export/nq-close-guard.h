#pragma once

#include <gtk/gtk.h>

#include "nq-exporter.h"

void nq_guard_closing (GtkWindow *window, NqExporter *exporter);
