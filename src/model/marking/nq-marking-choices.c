/* What the Marking page has on show, and the ways to choose it: by file, by finding and by line. */

#include "nq-marking-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-finding.h"
#include "nq-speeds.h"

typedef struct
{
  NqBoard *board;
  NqAttacks *attacks;
} AttacksTask;

static void
find_attacks (NqWorker *worker, gpointer data)
{
  AttacksTask *task = data;

  task->attacks = nq_attacks_new (task->board);
}

static void
attacks_task_clear (gpointer data)
{
  AttacksTask *task = data;

  nq_board_unref (task->board);
  g_clear_pointer (&task->attacks, nq_attacks_unref);
}

static void
say_finding (NqMarkingMode *self)
{
  NqMode *mode = NQ_MODE (self);

  if (self->watch_id != 0 && self->speed > NQ_FASTEST_NARRATED_SPEED)
    nq_mode_say (mode, g_strdup (_ ("Playing the program’s steps…")));
  else
    nq_mode_say (mode, nq_narrate_finding (self->finding, self->list.findings->submission,
                                           nq_mode_get_attacks (mode)));
}

static void
attacks_found_cb (gpointer self, gpointer task)
{
  nq_mode_set_attacks (self, ((AttacksTask *) task)->attacks);
  say_finding (self);
}

/* The steps go on from a finding: from the last move before it, in the last run begun by then. */
static void
find_step_at (NqMarkingMode *self, NqSpan span)
{
  const NqReading *reading = self->list.findings->submission->transcript->reading;

  self->run = 0;
  self->step = 0;
  for (guint i = 0; reading != NULL && i < reading->runs->len; i++)
    {
      guint step = nq_run_count_moves_before (reading->runs->pdata[i], span.end);

      if (step > 0)
        {
          self->run = i;
          self->step = step;
        }
    }
}

static void
set_finding (NqMarkingMode *self, NqFinding finding)
{
  self->finding = finding;
  self->run = finding.index;
  self->step = finding.step;
  if (!nq_finding_is_step (finding))
    find_step_at (self, nq_finding_get_span (finding, self->list.findings->submission));
}

void
nq_marking_mode_show_finding (NqMarkingMode *self, NqFinding finding)
{
  static const NqTaskKind kind = { sizeof (AttacksTask), find_attacks, attacks_task_clear };
  g_autoptr (NqBoard) board =
      nq_finding_dup_board (finding, self->list.findings->submission->homework);

  set_finding (self, finding);
  self->shows_board = board != NULL;
  self->shows_image = FALSE;
  nq_job_cancel (&self->board_job);

  if (board != NULL && nq_board_get_size (board) > NQ_MAX_PLAY_SIZE)
    {
      nq_job_start (&self->board_job, &kind, &(AttacksTask){ g_steal_pointer (&board) },
                    (NqJobListener){ self, attacks_found_cb });
      nq_mode_update (self);
      return;
    }

  nq_mode_set_board (NQ_MODE (self), board);
  say_finding (self);
}

/* It opens at what matters most. */
void
nq_marking_mode_show_file (NqMarkingMode *self, guint file)
{
  g_clear_handle_id (&self->watch_id, g_source_remove);
  g_clear_pointer (&self->list.findings, nq_findings_free);
  self->file = file;
  self->list = (NqFindingList){ nq_findings_new (nq_batch_get (self->batch, file)) };
  self->is_on_heading = FALSE;

  /* Views hear of the rows first, and then of the place among them. */
  set_finding (self, nq_findings_get_first (self->list.findings));
  nq_marking_mode_tell_of_rows (self);
  nq_marking_mode_show_finding (self, self->finding);
}

static void
choose (NqMarkingMode *self, NqFinding finding, gboolean as_heading)
{
  g_clear_handle_id (&self->watch_id, g_source_remove);
  self->is_on_heading = as_heading;
  nq_marking_mode_show_finding (self, finding);
}

/* Goes back to the files of the last class, at the same place, even after the page was left. */
void
nq_marking_mode_show_files (NqMarkingMode *self)
{
  if (!self->has_class)
    return;

  self->is_empty = FALSE;
  self->is_inside_file = FALSE;
  nq_marking_mode_show_file (self, self->file);
  nq_marking_mode_mark_again (self);
  g_signal_emit_by_name (self, "screen-requested");
}

gboolean
nq_marking_mode_is_inside_file (NqMarkingMode *self)
{
  return !self->is_empty && self->is_inside_file;
}

NqMarkingPlace
nq_marking_mode_get_place (NqMarkingMode *self)
{
  const NqSubmission *submission = self->list.findings->submission;
  NqSpan span = nq_finding_get_span (self->finding, submission);
  NqMarkingPlace place = { self->file, nq_finding_list_find_row (&self->list, self->finding,
                                                                 self->is_on_heading) };

  if (span.end > span.start)
    {
      guint end = nq_transcript_find_row (submission->transcript, span.end - 1) + 1;

      place.text_row = nq_transcript_find_row (submission->transcript, span.start);
      place.n_text_rows =
          MIN (end, nq_transcript_count_rows (submission->transcript)) - place.text_row;
    }

  return place;
}

void
nq_marking_mode_choose_file (NqMarkingMode *self, guint file)
{
  g_return_if_fail (self->batch != NULL && file < self->batch->submissions->len);

  if (file != self->file)
    nq_marking_mode_show_file (self, file);
}

/* Lists its findings in place of the files. */
void
nq_marking_mode_open_file (NqMarkingMode *self, guint file)
{
  nq_marking_mode_choose_file (self, file);
  self->is_inside_file = self->batch->is_class;
  nq_marking_mode_tell_of_rows (self);
  nq_mode_update (self);
}

void
nq_marking_mode_choose_row (NqMarkingMode *self, guint position)
{
  NqFindingRow row;

  g_return_if_fail (position < nq_finding_list_count_rows (&self->list));

  row = nq_finding_list_get_row (&self->list, position);
  choose (self, row.finding, nq_row_is_heading (row));
}

/* Opens or closes a heading. Returns FALSE for any other row. */
gboolean
nq_marking_mode_open_row (NqMarkingMode *self, guint position)
{
  NqFindingRow row;

  g_return_val_if_fail (position < nq_finding_list_count_rows (&self->list), FALSE);

  row = nq_finding_list_get_row (&self->list, position);
  if (!nq_row_is_heading (row))
    return FALSE;

  self->list.is_open[row.finding.kind] = row.kind == NQ_ROW_CLOSED_HEADING;
  nq_marking_mode_tell_of_rows (self);
  nq_mode_update (self);

  return TRUE;
}

/* Returns FALSE, and changes nothing, for a row that has no finding. */
gboolean
nq_marking_mode_choose_text_row (NqMarkingMode *self, guint row)
{
  NqFinding finding;

  if (!nq_findings_find_in_row (self->list.findings, row, &finding))
    return FALSE;

  choose (self, finding, FALSE);

  return TRUE;
}

static void
go_to_neighbour (NqMarkingMode *self, gboolean forward)
{
  NqFinding finding = self->finding;

  if (nq_findings_move (self->list.findings, &finding, forward))
    choose (self, finding, FALSE);
}

void
nq_marking_mode_go_to_previous (NqMarkingMode *self)
{
  go_to_neighbour (self, FALSE);
}

void
nq_marking_mode_go_to_next (NqMarkingMode *self)
{
  go_to_neighbour (self, TRUE);
}
