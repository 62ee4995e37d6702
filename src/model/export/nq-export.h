#pragma once

#include "nq-document.h"
#include "nq-job.h"
#include "nq-session.h"
#include "nq-writer.h"

/**
 * NqExportKind:
 * @NQ_EXPORT_BOARD: the one on screen, as text or as a picture
 * @NQ_EXPORT_SLIDES: steps of Solve's search
 * @NQ_EXPORT_SOLUTIONS: a contact sheet of Browse's list
 * @NQ_EXPORT_PUZZLES: a worksheet of Play's size and difficulty
 */
typedef enum
{
  NQ_EXPORT_BOARD,
  NQ_EXPORT_SLIDES,
  NQ_EXPORT_SOLUTIONS,
  NQ_EXPORT_PUZZLES,
} NqExportKind;

/**
 * NqExportPlan:
 * @first: the first step or solution, from 1
 * @count: how many steps, solutions or puzzles at most
 * @captioned: whether a picture of the board has its sentence under it
 */
typedef struct
{
  NqExportKind kind;
  const NqFormat *format;
  guint64 first;
  guint count;
  gboolean captioned;
} NqExportPlan;

NqExportKind nq_session_get_document_kind (NqSession *session);
NqExportPlan nq_export_kind_suggest_plan (NqExportKind kind);
guint nq_export_kind_get_most (NqExportKind kind);

/**
 * NqExportFuncs:
 * @advanced: hears the share of the work that is done
 * @finished: @error is %NULL on success. With no file to write to, it gets the
 *   @text of a text format or the @document of a picture, and may take that
 */
typedef struct
{
  void (*advanced) (gpointer owner, double fraction);
  void (*finished) (gpointer owner, const GError *error, GBytes *text, NqDocument **document);
} NqExportFuncs;

NqJob *nq_start_export (NqSession *session,
                        NqExportPlan plan,
                        const char *path,
                        const NqExportFuncs *funcs,
                        gpointer owner);
