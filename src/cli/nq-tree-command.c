/* The tree command: the nodes at each level of a whole search tree, or a picture of it. */

#include "nq-commands.h"

#include "nq-error.h"
#include "nq-estimate.h"
#include "nq-i18n.h"
#include "nq-levels.h"
#include "nq-narrate-search.h"
#include "nq-narrate-tree.h"
#include "nq-number.h"
#include "nq-status-line.h"

#define WALKS_FOR_ESTIMATE 100000
#define WALKS_FOR_LIMIT 2000

/* A little more than the tree of the largest size that is counted. */
#define MOST_NODES_FROM_POSITION 1.5e9

/* A position may leave a small tree, however large the board is. */
static gboolean
check_countable (NqSearchOptions search, GError **error)
{
  NqLevelEstimate estimate = { 0 };
  double n_nodes;

  if (search.size <= NQ_MAX_EXACT_TREE_SIZE)
    return TRUE;

  if (search.start == NULL)
    return nq_fail (error, NQ_ERROR_LIMIT,
                    _ ("The whole tree is counted up to size %u. For more, use --estimate."),
                    NQ_MAX_EXACT_TREE_SIZE);

  nq_level_estimate_add_walks (&estimate, search, WALKS_FOR_LIMIT, &(NqRandom){ NQ_DEFAULT_SEED });
  n_nodes = nq_level_estimate_count_nodes (&estimate);

  return n_nodes <= MOST_NODES_FROM_POSITION ||
         nq_fail (error, NQ_ERROR_LIMIT,
                  _ ("This tree has about %s nodes, too many to count; use --estimate."),
                  nq_rounded_digits (n_nodes).text);
}

static void
print_counts (NqSearchOptions search, GString *text)
{
  NqStatusLine status = nq_status_line_begin ();
  NqLevelCounts counts;

  nq_count_whole_tree (search, nq_status_line_listen_with_text (&status, _ ("Counting the nodes…")),
                       &counts);
  nq_status_line_end (&status);

  for (guint depth = 0; depth <= nq_search_options_count_levels (search); depth++)
    g_string_append_printf (text, "%u\t%" G_GUINT64_FORMAT "\n", depth, counts.nodes[depth]);
}

/* As a whole number, with zeros after the three digits that mean something. */
static void
append_estimate (GString *text, double number)
{
  guint n_zeros = 0;

  for (; number >= 999.5; n_zeros++)
    number /= 10;

  g_string_append_printf (text, "%.0f", number);
  for (; n_zeros > 0; n_zeros--)
    g_string_append_c (text, '0');
}

static void
print_estimate (NqSearchOptions search, GString *text)
{
  NqLevelEstimate estimate = { 0 };
  g_autofree char *time = NULL;
  double n_steps;

  nq_level_estimate_add_walks (&estimate, search, WALKS_FOR_ESTIMATE, &(NqRandom){ search.seed });
  for (guint depth = 0; depth <= nq_search_options_count_levels (search); depth++)
    {
      g_string_append_printf (text, "%u\t", depth);
      append_estimate (text, estimate.nodes[depth]);
      g_string_append_c (text, '\n');
    }

  n_steps = estimate.tries + nq_level_estimate_count_nodes (&estimate);
  time = nq_narrate_search_time (n_steps / nq_measure_steps_per_second (search));
  fprintf (stderr, "%s %s\n", _ ("These are estimates, from random walks."), time);
}

static gboolean
draw (const NqSearch *search, NqOutput *output, GError **error)
{
  NqStatusLine status = nq_status_line_begin ();
  g_autoptr (NqDocument) page = nq_tree_page_new (
      search, FALSE, FALSE, nq_status_line_listen_with_text (&status, _ ("Counting the nodes…")));

  nq_status_line_end (&status);

  return nq_output_write_document (output, page, error);
}

static NqSearch *
create_search (const NqOptions *options, GError **error)
{
  NqOptions chosen = *options;

  if (chosen.method == NULL)
    chosen.method = &nq_method_backtrack;

  if (nq_method_has_tree (chosen.method))
    return nq_input_read_search (&chosen, NQ_MAX_BACKTRACK_SIZE, error);

  /* Translators: %s is the name of a method, such as “Formula” */
  nq_fail (error, NQ_ERROR_INVALID,
           _ ("%s has no search tree; use --method backtrack, fewest or brute-force."),
           _ (chosen.method->name));

  return NULL;
}

NqExit
nq_run_tree (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqSearch) search = create_search (options, error);
  NqSearchOptions asked;

  if (search == NULL)
    return NQ_EXIT_ERROR;

  asked = nq_search_get_options (search);
  if (nq_search_starts_attacked (search))
    return nq_answer_no (nq_narrate_search_failed (search, 1));

  if (!options->estimate && !check_countable (asked, error))
    return NQ_EXIT_ERROR;

  if (nq_format_is_picture (options->format))
    return draw (search, output, error) ? NQ_EXIT_YES : NQ_EXIT_ERROR;

  (options->estimate ? print_estimate : print_counts) (asked, output->text);

  return NQ_EXIT_YES;
}
