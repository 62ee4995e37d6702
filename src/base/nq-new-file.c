/* Replaces a file so that a failed write never harms the old one.
 *
 * The output goes to a temporary file beside the target, which is renamed when it is complete. GLib
 * has no call for that: g_file_set_contents() needs all of the output at once, and g_file_replace()
 * writes straight into a file that is new or has a second hard link, so that a full disk destroys
 * it. The tests “output/failure-…” show that. Both would also replace the file behind /dev/stdout.
 */

/* For O_TMPFILE. */
#define _GNU_SOURCE

#include "nq-files.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>

#include "nq-error.h"

#define MOST_LINKS 40

/* Where a path leads. */
typedef struct
{
  char *path;     /* after its symbolic links */
  int descriptor; /* one of this process that it names, or -1 */
  gboolean is_stream;
  gboolean exists;
  GStatBuf status; /* of the file that is there */
} Target;

struct _NqNewFile
{
  Target target;
  GOutputStream *stream; /* to the target if that is a stream, or else to the temporary file */
  char *temporary;       /* its path, while it has one */
};

static void
target_clear (Target *self)
{
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, target_clear)

/* Stops at a descriptor, such as /dev/fd/1 or /proc/PID/fd/1. That is a link too, but the file
 * behind it is open already and must not be replaced. */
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
  *self = (Target){ g_strdup (path), path != NULL ? -1 : STDOUT_FILENO, path == NULL };
  if (path != NULL)
    follow_links (self);

  if (self->descriptor >= 0)
    {
      int flags = fcntl (self->descriptor, F_GETFL);

      return (flags >= 0 && (flags & O_ACCMODE) != O_RDONLY) || nq_fail_with_errno (EBADF, error);
    }

  self->exists = g_stat (self->path, &self->status) == 0;
  if (self->exists)
    {
      if (S_ISDIR (self->status.st_mode))
        return nq_fail_with_errno (EISDIR, error);

      self->is_stream |= !S_ISREG (self->status.st_mode);
      return g_access (self->path, W_OK) == 0 || nq_fail_with_errno (errno, error);
    }

  return (errno == ENOENT && !self->is_stream && self->path[0] != '\0') ||
         nq_fail_with_errno (errno, error);
}

static char *
pick_temporary_path (const Target *target)
{
  g_autofree char *folder = g_path_get_dirname (target->path);
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (folder, "/.nqueens-", id, NULL);
}

/* A file without a name leaves no trace if the program is killed. It takes /proc to name one in the
 * end, and some file systems, such as FAT and GVfs's mounts, cannot make one. Then the file gets a
 * hidden name.
 */
static int
open_temporary_file (NqNewFile *self)
{
  g_autofree char *folder = g_path_get_dirname (self->target.path);
  int mode = self->target.exists ? (int) (self->target.status.st_mode & 0777) : 0666;
  int fd = -1;

#ifdef O_TMPFILE
  if (g_access ("/proc/self/fd", X_OK) == 0)
    fd = g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
  if (fd >= 0)
    return fd;

  self->temporary = pick_temporary_path (&self->target);

  return g_open (self->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
}

static gboolean
name_temporary_file (NqNewFile *self, int fd)
{
  g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", fd);

  self->temporary = pick_temporary_path (&self->target);

  return linkat (AT_FDCWD, link, AT_FDCWD, self->temporary, AT_SYMLINK_FOLLOW) == 0;
}

/* Failure is no error: the user may lack the right, or the file system may have no owners. */
static void
copy_permissions (int fd, const GStatBuf *from)
{
  if (fchown (fd, from->st_uid, from->st_gid) != 0 && fchown (fd, (uid_t) -1, from->st_gid) != 0)
    g_debug ("The file does not keep its owner: %s", g_strerror (errno));
  fchmod (fd, from->st_mode & 0777);
}

/* So that the renaming outlasts a power cut. */
static void
sync_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd < 0)
    return;

  g_fsync (fd);
  g_close (fd, NULL);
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
    fd = open_temporary_file (self);

  if (fd < 0)
    {
      nq_fail_with_errno (errno, error);
      return NULL;
    }

  self->stream = g_unix_output_stream_new (fd, TRUE);

  return g_steal_pointer (&self);
}

void
nq_new_file_free (NqNewFile *self)
{
  g_clear_object (&self->stream);
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_free (self->temporary);
  target_clear (&self->target);
  g_free (self);
}

gboolean
nq_new_file_write (NqNewFile *self, gconstpointer bytes, gsize length, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return g_output_stream_write_all (self->stream, bytes, length, NULL, NULL, &cause) ||
         nq_fail_with_reason (cause, error);
}

gboolean
nq_new_file_commit (NqNewFile *self, GError **error)
{
  int fd = g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (self->stream));
  g_autoptr (GError) cause = NULL;

  if (self->target.is_stream)
    return TRUE;

  if (self->target.exists)
    copy_permissions (fd, &self->target.status);

  /* EINVAL and ENOTSUP mean only that the file system cannot be told to flush. */
  if (g_fsync (fd) != 0 && errno != EINVAL && errno != ENOTSUP)
    return nq_fail_with_errno (errno, error);
  if (self->temporary == NULL && !name_temporary_file (self, fd))
    return nq_fail_with_errno (errno, error);
  if (!g_output_stream_close (self->stream, NULL, &cause))
    return nq_fail_with_reason (cause, error);

  if (g_rename (self->temporary, self->target.path) != 0)
    return nq_fail_with_errno (errno, error);

  g_clear_pointer (&self->temporary, g_free);
  sync_folder (self->target.path);

  return TRUE;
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
  g_autoptr (NqNewFile) file = NULL;

  if (!find_target (&target, path, error))
    return FALSE;
  if (target.is_stream)
    return TRUE;

  file = nq_new_file_open (path, error);

  return file != NULL;
}

gboolean
nq_replace_file (const char *path, const char *text, GError **error)
{
  g_autoptr (NqNewFile) file = nq_new_file_open (path, error);

  return file != NULL && nq_new_file_write (file, text, strlen (text), error) &&
         nq_new_file_commit (file, error);
}
