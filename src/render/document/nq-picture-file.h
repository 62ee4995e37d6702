#pragma once

#include "nq-document.h"
#include "nq-files.h"
#include "nq-writer.h"

gboolean nq_write_document (NqDocument *document,
                            const NqFormat *format,
                            const char *path,
                            NqProgress progress,
                            GError **error);
