#pragma once

#include "nq-files.h"
#include "nq-submission.h"

/**
 * NqBatch:
 * @submissions: (element-type NqSubmission): at least one
 * @is_class: it came from a folder, or from several files
 * @n_passed_over: the source code and binaries in those folders
 *
 * The texts that were opened together. Once it is shared, it never changes.
 */
typedef struct
{
  GPtrArray *submissions;
  gboolean is_class;
  guint n_passed_over;
} NqBatch;

NqBatch *nq_batch_new_for_text (GBytes *text, const GError *error);
NqBatch *nq_batch_load (GStrv paths, GStrv names, NqProgress progress, GCancellable *cancellable);
NqBatch *nq_batch_ref (NqBatch *self);
void nq_batch_unref (NqBatch *self);

NqBatch *nq_batch_copy (const NqBatch *self);
NqBatch *nq_batch_choose (const NqBatch *self, guint index, NqReadingHints choice);
gboolean nq_batch_is_marked_for (const NqBatch *self, NqAsked asked);
void nq_batch_mark (NqBatch *self, guint index, NqAsked asked, NqProgress progress);
char *nq_batch_to_csv (const NqBatch *self);

static inline NqSubmission *
nq_batch_get (const NqBatch *self, guint index)
{
  return self->submissions->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqBatch, nq_batch_unref)
