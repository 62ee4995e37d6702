#pragma once

#include "nq-homework.h"

char *nq_narrate_cause (const NqHomework *homework);
char *nq_narrate_homework (const NqHomework *homework);
char *nq_narrate_homework_in_brief (const NqHomework *homework);
char *nq_narrate_claim (NqClaim claim, gboolean is_true);
char *nq_narrate_wrong_step (const NqHomework *homework);
