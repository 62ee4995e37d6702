#pragma once

#include "nq-batch.h"
#include "nq-findings.h"

char *
nq_narrate_finding (NqFinding finding, const NqSubmission *submission, const NqAttacks *attacks);
char *nq_narrate_finding_title (NqFinding finding, const NqSubmission *submission);
char *nq_narrate_finding_detail (NqFinding finding, const NqSubmission *submission);
char *nq_narrate_findings_of_kind (const NqFindings *findings, NqFindingKind kind);
char *nq_narrate_submission (const NqSubmission *submission);
char *nq_narrate_class (const NqBatch *batch);
