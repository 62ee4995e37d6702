/* Reads a file or a stream whole, up to a limit. */

#include "nq-files.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gstdio.h>

#include "nq-error.h"
#include "nq-i18n.h"

#define CHUNK_BYTES 65536

/**
 * nq_check_text_length:
 *
 * Lets a caller refuse a text before it has loaded all of it.
 *
 * Returns: whether @n_bytes is within the limit
 */
gboolean
nq_check_text_length (guint64 n_bytes, GError **error)
{
  return n_bytes <= NQ_MAX_TEXT_BYTES ||
         nq_fail (error, NQ_ERROR_LIMIT, _ ("The text is longer than the limit of %u MiB."),
                  NQ_MAX_TEXT_MIB);
}

/* The same as nq_load_file(), for what is open already. */
GBytes *
nq_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;
  char chunk[CHUNK_BYTES];
  gssize n_read;

  while ((n_read = g_input_stream_read (stream, chunk, sizeof chunk, cancellable, &cause)) != 0)
    {
      if (n_read < 0)
        {
          nq_fail_with_reason (cause, error);
          return NULL;
        }
      if (!nq_check_text_length (bytes->len + (gsize) n_read, error))
        return NULL;

      g_string_append_len (bytes, chunk, n_read);
    }

  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

/**
 * nq_load_file:
 * @path: (nullable): %NULL for standard input
 * @cancellable: (nullable): also ends the wait for a pipe that stays silent
 *
 * Returns: (transfer full) (nullable): its bytes, unless they are more than %NQ_MAX_TEXT_BYTES
 */
GBytes *
nq_load_file (const char *path, GCancellable *cancellable, GError **error)
{
  /* Without O_NONBLOCK, opening a named pipe would wait for a writer, and could not be cancelled.
   */
  int fd = path != NULL ? g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0) : dup (STDIN_FILENO);
  g_autoptr (GInputStream) stream = NULL;
  struct stat status;

  if (fd < 0)
    {
      nq_fail_with_errno (errno, error);
      return NULL;
    }

  stream = g_unix_input_stream_new (fd, TRUE);
  if (fstat (fd, &status) == 0 && !nq_check_text_length ((guint64) status.st_size, error))
    return NULL;

  return nq_load_stream (stream, cancellable, error);
}
