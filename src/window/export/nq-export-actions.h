#pragma once

#include "nq-actions.h"
#include "nq-exporter.h"

void nq_add_export_actions (NqActions *actions, NqExporter *exporter);
void nq_append_copy_formats (GMenu *menu);
