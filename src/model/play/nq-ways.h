#pragma once

#include <glib-object.h>

#include "nq-board.h"

#define NQ_TYPE_WAYS (nq_ways_get_type ())

G_DECLARE_FINAL_TYPE (NqWays, nq_ways, NQ, WAYS, GObject)

void nq_ways_count (NqWays *self, NqBoard *board);
void nq_ways_stop (NqWays *self);
