#pragma once

#include "nq-board.h"

/**
 * NqLine:
 *
 * The four lines through a square. A falling diagonal runs down to the right.
 */
typedef enum
{
  NQ_LINE_ROW,
  NQ_LINE_COLUMN,
  NQ_LINE_FALLING,
  NQ_LINE_RISING,
} NqLine;

/* The same for all squares of a line, and from 0 to less than twice the size for the lines of each
 * kind. */
static inline guint
nq_square_number_line (NqSquare square, NqLine line, guint size)
{
  return line == NQ_LINE_ROW       ? square.row
         : line == NQ_LINE_COLUMN  ? square.column
         : line == NQ_LINE_FALLING ? square.row + size - 1 - square.column
                                   : square.row + square.column;
}

#define NQ_N_LINES 4

/**
 * NqAttack:
 *
 * Two queens on one line. A queen between them does not shield them.
 */
typedef struct
{
  NqSquare from;
  NqSquare to;
  NqLine line;
} NqAttack;

/**
 * NqVerdict:
 * @NQ_VERDICT_UNFINISHED: too few queens, none of them attacked
 */
typedef enum
{
  NQ_VERDICT_SOLVED,
  NQ_VERDICT_UNFINISHED,
  NQ_VERDICT_ATTACKED,
} NqVerdict;

/**
 * NqAttacks:
 *
 * Who attacks whom on one board. Time and memory grow with the queens, even
 * when the pairs grow with their square. Queens are named by their index in
 * nq_board_get_queens(). Like a board it never changes, so threads share it.
 */
typedef struct _NqAttacks NqAttacks;

NqAttacks *nq_attacks_new (NqBoard *board);
NqAttacks *nq_attacks_new_paced (NqBoard *board, NqPacer *pacer);
NqAttacks *nq_attacks_ref (NqAttacks *self);
void nq_attacks_unref (NqAttacks *self);

NqBoard *nq_attacks_get_board (const NqAttacks *self);
NqVerdict nq_attacks_get_verdict (const NqAttacks *self);
guint64 nq_attacks_count_pairs (const NqAttacks *self);
guint nq_attacks_list (const NqAttacks *self, NqAttack *attacks, guint capacity);
gboolean nq_attacks_is_attacked (const NqAttacks *self, guint queen);
gboolean nq_attacks_get_neighbour (const NqAttacks *self, guint queen, NqLine line, guint *next);

gboolean nq_board_is_solution (const NqBoard *board);
gboolean nq_board_find_attack_from (const NqBoard *board, NqSquare square, NqAttack *attack);
guint32 *nq_board_count_attackers_along_row (const NqBoard *board, guint row);
GArray *nq_board_list_attacked_squares (const NqBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqAttacks, nq_attacks_unref)
