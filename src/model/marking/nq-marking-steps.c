/* Plays the search of a program's output on the board. Its moves are all known, so a timer does. */

#include "nq-marking-mode-private.h"

#include "nq-speeds.h"

#define FRAME_MS 16

/* With no limit, the whole run takes at most this many seconds. */
#define FASTEST_SECONDS 2

/* Returns NULL if the text on show has none. */
const NqRun *
nq_marking_mode_get_run (NqMarkingMode *self)
{
  const NqHomework *homework = self->is_empty ? NULL : self->list.findings->submission->homework;

  return homework != NULL && homework->reading->runs->len > 0
             ? homework->reading->runs->pdata[self->run]
             : NULL;
}

gboolean
nq_marking_mode_can_watch (NqMarkingMode *self)
{
  return self->can_watch;
}

static void
show_step (NqMarkingMode *self, guint64 step)
{
  self->is_on_heading = FALSE;
  nq_marking_mode_show_finding (self, nq_findings_get_step (self->list.findings, self->run,
                                                            (guint) MIN (step, self->last_step)));
}

/* Watching pauses at the wrong step, if that lies ahead. */
static guint64
find_end_of_watch (NqMarkingMode *self)
{
  guint wrong = self->list.findings->submission->homework->wrong_step.number;
  NqFinding there = nq_findings_get_step (self->list.findings, self->run, wrong);

  return there.kind == NQ_FINDING_WRONG_STEP && wrong > self->watch_started_from ? wrong
                                                                                 : self->last_step;
}

static gboolean
tick_cb (gpointer data)
{
  NqMarkingMode *self = data;
  guint64 speed = MIN (self->speed, MAX (1000, self->last_step / FASTEST_SECONDS));
  guint64 elapsed = (guint64) (g_get_monotonic_time () - self->watch_started_at);
  guint64 end = find_end_of_watch (self);
  guint64 step = MIN (end, self->watch_started_from + 1 + elapsed * speed / G_USEC_PER_SEC);

  if (step == end)
    g_clear_handle_id (&self->watch_id, g_source_remove);
  if (step != self->step || step == end)
    show_step (self, step);

  return G_SOURCE_CONTINUE;
}

static void
watch (NqMarkingMode *self)
{
  g_clear_handle_id (&self->watch_id, g_source_remove);
  self->watch_started_from = self->step < self->last_step ? (guint) self->step : 0;
  self->watch_started_at = g_get_monotonic_time ();
  self->watch_id = g_timeout_add (FRAME_MS, tick_cb, self);
  show_step (self, self->watch_started_from);
}

void
nq_marking_mode_pause (NqMarkingMode *self)
{
  if (self->watch_id != 0)
    nq_marking_mode_go_to_step (self, self->step);
}

void
nq_marking_mode_toggle_watch (NqMarkingMode *self)
{
  g_return_if_fail (self->can_watch);

  if (self->watch_id != 0)
    nq_marking_mode_pause (self);
  else
    watch (self);
}

void
nq_marking_mode_set_speed (NqMarkingMode *self, guint speed)
{
  self->speed = MAX (speed, 1);
  if (self->watch_id != 0)
    watch (self);
  nq_notify_changes (self);
}

void
nq_marking_mode_speed_up (NqMarkingMode *self)
{
  nq_marking_mode_set_speed (self, nq_get_faster_speed (self->speed));
}

void
nq_marking_mode_slow_down (NqMarkingMode *self)
{
  nq_marking_mode_set_speed (self, nq_get_slower_speed (self->speed));
}

/* Pauses at @step, or at the last one if that is earlier. */
void
nq_marking_mode_go_to_step (NqMarkingMode *self, guint64 step)
{
  g_return_if_fail (nq_marking_mode_get_run (self) != NULL);

  g_clear_handle_id (&self->watch_id, g_source_remove);
  show_step (self, step);
}

void
nq_marking_mode_step_back (NqMarkingMode *self)
{
  nq_marking_mode_go_to_step (self, MAX (self->step, 1) - 1);
}

void
nq_marking_mode_step_forward (NqMarkingMode *self)
{
  nq_marking_mode_go_to_step (self, self->step + 1);
}

void
nq_marking_mode_go_to_first_step (NqMarkingMode *self)
{
  nq_marking_mode_go_to_step (self, 0);
}

void
nq_marking_mode_go_to_last_step (NqMarkingMode *self)
{
  nq_marking_mode_go_to_step (self, self->last_step);
}
