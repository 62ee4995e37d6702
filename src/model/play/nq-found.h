#pragma once

#include <glib-object.h>

#include "nq-board.h"

#define NQ_TYPE_FOUND (nq_found_get_type ())

G_DECLARE_FINAL_TYPE (NqFound, nq_found, NQ, FOUND, GObject)

void nq_found_set_size (NqFound *self, guint size);
char *nq_found_add (NqFound *self, const NqBoard *solved);
void nq_found_restore (NqFound *self, const GPtrArray *solutions);
GPtrArray *nq_found_get_solutions (NqFound *self);
GPtrArray *nq_found_dup_families (NqFound *self);
