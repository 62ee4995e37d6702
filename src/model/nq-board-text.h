#pragma once

#include "nq-job.h"
#include "nq-writer.h"

typedef void (*NqTextReadyFunc) (gpointer owner, GBytes *text);

NqJob *
nq_start_writing_board (NqBoard *board, NqFormat format, NqTextReadyFunc ready, gpointer owner);
