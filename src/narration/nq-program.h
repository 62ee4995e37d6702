#pragma once

#include "nq-program-texts.h"

/**
 * NqCodeMark:
 * @NQ_CODE_RUN: the last step went through the line
 * @NQ_CODE_CURRENT: and ended there
 */
typedef enum
{
  NQ_CODE_UNMARKED,
  NQ_CODE_RUN,
  NQ_CODE_CURRENT,
} NqCodeMark;

typedef struct
{
  char *text;
  NqCodeMark mark;
} NqCodeLine;

char *nq_language_spell (NqLanguage language, const char *code);
GArray *nq_list_code_lines (const NqMethod *method, const NqSearch *search, NqLanguage language);
char *nq_write_program (const NqSearch *search, NqLanguage language);
