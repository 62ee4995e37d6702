#pragma once

#include <glib.h>

/* Each is the least of a few runs. */
typedef struct
{
  double cpu_seconds;
  double wall_seconds;
  double megabytes;
} Cost;

Cost measure_command (const char *const *command, const char *answer, int n_runs);
