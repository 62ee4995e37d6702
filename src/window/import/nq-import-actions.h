#pragma once

#include "nq-actions.h"
#include "nq-importer.h"

void nq_add_import_actions (NqActions *actions, NqImporter *importer);
void nq_import_stream (GtkWindow *window, GInputStream *stream);
void nq_import_files (GtkWindow *window, const GSList *files, GStrv names);
