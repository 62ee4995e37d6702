/* The commands about numbered solutions: list and locate. */

#include "nq-attacks.h"
#include "nq-commands.h"
#include "nq-counter.h"
#include "nq-i18n.h"
#include "nq-listing.h"
#include "nq-narrate-browse.h"
#include "nq-status-line.h"

static NqExit
answer_past_last (NqCounter *counter, NqSelection selection, guint64 number)
{
  NqTotal total = { NQ_TOTAL_COUNTED };

  if (number > 1)
    nq_counter_count (counter, selection, NQ_NO_PROGRESS, &total.value);

  return nq_answer_no (total.value == 0 ? nq_narrate_empty_list (selection)
                                        : nq_narrate_past_last (number, total));
}

static gboolean
write_from (NqSelection selection,
            const NqBoard *first,
            guint64 limit,
            NqOutput *output,
            GError **error)
{
  g_autoptr (NqListing) listing = nq_listing_new (selection, NQ_DIRECTION_FORWARD, first);
  gboolean written = nq_output_add_board (output, first, error);
  NqSearchState state;

  for (limit--;
       written && limit > 0 && (state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED;)
    {
      g_autoptr (NqBoard) solution =
          state == NQ_SEARCH_SOLVED ? nq_listing_dup_board (listing) : NULL;

      written = solution != NULL ? nq_output_add_board (output, solution, error)
                                 : nq_output_flush (output, error);
      limit -= solution != NULL;
    }

  return written;
}

NqExit
nq_run_list (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqBoard) pins = nq_input_read_pins (options, NQ_MAX_BROWSE_SIZE, error);
  g_autoptr (NqCounter) counter = nq_counter_new (options->n_threads);
  g_autoptr (NqBoard) first = NULL;
  NqSelection selection = { pins, options->distinct, options->symmetric };
  NqStatusLine progress = nq_status_line_begin ();

  if (pins == NULL)
    return NQ_EXIT_ERROR;

  nq_find_solution (counter, selection, options->start, nq_status_line_listen (&progress), &first);
  nq_status_line_end (&progress);
  if (first == NULL)
    return answer_past_last (counter, selection, options->start);

  output->title = nq_narrate_list_title (selection);
  output->first_number = options->start;

  return write_from (selection, first, options->limit, output, error) ? NQ_EXIT_YES : NQ_EXIT_ERROR;
}

NqExit
nq_run_locate (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqBoard) board =
      nq_input_read_one (options, options->operand, NQ_MAX_BROWSE_SIZE, error);
  g_autoptr (NqCounter) counter = nq_counter_new (options->n_threads);
  g_autoptr (NqBoard) pins = NULL;
  g_autoptr (NqBoard) solution = NULL;
  g_autoptr (NqBoard) listed = NULL;
  NqStatusLine progress = nq_status_line_begin ();
  guint64 number = 0;

  if (board == NULL)
    return NQ_EXIT_ERROR;

  pins = options->from != NULL ? nq_input_read_pins (options, NQ_MAX_BROWSE_SIZE, error)
                               : nq_board_new (nq_board_get_size (board), NQ_NO_SQUARES);
  if (pins == NULL)
    return NQ_EXIT_ERROR;

  if (!nq_board_is_solution (board))
    return nq_answer_no (g_strdup (_ ("The board is not a solution.")));

  solution = nq_board_new (nq_board_get_size (board), nq_board_get_queens (board));
  listed = options->distinct ? nq_board_dup_first_of_family (solution) : nq_board_ref (solution);
  if (!nq_selection_contains ((NqSelection){ pins }, listed))
    return nq_answer_no (
        g_strdup (_ ("The solution does not keep those queens and avoid those crosses.")));

  if (!nq_selection_contains ((NqSelection){ pins, .symmetric = options->symmetric }, listed))
    return nq_answer_no (g_strdup (_ ("The solution is not symmetric.")));

  nq_locate_solution (counter, (NqSelection){ pins, options->distinct, options->symmetric }, listed,
                      nq_status_line_listen (&progress), &number);
  nq_status_line_end (&progress);
  g_string_append_printf (output->text, "%" G_GUINT64_FORMAT "\n", number);

  return NQ_EXIT_YES;
}
