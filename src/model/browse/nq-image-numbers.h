#pragma once

#include "nq-solution-cache.h"

typedef struct
{
  NqQuery query;

  /*< private >*/
  NqSolutionCache *cache;
  GHashTable *numbers; /* from the first of a family to the numbers of its images */
  NqBoard *asked;
} NqImageNumbers;

NqImageNumbers *nq_image_numbers_new (NqSolutionCache *cache);
void nq_image_numbers_free (NqImageNumbers *self);

void nq_image_numbers_follow_view (NqImageNumbers *self);
const guint64 *nq_image_numbers_get (const NqImageNumbers *self, const NqBoard *first);
