#pragma once

#include "nq-export-task.h"
#include "nq-session.h"

#define NQ_TYPE_EXPORTER (nq_exporter_get_type ())

G_DECLARE_FINAL_TYPE (NqExporter, nq_exporter, NQ, EXPORTER, GObject)

NqExporter *nq_exporter_new (NqSession *session);

NqMode *nq_exporter_get_mode (NqExporter *self);
const char *nq_exporter_get_file_name (NqExporter *self);

void nq_exporter_start (NqExporter *self, NqExportPlan plan, const char *path);
void nq_exporter_stop (NqExporter *self);
