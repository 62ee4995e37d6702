#pragma once

#include "nq-batch.h"
#include "nq-finding-list.h"
#include "nq-mode.h"

#define NQ_TYPE_MARKING_MODE (nq_marking_mode_get_type ())

G_DECLARE_FINAL_TYPE (NqMarkingMode, nq_marking_mode, NQ, MARKING_MODE, NqMode)

/**
 * NqMarkingPlace:
 * @file: among the batch's
 * @row: of the findings, or %G_MAXUINT
 * @n_text_rows: 0 for what the text does not have
 *
 * Where the finding on show is in each of the page's lists.
 */
typedef struct
{
  guint file;
  guint row;
  guint text_row;
  guint n_text_rows;
} NqMarkingPlace;

void nq_marking_mode_open_texts (NqMarkingMode *self, NqBatch *batch);
void nq_marking_mode_set_likely_size (NqMarkingMode *self, guint size);
void nq_marking_mode_set_asked_size (NqMarkingMode *self, guint size);
void nq_marking_mode_set_asked_for (NqMarkingMode *self, NqAskedFor solutions);
void nq_marking_mode_choose_reading (NqMarkingMode *self, guint index);
void nq_marking_mode_forget_reading (NqMarkingMode *self);

void nq_marking_mode_show_empty_page (NqMarkingMode *self);
void nq_marking_mode_show_files (NqMarkingMode *self);
gboolean nq_marking_mode_is_inside_file (NqMarkingMode *self);

NqBatch *nq_marking_mode_get_batch (NqMarkingMode *self);
const NqFindingList *nq_marking_mode_get_list (NqMarkingMode *self);
NqMarkingPlace nq_marking_mode_get_place (NqMarkingMode *self);

void nq_marking_mode_choose_file (NqMarkingMode *self, guint file);
void nq_marking_mode_open_file (NqMarkingMode *self, guint file);
void nq_marking_mode_choose_row (NqMarkingMode *self, guint position);
gboolean nq_marking_mode_open_row (NqMarkingMode *self, guint position);
gboolean nq_marking_mode_choose_text_row (NqMarkingMode *self, guint row);
void nq_marking_mode_go_to_previous (NqMarkingMode *self);
void nq_marking_mode_go_to_next (NqMarkingMode *self);

gboolean nq_marking_mode_can_watch (NqMarkingMode *self);
void nq_marking_mode_go_to_step (NqMarkingMode *self, guint64 step);
void nq_marking_mode_step_back (NqMarkingMode *self);
void nq_marking_mode_step_forward (NqMarkingMode *self);
void nq_marking_mode_go_to_first_step (NqMarkingMode *self);
void nq_marking_mode_go_to_last_step (NqMarkingMode *self);
void nq_marking_mode_toggle_watch (NqMarkingMode *self);
void nq_marking_mode_speed_up (NqMarkingMode *self);
void nq_marking_mode_slow_down (NqMarkingMode *self);
