#pragma once

#include "nq-canvas.h"
#include "nq-program.h"

/**
 * NqCode:
 * @search: (nullable): one by @method, at the step that is shown
 */
typedef struct
{
  const NqMethod *method;
  const NqSearch *search;
  NqLanguage language;
} NqCode;

double nq_draw_code (const NqSurface *surface, NqPoint corner, double width, NqCode code);
double nq_locate_current_code (NqCode code, double width, double *top, double *bottom);
