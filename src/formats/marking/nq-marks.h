#pragma once

#include "nq-homework.h"

#define NQ_MARKS_HEADING "file,verdict,size,boards,good,missing,cause\n"

gboolean nq_marks_are_of_one_board (const NqHomework *homework);
const char *nq_marks_get_verdict (const NqHomework *homework);
char *nq_marks_format_missing (const NqHomework *homework);

void nq_append_mark (GString *text, const char *path, const NqHomework *homework, gboolean as_csv);
