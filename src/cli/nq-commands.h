/* The commands, which the table in main.c names. */

#pragma once

#include <stdio.h>

#include "nq-options.h"
#include "nq-output.h"

/**
 * NqExit:
 *
 * The exit codes. A command sets its #GError when it returns %NQ_EXIT_ERROR, unless it has told of
 * the error itself and its output still stands.
 */
typedef enum
{
  NQ_EXIT_YES = 0,
  NQ_EXIT_NO = 1,
  NQ_EXIT_ERROR = 2,
  NQ_EXIT_UNDECIDED = 3,
} NqExit;

typedef NqExit (*NqCommandFunc) (const NqOptions *options, NqOutput *output, GError **error);

/* On one line. Not g_printerr(), which turns × and quotation marks into “?” in the C locale. */
static inline void
nq_print_error (GError *error)
{
  fprintf (stderr, "nqueens-cli: %s\n", g_strdelimit (error->message, "\r\n", ' '));
}

/* Takes @reason, a sentence for standard error. */
static inline NqExit
nq_answer_no (char *reason)
{
  fprintf (stderr, "%s\n", reason);
  g_free (reason);

  return NQ_EXIT_NO;
}

NqReading *nq_input_read (const NqOptions *options, const char *argument, GError **error);
NqBoard *
nq_input_read_one (const NqOptions *options, const char *argument, guint max_size, GError **error);
NqBoard *nq_input_read_pins (const NqOptions *options, guint max_empty_size, GError **error);
NqSearch *nq_input_read_search (const NqOptions *options, guint max_size, GError **error);
void nq_input_report (const NqReading *reading);

NqExit nq_run_solve (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_trace (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_tree (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_check (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_complete (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_puzzle (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_locate (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_list (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_count (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_merge (const NqOptions *options, NqOutput *output, GError **error);
NqExit nq_run_convert (const NqOptions *options, NqOutput *output, GError **error);
