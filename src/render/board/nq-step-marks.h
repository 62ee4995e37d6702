#pragma once

#include "nq-attacks.h"
#include "nq-search.h"

GArray *nq_list_tried_squares (const NqSearch *search);
GArray *nq_list_dotted_squares (const NqSearch *search, const NqBoard *board);
guint32 *nq_number_squares_of_row (const NqSearch *search, const NqAttacks *attacks, guint row);
char *nq_describe_step_mark (const NqSearch *search, const NqAttacks *attacks, NqSquare square);

/* In place of a square's number. */
#define NQ_NO_NUMBER G_MAXUINT32
