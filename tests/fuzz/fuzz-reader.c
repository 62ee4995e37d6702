/* Any text is marked or gives an error, and a board survives being written and read again. */

#include <string.h>

#include "boards.h"
#include "fuzz.h"
#include "nq-findings.h"
#include "nq-reader.h"

/* A claim about N=14 takes seconds to check. */
static gboolean
go_on_for_a_while (double fraction, guint64 n_found, gpointer n_reports)
{
  return ++*(guint *) n_reports < 3;
}

/* As the Marking page does. */
static void
visit_findings (NqSubmission *submission)
{
  g_autoptr (NqFindings) findings = nq_findings_new (submission);
  NqFinding finding = nq_findings_get_first (findings);

  do
    {
      g_autoptr (NqBoard) board = nq_finding_dup_board (finding, submission->homework);

      g_assert_true (board != NULL || !nq_finding_is_step (finding));
      g_assert_cmpuint (nq_finding_get_span (finding, submission).end, <=,
                        strlen (submission->transcript->text));
    }
  while (nq_findings_move (findings, &finding, TRUE));

  for (guint row = 0; row < nq_transcript_count_rows (submission->transcript); row++)
    {
      NqSpan span = nq_transcript_get_row (submission->transcript, row);

      g_assert_true (g_utf8_validate_len (submission->transcript->text + span.start,
                                          span.end - span.start, NULL));
      if (nq_findings_find_in_row (findings, row, &finding))
        g_assert_cmpuint (nq_finding_get_span (finding, submission).end, >, 0);
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  static const NqReadingHints hints[] = {
    { 0 }, { 0 }, { NQ_BASE_ZERO, NQ_FILL_COLUMNS }, { NQ_BASE_ONE, .size = 8 }, { .queen = '*' }
  };
  NqProgress progress = { go_on_for_a_while, &(guint){ 0 } };
  NqAsked asked = { (NqAskedFor) (length % 4), 0, 6, TRUE };
  g_autoptr (GBytes) text = g_bytes_new (bytes, length);
  g_autoptr (NqSubmission) plain = nq_submission_new ("-", NULL, text, NULL);
  g_autoptr (NqSubmission) chosen =
      nq_submission_choose (plain, hints[length % G_N_ELEMENTS (hints)]);
  g_autoptr (NqSubmission) marked = nq_submission_mark (chosen, asked, progress);
  const NqReading *reading = marked->transcript->reading;
  g_autoptr (NqReading) again = NULL;
  g_autofree char *json = NULL;

  g_assert_true ((marked->homework == NULL) == (marked->error != NULL));
  g_assert_true (marked->error == NULL || g_utf8_validate (marked->error->message, -1, NULL));
  if (!nq_progress_report (progress, 0, 0))
    return 0;

  visit_findings (marked);
  if (reading == NULL || reading->boards->len == 0)
    return 0;

  json = board_to_text (reading->boards->pdata[0], &nq_format_json);
  again = nq_read_boards (json, strlen (json), hints[0], NQ_NO_PROGRESS, NULL);
  g_assert_nonnull (again);
  g_assert_cmpint (nq_board_compare (again->boards->pdata[0], reading->boards->pdata[0]), ==, 0);

  return 0;
}
