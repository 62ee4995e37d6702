#pragma once

#include "nq-marking.h"
#include "nq-reading.h"
#include "nq-session.h"
#include "nq-symmetry.h"

#define NQ_TYPE_INTAKE (nq_intake_get_type ())

/**
 * NqIntake:
 *
 * Brings boards into a session: reads them in a job, marks them, and opens one
 * in Play. A text that cannot be read changes nothing.
 *
 * It emits `failed` with a sentence, `ambiguous` with a #GPtrArray
 * of the readings to choose from, `marked` when the set of boards changes, and
 * `changed` when it starts or ends a job.
 */
G_DECLARE_FINAL_TYPE (NqIntake, nq_intake, NQ, INTAKE, GObject)

NqIntake *nq_intake_new (NqSession *session);

void nq_intake_read_file (NqIntake *self, const char *path);
void nq_intake_read_text (NqIntake *self, GBytes *text);
void nq_intake_choose_reading (NqIntake *self, NqReadingHints hints);
void nq_intake_transform (NqIntake *self, NqSymmetry symmetry);
void nq_intake_stop (NqIntake *self);
gboolean nq_intake_is_busy (NqIntake *self);

/* Of a text with many boards. Its missing solutions are entries after those. */
const NqMarking *nq_intake_get_marking (NqIntake *self);
const NqReading *nq_intake_get_reading (NqIntake *self);
guint nq_intake_count_entries (NqIntake *self);
guint nq_intake_find_first_fault (NqIntake *self);
void nq_intake_open_entry (NqIntake *self, guint entry);
void nq_intake_close_marking (NqIntake *self);
