#pragma once

#include "nq-progress.h"
#include "nq-squares.h"

/**
 * NqBoard:
 *
 * A size, its queens (some of them locked givens) and its crossed-out squares.
 * It may be wrong, with two queens in a row.
 *
 * A board never changes, so threads share it freely.
 * Its memory grows with the queens, not with the size.
 */
typedef struct _NqBoard NqBoard;

NqBoard *nq_board_new (guint size, NqSquares queens);
NqBoard *nq_board_new_full (guint size,
                            NqSquares queens,
                            NqSquares givens,
                            NqSquares crosses,
                            NqPacer *pacer);
NqBoard *nq_board_new_from_columns (guint size, const guint32 *columns, guint n_rows);
NqBoard *nq_board_ref (NqBoard *self);
void nq_board_unref (NqBoard *self);
void nq_board_replace (NqBoard **location, NqBoard *board);
GPtrArray *nq_board_array_new (void);
GHashTable *nq_board_map_new (GDestroyNotify free_value);
GHashTable *nq_board_table_new (void);
GTree *nq_board_tree_new (GDestroyNotify free_value);

guint nq_board_get_size (const NqBoard *self);
NqSquares nq_board_get_queens (const NqBoard *self);
NqSquares nq_board_get_givens (const NqBoard *self);
NqSquares nq_board_get_crosses (const NqBoard *self);
gboolean nq_board_has_queen (const NqBoard *self, NqSquare square);
gboolean nq_board_has_queen_in_row (const NqBoard *self, guint32 row);
gboolean nq_board_has_given (const NqBoard *self, NqSquare square);
gboolean nq_board_has_cross (const NqBoard *self, NqSquare square);
gboolean nq_board_is_empty (const NqBoard *self);
guint nq_board_count_queens_to_go (const NqBoard *self);

NqBoard *nq_board_dup_position (const NqBoard *self);
NqBoard *nq_board_add_queens (const NqBoard *self, NqSquares queens);
NqBoard *nq_board_toggle_queen (const NqBoard *self, NqSquare square);
NqBoard *nq_board_toggle_cross (const NqBoard *self, NqSquare square);

int nq_board_compare (gconstpointer a, gconstpointer b);
gboolean nq_board_equal_queens (gconstpointer a, gconstpointer b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqBoard, nq_board_unref)
