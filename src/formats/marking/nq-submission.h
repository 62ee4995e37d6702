#pragma once

#include "nq-homework.h"
#include "nq-transcript.h"

/* What an exercise asks for. These are `check` alone, with --all, with --all --distinct, and with
 * --last. */
typedef enum
{
  NQ_ASKED_FOR_ONE,
  NQ_ASKED_FOR_ALL,
  NQ_ASKED_FOR_DISTINCT,
  NQ_ASKED_FOR_LAST,
} NqAskedFor;

/**
 * NqAsked:
 * @size: or 0 for whatever the text says
 * @likely_size: to suggest where a text leaves its size open
 * @judges_denial: a denial that names no size is judged against @likely_size
 */
typedef struct
{
  NqAskedFor solutions;
  guint size;
  guint likely_size;
  gboolean judges_denial;
} NqAsked;

/**
 * NqSubmission:
 * @name: in the marks, where `-` is a text without a file
 * @title: (nullable): shorter, and fit to be shown
 * @choice: how the user has said that it is to be read
 * @transcript: %NULL until it has been marked
 * @homework: (nullable): %NULL if there is an @error
 * @readings: (nullable) (element-type NqReading): to choose from, if it is ambiguous
 * @assumes_size: it is a denial that was judged against the likely size
 *
 * One program's output, and its marks. It never changes: marking makes another, which shares with
 * it all that is still good.
 */
typedef struct
{
  char *name;
  char *title;
  NqReadingHints choice;

  NqAsked asked;
  NqTranscript *transcript;
  NqHomework *homework;
  GError *error;
  GPtrArray *readings;
  gboolean assumes_size;

  /*< private >*/
  GBytes *bytes; /* NULL if it could not be loaded */
} NqSubmission;

NqSubmission *
nq_submission_new (const char *name, const char *title, GBytes *bytes, const GError *error);
NqSubmission *nq_submission_ref (NqSubmission *self);
void nq_submission_unref (NqSubmission *self);

NqSubmission *nq_submission_choose (const NqSubmission *self, NqReadingHints choice);
NqSubmission *nq_submission_mark (NqSubmission *self, NqAsked asked, NqProgress progress);

gboolean nq_submission_is_marked_for (const NqSubmission *self, NqAsked asked);
gboolean nq_submission_has_choice (const NqSubmission *self);
gboolean nq_submission_needs_size (const NqSubmission *self);
gboolean nq_submission_is_right (const NqSubmission *self);
gboolean nq_submission_is_lone_board (const NqSubmission *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSubmission, nq_submission_unref)
