#pragma once

#include "nq-marking.h"
#include "nq-reading.h"
#include "nq-session.h"
#include "nq-symmetry.h"

#define NQ_TYPE_IMPORTER (nq_importer_get_type ())

/**
 * NqImporter:
 *
 * Brings boards into a session: reads them in a job, marks them, and opens one
 * in Play. A text that cannot be read changes nothing.
 *
 * It emits `failed` with a sentence, `ambiguous` with a #GPtrArray
 * of the readings to choose from, `marked` when the set of boards changes, and
 * `changed` when it starts or ends a job.
 */
G_DECLARE_FINAL_TYPE (NqImporter, nq_importer, NQ, IMPORTER, GObject)

NqImporter *nq_importer_new (NqSession *session);

void nq_importer_read_file (NqImporter *self, const char *path);
void nq_importer_read_text (NqImporter *self, GBytes *text);
void nq_importer_choose_reading (NqImporter *self, NqReadingHints hints);
void nq_importer_transform (NqImporter *self, NqSymmetry symmetry);
void nq_importer_stop (NqImporter *self);
gboolean nq_importer_is_busy (NqImporter *self);

/* Of a text with many boards. Its missing solutions are entries after those. */
const NqMarking *nq_importer_get_marking (NqImporter *self);
const NqReading *nq_importer_get_reading (NqImporter *self);
guint nq_importer_count_entries (NqImporter *self);
guint nq_importer_find_first_fault (NqImporter *self);
void nq_importer_open_entry (NqImporter *self, guint entry);
void nq_importer_close_marking (NqImporter *self);
