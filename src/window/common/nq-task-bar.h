#pragma once

#include <adwaita.h>

#define NQ_TYPE_TASK_BAR (nq_task_bar_get_type ())

/**
 * NqTaskBar:
 *
 * A strip that tells of a reading or an export that takes a while, with its
 * progress and a Cancel button.
 */
G_DECLARE_FINAL_TYPE (NqTaskBar, nq_task_bar, NQ, TASK_BAR, AdwBin)

void nq_task_bar_begin (NqTaskBar *self, const char *text, const char *cancel_action);
void nq_task_bar_set_fraction (NqTaskBar *self, double fraction);
void nq_task_bar_end (NqTaskBar *self);
