#pragma once

#include "nq-history.h"
#include "nq-limits.h"

/**
 * NqGames:
 *
 * One game for each size. Begin with it zeroed.
 */
typedef struct
{
  /*< private >*/
  NqHistory *of_size[NQ_MAX_PLAY_SIZE + 1];
} NqGames;

void nq_games_clear (NqGames *self);
NqHistory *nq_games_get (NqGames *self, guint size);

void nq_games_copy_played (const NqGames *self, GPtrArray *games);
void nq_games_restore (NqGames *self, const GPtrArray *games);
