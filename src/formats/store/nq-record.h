#pragma once

#include <glib.h>

GString *nq_record_begin (const char *name, guint version);
char *nq_record_finish (GString *text, char separator);

char *
nq_record_open (const char *bytes, gsize length, const char *name, guint version, GError **error);
gboolean nq_record_fail_as_damaged (GError **error);

gboolean nq_record_take_word (const char **text, const char *word);
gboolean nq_record_take_field (const char **text, const char *key, guint64 most, guint64 *number);
