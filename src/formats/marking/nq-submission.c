/* Marks a program's output against what was asked for, and keeps its reading. Only another size,
 * or the user's choice of a reading, makes it read the text again.
 */

#include "nq-submission.h"

#include "nq-readings.h"

/**
 * nq_submission_new:
 * @bytes: (nullable): %NULL if they could not be loaded, because of @error
 */
NqSubmission *
nq_submission_new (const char *name, const char *title, GBytes *bytes, const GError *error)
{
  NqSubmission *self = g_atomic_rc_box_new0 (NqSubmission);

  self->name = g_strdup (name);
  self->title = g_strdup (title);
  if (bytes != NULL)
    self->bytes = g_bytes_ref (bytes);
  else
    self->error = g_error_copy (error);

  return self;
}

NqSubmission *
nq_submission_ref (NqSubmission *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
submission_clear (gpointer data)
{
  NqSubmission *self = data;

  g_free (self->name);
  g_free (self->title);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->transcript, nq_transcript_unref);
  g_clear_pointer (&self->homework, nq_homework_free);
  g_clear_pointer (&self->readings, g_ptr_array_unref);
  g_clear_error (&self->error);
}

void
nq_submission_unref (NqSubmission *self)
{
  g_atomic_rc_box_release_full (self, submission_clear);
}

/* Returns the same text, not yet marked, to be read as @choice says. */
NqSubmission *
nq_submission_choose (const NqSubmission *self, NqReadingHints choice)
{
  NqSubmission *chosen = nq_submission_new (self->name, self->title, self->bytes, self->error);

  chosen->choice = choice;

  return chosen;
}

/* Takes the transcript of @before, if that was read at the same size. */
static void
read_and_mark (NqSubmission *self, const NqSubmission *before, guint size, NqProgress progress)
{
  static const NqDemand demands[] = {
    [NQ_ASKED_FOR_ONE] = NQ_DEMAND_GOOD_BOARDS,
    [NQ_ASKED_FOR_ALL] = NQ_DEMAND_ALL,
    [NQ_ASKED_FOR_DISTINCT] = NQ_DEMAND_ALL,
    [NQ_ASKED_FOR_LAST] = NQ_DEMAND_LAST,
  };
  NqReadingHints hints = self->choice;

  hints.size = size;
  g_clear_error (&self->error);
  g_clear_pointer (&self->transcript, nq_transcript_unref);
  self->transcript = before->transcript != NULL && before->transcript->hints.size == size
                         ? nq_transcript_ref (before->transcript)
                         : nq_transcript_new (self->bytes, hints, progress);

  if (self->transcript->error != NULL)
    self->error = g_error_copy (self->transcript->error);
  else
    self->homework =
        nq_homework_new (self->transcript->reading, demands[self->asked.solutions],
                         self->asked.solutions == NQ_ASKED_FOR_DISTINCT, progress, &self->error);
}

static gboolean
is_denial_without_size (const NqSubmission *self)
{
  if (!g_error_matches (self->error, NQ_ERROR, NQ_ERROR_NO_SIZE))
    return FALSE;

  for (guint i = 0; i < self->transcript->reading->claims->len; i++)
    if (g_array_index (self->transcript->reading->claims, NqClaim, i).is_denial)
      return TRUE;

  return FALSE;
}

/* Lists the readings of an ambiguous text, leaving out those of another size than the one asked
 * for. */
static void
list_readings (NqSubmission *self, NqProgress progress)
{
  guint asked = self->asked.size;

  self->readings =
      nq_list_readings (g_bytes_get_data (self->bytes, NULL), g_bytes_get_size (self->bytes),
                        asked > 0 ? asked : self->asked.likely_size, progress);

  for (guint i = self->readings != NULL && asked > 0 ? self->readings->len : 0; i-- > 0;)
    {
      guint size = ((const NqReading *) self->readings->pdata[i])->hints.size;

      if (size > 0 && size != asked)
        g_ptr_array_remove_index (self->readings, i);
    }
}

gboolean
nq_submission_is_marked_for (const NqSubmission *self, NqAsked asked)
{
  gboolean used_likely_size = self->assumes_size || self->readings != NULL;

  if (used_likely_size && self->asked.likely_size != asked.likely_size)
    return FALSE;

  return self->transcript != NULL && self->asked.solutions == asked.solutions &&
         self->asked.size == asked.size;
}

/**
 * nq_submission_mark:
 *
 * Returns: (transfer full): it is not to be trusted if @progress gave up
 */
NqSubmission *
nq_submission_mark (NqSubmission *self, NqAsked asked, NqProgress progress)
{
  g_autoptr (GBytes) nothing = NULL;
  NqSubmission *marked;

  if (nq_submission_is_marked_for (self, asked))
    return nq_submission_ref (self);

  marked = nq_submission_choose (self, self->choice);
  marked->asked = asked;
  if (self->bytes == NULL)
    {
      nothing = g_bytes_new (NULL, 0);
      marked->transcript = nq_transcript_new (nothing, self->choice, progress);
      return marked;
    }

  read_and_mark (marked, self, asked.size > 0 ? asked.size : self->choice.size, progress);
  marked->assumes_size = asked.judges_denial && is_denial_without_size (marked);
  if (marked->assumes_size)
    read_and_mark (marked, self, asked.likely_size, progress);
  if (g_error_matches (marked->error, NQ_ERROR, NQ_ERROR_AMBIGUOUS))
    list_readings (marked, progress);

  return marked;
}

gboolean
nq_submission_has_choice (const NqSubmission *self)
{
  return self->choice.base != NQ_BASE_UNSTATED || self->choice.size > 0 || self->choice.queen != 0;
}

/* Whether a size is what would settle its error. */
gboolean
nq_submission_needs_size (const NqSubmission *self)
{
  if (self->readings != NULL && self->asked.size == 0)
    return self->readings->len == 0 ||
           ((const NqReading *) self->readings->pdata[0])->hints.size > 0;

  return g_error_matches (self->error, NQ_ERROR, NQ_ERROR_NO_SIZE);
}

gboolean
nq_submission_is_right (const NqSubmission *self)
{
  return self->homework != NULL && nq_homework_is_right (self->homework);
}

/* Whether there is no more to say of it than the verdict on one board. */
gboolean
nq_submission_is_lone_board (const NqSubmission *self)
{
  const NqHomework *homework = self->homework;

  return homework != NULL && homework->answers->len == 1 && homework->reading->runs->len == 0 &&
         homework->false_claims->len == 0 && homework->cause.kind != NQ_CAUSE_WRONG_SIZE &&
         homework->marking->counts[NQ_GRADE_WRONG_SIZE] == 0;
}
