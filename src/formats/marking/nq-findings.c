/* Sorts what was found in a text by its kind, and leads from a finding to its board and its place
 * in the text, and back from a place to its finding.
 */

#include "nq-findings.h"

#include "nq-offsets.h"

#define NO_ANSWER G_MAXUINT

static NqFinding
get_answer (const NqHomework *homework, guint index)
{
  static const NqFindingKind kinds[NQ_N_GRADES] = {
    [NQ_GRADE_GOOD] = NQ_FINDING_GOOD,
    [NQ_GRADE_REPEAT] = NQ_FINDING_REPEAT,
    [NQ_GRADE_ATTACKED] = NQ_FINDING_ATTACKED,
    [NQ_GRADE_UNFINISHED] = NQ_FINDING_UNFINISHED,
    [NQ_GRADE_WRONG_SIZE] = NQ_FINDING_WRONG_SIZE,
  };

  return (NqFinding){ kinds[homework->marking->marks[index].grade], index };
}

static void
add (NqFindings *self, NqFindingKind kind, guint32 index)
{
  g_array_append_val (self->indices[kind], index);
}

static void
add_all (NqFindings *self, NqFindingKind kind, guint count)
{
  for (guint i = 0; i < count; i++)
    add (self, kind, i);
}

/* The answers that were printed come first, in the order of the reading's boards. The steps of a
 * search are left to that. */
static void
add_boards (NqFindings *self, const NqHomework *homework)
{
  const NqReading *reading = homework->reading;
  guint next = 0;

  for (guint i = 0; i < homework->answers->len; i++)
    add (self, get_answer (homework, i).kind, i);

  self->answers = g_new (guint, reading->boards->len);
  for (guint i = 0; i < reading->boards->len; i++)
    {
      gboolean is_marked = next < homework->answers->len &&
                           homework->answers->pdata[next] == reading->boards->pdata[i];

      self->answers[i] = is_marked ? next++ : NO_ANSWER;
      if (!is_marked &&
          (reading->runs->len == 0 || g_array_index (reading->sources, NqSource, i).is_answer))
        add (self, NQ_FINDING_UNMARKED, i);
    }
}

NqFindings *
nq_findings_new (NqSubmission *submission)
{
  NqFindings *self = g_new0 (NqFindings, 1);
  const NqHomework *homework = submission->homework;
  const NqReading *reading = submission->transcript->reading;

  self->submission = nq_submission_ref (submission);
  for (NqFindingKind kind = 0; kind < NQ_N_FINDING_KINDS; kind++)
    self->indices[kind] = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint i = 0; reading != NULL && i < reading->parts->len; i++)
    self->has_part[g_array_index (reading->parts, NqPart, i).kind] = TRUE;

  if (homework == NULL)
    {
      add (self, NQ_FINDING_ERROR, 0);
      return self;
    }

  if (homework->wrong_step.kind != NQ_WRONG_STEP_NONE)
    add (self, NQ_FINDING_WRONG_STEP, homework->wrong_run);
  if (homework->cause.kind != NQ_CAUSE_NONE)
    add (self, NQ_FINDING_CAUSE, 0);
  add_boards (self, homework);
  add_all (self, NQ_FINDING_FALSE_CLAIM, homework->false_claims->len);
  add_all (self, NQ_FINDING_TRUE_CLAIM, homework->true_claims->len);
  add_all (self, NQ_FINDING_RUN, homework->reading->runs->len);
  add_all (self, NQ_FINDING_MISSING,
           MIN (nq_homework_count_missing (homework), NQ_MOST_MISSING_LISTED));

  return self;
}

void
nq_findings_free (NqFindings *self)
{
  for (NqFindingKind kind = 0; kind < NQ_N_FINDING_KINDS; kind++)
    g_array_unref (self->indices[kind]);
  g_free (self->answers);
  nq_submission_unref (self->submission);
  g_free (self);
}

/* @place counts among those of @kind. A run is at its start. */
NqFinding
nq_findings_get (const NqFindings *self, NqFindingKind kind, guint place)
{
  guint step = kind == NQ_FINDING_WRONG_STEP ? self->submission->homework->wrong_step.number : 0;

  return (NqFinding){ kind, g_array_index (self->indices[kind], guint32, place), step };
}

guint
nq_findings_get_place (const NqFindings *self, NqFinding finding)
{
  return nq_count_offsets_before (self->indices[finding.kind], 0, finding.index);
}

/* Returns the one that matters most. */
NqFinding
nq_findings_get_first (const NqFindings *self)
{
  NqFindingKind kind = 0;

  while (self->indices[kind]->len == 0)
    kind++;

  return nq_findings_get (self, kind, 0);
}

/* Goes to the neighbour of @finding in the list. Returns FALSE if it has none. */
gboolean
nq_findings_move (const NqFindings *self, NqFinding *finding, gboolean forward)
{
  int direction = forward ? 1 : -1;
  int kind = (int) finding->kind;
  gint64 place = (gint64) nq_findings_get_place (self, *finding) + direction;

  while (place < 0 || place >= self->indices[kind]->len)
    {
      kind += direction;
      if (kind < 0 || kind == NQ_N_FINDING_KINDS)
        return FALSE;
      place = forward ? 0 : (gint64) self->indices[kind]->len - 1;
    }

  *finding = nq_findings_get (self, (NqFindingKind) kind, (guint) place);

  return TRUE;
}

NqFinding
nq_findings_get_step (const NqFindings *self, guint run, guint step)
{
  const NqHomework *homework = self->submission->homework;
  gboolean is_wrong = homework->wrong_step.kind != NQ_WRONG_STEP_NONE &&
                      homework->wrong_run == run && homework->wrong_step.number == step;

  return (NqFinding){ is_wrong ? NQ_FINDING_WRONG_STEP : NQ_FINDING_RUN, run, step };
}

/* A line or a drawing may make several moves. It stands for the wrong one, or else the last. */
static gboolean
find_step (const NqFindings *self, guint32 origin, NqFinding *finding)
{
  const NqHomework *homework = self->submission->homework;

  if (homework->wrong_step.kind != NQ_WRONG_STEP_NONE && homework->wrong_step.move.origin == origin)
    {
      *finding = nq_findings_get (self, NQ_FINDING_WRONG_STEP, 0);
      return TRUE;
    }

  for (guint i = 0; i < homework->reading->runs->len; i++)
    {
      const NqRun *run = homework->reading->runs->pdata[i];
      guint step = nq_run_count_moves_before (run, origin + 1);

      *finding = (NqFinding){ NQ_FINDING_RUN, i, step };
      if (step > 0 && g_array_index (run->moves, NqMove, step - 1).origin == origin)
        return TRUE;
    }

  return FALSE;
}

/* A board that is printed again in another form is the one before it. */
static gboolean
find_board (const NqFindings *self, guint32 start, NqFinding *finding)
{
  const NqHomework *homework = self->submission->homework;
  guint n_boards = nq_count_offsets_before (homework->reading->sources,
                                            offsetof (NqSource, span.start), start + 1);
  guint answer;

  if (n_boards == 0)
    return FALSE;

  answer = self->answers[n_boards - 1];
  *finding = answer != NO_ANSWER ? get_answer (homework, answer)
                                 : (NqFinding){ NQ_FINDING_UNMARKED, n_boards - 1 };

  return TRUE;
}

static gboolean
find_claim (GArray *claims, NqFindingKind kind, guint32 start, NqFinding *finding)
{
  guint index = nq_count_offsets_before (claims, offsetof (NqClaim, span.start), start);

  *finding = (NqFinding){ kind, index };

  return index < claims->len && g_array_index (claims, NqClaim, index).span.start == start;
}

/* Returns FALSE for a part that has no verdict, such as a size. */
gboolean
nq_findings_find_in_part (const NqFindings *self, NqPart part, NqFinding *finding)
{
  const NqHomework *homework = self->submission->homework;
  guint32 start = part.span.start;

  if (homework == NULL || part.kind == NQ_PART_SIZE)
    return FALSE;
  if (part.kind == NQ_PART_CLAIM)
    return find_claim (homework->false_claims, NQ_FINDING_FALSE_CLAIM, start, finding) ||
           find_claim (homework->true_claims, NQ_FINDING_TRUE_CLAIM, start, finding);

  return (part.kind == NQ_PART_STEP && find_step (self, start, finding)) ||
         find_board (self, start, finding);
}

/* A board comes before a step of the same row, and that before a claim. */
gboolean
nq_findings_find_in_row (const NqFindings *self, guint row, NqFinding *finding)
{
  const NqTranscript *transcript = self->submission->transcript;
  guint n_parts;
  const NqPart *parts =
      nq_transcript_find_parts (transcript, nq_transcript_get_row (transcript, row), &n_parts);

  for (NqPartKind kind = 0; kind < NQ_N_PART_KINDS; kind++)
    for (guint i = 0; i < n_parts; i++)
      if (parts[i].kind == kind && nq_findings_find_in_part (self, parts[i], finding))
        return TRUE;

  return FALSE;
}

/* If every board is good and some are missing, the first missing one shows the cause. */
gboolean
nq_cause_shows_missing (const NqHomework *homework)
{
  return nq_homework_count_missing (homework) > 0 && homework->answers->len > 0 &&
         !nq_homework_has_fault (homework);
}

/* Returns the finding that shows the cause. A cause without a board comes from a claim. */
static NqFinding
find_example (const NqHomework *homework)
{
  guint index;

  if (nq_cause_shows_missing (homework))
    return (NqFinding){ NQ_FINDING_MISSING };
  if (g_ptr_array_find (homework->answers, homework->cause.example, &index))
    return get_answer (homework, index);

  return homework->false_claims->len > 0 ? (NqFinding){ NQ_FINDING_FALSE_CLAIM }
                                         : get_answer (homework, 0);
}

/* Returns NULL for an error or a claim. */
NqBoard *
nq_finding_dup_board (NqFinding self, const NqHomework *homework)
{
  if (self.kind == NQ_FINDING_CAUSE)
    self = find_example (homework);

  switch (self.kind)
    {
    case NQ_FINDING_ERROR:
    case NQ_FINDING_FALSE_CLAIM:
    case NQ_FINDING_TRUE_CLAIM:
      return NULL;
    case NQ_FINDING_WRONG_STEP:
    case NQ_FINDING_RUN:
      return nq_run_dup_board (homework->reading->runs->pdata[self.index], self.step);
    case NQ_FINDING_MISSING:
      return nq_board_ref (
          g_array_index (homework->marking->missing, NqMissing, self.index).solution);
    case NQ_FINDING_UNMARKED:
      return nq_board_ref (homework->reading->boards->pdata[self.index]);
    case NQ_FINDING_CAUSE:
    case NQ_FINDING_ATTACKED:
    case NQ_FINDING_WRONG_SIZE:
    case NQ_FINDING_UNFINISHED:
    case NQ_FINDING_REPEAT:
    case NQ_FINDING_GOOD:
      break;
    }

  return nq_board_ref (homework->answers->pdata[self.index]);
}

/* A move, and a board that a search filled, know only where their part begins. */
static NqSpan
widen_to_part (const NqTranscript *transcript, guint32 start)
{
  NqSpan span = { start, start + 1 };
  guint n_parts;
  const NqPart *parts = nq_transcript_find_parts (transcript, span, &n_parts);

  return n_parts > 0 ? parts[n_parts - 1].span : span;
}

/* Returns an empty span for what the text does not have. */
NqSpan
nq_finding_get_span (NqFinding self, const NqSubmission *submission)
{
  const NqHomework *homework = submission->homework;
  const NqTranscript *transcript = submission->transcript;
  const NqRun *run;

  if (self.kind == NQ_FINDING_CAUSE)
    self = find_example (homework);

  switch (self.kind)
    {
    case NQ_FINDING_ERROR:
      return nq_transcript_find_line (transcript, nq_error_get_line (submission->error));
    case NQ_FINDING_MISSING:
      return (NqSpan){ 0 };
    case NQ_FINDING_FALSE_CLAIM:
      return g_array_index (homework->false_claims, NqClaim, self.index).span;
    case NQ_FINDING_TRUE_CLAIM:
      return g_array_index (homework->true_claims, NqClaim, self.index).span;
    case NQ_FINDING_UNMARKED:
      return g_array_index (homework->reading->sources, NqSource, self.index).span;
    case NQ_FINDING_WRONG_STEP:
    case NQ_FINDING_RUN:
      run = homework->reading->runs->pdata[self.index];
      return self.step > 0
                 ? widen_to_part (transcript,
                                  g_array_index (run->moves, NqMove, self.step - 1).origin)
                 : (NqSpan){ 0 };
    case NQ_FINDING_CAUSE:
    case NQ_FINDING_ATTACKED:
    case NQ_FINDING_WRONG_SIZE:
    case NQ_FINDING_UNFINISHED:
    case NQ_FINDING_REPEAT:
    case NQ_FINDING_GOOD:
      break;
    }

  return widen_to_part (transcript,
                        g_array_index (homework->sources, NqSource, self.index).span.start);
}
