/* The plainest way to get each answer, sharing no code with the engine. */

#pragma once

#include "nq-board.h"
#include "nq-search-types.h"

typedef struct
{
  guint size;
  guint depth;
  guint next_column;
  guint columns[64];
  NqSearchStats stats;
  NqSearchState state;
} ReferenceSearch;

gboolean reference_attacks (NqSquare a, NqSquare b);
void reference_step (ReferenceSearch *search);
NqBoard *reference_dup_board (const ReferenceSearch *search);
GPtrArray *reference_list_solutions (guint size);
gboolean reference_fits (const NqBoard *solution, const NqBoard *pins);
GPtrArray *reference_select (const NqBoard *pins, gboolean distinct);
