#pragma once

#include "nq-query.h"

#define NQ_TYPE_SHELF (nq_shelf_get_type ())

/* The most solutions that a shelf holds. */
#define NQ_SHELF_CAPACITY 1500

/**
 * NqSlots:
 *
 * A run of places in a list, from @first to just before @end.
 */
typedef struct
{
  gint64 first;
  gint64 end;
} NqSlots;

/**
 * NqShelf:
 *
 * A run of consecutive solutions, which follows the part of the list that is in
 * view. It emits `changed` when it gets more.
 */
G_DECLARE_FINAL_TYPE (NqShelf, nq_shelf, NQ, SHELF, GObject)

NqShelf *nq_shelf_new (NqCounter *counter);

void nq_shelf_clear (NqShelf *self);
void nq_shelf_anchor (NqShelf *self, NqSelection selection, NqBoard *solution, NqRank rank);
void nq_shelf_allow_jumps (NqShelf *self, guint64 total);
void nq_shelf_look_at (NqShelf *self, NqSlots slots);
void nq_shelf_stop (NqShelf *self);

NqBoard *nq_shelf_get_solution (NqShelf *self, gint64 slot);
NqSlots nq_shelf_get_extent (NqShelf *self);
gboolean nq_shelf_is_beyond_list (NqShelf *self, gint64 slot);
const NqQuery *nq_shelf_get_query (NqShelf *self);
