#pragma once

#include "nq-held-queen.h"
#include "nq-hint-finder.h"
#include "nq-history.h"
#include "nq-play-mode.h"
#include "nq-ways.h"

/* What the user is waiting to hear from the hint finder. */
typedef enum
{
  NQ_REQUEST_CHECK,
  NQ_REQUEST_HINT,
  NQ_REQUEST_FINISH,
} NqRequest;

struct _NqPlayMode
{
  NqMode parent_instance;

  NqHistory *games[NQ_MAX_PLAY_SIZE + 1]; /* by size */

  /* All of these are about the position on screen, and end with it. */
  NqHintFinder hint_finder;
  NqHintLevel hint_level;
  gboolean hint_shown;
  gboolean hint_counted;
  NqRequest request;
  gboolean checked;
  NqHeldQueen held;
  NqBoard *before_trial; /* NULL unless the user is supposing, as is the next */
  GArray *trial_queens;
  gboolean in_run; /* the last move was a cross, and a drag may add more to it */
  NqSquare run_start;
  NqDifficulty offered_difficulty;
  NqJob *puzzle_job;

  /* Properties */
  NqFound *found;
  NqWays *ways;
  NqScores *scores;
  gboolean in_use; /* its window is the active one */
  gboolean show_clock;
  gboolean crosses_out;
  gboolean show_attacks;
  gboolean shade_attacked;
  gboolean count_ways;
  NqDifficulty difficulty;
  guint n_queens;
  guint64 n_pairs;
  gboolean attacks_shown;
  char *title;
  char *puzzle_id; /* NULL without a puzzle */
  gboolean supposing;
  gboolean can_suppose;
  gboolean can_clear;
  gboolean can_restart;
  gboolean can_play_freely;
  gboolean can_go_on; /* to the next puzzle */
  gboolean can_undo;
  gboolean can_redo;
  gboolean can_finish;
};

/* nq-play-mode.c */
NqHistory *nq_play_get_game (NqPlayMode *self);
NqStanding nq_play_get_standing (NqPlayMode *self);
void nq_play_end_jobs (NqPlayMode *self);
void nq_play_show_turn (NqPlayMode *self);
void nq_play_push_turn (NqPlayMode *self, NqBoard *board, NqStanding standing);
void nq_play_move (NqPlayMode *self, NqBoard *board);
void nq_play_say (NqPlayMode *self, char *sentence);
void nq_play_say_move (NqPlayMode *self, char *sentence);
void nq_play_say_position (NqPlayMode *self);
void nq_play_repeat_sentence (NqPlayMode *self);

/* nq-play-drags.c */
gboolean nq_play_mode_drag (NqMode *mode, NqDrag drag, const NqSquare *square);

/* nq-play-hints.c */
void nq_play_init_hints (NqPlayMode *self);

/* nq-play-puzzles.c */
char *nq_play_name_game (NqPlayMode *self);
char *nq_play_score_win (NqPlayMode *self);

/* nq-play-trial.c */
void nq_play_show_trial (NqPlayMode *self);
void nq_play_forget_trial (NqPlayMode *self);
char *nq_play_remind_of_trial (NqPlayMode *self, char *sentence);
