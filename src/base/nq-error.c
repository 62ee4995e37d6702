/* The program's own error domain, and what its messages are made with. */

#include "nq-error.h"

#include <gio/gio.h>

#define EXCERPT_CHARACTERS 24

typedef struct
{
  guint line;
} NqErrorPrivate;

static void
nq_error_private_init (NqErrorPrivate *priv)
{
  priv->line = 0;
}

static void
nq_error_private_copy (const NqErrorPrivate *from, NqErrorPrivate *to)
{
  *to = *from;
}

static void
nq_error_private_clear (NqErrorPrivate *priv)
{
}

G_DEFINE_EXTENDED_ERROR (NqError, nq_error)

/* Returns the line of a text that @error is about, from 1, or else 0. */
guint
nq_error_get_line (const GError *error)
{
  return error->domain == NQ_ERROR ? nq_error_get_private (error)->line : 0;
}

void
nq_error_set_line (GError *error, guint line)
{
  nq_error_get_private (error)->line = line;
}

/* Sets @error in the program's domain, and returns FALSE for the caller to pass on. */
gboolean
nq_fail (GError **error, NqError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (NQ_ERROR, (int) code, format, arguments));
  va_end (arguments);

  return FALSE;
}

/**
 * nq_fail_cancelled:
 *
 * Sets @error to %G_IO_ERROR_CANCELLED, which is never shown and so not translated.
 *
 * Returns: %FALSE, for the caller to pass on
 */
gboolean
nq_fail_cancelled (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");

  return FALSE;
}

gboolean
nq_fail_with_errno (int code, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return FALSE;
}

/* Keeps only the end of GLib's message, whose start names descriptors and temporary files. */
gboolean
nq_fail_with_reason (const GError *cause, GError **error)
{
  const char *colon = g_strrstr (cause->message, ": ");

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return nq_fail_cancelled (error);

  g_set_error_literal (error, G_FILE_ERROR,
                       cause->domain == G_FILE_ERROR ? cause->code : G_FILE_ERROR_FAILED,
                       colon != NULL ? colon + 2 : cause->message);

  return FALSE;
}

/* A terminal would obey a control character, so each becomes a space. Returns the rest of @text. */
static const char *
append_printable (GString *string, const char *text, gsize most_characters)
{
  for (gsize i = 0; i < most_characters && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      g_string_append_unichar (string, g_unichar_iscntrl (character) ? ' ' : character);
    }

  return text;
}

/**
 * nq_printable_name:
 *
 * Returns: (transfer full): all of @path, made fit for a message: valid and on one line
 */
char *
nq_printable_name (const char *path)
{
  g_autofree char *valid = g_filename_display_name (path);
  GString *name = g_string_new (NULL);

  append_printable (name, valid, G_MAXSIZE);

  return g_string_free (name, FALSE);
}

/**
 * nq_excerpt:
 * @text: any bytes
 * @length: how many, or -1 if a NUL ends them
 *
 * Returns: (transfer full): @text made fit for quoting: valid, short and on one line
 */
char *
nq_excerpt (const char *text, gssize length)
{
  gsize n_bytes = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) MIN (n_bytes, 8UL * EXCERPT_CHARACTERS));
  GString *excerpt = g_string_new (NULL);

  if (*append_printable (excerpt, valid, EXCERPT_CHARACTERS) != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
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
