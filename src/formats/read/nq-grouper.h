#pragma once

#include "nq-reader-parts.h"

/**
 * NqGrouper:
 * @incoming: the rows of the line that is being read, until nq_grouper_take_incoming()
 * @block: the rows before them that have not yet become boards
 * @size: as the text last stated it
 * @heading_width: how many columns the last heading numbered
 *
 * Gathers rows into blocks, and adds the boards of each to @reading.
 */
typedef struct
{
  NqReading *reading;
  NqBlock incoming;
  NqBlock block;
  NqListReader lists;
  gboolean after_blank_line;
  guint size;
  guint heading_width;
} NqGrouper;

NqGrouper nq_grouper_new (NqReading *reading);
void nq_grouper_clear (NqGrouper *self);

NqReadingHints nq_grouper_get_hints (const NqGrouper *self);
gboolean nq_grouper_is_in_records (const NqGrouper *self);

void nq_grouper_add_plain_row (NqGrouper *self, const NqRow *row);
gboolean nq_grouper_take_incoming (NqGrouper *self, GError **error);
gboolean nq_grouper_set_size (NqGrouper *self, guint size, GError **error);
gboolean nq_grouper_end_block (NqGrouper *self, GError **error);
