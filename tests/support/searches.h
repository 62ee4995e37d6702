/* Short ways to start a search, and to compare two. */

#pragma once

#include "nq-search.h"

static inline NqSearch *
new_search (const NqMethod *method, guint size, NqFill fill)
{
  return nq_search_new ((NqSearchOptions){ method, size, fill, NQ_DEFAULT_SEED });
}

static inline NqSearch *
new_search_from (const NqMethod *method, const NqBoard *board, NqFill fill)
{
  g_autoptr (NqBoard) start = nq_board_dup_position (board);

  return nq_search_new (
      (NqSearchOptions){ method, nq_board_get_size (board), fill, NQ_DEFAULT_SEED, start });
}

static inline NqSearch *
new_finished_search (const NqMethod *method, guint size)
{
  NqSearch *search = new_search (method, size, NQ_FILL_ROWS);

  nq_search_advance (search, G_MAXUINT64);

  return search;
}

#define assert_same_moment(search, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (NqBoard) actual_board = nq_search_dup_board (search);                               \
    g_autoptr (NqBoard) expected_board = nq_search_dup_board (expected);                           \
    g_assert_cmpuint (nq_search_count_steps (search), ==, nq_search_count_steps (expected));       \
    g_assert_cmpint (nq_search_get_step (search).kind, ==, nq_search_get_step (expected).kind);    \
    g_assert_true (nq_board_equal_queens (actual_board, expected_board));                          \
  }                                                                                                \
  G_STMT_END
