#pragma once

#include "nq-findings.h"

/**
 * NqFindingList:
 * @findings: (nullable)
 * @is_open: for each kind, whether its findings are listed under its heading
 */
typedef struct
{
  NqFindings *findings;
  gboolean is_open[NQ_N_FINDING_KINDS];
} NqFindingList;

typedef enum
{
  NQ_ROW_SINGLE,
  NQ_ROW_CLOSED_HEADING,
  NQ_ROW_OPEN_HEADING,
  NQ_ROW_UNDER_HEADING,
} NqRowKind;

/**
 * NqFindingRow:
 * @finding: for a heading, the first under it
 */
typedef struct
{
  NqRowKind kind;
  NqFinding finding;
} NqFindingRow;

guint nq_finding_list_count_rows (const NqFindingList *self);
NqFindingRow nq_finding_list_get_row (const NqFindingList *self, guint position);
guint nq_finding_list_find_row (const NqFindingList *self, NqFinding finding, gboolean as_heading);

static inline gboolean
nq_row_is_heading (NqFindingRow row)
{
  return row.kind == NQ_ROW_CLOSED_HEADING || row.kind == NQ_ROW_OPEN_HEADING;
}
