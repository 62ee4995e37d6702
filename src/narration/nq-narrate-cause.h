#pragma once

#include "nq-homework.h"

char *nq_narrate_cause (const NqHomework *homework);
char *nq_narrate_homework (const NqHomework *homework);
char *nq_narrate_homework_in_brief (const NqHomework *homework);
char *nq_narrate_claims (const NqHomework *homework);
