#pragma once

#include "nq-reading.h"
#include "nq-rows.h"

/**
 * NqListReader:
 *
 * Gathers the lists of a text. They become boards only at its end, because any
 * one of them can show what all of them count from.
 */
typedef struct _NqListReader NqListReader;

NqListReader *nq_list_reader_new (NqReading *reading);
void nq_list_reader_free (NqListReader *self);

gboolean nq_list_reader_add (NqListReader *self, const NqBlock *block, GError **error);
gboolean nq_list_reader_finish (NqListReader *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqListReader, nq_list_reader_free)
