#pragma once

#include "nq-attacks.h"
#include "nq-outlook.h"

char *
nq_narrate_square (const NqAttacks *attacks, NqSquare square, gboolean with_attacker, guint first);
char *nq_narrate_locked (NqSquare square);
char *nq_narrate_cross (const NqBoard *board, NqSquare square);

char *nq_narrate_position (const NqAttacks *attacks, gboolean with_attacks);
char *nq_narrate_move (const NqAttacks *attacks, NqSquare square, gboolean with_attacks);
char *nq_narrate_verdict (const NqAttacks *attacks, NqOutlook outlook);
char *nq_narrate_whole_position (const NqAttacks *attacks, gboolean with_attacks);
