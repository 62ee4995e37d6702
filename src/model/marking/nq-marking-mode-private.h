/* What the files of NqMarkingMode share. */

#pragma once

#include "nq-job.h"
#include "nq-marking-mode.h"

struct _NqMarkingMode
{
  NqMode parent_instance;

  NqJob *job;
  NqJob *release_job;
  NqBatch *batch;   /* on show, or NULL before the first */
  NqBatch *waiting; /* that the job marks, or NULL */
  gboolean waiting_is_new;
  gboolean was_opened_empty; /* both since the page was last left */
  gboolean is_newly_asked;
  guint likely_size;

  guint file;
  gboolean is_inside_file; /* of a class, whose findings then take the place of the files */
  NqFindingList list;
  NqFinding finding;
  gboolean is_on_heading;
  gboolean shows_board;
  gboolean shows_image; /* turned or mirrored */
  NqJob *board_job;     /* finds the attacks of a large one */

  guint run; /* that the steps move through */
  guint watch_id;
  gint64 watch_started_at;
  guint watch_started_from;

  /* Properties */
  guint asked_size;
  NqAskedFor asked_for;
  guint speed;
  gboolean reading;
  gboolean is_empty;
  gboolean has_marks;
  gboolean has_class;
  char *title;
  char *summary;
  char *how_read;
  char *notice; /* stands in the place of a board */
  gboolean gives_advice;
  gboolean has_choice;
  gboolean can_open_in_play;
  gboolean can_go_back;
  gboolean can_go_on;
  gboolean can_watch;
  gboolean can_step_back;
  gboolean can_step_forward;
  gboolean watching;
  guint64 step;
  guint64 last_step;
};

extern const NqDocumentKind nq_marks_kind;

void nq_marking_mode_mark_again (NqMarkingMode *self);
void nq_marking_mode_stop_marking (NqMarkingMode *self);

void nq_marking_mode_show_file (NqMarkingMode *self, guint file);
void nq_marking_mode_show_finding (NqMarkingMode *self, NqFinding finding);
void nq_marking_mode_tell_of_rows (NqMarkingMode *self);

const NqRun *nq_marking_mode_get_run (NqMarkingMode *self);
void nq_marking_mode_set_speed (NqMarkingMode *self, guint speed);
void nq_marking_mode_pause (NqMarkingMode *self);
