/* What the Marking page says of a finding, a file and a class. Each function returns a new string.
 */

#include "nq-narrate-finding.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-narrate-cause.h"
#include "nq-narrate-marking.h"
#include "nq-number.h"

/* A message names the command line's options in brackets. The page has controls for them. */
static char *
narrate_error (const GError *error)
{
  g_autoptr (GRegex) option = g_regex_new ("\\s\\(--[a-z]+( '.'| \\w)?\\)", 0, 0, NULL);

  return g_regex_replace_literal (option, error->message, -1, 0, "", 0, NULL);
}

static char *
narrate_error_in_brief (const NqSubmission *submission)
{
  const GError *error = submission->error;

  if (nq_error_get_line (error) > 0)
    return g_strdup_printf (_ ("Line %s cannot be read."),
                            nq_digits (nq_error_get_line (error)).text);
  if (g_error_matches (error, NQ_ERROR, NQ_ERROR_NO_SIZE))
    return g_strdup (_ ("It names no size."));
  if (g_error_matches (error, NQ_ERROR, NQ_ERROR_NO_BOARD))
    return g_strdup (_ ("No board was found."));

  return narrate_error (error);
}

/* Rows and columns count as in the log beside it. */
static char *
narrate_step (NqFinding finding, const NqHomework *homework)
{
  const NqRun *run = homework->reading->runs->pdata[finding.index];
  guint first = run->from_zero ? 0 : 1;
  NqSquare other = homework->wrong_step.other;
  NqDigits number = nq_digits (finding.step);
  NqMove move;

  if (finding.step == 0)
    return g_strdup (_ ("The program’s search begins with an empty board."));

  move = g_array_index (run->moves, NqMove, finding.step - 1);
  if (finding.kind == NQ_FINDING_RUN)
    return g_strdup_printf (move.is_take_back
                                ? _ ("Step %s takes back the queen on row %u, column %u.")
                                : _ ("Step %s places a queen on row %u, column %u."),
                            number.text, move.square.row + first, move.square.column + first);

  return g_strdup_printf (
      move.is_take_back
          ? _ ("Step %s takes back the queen on row %u, column %u, although row %u, column %u is safe and was never tried.")
          : _ ("Step %s places a queen on row %u, column %u, which the queen on row %u, column %u attacks."),
      number.text, move.square.row + first, move.square.column + first, other.row + first,
      other.column + first);
}

static guint64
get_missing_number (const NqHomework *homework, guint index)
{
  return g_array_index (homework->marking->missing, NqMissing, index).number;
}

static char *
narrate_missing (const NqHomework *homework, guint index)
{
  return g_strdup_printf (_ ("Solution %s is missing from the text."),
                          nq_digits (get_missing_number (homework, index)).text);
}

static char *
narrate_answer (NqFinding finding, const NqHomework *homework, const NqAttacks *attacks)
{
  const NqBoard *board = homework->answers->pdata[finding.index];
  NqDigits number = nq_digits (finding.index + 1);
  NqDigits size = nq_digits (nq_board_get_size (board));
  NqDigits wanted =
      nq_digits (g_array_index (homework->sources, NqSource, finding.index).size_in_force);
  guint to_go = nq_board_count_queens_to_go (board);

  if (finding.kind == NQ_FINDING_WRONG_SIZE)
    return g_strdup_printf (_ ("Board %s is %s×%s, not %s×%s."), number.text, size.text, size.text,
                            wanted.text, wanted.text);
  if (finding.kind == NQ_FINDING_REPEAT)
    return g_strdup_printf (
        homework->marking->by_family ? _ ("Board %s repeats board %s, perhaps turned or mirrored.")
                                     : _ ("Board %s repeats board %s."),
        number.text, nq_digits (homework->marking->marks[finding.index].original + 1).text);
  if (finding.kind == NQ_FINDING_UNFINISHED)
    return g_strdup_printf (nq_ngettext ("Board %s is unfinished, with %s queen to go.",
                                         "Board %s is unfinished, with %s queens to go.", to_go),
                            number.text, nq_digits (to_go).text);

  return nq_join_sentences (
      g_strdup_printf (_ ("Board %s of %s."), number.text, nq_digits (homework->answers->len).text),
      nq_narrate_position (attacks, TRUE));
}

/* A claim also passes if it only describes the boards that were printed. That is no praise. */
static char *
narrate_claim (NqFinding finding, const NqHomework *homework)
{
  gboolean is_true = finding.kind == NQ_FINDING_TRUE_CLAIM;
  const GArray *claims = is_true ? homework->true_claims : homework->false_claims;
  NqClaim claim = g_array_index (claims, NqClaim, finding.index);

  if (!is_true || nq_homework_claims_total (homework, claim))
    return nq_narrate_claim (claim, is_true);
  if (claim.is_denial)
    return g_strdup (_ ("It admits that what it printed is no solution."));

  return g_strdup_printf (_ ("Its count of %s agrees with the boards that it printed."),
                          nq_digits (claim.total).text);
}

static char *
narrate_alone (NqFinding finding, const NqSubmission *submission, const NqAttacks *attacks)
{
  const NqHomework *homework = submission->homework;

  switch (finding.kind)
    {
    case NQ_FINDING_ERROR:
      return narrate_error (submission->error);
    case NQ_FINDING_WRONG_STEP:
    case NQ_FINDING_RUN:
      return narrate_step (finding, homework);
    case NQ_FINDING_CAUSE:
      return nq_cause_shows_missing (homework)
                 ? nq_join_sentences (nq_narrate_cause (homework), narrate_missing (homework, 0))
                 : nq_narrate_cause (homework);
    case NQ_FINDING_FALSE_CLAIM:
    case NQ_FINDING_TRUE_CLAIM:
      return narrate_claim (finding, homework);
    case NQ_FINDING_MISSING:
      return narrate_missing (homework, finding.index);
    case NQ_FINDING_UNMARKED:
      return g_strdup (submission->asked.solutions == NQ_ASKED_FOR_LAST
                           ? _ ("This board is not marked, because only the last is asked for.")
                           : _ ("This board is not marked, because it is not given as an answer."));
    case NQ_FINDING_ATTACKED:
    case NQ_FINDING_WRONG_SIZE:
    case NQ_FINDING_UNFINISHED:
    case NQ_FINDING_REPEAT:
    case NQ_FINDING_GOOD:
      break;
    }

  return narrate_answer (finding, homework, attacks);
}

/* The sentence under the board. @attacks are those of the finding's board, if it has one. */
char *
nq_narrate_finding (NqFinding finding, const NqSubmission *submission, const NqAttacks *attacks)
{
  char *sentence = narrate_alone (finding, submission, attacks);

  if (!submission->assumes_size)
    return sentence;

  return nq_join_sentences (
      g_strdup (_ ("The text names no size, so it is judged against the size on screen.")),
      sentence);
}

char *
nq_narrate_finding_title (NqFinding finding, const NqSubmission *submission)
{
  switch (finding.kind)
    {
    case NQ_FINDING_ERROR:
      return g_strdup (_ ("Not marked"));
    case NQ_FINDING_WRONG_STEP:
      return g_strdup (_ ("First wrong step"));
    case NQ_FINDING_CAUSE:
      return g_strdup (_ ("Likely cause"));
    case NQ_FINDING_FALSE_CLAIM:
      return g_strdup (_ ("False claim"));
    case NQ_FINDING_TRUE_CLAIM:
      return g_strdup (_ ("Claim"));
    case NQ_FINDING_RUN:
      return g_strdup (_ ("The search"));
    case NQ_FINDING_UNMARKED:
      return g_strdup (_ ("Board that is not marked"));
    case NQ_FINDING_MISSING:
      return g_strdup_printf (
          _ ("Solution %s"),
          nq_digits (get_missing_number (submission->homework, finding.index)).text);
    case NQ_FINDING_ATTACKED:
    case NQ_FINDING_WRONG_SIZE:
    case NQ_FINDING_UNFINISHED:
    case NQ_FINDING_REPEAT:
    case NQ_FINDING_GOOD:
      break;
    }

  return g_strdup_printf (_ ("Board %s"), nq_digits (finding.index + 1).text);
}

/* The line under that title. */
char *
nq_narrate_finding_detail (NqFinding finding, const NqSubmission *submission)
{
  const NqHomework *homework = submission->homework;
  guint count;

  switch (finding.kind)
    {
    case NQ_FINDING_ERROR:
      return narrate_error_in_brief (submission);
    case NQ_FINDING_WRONG_STEP:
      return g_strdup_printf (homework->wrong_step.move.is_take_back
                                  ? _ ("Step %s misses a safe square.")
                                  : _ ("Step %s takes an attacked square."),
                              nq_digits (homework->wrong_step.number).text);
    case NQ_FINDING_CAUSE:
      return nq_narrate_cause (homework);
    case NQ_FINDING_FALSE_CLAIM:
    case NQ_FINDING_TRUE_CLAIM:
      return narrate_claim (finding, homework);
    case NQ_FINDING_RUN:
      count = ((const NqRun *) homework->reading->runs->pdata[finding.index])->moves->len;
      return g_strdup_printf (nq_ngettext ("%s step", "%s steps", count), nq_digits (count).text);
    case NQ_FINDING_MISSING:
      return g_strdup (_ ("Missing"));
    case NQ_FINDING_UNMARKED:
      count =
          g_array_index (submission->transcript->rows, NqRowStart,
                         nq_transcript_find_row (submission->transcript,
                                                 nq_finding_get_span (finding, submission).start))
              .line;
      return g_strdup_printf (_ ("Line %s"), nq_digits (count).text);
    case NQ_FINDING_ATTACKED:
    case NQ_FINDING_WRONG_SIZE:
    case NQ_FINDING_UNFINISHED:
    case NQ_FINDING_REPEAT:
    case NQ_FINDING_GOOD:
      break;
    }

  return nq_narrate_mark (homework->marking->marks[finding.index]);
}

/* The title of a row that stands for several findings. */
char *
nq_narrate_findings_of_kind (const NqFindings *findings, NqFindingKind kind)
{
  guint count = findings->indices[kind]->len;
  NqDigits digits = nq_digits (count);

  switch (kind)
    {
    case NQ_FINDING_ATTACKED:
      return g_strdup_printf (
          nq_ngettext ("%s board with attacks", "%s boards with attacks", count), digits.text);
    case NQ_FINDING_WRONG_SIZE:
      return g_strdup_printf (
          nq_ngettext ("%s board of the wrong size", "%s boards of the wrong size", count),
          digits.text);
    case NQ_FINDING_UNFINISHED:
      return g_strdup_printf (nq_ngettext ("%s unfinished board", "%s unfinished boards", count),
                              digits.text);
    case NQ_FINDING_REPEAT:
      return g_strdup_printf (nq_ngettext ("%s repeat", "%s repeats", count), digits.text);
    case NQ_FINDING_FALSE_CLAIM:
      return g_strdup_printf (nq_ngettext ("%s false claim", "%s false claims", count),
                              digits.text);
    case NQ_FINDING_TRUE_CLAIM:
      return g_strdup_printf (nq_ngettext ("%s claim", "%s claims", count), digits.text);
    case NQ_FINDING_RUN:
      return g_strdup_printf (nq_ngettext ("%s search", "%s searches", count), digits.text);
    case NQ_FINDING_UNMARKED:
      return g_strdup_printf (
          nq_ngettext ("%s board that is not marked", "%s boards that are not marked", count),
          digits.text);
    case NQ_FINDING_MISSING:
      if (nq_homework_count_missing (findings->submission->homework) > count)
        return g_strdup_printf (_ ("The first %s missing solutions"), digits.text);
      return g_strdup_printf (nq_ngettext ("%s missing solution", "%s missing solutions", count),
                              digits.text);
    case NQ_FINDING_ERROR:
    case NQ_FINDING_WRONG_STEP:
    case NQ_FINDING_CAUSE:
    case NQ_FINDING_GOOD:
      break;
    }

  return g_strdup_printf (nq_ngettext ("%s good board", "%s good boards", count), digits.text);
}

/* What matters most in it, for a list of files. */
char *
nq_narrate_submission (const NqSubmission *submission)
{
  const NqHomework *homework = submission->homework;
  g_autofree char *figures = NULL;

  if (homework == NULL)
    return narrate_error_in_brief (submission);
  if (homework->wrong_step.kind != NQ_WRONG_STEP_NONE &&
      (homework->cause.kind == NQ_CAUSE_NONE || homework->cause.kind == NQ_CAUSE_FALSE_NO_SOLUTION))
    return nq_narrate_finding_detail ((NqFinding){ NQ_FINDING_WRONG_STEP }, submission);
  if (homework->cause.kind != NQ_CAUSE_NONE)
    return nq_narrate_cause (homework);
  if (homework->false_claims->len > 0)
    return narrate_claim ((NqFinding){ NQ_FINDING_FALSE_CLAIM }, homework);
  if (homework->answers->len == 0 && homework->true_claims->len > 0 &&
      nq_homework_is_right (homework))
    return narrate_claim ((NqFinding){ NQ_FINDING_TRUE_CLAIM }, homework);
  if (homework->answers->len == 1 && nq_homework_is_right (homework))
    return g_strdup_printf (_ ("A solution for N=%u."), homework->size);

  figures = nq_narrate_marking (homework->marking);

  return homework->size > 0 && homework->marking->tallies->len <= 1
             ? g_strdup_printf ("N=%u, %s", homework->size, figures)
             : g_steal_pointer (&figures);
}

char *
nq_narrate_class (const NqBatch *batch)
{
  guint n_right = 0;
  char *sentence;

  for (guint i = 0; i < batch->submissions->len; i++)
    n_right += nq_submission_is_right (nq_batch_get (batch, i)) ? 1 : 0;

  sentence = g_strdup_printf (_ ("Files without a fault: %s of %s."), nq_digits (n_right).text,
                              nq_digits (batch->submissions->len).text);

  return batch->n_passed_over > 0
             ? nq_join_sentences (sentence, nq_narrate_passed_over (batch->n_passed_over))
             : sentence;
}
