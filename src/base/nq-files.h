#pragma once

#include <gio/gio.h>

gboolean nq_fail_with_errno (GError **error);
void nq_prefix_error_with_file (GError **error, const char *path);

#define NQ_MAX_TEXT_MIB 256
#define NQ_MAX_TEXT_BYTES ((gsize) NQ_MAX_TEXT_MIB << 20)

gboolean nq_check_text_length (guint64 n_bytes, GError **error);
GBytes *nq_load_file (const char *path, GCancellable *cancellable, GError **error);

/**
 * NqNewFile:
 *
 * A file that is written under another name, and takes the place of the old
 * one only once it is whole and on the disk. Freed before that, it leaves no trace.
 */
typedef struct _NqNewFile NqNewFile;

NqNewFile *nq_new_file_open (const char *path, GError **error);
void nq_new_file_free (NqNewFile *self);

gboolean nq_new_file_write (NqNewFile *self, gconstpointer bytes, gsize length, GError **error);
gboolean nq_new_file_commit (NqNewFile *self, GError **error);

gboolean nq_replace_file (const char *path, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqNewFile, nq_new_file_free)
