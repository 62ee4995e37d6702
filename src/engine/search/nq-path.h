#pragma once

#include "nq-limits.h"
#include "nq-squares.h"

/**
 * NqPathLevel:
 * @line: the row or column that is filled at this depth
 * @place: where along it the queen stands; at the open level, where tries go on
 * @options: its safe squares, given the queens of the levels above
 */
typedef struct
{
  guint line;
  guint place;
  guint64 options;
} NqPathLevel;

/**
 * NqPath:
 * @depth: how many queens stand. The level at that index is the open one, unless
 *   the board is full
 *
 * Where a tree search is in its tree.
 */
typedef struct
{
  guint depth;
  NqPathLevel levels[NQ_MAX_BACKTRACK_SIZE + 1];
} NqPath;

/**
 * NqNodeAddress:
 * @places: the choice at each level, from the root down
 *
 * A node of a search tree: one try of a safe square. The root has depth 0.
 */
typedef struct
{
  guint depth;
  guint8 places[NQ_MAX_BACKTRACK_SIZE];
} NqNodeAddress;

gboolean nq_path_has_reached (const NqPath *self, const NqNodeAddress *node);
