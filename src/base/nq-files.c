/* GLib's own functions do not quite serve: g_file_get_contents() would read an endless pipe for
 * ever, and g_file_replace() writes in place when the file has a second link or its folder is
 * read-only, so that a failed write destroys it.
 */

#define _GNU_SOURCE

#include "nq-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "nq-error.h"
#include "nq-i18n.h"

#define CHUNK_BYTES 65536

struct _NqNewFile
{
  int fd;
  char *path;
  char *temporary_path; /* NULL for a device or a pipe, which can only be written to */
  gboolean is_nameless; /* so far: that path is only a template */
};

gboolean
nq_fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return FALSE;
}

/**
 * nq_prefix_error_with_file:
 * @path: (nullable): %NULL for a standard stream, which goes unnamed
 */
void
nq_prefix_error_with_file (GError **error, const char *path)
{
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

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
  if (n_bytes > NQ_MAX_TEXT_BYTES)
    g_set_error (error, NQ_ERROR, NQ_ERROR_LIMIT,
                 _ ("The text is longer than the limit of %u MiB."), NQ_MAX_TEXT_MIB);

  return n_bytes <= NQ_MAX_TEXT_BYTES;
}

static GBytes *
load (int fd, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  char chunk[CHUNK_BYTES];
  struct stat status;
  gssize n_read;

  if (fstat (fd, &status) == 0 && !nq_check_text_length ((guint64) status.st_size, error))
    return NULL;

  while ((n_read = read (fd, chunk, sizeof chunk)) != 0)
    {
      if (n_read < 0 && errno == EINTR)
        continue;

      if (n_read < 0 ? !nq_fail_with_errno (error)
                     : !nq_check_text_length (bytes->len + (gsize) n_read, error))
        return NULL;

      g_string_append_len (bytes, chunk, n_read);
    }

  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

/**
 * nq_load_file:
 * @path: (nullable): %NULL for standard input
 *
 * Returns: (transfer full) (nullable): its bytes, unless they are more than %NQ_MAX_TEXT_BYTES
 */
GBytes *
nq_load_file (const char *path, GCancellable *cancellable, GError **error)
{
  int fd = path != NULL ? open (path, O_RDONLY | O_CLOEXEC) : dup (STDIN_FILENO);
  GBytes *bytes;

  if (fd < 0)
    {
      nq_fail_with_errno (error);
      return NULL;
    }

  bytes = load (fd, error);
  close (fd);

  return bytes;
}

/* A file without a name leaves nothing behind if the program is killed. Not every system has them.
 */
static int
open_nameless (const char *folder)
{
#ifdef O_TMPFILE
  if (g_file_test ("/proc/self/fd", G_FILE_TEST_IS_DIR))
    return open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif

  return -1;
}

static gboolean
give_name (NqNewFile *self)
{
  g_autofree char *source = g_strdup_printf ("/proc/self/fd/%d", self->fd);
  char *suffix = strrchr (self->temporary_path, '-') + 1;

  do
    g_snprintf (suffix, sizeof "XXXXXX", "%06x", g_random_int () >> 8);
  while ((self->is_nameless =
              linkat (AT_FDCWD, source, AT_FDCWD, self->temporary_path, AT_SYMLINK_FOLLOW) != 0) &&
         errno == EEXIST);

  return !self->is_nameless;
}

static int
open_temporary (NqNewFile *self, const struct stat *old)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *path = g_build_filename (folder, ".nqueens-XXXXXX", NULL);
  int fd;

  if (old != NULL && access (self->path, W_OK) != 0)
    return -1;

  fd = open_nameless (folder);
  self->is_nameless = fd >= 0;
  if (fd < 0)
    fd = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    return fd;

  /* Some file systems have no modes, which is no reason to fail. */
  if (old != NULL)
    fchmod (fd, old->st_mode & 0777);
  self->temporary_path = g_steal_pointer (&path);

  return fd;
}

/**
 * nq_new_file_open:
 * @path: (nullable): %NULL for standard output. A symbolic link is followed
 */
NqNewFile *
nq_new_file_open (const char *path, GError **error)
{
  g_autoptr (NqNewFile) self = g_new0 (NqNewFile, 1);
  g_autofree char *real_path = path != NULL ? realpath (path, NULL) : NULL;
  struct stat old;
  gboolean exists = path != NULL && stat (path, &old) == 0;

  self->path = g_strdup (real_path != NULL ? real_path : path);
  if (path == NULL)
    self->fd = dup (STDOUT_FILENO);
  else if (exists && !S_ISREG (old.st_mode))
    self->fd = open (path, O_WRONLY | O_CLOEXEC);
  else
    self->fd = open_temporary (self, exists ? &old : NULL);

  if (self->fd >= 0)
    return g_steal_pointer (&self);

  nq_fail_with_errno (error);

  return NULL;
}

void
nq_new_file_free (NqNewFile *self)
{
  if (self->fd >= 0)
    close (self->fd);
  if (self->temporary_path != NULL && !self->is_nameless)
    g_unlink (self->temporary_path);

  g_free (self->temporary_path);
  g_free (self->path);
  g_free (self);
}

gboolean
nq_new_file_write (NqNewFile *self, gconstpointer bytes, gsize length, GError **error)
{
  for (gsize done = 0; done < length;)
    {
      gssize n_written = write (self->fd, (const char *) bytes + done, length - done);

      if (n_written < 0 && errno != EINTR)
        return nq_fail_with_errno (error);
      done += (gsize) MAX (0, n_written);
    }

  return TRUE;
}

gboolean
nq_new_file_commit (NqNewFile *self, GError **error)
{
  if (self->temporary_path == NULL)
    return TRUE;

  if (fsync (self->fd) != 0 || (self->is_nameless && !give_name (self)) ||
      g_rename (self->temporary_path, self->path) != 0)
    return nq_fail_with_errno (error);

  g_clear_pointer (&self->temporary_path, g_free);

  return TRUE;
}

gboolean
nq_replace_file (const char *path, const char *text, GError **error)
{
  g_autoptr (NqNewFile) file = nq_new_file_open (path, error);

  return file != NULL && nq_new_file_write (file, text, strlen (text), error) &&
         nq_new_file_commit (file, error);
}
