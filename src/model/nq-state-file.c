/* The state file on disk: locking it, reading it, and moving one that cannot be read out of the
 * way. */

#include "nq-state-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "nq-i18n.h"

/**
 * nq_lock_state_file:
 * @lock_fd: (inout): -1 at first. The lock lasts until the caller closes it
 * @error: %G_FILE_ERROR_AGAIN if another program has the lock
 *
 * Does not wait. A program on another session bus, as over ssh, has a window of its own, and
 * without the lock the two would overwrite each other's games.
 */
gboolean
nq_lock_state_file (const char *path, int *lock_fd, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *lock_path = g_strconcat (path, ".lock", NULL);
  int code;

  if (*lock_fd < 0 && g_mkdir_with_parents (folder, 0700) == 0)
    *lock_fd = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  /* A file system that has no locks is used without one. */
  if (*lock_fd >= 0 && (flock (*lock_fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK))
    return TRUE;

  code = errno;
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return FALSE;
}

/**
 * nq_load_state_file:
 *
 * Returns: (transfer full) (nullable): %NULL without an error if there is no such file
 */
NqState *
nq_load_state_file (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || !g_file_get_contents (path, &text, &length, error))
    return NULL;

  return nq_state_parse (text, length, error);
}

/**
 * nq_set_state_file_aside:
 * @cause: (inout): why the file cannot be read. It is told what has become of the file
 *
 * Renames it to a name that no earlier one has.
 */
gboolean
nq_set_state_file_aside (const char *path, GError **cause)
{
  g_autoptr (GError) reason = g_steal_pointer (cause);
  g_autofree char *aside = NULL;
  g_autofree char *shown = NULL;
  guint number = 0;

  do
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.set-aside-%u", path, ++number);
    }
  while (g_file_test (aside, G_FILE_TEST_EXISTS));

  if (g_rename (path, aside) == 0)
    {
      shown = g_filename_display_name (aside);
      /* Translators: the first %s is a sentence that says what is wrong with the file */
      g_set_error (cause, reason->domain, reason->code, _ ("%s\n\nThe file has been kept as %s."),
                   reason->message, shown);
      return TRUE;
    }

  shown = g_filename_display_name (path);
  /* Translators: the first %s is a sentence that says what is wrong with the file */
  g_set_error (cause, reason->domain, reason->code,
               _ ("%s\n\nThe file %s could not be set aside, so nothing will be saved."),
               reason->message, shown);

  return FALSE;
}
