/* The commands that only join the engine to the output. Check has a report of its own. */

#include "nq-commands.h"

#include <stdio.h>

#include "nq-count.h"
#include "nq-i18n.h"
#include "nq-input.h"
#include "nq-limits.h"
#include "nq-listing.h"
#include "nq-narrate-search.h"
#include "nq-number.h"
#include "nq-progress.h"

/**
 * nq_answer_no:
 * @reason: (transfer full): a sentence for standard error
 */
NqExit
nq_answer_no (char *reason)
{
  fprintf (stderr, "%s\n", reason);
  g_free (reason);

  return NQ_EXIT_NO;
}

static gboolean
add_solution (NqOutput *output, const NqListing *listing, GError **error)
{
  g_autoptr (NqBoard) solution = nq_listing_dup_board (listing);

  return nq_output_add_board (output, solution, error);
}

NqExit
nq_run_list (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqListing) listing = NULL;
  guint64 n_found = 0;
  guint64 n_written = 0;
  guint size;

  if (!nq_parse_size (options->operand, NQ_MAX_BROWSE_SIZE, &size, error))
    return NQ_EXIT_ERROR;

  listing = nq_listing_new (size, NQ_DIRECTION_FORWARD);
  while (n_written < options->limit)
    {
      NqSearchState state = nq_listing_advance (listing, NQ_STEPS_PER_SLICE);
      gboolean wanted = state == NQ_SEARCH_SOLVED && ++n_found >= options->start;

      if (state == NQ_SEARCH_EXHAUSTED)
        break;

      if (wanted ? !add_solution (output, listing, error) : !nq_output_flush (output, error))
        return NQ_EXIT_ERROR;

      n_written += wanted;
    }

  if (n_found == 0)
    return nq_answer_no (nq_narrate_no_solution (size));

  if (n_written > 0)
    return NQ_EXIT_YES;

  fprintf (stderr, _ ("There is no solution %s; the last is number %s.\n"),
           nq_digits (options->start).text, nq_digits (n_found).text);

  return NQ_EXIT_NO;
}

static gboolean
count_advanced_cb (double fraction, gpointer progress)
{
  if (nq_progress_is_due (progress))
    nq_progress_show (progress, _ ("Counting; about %.1f%% done"), 100 * fraction);

  return TRUE;
}

NqExit
nq_run_count (const NqOptions *options, NqOutput *output, GError **error)
{
  NqProgress progress = nq_progress_begin ();
  guint64 total = 0;
  guint size;

  if (!nq_parse_size (options->operand, NQ_MAX_COUNT_SIZE, &size, error))
    return NQ_EXIT_ERROR;

  nq_count_solutions (size, count_advanced_cb, &progress, &total);
  nq_progress_end (&progress);
  g_string_append_printf (nq_output_get_text (output), "%" G_GUINT64_FORMAT "\n", total);

  return NQ_EXIT_YES;
}

NqExit
nq_run_convert (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqReading) reading = nq_input_read (options, error);

  if (reading == NULL)
    return NQ_EXIT_ERROR;

  /* All or nothing: a script must not take the first few boards for the whole. */
  for (guint i = 0; i < reading->boards->len; i++)
    if (!nq_format_can_hold (options->format, g_ptr_array_index (reading->boards, i), error))
      {
        if (reading->boards->len > 1)
          g_prefix_error (error, _ ("Board %u: "), i + 1);
        return NQ_EXIT_ERROR;
      }

  nq_input_report (reading);
  for (guint i = 0; i < reading->boards->len; i++)
    if (!nq_output_add_board (output, g_ptr_array_index (reading->boards, i), error))
      return NQ_EXIT_ERROR;

  return NQ_EXIT_YES;
}
