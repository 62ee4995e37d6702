#pragma once

#include "nq-document.h"
#include "nq-files.h"
#include "nq-format.h"

/* In nq-mode.h. */
typedef struct _NqMode NqMode;

/**
 * NqExportPlan:
 * @kind: (nullable): one of the mode's documents, or %NULL for its board
 * @format: (nullable): %NULL for the default one
 * @first: the first step or solution of a document, from 1
 * @count: how many steps, solutions or puzzles at most
 * @choice: an index into the kind's choices
 * @captioned: whether a picture of the board has its sentence under it
 * @to_clipboard: a picture is wanted as the bytes of a PNG
 */
typedef struct
{
  const struct _NqDocumentKind *kind;
  const NqFormat *format;
  guint64 first;
  guint64 count;
  guint choice;
  gboolean captioned;
  gboolean to_clipboard;
} NqExportPlan;

/**
 * NqDocumentKind:
 * @title: untranslated, as are the labels, the choices and the start of a file's name
 * @first_label: (nullable): for where it begins, if that can be chosen
 * @count_label: (nullable): the same for its length
 * @suggested_count: 0 for all there are
 * @formats: ends with %NULL. If it is empty, any text format will do
 * @describe: (nullable): says how large the file will be
 * @dup_subject: copies, in the main thread, all that @make or @write needs of the mode
 * @make: (nullable): runs in a worker, for a picture. It returns %NULL if @progress gives up, or
 *   with an error
 * @write: (nullable): does the same for a text
 * @compose: (nullable): in place of @write, for a text that is short enough for the clipboard
 *
 * What a mode can export besides its board.
 */
typedef struct _NqDocumentKind
{
  const char *id;
  const char *title;
  const char *file_stem;
  const char *first_label;
  const char *count_label;
  guint64 suggested_count;
  guint64 max_count;
  const char *choice_label;
  const char *choices[5];
  const NqFormat *formats[5];

  char *(*describe) (NqMode *mode, const NqExportPlan *plan);
  gpointer (*dup_subject) (NqMode *mode, const NqExportPlan *plan);
  GDestroyNotify free_subject;
  NqDocument *(*make) (gpointer subject,
                       const NqExportPlan *plan,
                       NqProgress progress,
                       GError **error);
  gboolean (*write) (gpointer subject,
                     const NqExportPlan *plan,
                     NqNewFile *file,
                     NqProgress progress,
                     GError **error);
  char *(*compose) (gpointer subject, NqProgress progress);
} NqDocumentKind;
