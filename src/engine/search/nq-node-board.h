#pragma once

#include "nq-bits.h"
#include "nq-search-types.h"

/**
 * NqNodeBoard:
 * @depth: how many queens stand besides the starting ones
 * @open_lines: those that have no queen
 * @has_attack: two of its queens attack each other, as only brute force lets them
 * @start: (nullable): the position at the root, whose lines are those of @fill. Borrowed
 * @safe: of each open line, the squares that are neither attacked nor crossed out
 *
 * The board at one node of a search tree, as masks. Its lines are those that the search fills.
 */
typedef struct
{
  guint size;
  guint depth;
  guint64 open_lines;
  gboolean has_attack;
  NqFill fill;
  const NqBoard *start;
  guint64 safe[NQ_MAX_BACKTRACK_SIZE];
} NqNodeBoard;

/**
 * NqBranching:
 * @tried: the squares of @line that cost a try
 * @placed: those of them that get a queen, and so are the node's children
 *
 * What a tree search does at a node.
 */
typedef struct
{
  guint line;
  guint64 tried;
  guint64 placed;
} NqBranching;

void nq_node_board_init (NqNodeBoard *self, const NqSearchOptions *options);
void nq_node_board_place (const NqNodeBoard *self, guint line, guint place, NqNodeBoard *child);
guint nq_node_board_find_tightest_line (const NqNodeBoard *self);
guint64 nq_node_board_get_uncrossed (const NqNodeBoard *self, guint line);
