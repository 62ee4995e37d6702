/* What the report of one file and the table of several share. */

#pragma once

#include "nq-commands.h"
#include "nq-homework.h"

NqHomework *nq_check_mark_file (const NqOptions *options, const char *argument, GError **error);
gboolean nq_check_is_one_board (const NqHomework *homework);
const char *nq_check_get_verdict (const NqHomework *homework);
char *nq_check_format_missing (const NqHomework *homework);

NqExit nq_check_files (const NqOptions *options, GString *text);
