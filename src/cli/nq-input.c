/* Reads the boards that a command is given, from a file or standard input. */

#include "nq-commands.h"

#include "nq-error.h"
#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-narrate-reading.h"
#include "nq-narrate-search.h"
#include "nq-number.h"
#include "nq-reader.h"

/* Returns at least one board, or NULL. */
NqReading *
nq_input_read (const NqOptions *options, const char *argument, GError **error)
{
  const char *path = nq_argument_get_path (argument);
  g_autoptr (GBytes) bytes = nq_load_file (path, NULL, error);
  NqReading *reading =
      bytes != NULL ? nq_read_boards (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                      options->hints, NQ_NO_PROGRESS, error)
                    : NULL;

  nq_prefix_error_with_file (error, path);

  return reading;
}

static NqReading *
read_single_board (const NqOptions *options, const char *argument, guint max_size, GError **error)
{
  g_autoptr (NqReading) reading = nq_input_read (options, argument, error);
  guint size;

  if (reading == NULL)
    return NULL;

  size = nq_board_get_size (reading->boards->pdata[0]);
  if (reading->boards->len > 1)
    nq_fail (error, NQ_ERROR_INVALID, _ ("This command takes one board, and the text has %s."),
             nq_digits (reading->boards->len).text);
  else if (size > max_size)
    nq_fail (error, NQ_ERROR_LIMIT, _ ("This command takes sizes up to %s, not %s."),
             nq_digits (max_size).text, nq_digits (size).text);
  else
    return g_steal_pointer (&reading);

  return NULL;
}

/**
 * nq_input_read_one:
 *
 * Reads a text that must hold a single board, and reports how.
 *
 * Returns: (transfer full) (nullable): that board
 */
NqBoard *
nq_input_read_one (const NqOptions *options, const char *argument, guint max_size, GError **error)
{
  g_autoptr (NqReading) reading = read_single_board (options, argument, max_size, error);

  if (reading == NULL)
    return NULL;

  nq_input_report (reading);

  return nq_board_ref (reading->boards->pdata[0]);
}

void
nq_input_report (const NqReading *reading)
{
  g_autofree char *sentence = nq_narrate_reading (reading);

  fprintf (stderr, "%s\n", sentence);
}

/**
 * nq_input_read_pins:
 * @max_empty_size: the limit for a board with no queens or crosses
 *
 * Returns: (transfer full) (nullable): the board of `--from`, or the empty one of the size
 */
NqBoard *
nq_input_read_pins (const NqOptions *options, guint max_empty_size, GError **error)
{
  g_autoptr (NqBoard) pins = NULL;
  guint size;

  if (options->from == NULL)
    return nq_parse_size (options->operand, max_empty_size, &size, error)
               ? nq_board_new (size, NQ_NO_SQUARES)
               : NULL;

  pins = nq_input_read_one (options, options->from, NQ_MAX_BROWSE_SIZE, error);
  if (pins == NULL || !nq_board_is_empty (pins) || nq_board_get_size (pins) <= max_empty_size)
    return g_steal_pointer (&pins);

  nq_fail (error, NQ_ERROR_LIMIT, _ ("An empty board can be counted up to size %u."),
           max_empty_size);

  return NULL;
}

/* Takes @sentence, which says why the method will not do. */
static gboolean
fail_method (char *sentence, const NqSearchOptions *search, GError **error)
{
  /* Translators: %s is a whole sentence */
  nq_fail (error, NQ_ERROR_LIMIT,
           search->start != NULL ? _ ("%s Leave out --method for one that takes this position.")
                                 : _ ("%s For more, use --method min-conflicts."),
           sentence);
  g_free (sentence);

  return FALSE;
}

static gboolean
check_search (const NqSearchOptions *search, GError **error)
{
  if (search->start != NULL && search->size > NQ_MAX_PLAY_SIZE)
    {
      g_autofree char *limit = nq_narrate_position_limit ();

      return nq_fail (error, NQ_ERROR_LIMIT, "%s", limit);
    }

  if (search->start != NULL && !search->method->takes_position)
    return fail_method (nq_narrate_empty_only (search->method), search, error);

  return search->size <= search->method->max_size ||
         fail_method (nq_narrate_method_limit (search->method), search, error);
}

/**
 * nq_input_read_search:
 *
 * Returns: (transfer full) (nullable): the search that the options ask for, from the board of
 *   `--from` or the empty one of the size
 */
NqSearch *
nq_input_read_search (const NqOptions *options, guint max_size, GError **error)
{
  NqSearchOptions search = { options->method, 0, options->hints.fill, options->seed,
                             .sideways = options->sideways };
  g_autoptr (NqReading) reading = NULL;
  g_autoptr (NqBoard) start = NULL;
  NqOptions for_reader = *options;

  /* Here --by is about the search, and must not transpose a list. */
  for_reader.hints.fill = NQ_FILL_ROWS;

  if (options->from == NULL && !nq_parse_size (options->operand, max_size, &search.size, error))
    return NULL;

  if (options->from != NULL)
    {
      reading = read_single_board (&for_reader, options->from, max_size, error);
      if (reading == NULL)
        return NULL;

      search.size = nq_board_get_size (reading->boards->pdata[0]);
      search.start = start = nq_board_dup_position (reading->boards->pdata[0]);
    }

  if (search.method == NULL)
    search.method = options->all ? &nq_method_backtrack : nq_method_choose (search.size, start);
  if (!check_search (&search, error))
    return NULL;

  if (reading != NULL)
    nq_input_report (reading);

  return nq_search_new (search);
}
