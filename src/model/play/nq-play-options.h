#pragma once

#include <glib-object.h>

#include "nq-puzzle.h"

#define NQ_TYPE_DIFFICULTY (nq_difficulty_get_type ())
#define NQ_TYPE_PLAY_OPTIONS (nq_play_options_get_type ())

GType nq_difficulty_get_type (void);

typedef struct
{
  gboolean show_attacks;
  gboolean shade_attacked;
  gboolean count_ways;
  NqDifficulty difficulty;
} NqPlayChoices;

/**
 * NqPlayOptions:
 *
 * What the user has chosen for Play, as properties named like the fields of
 * #NqPlayChoices. Each is notified only if it changes.
 */
G_DECLARE_FINAL_TYPE (NqPlayOptions, nq_play_options, NQ, PLAY_OPTIONS, GObject)

NqPlayChoices nq_play_options_get (NqPlayOptions *self);
