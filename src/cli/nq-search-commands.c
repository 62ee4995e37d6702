/* The commands that run a search: solve and trace. */

#include "nq-commands.h"

#include <locale.h>

#include "nq-attacks.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-narrate-step.h"
#include "nq-number.h"
#include "nq-status-line.h"

static NqSearch *
create_search (const NqOptions *options, guint max_size, GError **error)
{
  NqSearchOptions search = { options->method, 0, options->hints.fill, options->seed };

  if (!nq_parse_size (options->operand, max_size, &search.size, error))
    return NULL;

  if (search.method == NULL)
    search.method = options->all ? &nq_method_backtrack : nq_method_choose (search.size);

  if (options->all && !nq_method_has_tree (search.method))
    {
      nq_fail (
          error, NQ_ERROR_INVALID,
          _ ("Only a tree search can go on to all solutions; use --method backtrack or fewest."));
      return NULL;
    }

  if (search.size > search.method->max_size)
    {
      g_autofree char *limit = nq_narrate_method_limit (search.method);

      /* Translators: %s is a whole sentence */
      nq_fail (error, NQ_ERROR_LIMIT, _ ("%s For more, use --method min-conflicts."), limit);
      return NULL;
    }

  return nq_search_new (search);
}

static void
print_stats (const NqSearch *search)
{
  NqSearchOptions options = nq_search_get_options (search);
  NqSearchStats stats = nq_search_get_stats (search);

  fprintf (stderr,
           "tries %" G_GUINT64_FORMAT "\nplacements %" G_GUINT64_FORMAT
           "\nbacktracks %" G_GUINT64_FORMAT "\n",
           stats.tries, stats.placements, stats.backtracks);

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

NqExit
nq_run_solve (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqSearch) search = create_search (options, NQ_MAX_SIZE, error);
  g_autoptr (NqBoard) solution = NULL;

  if (search == NULL)
    return NQ_EXIT_ERROR;

  finish_search (search);
  if (options->stats)
    print_stats (search);

  if (nq_search_get_state (search) == NQ_SEARCH_EXHAUSTED)
    return nq_answer_no (nq_narrate_no_solution (nq_search_get_options (search).size));

  /* The search of a huge board is as large as the board, and makes room for the checker. */
  solution = nq_search_dup_board (search);
  g_clear_pointer (&search, nq_search_free);

  if (!nq_board_is_solution (solution))
    {
      g_autofree char *sentence = nq_narrate_failed_check ();

      nq_fail (error, NQ_ERROR_INVALID, "%s", sentence);
      return NQ_EXIT_ERROR;
    }

  return nq_output_add_board (output, solution, error) ? NQ_EXIT_YES : NQ_EXIT_ERROR;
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
                          error);
  if (slides == NULL)
    return FALSE;

  nq_search_go_on (search, slides->n_pages - 1);

  return nq_output_write_document (output, slides, error);
}

NqExit
nq_run_trace (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqSearch) search = create_search (options, NQ_MAX_WATCH_SIZE, error);

  if (search == NULL)
    return NQ_EXIT_ERROR;

  if (!(options->format == NULL ? write_steps (search, options, output, error)
                                : write_slides (search, options, output, error)))
    return NQ_EXIT_ERROR;

  if (options->stats)
    print_stats (search);
  if (options->stats && options->all)
    fprintf (stderr, "solutions %" G_GUINT64_FORMAT "\n", nq_search_get_stats (search).solutions);

  return nq_search_get_state (search) == NQ_SEARCH_EXHAUSTED &&
                 nq_search_get_stats (search).solutions == 0
             ? NQ_EXIT_NO
             : NQ_EXIT_YES;
}
