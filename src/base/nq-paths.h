#pragma once

#include <glib.h>

char *nq_find_own_folder (const char *installed, const char *built, const char *content);
