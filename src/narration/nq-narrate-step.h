#pragma once

#include "nq-program.h"

/**
 * NqWording:
 * @names_lines: a sentence names each line of attack. Scripts read the command line's, which do not
 * @from_zero: rows and columns are counted as in a program
 * @names_calls: it stands beside the code in @language, and names the calls and the returns
 */
typedef struct
{
  gboolean names_lines;
  gboolean from_zero;
  gboolean names_calls;
  NqLanguage language;
} NqWording;

char *nq_narrate_step (const NqSearch *search, const NqBoard *board, NqWording wording);
char *nq_narrate_failed_try (NqStep step, NqFill fill, const NqBoard *board, NqWording wording);
