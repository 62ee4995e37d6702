#pragma once

#include <adwaita.h>

#define NQ_TYPE_VERDICT_ROW (nq_verdict_row_get_type ())

G_DECLARE_FINAL_TYPE (NqVerdictRow, nq_verdict_row, NQ, VERDICT_ROW, AdwBin)

typedef enum
{
  NQ_SIGN_NONE,
  NQ_SIGN_GOOD,
  NQ_SIGN_FAULT,
  NQ_SIGN_UNREAD,
} NqSign;

typedef enum
{
  NQ_OPENER_NONE,
  NQ_OPENER_FILE,
  NQ_OPENER_CLOSED,
  NQ_OPENER_OPEN,
} NqOpener;

char *nq_verdict_row_fill (NqVerdictRow *self,
                           NqSign sign,
                           const char *title,
                           const char *detail,
                           NqOpener opener);
