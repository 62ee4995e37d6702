/* The lesson Learn Backtracking. Each text is short enough for two lines under the board. */

#include "nq-lesson-stages.h"

const NqStage nq_stages[NQ_N_STAGES] = {
  {
      .title = N_ ("Attacks"),
      .question = N_ (
          "A queen attacks along her row, her column and both diagonals. Click a square that this one does not attack."),
      .answer = N_ (
          "Only the squares without a dot are safe. The puzzle: place four queens, none attacking another."),
      .size = 4,
      .task = NQ_TASK_FIND_SAFE,
      .queen = { 1, 1 },
  },
  {
      .title = N_ ("Row by Row"),
      .question = N_ (
          "Backtracking fills the rows from the top, each on its first safe square from the left. Place the first two queens."),
      .answer = N_ (
          "Both are safe so far. The search does not look ahead, so it cannot know yet whether they are good."),
      .size = 4,
      .task = NQ_TASK_MOVE,
      .goal = 4,
  },
  {
      .title = N_ ("Stuck"),
      .question = N_ ("Now for row 3. Try each of its squares with a click, from the left."),
      .answer = N_ (
          "Every square of row 3 is attacked: a dead end. No solution begins with these two queens."),
      .size = 4,
      .task = NQ_TASK_TRY,
      .first_step = 4,
      .goal = 8,
  },
  {
      .title = N_ ("Taking Back"),
      .question = N_ (
          "At a dead end, click the last queen to take her back. Then give her the next safe square of her row."),
      .answer = N_ (
          "That is backtracking: undo only the last choice, and try the next one in its place."),
      .size = 4,
      .task = NQ_TASK_MOVE,
      .first_step = 8,
      .goal = 10,
  },
  {
      .title = N_ ("On Your Own"),
      .question = N_ (
          "Carry on to a solution. When a row has nothing left to try, take back the queen above it."),
      .answer =
          N_ ("Solved. Even the first queen had to move, once everything below her had failed."),
      .size = 4,
      .task = NQ_TASK_MOVE,
      .first_step = 10,
      .goal = 30,
  },
  {
      .title = N_ ("The Tree"),
      .question = N_ (
          "In the side panel’s tree, each circle is a placement. A ring is a solution. Click the one you did not find."),
      .answer = N_ (
          "The search walks this tree from left to right: down to place a queen, and up to take her back."),
      .size = 4,
      .task = NQ_TASK_JUMP,
      .first_step = 30,
      .goal = 46,
      .shows_whole_tree = TRUE,
  },
  {
      .title = N_ ("The Code"),
      .question = N_ (
          "In the code, place() fills one row and calls itself for the next. It counts from 0. Step on until a call returns."),
      .answer = N_ (
          "place(2) found no safe square and returned, so place(1) undid its queen. The return is the backtrack."),
      .size = 4,
      .task = NQ_TASK_STEP,
      .goal = 9,
      .view = NQ_CHART_CODE,
  },
  {
      .title = N_ ("Why It Is Fast"),
      .question = N_ (
          "With a queen in each of 8 rows there are 16,777,216 boards. Press All Solutions to count the search’s tries."),
      .answer = N_ (
          "Only 15,720. One attack between rows 1 and 2 rules out 262,144 boards, and they are never built."),
      .size = 8,
      .task = NQ_TASK_JUMP,
      .goal = 17776,
      .shows_whole_tree = TRUE,
  },
};
