/* Reading files, in nq-files.c, and writing them, in nq-new-file.c. An error gives only the reason;
 * nq_prefix_error_with_file() adds the file's name.
 */

#pragma once

#include <gio/gio.h>

#include "nq-error.h"

#define NQ_MAX_TEXT_MIB 256
#define NQ_MAX_TEXT_BYTES ((gsize) NQ_MAX_TEXT_MIB << 20)

gboolean nq_check_text_length (guint64 n_bytes, GError **error);
GBytes *nq_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *nq_load_file (const char *path, GCancellable *cancellable, GError **error);

/**
 * NqNewFile:
 *
 * Output that is written piece by piece. It takes the place of the old file only when it is
 * committed, and leaves no trace if it is freed before that. A stream (see nq_path_is_stream())
 * cannot be replaced, and gets each piece at once.
 */
typedef struct _NqNewFile NqNewFile;

NqNewFile *nq_new_file_open (const char *path, GError **error);
void nq_new_file_free (NqNewFile *self);

gboolean nq_new_file_write (NqNewFile *self, gconstpointer bytes, gsize length, GError **error);
gboolean nq_new_file_commit (NqNewFile *self, GError **error);

gboolean nq_path_is_stream (const char *path);
int nq_path_get_descriptor (const char *path);
gboolean nq_check_writable (const char *path, GError **error);
gboolean nq_replace_file (const char *path, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqNewFile, nq_new_file_free)
