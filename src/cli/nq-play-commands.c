/* The commands about unfinished boards: complete and puzzle. */

#include "nq-commands.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-narrate-hint.h"
#include "nq-narrate-puzzle.h"
#include "nq-number.h"
#include "nq-puzzle-id.h"

static gboolean
is_in_time_cb (double fraction, guint64 n_found, gpointer deadline)
{
  return g_get_monotonic_time () < *(const gint64 *) deadline;
}

NqExit
nq_run_complete (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqBoard) board =
      nq_input_read_one (options, options->operand, NQ_MAX_PLAY_SIZE, error);
  g_autoptr (NqBoard) completion = NULL;
  gint64 deadline = g_get_monotonic_time () + (gint64) (options->timeout * G_USEC_PER_SEC);
  NqOutlook outlook;

  if (board == NULL)
    return NQ_EXIT_ERROR;

  outlook = nq_complete (board, &(NqEffort){ NQ_UNLIMITED_WORK, { is_in_time_cb, &deadline } },
                         &completion);
  if (outlook == NQ_OUTLOOK_COMPLETABLE)
    {
      /* The crosses only limit the search, and most formats cannot hold them. */
      g_autoptr (NqBoard) solution =
          nq_board_new_full (nq_board_get_size (board), nq_board_get_queens (completion),
                             nq_board_get_givens (board), NQ_NO_SQUARES, NULL);

      return nq_output_add_board (output, solution, error) ? NQ_EXIT_YES : NQ_EXIT_ERROR;
    }

  nq_answer_no (nq_narrate_outlook (outlook));

  return outlook == NQ_OUTLOOK_IMPOSSIBLE ? NQ_EXIT_NO : NQ_EXIT_UNDECIDED;
}

static gboolean
choose_puzzle (const NqOptions *options, NqPuzzleId *id, GError **error)
{
  if (options->id == NULL)
    {
      *id = (NqPuzzleId){ 0, options->difficulty,
                          options->has_seed ? options->seed : nq_pick_short_seed () };
      return nq_parse_size (options->operand, NQ_MAX_PUZZLE_SIZE, &id->size, error);
    }

  if (options->has_seed || options->has_difficulty)
    return nq_fail (error, NQ_ERROR_INVALID, _ ("An id has its own seed and difficulty."));

  return nq_puzzle_id_parse (options->id, id, error);
}

/* Below NQ_SMALLEST_HARD_SIZE the rules finish every puzzle, so no new one is called hard. Where
 * ids of hard puzzles exist all the same, the command must not fail, and gives the hardest level
 * there is.
 */
static void
settle_for_hardest (NqPuzzleId *id)
{
  g_autoptr (NqBoard) by_id = NULL;

  if (id->difficulty != NQ_DIFFICULTY_HARD || id->size >= NQ_SMALLEST_HARD_SIZE)
    return;

  by_id = nq_puzzle_new (*id, NQ_NO_PROGRESS);
  if (by_id != NULL)
    nq_find_nearest_difficulty (id->size, &id->difficulty);
}

NqExit
nq_run_puzzle (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (NqDocument) worksheet = NULL;
  gboolean written = TRUE;
  NqSeeds seeds = options->has_seed || options->id != NULL ? NQ_SEEDS_ALL : NQ_SEEDS_CHOSEN;
  NqPuzzleId asked = { 0 };
  NqPuzzleId first;

  if (!choose_puzzle (options, &asked, error))
    return NQ_EXIT_ERROR;

  first = asked;
  if (seeds == NQ_SEEDS_CHOSEN)
    settle_for_hardest (&first);

  puzzles = nq_puzzle_new_series (first, seeds, MAX (1, options->n_puzzles), ids, NQ_NO_PROGRESS);
  if (puzzles->len == 0)
    return nq_answer_no (nq_narrate_missing_level (first));

  if (options->n_puzzles > 0 && nq_format_is_picture (options->format))
    {
      worksheet = nq_worksheet_new (puzzles, ids, NQ_NO_PROGRESS);
      written = nq_output_write_document (output, worksheet, error);
    }

  for (guint i = 0; i < puzzles->len && written; i++)
    {
      g_autofree char *id = nq_puzzle_id_to_text (g_array_index (ids, NqPuzzleId, i));

      written =
          worksheet != NULL || nq_output_add_board (output, g_ptr_array_index (puzzles, i), error);
      if (written)
        fprintf (stderr, "id %s\n", id);
    }

  if (written && first.difficulty != asked.difficulty)
    fprintf (stderr, _ ("This size has no hard puzzle, so this is its hardest level: %s.\n"),
             nq_name_difficulty (first.difficulty));
  if (written && puzzles->len < options->n_puzzles)
    fprintf (stderr,
             nq_ngettext ("There are no more: this size has only %u puzzle of this difficulty.\n",
                          "There are no more: this size has only %u puzzles of this difficulty.\n",
                          puzzles->len),
             puzzles->len);

  return written ? NQ_EXIT_YES : NQ_EXIT_ERROR;
}
