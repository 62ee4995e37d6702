#pragma once

#include <glib.h>

/**
 * NqDigits:
 *
 * A number as text, returned by value so that it can be a printf argument:
 * `nq_digits (total).text`.
 */
typedef struct
{
  char text[64];
} NqDigits;

void nq_group_digits_everywhere (void);
NqDigits nq_digits (guint64 number);
NqDigits nq_rounded_digits (double number);
NqDigits nq_short_digits (guint64 number, guint most_digits);

gboolean
nq_parse_number (const char *text, guint64 least, guint64 most, guint64 *number, GError **error);
gboolean nq_parse_size (const char *text, guint limit, guint *size, GError **error);
