/* The commands that run a search: solve and trace. */

#include "nq-commands.h"

#include <locale.h>

#include "nq-attacks.h"
#include "nq-completion.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-narrate-step.h"
#include "nq-number.h"
#include "nq-status-line.h"

static void
print_stats (const NqSearch *search)
{
  NqSearchOptions options = nq_search_get_options (search);
  NqSearchStats stats = nq_search_get_stats (search);

  fprintf (stderr,
           "tries %" G_GUINT64_FORMAT "\nplacements %" G_GUINT64_FORMAT
           "\nbacktracks %" G_GUINT64_FORMAT "\n",
           stats.tries, stats.placements, stats.backtracks);

  if (options.method->tests_full_boards)
    fprintf (stderr, "boards %" G_GUINT64_FORMAT "\n", stats.boards);

  if (nq_method_repairs (options.method))
    fprintf (stderr, "repairs %" G_GUINT64_FORMAT "\nrestarts %" G_GUINT64_FORMAT "\n",
             stats.repairs, stats.restarts);

  if (options.method->takes_seed)
    fprintf (stderr, "seed %" G_GUINT64_FORMAT "\n", options.seed);
}

static void
finish_search (NqSearch *search)
{
  NqStatusLine progress = nq_status_line_begin ();

  while (nq_search_advance (search, nq_search_get_slice (search)) == NQ_SEARCH_RUNNING)
    if (nq_status_line_is_due (&progress))
      nq_status_line_show (&progress, _ ("Searching; tries so far: %s"),
                           nq_digits (nq_search_get_stats (search).tries).text);

  nq_status_line_end (&progress);
}

/* Locks and crosses belong to the question, and most formats cannot hold them. */
static NqExit
print_solution (const NqBoard *board, NqOutput *output, GError **error)
{
  g_autoptr (NqBoard) plain = NULL;

  if (!nq_board_is_solution (board))
    {
      g_autofree char *sentence = nq_narrate_failed_check ();

      nq_fail (error, NQ_ERROR_INVALID, "%s", sentence);
      return NQ_EXIT_ERROR;
    }

  if (nq_board_get_givens (board).length > 0 || nq_board_get_crosses (board).length > 0)
    plain = nq_board_new (nq_board_get_size (board), nq_board_get_queens (board));

  return nq_output_add_board (output, plain != NULL ? plain : board, error) ? NQ_EXIT_YES
                                                                            : NQ_EXIT_ERROR;
}

static NqExit
complete (const NqBoard *start, const NqOptions *options, NqOutput *output, GError **error)
{
  NqStatusLine status = nq_status_line_begin ();
  NqProgress progress = nq_status_line_listen_with_text (&status, _ ("Searching for a solution…"));
  g_autoptr (NqBoard) solution = NULL;

  nq_complete (start, &(NqEffort){ NQ_UNLIMITED_WORK, progress }, &solution);
  nq_status_line_end (&status);
  if (options->stats)
    fprintf (stderr, "method completion\n");

  return solution != NULL ? print_solution (solution, output, error)
                          : nq_answer_no (nq_narrate_lost_position ());
}

static gboolean
needs_completion (const NqSearch *search, const NqOptions *options)
{
  if (options->method != NULL || nq_search_get_options (search).start == NULL)
    return FALSE;

  return nq_search_get_state (search) == NQ_SEARCH_RUNNING &&
         !nq_search_is_quick (nq_search_get_options (search), NQ_NO_PROGRESS);
}

static NqExit
get_exit_code (const NqSearch *search)
{
  NqSearchState state = nq_search_get_state (search);

  if (state == NQ_SEARCH_GIVEN_UP)
    return NQ_EXIT_UNDECIDED;

  return state == NQ_SEARCH_EXHAUSTED && nq_search_get_stats (search).solutions == 0 ? NQ_EXIT_NO
                                                                                     : NQ_EXIT_YES;
}

NqExit
nq_run_solve (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqSearch) search = nq_input_read_search (options, NQ_MAX_SIZE, error);
  g_autoptr (NqBoard) solution = NULL;

  if (search == NULL)
    return NQ_EXIT_ERROR;

  if (needs_completion (search, options))
    return complete (nq_search_get_options (search).start, options, output, error);

  finish_search (search);
  if (options->stats)
    print_stats (search);

  if (nq_search_get_state (search) != NQ_SEARCH_SOLVED)
    {
      nq_answer_no (nq_narrate_search_failed (search, 1));
      return get_exit_code (search);
    }

  /* The search of a huge board is as large as the board, and makes room for the checker. */
  solution = nq_search_dup_board (search);
  g_clear_pointer (&search, nq_search_free);

  return print_solution (solution, output, error);
}

static gboolean
write_steps (NqSearch *search, const NqOptions *options, NqOutput *output, GError **error)
{
  /* Scripts read these sentences. */
  setlocale (LC_MESSAGES, "C");

  for (guint64 step = 1;
       step <= options->limit && (options->all ? nq_search_can_go_on (search)
                                               : nq_search_get_state (search) == NQ_SEARCH_RUNNING);
       step++)
    {
      g_autoptr (NqBoard) board = NULL;
      g_autofree char *sentence = NULL;

      nq_search_go_on (search, 1);
      board = nq_search_dup_board (search);
      sentence = nq_narrate_step (search, board, (NqWording){ 0 });
      g_string_append_printf (output->text, "%" G_GUINT64_FORMAT "\t%s\n", step, sentence);
      if (!nq_output_flush_if_full (output, error))
        return FALSE;
    }

  return TRUE;
}

/* Leaves @search at the last step that is shown. */
static gboolean
write_slides (NqSearch *search, const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqDocument) slides = NULL;

  if (!nq_format_is_picture (options->format))
    return nq_fail (error, NQ_ERROR_INVALID, _ ("A trace is text, or slides with --format pdf."));

  nq_search_advance (search, 1);
  slides = nq_slides_new (search, &(NqSlidePlan){ options->limit, options->all ? G_MAXUINT64 : 0 },
                          NQ_NO_PROGRESS, error);
  if (slides == NULL)
    return FALSE;

  nq_search_go_on (search, slides->n_pages - 1);

  return nq_output_write_document (output, slides, error);
}

NqExit
nq_run_trace (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqSearch) search = NULL;

  if (options->all && options->method != NULL && !nq_method_has_tree (options->method))
    {
      nq_fail (
          error, NQ_ERROR_INVALID,
          _ ("Only a tree search can go on to all solutions; use --method backtrack, fewest or "
             "brute-force."));
      return NQ_EXIT_ERROR;
    }

  search = nq_input_read_search (options, NQ_MAX_WATCH_SIZE, error);
  if (search == NULL)
    return NQ_EXIT_ERROR;

  /* A position can end the search before its first step. */
  if (nq_search_get_state (search) != NQ_SEARCH_RUNNING)
    {
      nq_answer_no (nq_narrate_search_start (search, 1));
      if (get_exit_code (search) != NQ_EXIT_YES)
        return get_exit_code (search);
    }

  if (!(options->format == NULL ? write_steps (search, options, output, error)
                                : write_slides (search, options, output, error)))
    return NQ_EXIT_ERROR;

  if (options->stats)
    print_stats (search);
  if (options->stats && options->all)
    fprintf (stderr, "solutions %" G_GUINT64_FORMAT "\n", nq_search_get_stats (search).solutions);

  return get_exit_code (search);
}
