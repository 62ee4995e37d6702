#pragma once

#include "nq-search.h"

typedef enum
{
  NQ_LANGUAGE_PYTHON,
  NQ_LANGUAGE_C,
  NQ_LANGUAGE_JAVA,
} NqLanguage;

/**
 * NqRole:
 * @NQ_ROLE_HIDDEN: only a whole program has the line
 * @NQ_ROLE_SAME_ROW: this and the next two are the loops of `is_safe`
 * @NQ_ROLE_PLACE_ATTACKED: where no safe square was found
 * @NQ_ROLE_TEST_BOARD: brute force's test
 * @NQ_ROLE_STUCK: a call returns without a solution, or local search starts afresh
 *
 * The part of a step that a line of code carries out.
 */
typedef enum
{
  NQ_ROLE_PLAIN,
  NQ_ROLE_HIDDEN,
  NQ_ROLE_START,
  NQ_ROLE_CROSSED,
  NQ_ROLE_SAME_ROW,
  NQ_ROLE_FALLING,
  NQ_ROLE_RISING,
  NQ_ROLE_TEST,
  NQ_ROLE_PLACE,
  NQ_ROLE_PLACE_ATTACKED,
  NQ_ROLE_CALL,
  NQ_ROLE_TAKE_BACK,
  NQ_ROLE_REPAIR,
  NQ_ROLE_TEST_BOARD,
  NQ_ROLE_STUCK,
  NQ_ROLE_SOLVED,
} NqRole;

/* When a line is there. It needs all that it names. */
typedef enum
{
  NQ_IF_ROWS = 1 << 0,
  NQ_IF_COLUMNS = 1 << 1,
  NQ_IF_NO_QUEENS = 1 << 2,
  NQ_IF_QUEENS = 1 << 3,
  NQ_IF_CROSSES = 1 << 4,
  NQ_IF_SIDEWAYS = 1 << 5,
  NQ_IF_C = 1 << 6,
  NQ_IF_JAVA = 1 << 7,
  NQ_EACH_QUEEN = 1 << 8,
  NQ_EACH_CROSS = 1 << 9,
} NqPresence;

/**
 * NqProgramLine:
 * @text: %NULL after the last. In a hidden line, $n stands for the size and $a for whether it goes
 *   on to all solutions. In one for each queen or cross, $r and $c are its row and its column
 */
typedef struct
{
  const char *text;
  NqRole role;
  NqPresence presence;
} NqProgramLine;

/**
 * NqProgramText:
 * @parts: which follow each other; the rest are %NULL
 */
typedef struct
{
  const NqProgramLine *parts[3];
} NqProgramText;

gboolean nq_method_has_program (const NqMethod *method);
NqProgramText nq_find_program_text (const NqMethod *method, NqLanguage language);
