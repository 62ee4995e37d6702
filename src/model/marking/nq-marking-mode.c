/* NqMarkingMode is the state of the Marking page: texts with their marks, what was asked for, and
 * the one finding that is on show. It only shows boards, and has no game.
 *
 * It emits `screen-requested` when it has marks to show, `board-read` for a text that belongs in
 * Play, and `rows-changed` when its lists have other rows. Marking is in nq-marking-jobs.c,
 * choosing in nq-marking-choices.c, and watching a run in nq-marking-steps.c.
 */

#include "nq-marking-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-finding.h"
#include "nq-narrate-marking.h"
#include "nq-narrate-reading.h"
#include "nq-number.h"

GType nq_asked_for_get_type (void);
G_DEFINE_ENUM_TYPE (NqAskedFor,
                    nq_asked_for,
                    G_DEFINE_ENUM_VALUE (NQ_ASKED_FOR_ONE, "one"),
                    G_DEFINE_ENUM_VALUE (NQ_ASKED_FOR_ALL, "all"),
                    G_DEFINE_ENUM_VALUE (NQ_ASKED_FOR_DISTINCT, "distinct"),
                    G_DEFINE_ENUM_VALUE (NQ_ASKED_FOR_LAST, "last"))

G_DEFINE_FINAL_TYPE (NqMarkingMode, nq_marking_mode, NQ_TYPE_MODE)

static void
nq_marking_mode_open (NqMode *mode, gboolean resized)
{
  NqMarkingMode *self = NQ_MARKING_MODE (mode);

  if (resized)
    {
      nq_mode_set_board (mode, NULL);
      nq_mode_say (mode, g_strdup (""));
    }
  else if (!self->is_empty && self->shows_image)
    nq_marking_mode_show_finding (self, self->finding);

  /* A job that is under way already marks for what is asked. */
  if (self->waiting == NULL)
    nq_marking_mode_mark_again (self);
}

static void
nq_marking_mode_stop (NqMode *mode)
{
  NqMarkingMode *self = NQ_MARKING_MODE (mode);

  if (!nq_mode_is_active (mode))
    self->was_opened_empty = self->is_newly_asked = FALSE;
  nq_marking_mode_pause (self);
  nq_marking_mode_stop_marking (self);
}

static gboolean
nq_marking_mode_is_busy (NqMode *mode)
{
  return NQ_MARKING_MODE (mode)->waiting != NULL || NQ_MARKING_MODE (mode)->watch_id != 0;
}

static gboolean
nq_marking_mode_has_board (NqMode *mode)
{
  return NQ_MARKING_MODE (mode)->shows_board && !NQ_MARKING_MODE (mode)->is_empty;
}

static gboolean
nq_marking_mode_shows_solution (NqMode *mode)
{
  return nq_marking_mode_has_board (mode) && nq_mode_is_solved (mode);
}

/* The image stays until another finding is chosen. */
static void
nq_marking_mode_show_image (NqMode *mode, NqAttacks *image, char *sentence)
{
  nq_job_cancel (&NQ_MARKING_MODE (mode)->board_job);
  NQ_MARKING_MODE (mode)->shows_image = TRUE;
  nq_mode_set_attacks (mode, image);
  nq_mode_say (mode, sentence);
}

static void
nq_marking_mode_add_to_scene (NqMode *mode, NqScene *scene)
{
  NqMarkingMode *self = NQ_MARKING_MODE (mode);
  NqFinding finding = self->finding;

  if (self->is_empty || self->shows_image || !nq_finding_is_step (finding))
    return;

  scene->run = nq_marking_mode_get_run (self);
  scene->from_zero = scene->run->from_zero;
  if (finding.step > 0)
    scene->move = &g_array_index (scene->run->moves, NqMove, finding.step - 1);
  if (finding.kind == NQ_FINDING_WRONG_STEP && scene->move != NULL && scene->move->is_take_back)
    scene->missed = &self->list.findings->submission->homework->wrong_step.other;
}

static const NqDocumentKind *
nq_marking_mode_get_document_kind (NqMode *mode, guint index)
{
  return index == 0 && NQ_MARKING_MODE (mode)->has_marks ? &nq_marks_kind : NULL;
}

static const char *
choose_notice (const NqSubmission *submission, NqFinding finding)
{
  if (submission->readings != NULL && submission->readings->len > 0)
    return _ ("Which Board Is Meant?");
  if (g_error_matches (submission->error, NQ_ERROR, NQ_ERROR_NO_SIZE))
    return _ ("Which Size Is Meant?");
  if (submission->homework == NULL)
    return submission->transcript->reading != NULL ? _ ("The Text Could Not Be Marked")
                                                   : _ ("The Text Could Not Be Read");

  return nq_finding_is_fault (finding) ? _ ("The Program’s Claim Is False")
                                       : _ ("The Program’s Claim Is True");
}

static char *
narrate_how_read (const NqTranscript *transcript)
{
  char *reading = transcript->reading != NULL ? nq_narrate_reading (transcript->reading) : NULL;
  char *limit;

  if (!transcript->is_cut_short)
    return reading;

  limit = g_strdup_printf (_ ("Only the first %s rows of the text are shown."),
                           nq_digits (NQ_MAX_SHOWN_ROWS).text);

  return reading != NULL ? nq_join_sentences (reading, limit) : limit;
}

/* After a change of the batch, the file, or which rows are open. nq_mode_update() must follow. */
void
nq_marking_mode_tell_of_rows (NqMarkingMode *self)
{
  const NqSubmission *submission = self->list.findings->submission;
  const NqHomework *homework = submission->homework;

  if (self->batch->is_class && !self->is_inside_file)
    nq_take_string (&self->summary, nq_narrate_class (self->batch));
  else if (homework != NULL && (homework->answers->len > 0 || homework->marking->missing != NULL))
    nq_take_string (&self->summary, nq_narrate_marking (homework->marking));
  else
    g_clear_pointer (&self->summary, g_free);
  nq_take_string (&self->how_read, narrate_how_read (submission->transcript));

  g_signal_emit_by_name (self, "rows-changed");
}

static gboolean
can_move (NqMarkingMode *self, gboolean forward)
{
  NqFinding finding = self->finding;

  /* Page Up and Page Down belong to the steps of a run, even at its ends. */
  return self->has_marks && !self->can_watch &&
         nq_findings_move (self->list.findings, &finding, forward);
}

static void
nq_marking_mode_update_properties (NqMode *mode)
{
  NqMarkingMode *self = NQ_MARKING_MODE (mode);
  const NqSubmission *submission = self->is_empty ? NULL : self->list.findings->submission;
  const NqRun *run = nq_marking_mode_get_run (self);
  gboolean has_notice = submission != NULL && !self->shows_board;

  self->reading = self->waiting != NULL;
  self->has_marks = nq_mode_is_active (mode) && submission != NULL;
  self->has_class = self->batch != NULL && self->batch->is_class;
  nq_take_string (&self->title, g_strdup (submission != NULL ? submission->title : NULL));
  nq_take_string (&self->notice,
                  g_strdup (has_notice ? choose_notice (submission, self->finding) : NULL));
  self->gives_advice =
      has_notice && submission->homework != NULL && nq_homework_only_denies (submission->homework);
  self->has_choice = self->has_marks && submission != NULL && nq_submission_has_choice (submission);
  self->can_open_in_play = self->has_marks && self->shows_board && self->board_job == NULL;

  self->can_watch = self->has_marks && run != NULL;
  self->can_go_back = can_move (self, FALSE);
  self->can_go_on = can_move (self, TRUE);
  self->last_step = run != NULL ? run->moves->len : 0;
  self->can_step_back = self->can_watch && self->step > 0;
  self->can_step_forward = self->can_watch && self->step < self->last_step;
  self->watching = self->watch_id != 0;
}

static void
nq_marking_mode_finalize (GObject *object)
{
  NqMarkingMode *self = NQ_MARKING_MODE (object);

  nq_job_cancel (&self->job);
  nq_job_cancel (&self->release_job);
  nq_job_cancel (&self->board_job);
  g_clear_handle_id (&self->watch_id, g_source_remove);
  g_clear_pointer (&self->batch, nq_batch_unref);
  g_clear_pointer (&self->waiting, nq_batch_unref);
  g_clear_pointer (&self->list.findings, nq_findings_free);

  G_OBJECT_CLASS (nq_marking_mode_parent_class)->finalize (object);
}

static void
nq_marking_mode_class_init (NqMarkingModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);
  const NqProperty properties[] = {
    { "asked-size", G_TYPE_UINT, offsetof (NqMarkingMode, asked_size), NQ_OPTION,
      G_CALLBACK (nq_marking_mode_set_asked_size) },
    { "asked-for", nq_asked_for_get_type (), offsetof (NqMarkingMode, asked_for), NQ_OPTION,
      G_CALLBACK (nq_marking_mode_set_asked_for) },
    { "speed", G_TYPE_UINT, offsetof (NqMarkingMode, speed), NQ_WRITABLE,
      G_CALLBACK (nq_marking_mode_set_speed) },
    { "reading", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, reading) },
    { "is-empty", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, is_empty) },
    { "has-marks", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, has_marks) },
    { "has-class", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, has_class) },
    { "title", G_TYPE_STRING, offsetof (NqMarkingMode, title) },
    { "summary", G_TYPE_STRING, offsetof (NqMarkingMode, summary) },
    { "how-read", G_TYPE_STRING, offsetof (NqMarkingMode, how_read) },
    { "notice", G_TYPE_STRING, offsetof (NqMarkingMode, notice) },
    { "gives-advice", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, gives_advice) },
    { "has-choice", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, has_choice) },
    { "can-open-in-play", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, can_open_in_play) },
    { "can-go-back", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, can_go_back) },
    { "can-go-on", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, can_go_on) },
    { "can-watch", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, can_watch) },
    { "can-step-back", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, can_step_back) },
    { "can-step-forward", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, can_step_forward) },
    { "watching", G_TYPE_BOOLEAN, offsetof (NqMarkingMode, watching) },
    { "step", G_TYPE_UINT64, offsetof (NqMarkingMode, step) },
    { "last-step", G_TYPE_UINT64, offsetof (NqMarkingMode, last_step) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_marking_mode_finalize;
  mode_class->max_size = NQ_MAX_SIZE;
  mode_class->is_quiet_while_busy = TRUE;
  mode_class->open = nq_marking_mode_open;
  mode_class->stop = nq_marking_mode_stop;
  mode_class->is_busy = nq_marking_mode_is_busy;
  mode_class->has_board = nq_marking_mode_has_board;
  mode_class->shows_solution = nq_marking_mode_shows_solution;
  mode_class->show_image = nq_marking_mode_show_image;
  mode_class->update_properties = nq_marking_mode_update_properties;
  mode_class->add_to_scene = nq_marking_mode_add_to_scene;
  mode_class->get_document_kind = nq_marking_mode_get_document_kind;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  g_signal_new ("screen-requested", NQ_TYPE_MARKING_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("rows-changed", NQ_TYPE_MARKING_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  /* With its NqAttacks, a sentence, and whether the page has a likely cause to show. */
  g_signal_new ("board-read", NQ_TYPE_MARKING_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
nq_marking_mode_init (NqMarkingMode *self)
{
  self->is_empty = TRUE;
}

/* The last marks are kept, and nq_marking_mode_show_files() brings them back. */
void
nq_marking_mode_show_empty_page (NqMarkingMode *self)
{
  nq_mode_stop (NQ_MODE (self));
  nq_job_cancel (&self->board_job);
  self->is_empty = TRUE;
  nq_mode_set_board (NQ_MODE (self), NULL);
  nq_mode_say (
      NQ_MODE (self),
      g_strdup (_ (
          "It can be boards in nearly any form, a log of steps, or the files of a whole class.")));
  g_signal_emit_by_name (self, "screen-requested");
  self->was_opened_empty = TRUE;
}

/**
 * nq_marking_mode_get_batch:
 *
 * Returns: (nullable): the one on show
 */
NqBatch *
nq_marking_mode_get_batch (NqMarkingMode *self)
{
  return self->batch;
}

const NqFindingList *
nq_marking_mode_get_list (NqMarkingMode *self)
{
  return &self->list;
}
