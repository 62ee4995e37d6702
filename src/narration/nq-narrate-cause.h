#pragma once

#include "nq-homework.h"

/* The least that makes a search readable. They are a program's output, and not translated. */
#define NQ_LINES_TO_PRINT "place row 0 col 1\nremove row 0 col 1"

char *nq_narrate_cause (const NqHomework *homework);
char *nq_narrate_claim (NqClaim claim, gboolean is_true);
char *nq_narrate_wrong_step (const NqHomework *homework);
const char *nq_narrate_what_to_print (void);
