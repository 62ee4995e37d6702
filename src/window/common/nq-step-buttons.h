#pragma once

#include <adwaita.h>

#define NQ_TYPE_STEP_BUTTONS (nq_step_buttons_get_type ())

G_DECLARE_FINAL_TYPE (NqStepButtons, nq_step_buttons, NQ, STEP_BUTTONS, AdwBin)

char *nq_name_speed (guint speed);
