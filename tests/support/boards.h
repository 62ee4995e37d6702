#pragma once

#include "nq-format.h"

/* The seed of every property test, so that a failure comes back on every run. */
#define SEED 1850

NqBoard *board_from_pairs (guint size, const char *pairs);
NqBoard *board_from_columns (const char *columns);
NqBoard *board_at_random (GRand *random, guint largest_size, gboolean with_marks);
NqBoard *board_with_marks (GRand *random, guint size, guint n_queens, guint n_crosses);
char *board_to_text (const NqBoard *board, const NqFormat *format);
char *describe_queens (const NqBoard *board);

#define assert_same_queens(board, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_text = describe_queens (board);                                        \
    g_autofree char *expected_text = describe_queens (expected);                                   \
    g_assert_cmpstr (actual_text, ==, expected_text);                                              \
  }                                                                                                \
  G_STMT_END

#define assert_columns(board, columns)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (NqBoard) expected_board = board_from_columns (columns);                             \
    assert_same_queens (board, expected_board);                                                    \
  }                                                                                                \
  G_STMT_END

/* Takes @string. */
#define assert_new_string(string, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *new_string = (string);                                                        \
    g_assert_cmpstr (new_string, ==, expected);                                                    \
  }                                                                                                \
  G_STMT_END
