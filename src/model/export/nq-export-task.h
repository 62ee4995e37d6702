#pragma once

#include "nq-format.h"
#include "nq-job.h"
#include "nq-mode.h"

/**
 * NqExportPlan:
 * @kind: (nullable): the mode's document, or %NULL for its board
 * @format: (nullable): %NULL for the default one
 * @first: the first step or solution of a document, from 1
 * @count: how many steps, solutions or puzzles at most
 * @captioned: whether a picture of the board has its sentence under it
 * @to_clipboard: a picture is wanted as the bytes of a PNG
 */
typedef struct
{
  const NqDocumentKind *kind;
  const NqFormat *format;
  guint64 first;
  guint count;
  gboolean captioned;
  gboolean to_clipboard;
} NqExportPlan;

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
  char *caption;
} NqExportTask;

NqExportTask nq_export_task_new (NqMode *mode, NqExportPlan plan, const char *path);

extern const NqTaskKind nq_export_task;
