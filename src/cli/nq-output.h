#pragma once

#include "nq-document.h"
#include "nq-files.h"
#include "nq-format.h"

/**
 * NqOutput:
 * @text: what is to be written next, for appending to
 * @title: (nullable): owned. With one, a PDF of the boards is a contact sheet, even of a single one
 * @first_number: of the boards on that sheet
 *
 * Where results go: standard output, or a file. A file that is there is replaced
 * only by nq_output_finish(), so a failed run leaves it as it was.
 */
typedef struct
{
  GString *text;
  char *title;
  guint64 first_number;

  /*< private >*/
  char *path;      /* NULL for standard output */
  NqNewFile *file; /* opened by the first flush */
  NqWriter writer;
  GError *write_error;
  GPtrArray *boards; /* for a picture, which is drawn at the end */
} NqOutput;

NqOutput *nq_output_new (void);
void nq_output_free (NqOutput *self);

gboolean
nq_output_set_target (NqOutput *self, const char *path, const NqFormat *format, GError **error);
gboolean nq_output_add_board (NqOutput *self, const NqBoard *board, GError **error);
gboolean nq_output_flush (NqOutput *self, GError **error);
gboolean nq_output_flush_if_full (NqOutput *self, GError **error);
gboolean nq_output_write_document (NqOutput *self, NqDocument *document, GError **error);
gboolean nq_output_finish (NqOutput *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqOutput, nq_output_free)
