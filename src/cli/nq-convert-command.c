/* The convert command, which writes the boards of a text out again in one format. */

#include "nq-commands.h"
#include "nq-i18n.h"

NqExit
nq_run_convert (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqReading) reading = nq_input_read (options, options->operand, error);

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
