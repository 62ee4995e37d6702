#pragma once

#include "nq-document.h"

/**
 * NqStageTask:
 * @NQ_TASK_FIND_SAFE: click a square that the stage's queen does not attack
 * @NQ_TASK_MOVE: make the search's moves, up to the goal
 * @NQ_TASK_TRY: click the squares that the search tries in vain, up to the goal
 * @NQ_TASK_STEP: step to the goal
 * @NQ_TASK_JUMP: get to the very step of the goal, by any means
 */
typedef enum
{
  NQ_TASK_FIND_SAFE,
  NQ_TASK_MOVE,
  NQ_TASK_TRY,
  NQ_TASK_STEP,
  NQ_TASK_JUMP,
} NqStageTask;

/**
 * NqStage:
 * @title: untranslated, like the other texts
 * @question: is said at its start, and @answer once its task is done
 * @queen: stands from the start, for %NQ_TASK_FIND_SAFE
 * @first_step: of backtracking by rows, as is @goal
 *
 * One stage of the lesson.
 */
typedef struct
{
  const char *title;
  const char *question;
  const char *answer;
  guint size;
  NqStageTask task;
  NqSquare queen;
  guint64 first_step;
  guint64 goal;
  NqChartKind view;
  gboolean shows_whole_tree;
} NqStage;

#define NQ_N_STAGES 8
extern const NqStage nq_stages[NQ_N_STAGES];
