#pragma once

#include "nq-board.h"

char *get_case_path (const char *name);
GPtrArray *read_table (const char *path);
GPtrArray *read_case_table (const char *name);
NqBoard *board_from_text (const char *text);
