/* Counts the nodes at each level of backtracking's tree, a vector of rows at a time.
 *
 * Each level has a list of rows that still have a safe square. A pass takes a batch of them, gives
 * each one queen, and adds the rows below to the next level's list. A level is only worked on while
 * it has a full batch, so the vectors stay full; what is left over is finished at the end.
 */

#include "nq-kernels.h"
#include "nq-rows.h"

#define BATCH 128

/* A list has less than a batch before a pass adds one more, and whole vectors are written. */
#define STRIDE (2 * BATCH + 16)

typedef struct
{
  _Alignas(64) guint32 rows[NQ_MASKS_PER_ROW * STRIDE];
  guint length;
  guint distance;  /* in rows of the board, from the level above */
  guint32 allowed; /* by the queens and the crosses that were there before */
  guint64 n_nodes;
  guint64 n_parents;
} Level;

static void
pass (Level *level)
{
  Level *next = level + 1;
  guint end = level->length;
  guint first = end - MIN (end, BATCH);
  guint n_kept = first;
  guint n_below = next->length;
  guint distance = next->distance;
  guint32 allowed = next->allowed;

  for (guint i = first; i < end; i += NQ_LANES)
    {
      NqLaneMask present = nq_lanes_first (end - i);
      NqRows rows = nq_rows_load (level->rows + i, STRIDE);
      NqRows below = nq_rows_place (&rows, distance);

      below.safe &= allowed;
      n_kept += nq_rows_keep (level->rows + n_kept, STRIDE, rows, present);
      n_below += nq_rows_keep (next->rows + n_below, STRIDE, below, present);
    }

  level->length = n_kept;
  next->n_nodes += end - first;
  next->n_parents += n_below - next->length;
  next->length = n_below;
}

/* Works until @top is empty and each level below it has less than a batch. */
static gboolean
finish_level (Level *top, guint64 *n_left)
{
  Level *level = top;

  while (level > top || level->length > 0)
    {
      guint n_rows = MIN (level->length, BATCH);

      if (level > top && n_rows < BATCH)
        {
          level--;
          continue;
        }

      if (n_rows > *n_left)
        return FALSE;

      *n_left -= n_rows;
      pass (level);
      if (level[1].length >= BATCH)
        level++;
    }

  return TRUE;
}

static void
begin_level (Level *level, guint distance, guint64 allowed)
{
  level->length = 0;
  level->distance = distance;
  level->allowed = (guint32) allowed;
  level->n_nodes = level->n_parents = 0;
}

gboolean
NQ_KERNEL (nq_count_levels) (const NqNodeBoard *node, guint64 most, NqLevelCounts *counts)
{
  Level levels[NQ_MAX_SUBTREE_SIZE + 1];
  guint above = nq_bits_first (node->open_lines);
  NqRows root = { nq_vector_fill (G_MAXUINT32),
                  .safe = nq_vector_fill ((guint32) node->safe[above]) };
  guint last = 0;

  for (guint64 left = node->open_lines; left != 0; left &= left - 1)
    {
      guint line = nq_bits_first (left);

      begin_level (&levels[last++], line - above, node->safe[line]);
      above = line;
    }
  begin_level (&levels[last], 0, 0);

  levels[0].length = nq_rows_keep (levels[0].rows, STRIDE, root, 1);
  levels[0].n_nodes = 1;
  levels[0].n_parents = levels[0].length;

  for (guint depth = 0; depth < last; depth++)
    if (!finish_level (&levels[depth], &most))
      return FALSE;

  for (guint depth = 0; depth <= last; depth++)
    {
      counts->nodes[depth] = levels[depth].n_nodes;
      counts->leaves[depth] = levels[depth].n_nodes - levels[depth].n_parents;
    }

  return TRUE;
}
