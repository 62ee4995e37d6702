#pragma once

#include <glib.h>

char *nq_join_sentences (char *first, char *second);
