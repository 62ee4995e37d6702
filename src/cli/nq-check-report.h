#pragma once

#include "nq-homework.h"

void nq_append_check_report (GString *text, const NqHomework *homework);
