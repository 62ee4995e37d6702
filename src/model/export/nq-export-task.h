#pragma once

#include "nq-format.h"
#include "nq-job.h"
#include "nq-mode.h"

/**
 * NqExportTask:
 * @path: (nullable): the file to write. Until all is written, the one there is left as it is
 * @text: what a text format gives where there is no @path
 * @document: what a picture gives where there is no @path
 */
typedef struct
{
  NqExportPlan plan;
  char *path;

  GError *error;
  GBytes *text;
  GBytes *png;
  NqDocument *document;

  /*< private >*/
  gpointer subject;
  NqAttacks *attacks;
  NqSearch *search;
  gboolean from_zero;
  char *caption;
} NqExportTask;

NqExportTask nq_export_task_new (NqMode *mode, NqExportPlan plan, const char *path);

extern const NqTaskKind nq_export_task;
