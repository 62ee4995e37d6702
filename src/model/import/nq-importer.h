#pragma once

#include "nq-session.h"

#define NQ_TYPE_IMPORTER (nq_importer_get_type ())

G_DECLARE_FINAL_TYPE (NqImporter, nq_importer, NQ, IMPORTER, GObject)

NqImporter *nq_importer_new (NqSession *session);

void nq_importer_read_files (NqImporter *self, GStrv paths, GStrv names);
void nq_importer_read_stream (NqImporter *self, GInputStream *stream);
void nq_importer_read_text (NqImporter *self, GBytes *text);
void nq_importer_stop (NqImporter *self);
