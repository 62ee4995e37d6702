#pragma once

#include <glib.h>

#define NQ_FORMAT_ERROR (nq_format_error_quark ())

/**
 * NqFormatError:
 * @NQ_FORMAT_ERROR_INVALID: the text is not what it should be
 * @NQ_FORMAT_ERROR_AMBIGUOUS: the text has two sensible readings
 * @NQ_FORMAT_ERROR_LIMIT: one of the limits in nq-limits.h is passed
 * @NQ_FORMAT_ERROR_LOSSY: the board would not read back from this format
 * @NQ_FORMAT_ERROR_NEWER: a later release wrote it
 */
typedef enum
{
  NQ_FORMAT_ERROR_INVALID,
  NQ_FORMAT_ERROR_AMBIGUOUS,
  NQ_FORMAT_ERROR_LIMIT,
  NQ_FORMAT_ERROR_LOSSY,
  NQ_FORMAT_ERROR_NEWER,
} NqFormatError;

GQuark nq_format_error_quark (void);

gboolean nq_fail_at_line (GError **error, NqFormatError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

gboolean nq_fail_at_word (GError **error, guint line, const char *start, const char *end);

char *nq_excerpt (const char *text, gssize length);
