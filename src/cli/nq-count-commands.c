#include "nq-commands.h"
#include "nq-input.h"
#include "nq-progress.h"

NqExit
nq_run_count (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqBoard) pins = nq_input_read_pins (options, NQ_MAX_COUNT_SIZE, error);
  g_autoptr (NqCounter) counter = nq_counter_new (options->n_threads);
  NqProgress progress = nq_progress_begin ();
  guint64 total = 0;

  if (pins == NULL)
    return NQ_EXIT_ERROR;

  nq_counter_count (counter, (NqSelection){ pins, options->distinct },
                    nq_progress_watch (&progress), &total);
  nq_progress_end (&progress);
  g_string_append_printf (nq_output_get_text (output), "%" G_GUINT64_FORMAT "\n", total);

  return NQ_EXIT_YES;
}
