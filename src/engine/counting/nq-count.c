/* Counts by bitmask recursion, over half of the solutions: each has a mirror image,
 * so only those are counted whose first queen off the middle column is on the left.
 */

#include "nq-count.h"

#include "nq-limits.h"

/* This many rows are counted in one go: a millisecond at most. */
#define ROWS_BETWEEN_REPORTS 11

typedef struct
{
  NqProgressFunc progress;
  gpointer user_data;
  guint32 left_half;
  guint32 middle; /* 0 on an even board */
  guint64 total;
} Count;

/* The masks of the first empty row. */
typedef struct
{
  guint32 free_columns;
  guint32 falling;
  guint32 rising;
} Row;

static inline guint32
find_safe (Row row)
{
  return row.free_columns & ~(row.falling | row.rising);
}

static inline Row
row_below (Row row, guint32 queen)
{
  return (Row){ row.free_columns ^ queen, (row.falling | queen) << 1, (row.rising | queen) >> 1 };
}

static guint64
count_at_once (guint32 free_columns, guint32 falling, guint32 rising)
{
  Row row = { free_columns, falling, rising };
  guint64 total = 0;

  if (free_columns == 0)
    return 1;

  for (guint32 safe = find_safe (row); safe != 0; safe &= safe - 1)
    {
      Row below = row_below (row, safe & -safe);

      total += count_at_once (below.free_columns, below.falling, below.rising);
    }

  return total;
}

/* Counts below @row, which stands for @share of the work, with @done of it behind. */
static gboolean
count_and_report (Count *count, Row row, gboolean symmetric, double done, double share)
{
  guint32 safe = find_safe (row);

  if (symmetric)
    safe &= count->left_half | count->middle;
  else if (__builtin_popcount (row.free_columns) <= ROWS_BETWEEN_REPORTS)
    {
      count->total += 2 * count_at_once (row.free_columns, row.falling, row.rising);

      return count->progress == NULL || count->progress (done + share, count->user_data);
    }

  share /= MAX (1, __builtin_popcount (safe));
  for (; safe != 0; safe &= safe - 1)
    {
      guint32 queen = safe & -safe;

      if (!count_and_report (count, row_below (row, queen), symmetric && queen == count->middle,
                             done, share))
        return FALSE;
      done += share;
    }

  return TRUE;
}

/**
 * nq_count_solutions:
 * @size: up to %NQ_MAX_COUNT_SIZE
 * @progress: (nullable): told how far the count is, and may end it
 * @total: (out): the number of solutions
 *
 * Returns: %FALSE if @progress gave up, which leaves @total as it was
 */
gboolean
nq_count_solutions (guint size, NqProgressFunc progress, gpointer user_data, guint64 *total)
{
  Count count = { .progress = progress, .user_data = user_data };

  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_COUNT_SIZE, FALSE);

  count.left_half = (1U << size / 2) - 1;
  count.middle = (size % 2) << size / 2;
  if (!count_and_report (&count, (Row){ .free_columns = (1U << size) - 1 }, TRUE, 0, 1))
    return FALSE;

  /* Only the lone queen is its own mirror image. */
  *total = size == 1 ? 1 : count.total;

  return TRUE;
}
