#pragma once

#include "nq-reading.h"
#include "nq-tokens.h"

/**
 * NqListReader:
 *
 * Collects the lists of a text. They become boards together, at the end, because
 * one list can show what all of them count from.
 */
typedef struct _NqListReader NqListReader;

NqListReader *nq_list_reader_new (NqReading *reading);
void nq_list_reader_free (NqListReader *self);

gboolean nq_list_reader_add (NqListReader *self,
                             const NqTokenLine *line,
                             const GArray *tokens,
                             GError **error);
gboolean nq_list_reader_finish (NqListReader *self, NqListStyle style, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqListReader, nq_list_reader_free)
