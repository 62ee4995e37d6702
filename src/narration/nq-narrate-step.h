#pragma once

#include "nq-search.h"

/**
 * NqWording:
 * @names_lines: a sentence names each line of attack. Scripts read the command line's, which do not
 * @from_zero: rows and columns are counted as in a program
 */
typedef struct
{
  gboolean names_lines;
  gboolean from_zero;
} NqWording;

char *nq_narrate_step (const NqSearch *search, const NqBoard *board, NqWording wording);
