#pragma once

#include "nq-marking.h"

char *nq_narrate_marking (const NqMarking *marking);
char *nq_narrate_mark (NqMark mark);
char *nq_narrate_passed_over (guint n_files);
