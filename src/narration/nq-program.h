#pragma once

#include "nq-search.h"

typedef enum
{
  NQ_LANGUAGE_PYTHON,
  NQ_LANGUAGE_C,
} NqLanguage;

/**
 * NqCodeRole:
 * @NQ_CODE_HIDDEN: only a whole program has the line
 *
 * The kind of step that a line of code carries out.
 */
typedef enum
{
  NQ_CODE_PLAIN,
  NQ_CODE_HIDDEN,
  NQ_CODE_START,
  NQ_CODE_TEST,
  NQ_CODE_CROSSED,
  NQ_CODE_PLACE,
  NQ_CODE_TAKE_BACK,
  NQ_CODE_REPAIR,
  NQ_CODE_STUCK,
  NQ_CODE_SOLVED,
} NqCodeRole;

typedef struct
{
  const char *text;
  gboolean is_current;
} NqCodeLine;

gboolean nq_method_has_program (const NqMethod *method);
GArray *nq_list_code_lines (const NqMethod *method, const NqSearch *search, NqLanguage language);
char *nq_write_program (const NqSearch *search, NqLanguage language);
