#pragma once

#include <glib.h>

#define NQ_ERROR (nq_error_quark ())

/**
 * NqError:
 * @NQ_ERROR_INVALID: the text is not what it should be
 * @NQ_ERROR_NO_BOARD: the text has nothing that looks like one
 * @NQ_ERROR_NO_SIZE: the text makes a claim, but does not say for which size
 * @NQ_ERROR_AMBIGUOUS: the text has two sensible readings
 * @NQ_ERROR_LIMIT: one of the limits in nq-limits.h is passed
 * @NQ_ERROR_LOSSY: the board would not read back from this format
 */
typedef enum
{
  NQ_ERROR_INVALID,
  NQ_ERROR_NO_BOARD,
  NQ_ERROR_NO_SIZE,
  NQ_ERROR_AMBIGUOUS,
  NQ_ERROR_LIMIT,
  NQ_ERROR_LOSSY,
} NqError;

GQuark nq_error_quark (void);
guint nq_error_get_line (const GError *error);
void nq_error_set_line (GError *error, guint line);

gboolean nq_fail (GError **error, NqError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean nq_fail_cancelled (GError **error);
gboolean nq_fail_with_errno (int code, GError **error);
gboolean nq_fail_with_reason (const GError *cause, GError **error);

char *nq_printable_name (const char *path);
char *nq_excerpt (const char *text, gssize length);
void nq_prefix_error_with_file (GError **error, const char *path);
