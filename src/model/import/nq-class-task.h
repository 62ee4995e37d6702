#pragma once

#include "nq-job.h"

/**
 * NqFileVerdict:
 * @label: its name, and under that its figures
 */
typedef struct
{
  char *path;
  char *label;
  gboolean is_fault;
} NqFileVerdict;

/**
 * NqClassTask:
 * @verdicts: (element-type NqFileVerdict): what it ends with, for each of @paths
 */
typedef struct
{
  GStrv paths;
  GArray *verdicts;
} NqClassTask;

extern const NqTaskKind nq_class_task;
