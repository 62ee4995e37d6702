/* Reads files up to a limit, and replaces them so that a failed write never harms the old one.
 * Errors are in the G_FILE_ERROR domain and give only the reason, without the file's name.
 *
 * g_file_set_contents_full() does the replacing. g_file_replace() would take the output piece by
 * piece, but it writes straight into a file that is new or has a second hard link, so that a full
 * disk destroys it; the tests “output/failure-…” show that. Two things are done by hand, because
 * GLib would replace a symbolic link itself and the file behind /dev/stdout too: following links,
 * and telling a file from a stream.
 */

#include "nq-files.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>

#include "nq-error.h"
#include "nq-i18n.h"

#define CHUNK_BYTES 65536
#define MOST_LINKS 40

/* Where a path leads. */
typedef struct
{
  char *path;     /* after its symbolic links */
  int descriptor; /* one of this process that it names, or -1 */
  gboolean is_stream;
  int mode; /* of the file that is there, or -1 */
} Target;

struct _NqNewFile
{
  Target target;
  GOutputStream *stream; /* to the target if that is a stream, or else to a file without a name */
};

static void
target_clear (Target *self)
{
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, target_clear)

static gboolean
fail_with_code (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return FALSE;
}

/* GLib's messages name descriptors and temporary files, and only then give the reason. */
static gboolean
fail_with_reason (const GError *cause, GError **error)
{
  const char *colon = g_strrstr (cause->message, ": ");

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return nq_fail_cancelled (error);

  g_set_error_literal (error, G_FILE_ERROR,
                       cause->domain == G_FILE_ERROR ? cause->code : G_FILE_ERROR_FAILED,
                       colon != NULL ? colon + 2 : cause->message);

  return FALSE;
}

/**
 * nq_prefix_error_with_file:
 * @path: (nullable): %NULL for a standard stream, which goes unnamed
 */
void
nq_prefix_error_with_file (GError **error, const char *path)
{
  g_autofree char *name = path != NULL ? nq_printable_name (path) : NULL;

  if (name != NULL)
    g_prefix_error (error, "%s: ", name);
}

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
      if (n_read < 0 ? !fail_with_reason (cause, error)
                     : !nq_check_text_length (bytes->len + (gsize) n_read, error))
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
      fail_with_code (errno, error);
      return NULL;
    }

  stream = g_unix_input_stream_new (fd, TRUE);
  if (fstat (fd, &status) == 0 && !nq_check_text_length ((guint64) status.st_size, error))
    return NULL;

  return nq_load_stream (stream, cancellable, error);
}

/* A link in /dev/fd, or in the same folder of another process, stands for a descriptor. */
static void
follow_links (Target *self)
{
  GStatBuf descriptors;
  gboolean has_descriptors = g_stat ("/dev/fd", &descriptors) == 0;

  for (guint i = 0; i < MOST_LINKS; i++)
    {
      g_autofree char *folder = g_path_get_dirname (self->path);
      g_autofree char *name = g_path_get_basename (self->path);
      g_autofree char *link = g_file_read_link (self->path, NULL);
      GStatBuf status;
      guint64 number;

      if (has_descriptors && g_stat (folder, &status) == 0 && status.st_dev == descriptors.st_dev &&
          g_ascii_string_to_unsigned (name, 10, 0, G_MAXINT, &number, NULL))
        {
          self->is_stream = TRUE;
          self->descriptor = status.st_ino == descriptors.st_ino ? (int) number : -1;
          return;
        }

      if (link == NULL)
        return;

      g_free (self->path);
      self->path =
          g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
}

/* Fails if @path cannot be written, as far as that shows without opening it. */
static gboolean
find_target (Target *self, const char *path, GError **error)
{
  GStatBuf status;

  *self = (Target){ g_strdup (path), path != NULL ? -1 : STDOUT_FILENO, path == NULL, -1 };
  if (path != NULL)
    follow_links (self);

  if (self->descriptor >= 0)
    {
      int flags = fcntl (self->descriptor, F_GETFL);

      return (flags >= 0 && (flags & O_ACCMODE) != O_RDONLY) || fail_with_code (EBADF, error);
    }

  if (g_stat (self->path, &status) == 0)
    {
      if (S_ISDIR (status.st_mode))
        return fail_with_code (EISDIR, error);

      self->is_stream |= !S_ISREG (status.st_mode);
      self->mode = (int) (status.st_mode & 0777);
      return g_access (self->path, W_OK) == 0 || fail_with_code (errno, error);
    }

  return (errno == ENOENT && !self->is_stream && self->path[0] != '\0') ||
         fail_with_code (errno, error);
}

static gboolean
replace_target (const Target *self, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!g_file_set_contents_full (self->path, bytes, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 self->mode >= 0 ? self->mode : 0666, &cause))
    return fail_with_reason (cause, error);

  /* The umask may have taken from the old mode. Some file systems have none, which is no fault. */
  if (self->mode >= 0)
    g_chmod (self->path, self->mode);

  return TRUE;
}

/* Beside the target, since the output may be too large for memory or the temporary folder. */
static int
open_nameless_file (const Target *target)
{
  g_autofree char *path = g_strconcat (target->path, ".XXXXXX", NULL);
  int fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600);

  if (fd >= 0)
    g_unlink (path);

  return fd;
}

/**
 * nq_new_file_open:
 * @path: (nullable): %NULL for standard output. A symbolic link is followed, even to a file that
 *   does not exist yet
 */
NqNewFile *
nq_new_file_open (const char *path, GError **error)
{
  g_autoptr (NqNewFile) self = g_new0 (NqNewFile, 1);
  int fd;

  if (!find_target (&self->target, path, error))
    return NULL;

  if (self->target.descriptor >= 0)
    fd = dup (self->target.descriptor);
  else if (self->target.is_stream)
    fd = g_open (self->target.path, O_WRONLY | O_APPEND | O_CLOEXEC, 0);
  else
    fd = open_nameless_file (&self->target);

  if (fd < 0)
    {
      fail_with_code (errno, error);
      return NULL;
    }

  self->stream = g_unix_output_stream_new (fd, TRUE);

  return g_steal_pointer (&self);
}

void
nq_new_file_free (NqNewFile *self)
{
  g_clear_object (&self->stream);
  target_clear (&self->target);
  g_free (self);
}

gboolean
nq_new_file_write (NqNewFile *self, gconstpointer bytes, gsize length, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return g_output_stream_write_all (self->stream, bytes, length, NULL, NULL, &cause) ||
         fail_with_reason (cause, error);
}

gboolean
nq_new_file_commit (NqNewFile *self, GError **error)
{
  g_autoptr (GMappedFile) written = NULL;
  g_autoptr (GError) cause = NULL;

  if (self->target.is_stream)
    return TRUE;

  written = g_mapped_file_new_from_fd (
      g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (self->stream)), FALSE, &cause);
  if (written == NULL)
    return fail_with_reason (cause, error);

  return replace_target (&self->target, g_mapped_file_get_contents (written),
                         g_mapped_file_get_length (written), error);
}

/**
 * nq_path_is_stream:
 *
 * Returns: whether @path leads to a device, a pipe or an open descriptor such as /dev/stdout
 */
gboolean
nq_path_is_stream (const char *path)
{
  g_auto (Target) target = { 0 };

  find_target (&target, path, NULL);

  return target.is_stream;
}

/**
 * nq_path_get_descriptor:
 *
 * Returns: the descriptor of this process that @path stands for, as /dev/stdin does, or -1
 */
int
nq_path_get_descriptor (const char *path)
{
  g_auto (Target) target = { g_strdup (path), -1 };

  follow_links (&target);

  return target.descriptor;
}

/**
 * nq_check_writable:
 *
 * Lets a caller fail before its work and not after it. It leaves no trace, and does not open a
 * stream, since the reader of a pipe would take the closing for the end of the output.
 */
gboolean
nq_check_writable (const char *path, GError **error)
{
  g_auto (Target) target = { 0 };
  int fd;

  if (!find_target (&target, path, error))
    return FALSE;

  if (target.is_stream)
    return TRUE;

  fd = open_nameless_file (&target);

  return fd >= 0 ? g_close (fd, error) : fail_with_code (errno, error);
}

gboolean
nq_replace_file (const char *path, const char *text, GError **error)
{
  g_auto (Target) target = { 0 };
  g_autoptr (NqNewFile) stream = NULL;

  if (!find_target (&target, path, error))
    return FALSE;

  if (!target.is_stream)
    return replace_target (&target, text, strlen (text), error);

  stream = nq_new_file_open (path, error);

  return stream != NULL && nq_new_file_write (stream, text, strlen (text), error);
}
