#pragma once

#include "nq-document.h"
#include "nq-files.h"
#include "nq-writer.h"

typedef gboolean (*NqPageDoneFunc) (double fraction, gpointer data);

gboolean nq_write_document (NqDocument *document,
                            NqFormat format,
                            const char *path,
                            NqPageDoneFunc keep_going,
                            gpointer data,
                            GError **error);
