/* The last look at the boards of a text, all together. A board that is given twice in two forms
 * becomes one, and a fragment that only passed for a board on its own is dropped or refused.
 */

#include "nq-reader-parts.h"

#define SMALLEST_WITH_SOLUTIONS 4

static const NqSource *
get_source (const NqReading *reading, guint index)
{
  return &g_array_index (reading->sources, NqSource, index);
}

/* In a text with words, a lone dot or dash is punctuation. */
static gboolean
is_punctuation (const NqBoard *board, const NqSource *source)
{
  return source->is_fragment && nq_board_get_size (board) == 1 &&
         nq_board_get_queens (board).length == 0;
}

static gboolean
has_marks (const NqBoard *board)
{
  return nq_board_get_crosses (board).length > 0 || nq_board_get_givens (board).length > 0;
}

/* Whether the board is the one before it again, in a form that it has not yet had. */
static gboolean
is_same_in_another_form (const NqBoard *board, NqForm form, const NqBoard *before, guint forms_met)
{
  return before != NULL && (forms_met & (1U << form)) == 0 &&
         nq_board_get_size (board) == nq_board_get_size (before) &&
         nq_board_equal_queens (board, before) && !(has_marks (board) && has_marks (before));
}

static gboolean
check_fragments (NqReading *reading, gboolean *has_sure_board, GError **error)
{
  guint n_fragments = 0;
  guint line = 0;

  for (guint i = 0; i < reading->boards->len && nq_pacer_add (&reading->pacer, 1); i++)
    {
      const NqBoard *board = reading->boards->pdata[i];
      const NqSource *source = get_source (reading, i);

      if (board == NULL)
        continue;

      *has_sure_board |=
          !source->is_fragment && nq_board_get_size (board) >= SMALLEST_WITH_SOLUTIONS;
      if (source->is_fragment && !is_punctuation (board, source))
        {
          n_fragments += nq_board_get_size (board) != 2;
          line = line > 0 ? line : source->line;
        }
    }

  return line == 0 || (!*has_sure_board && n_fragments < 2) || nq_fail_as_left_over (error, line);
}

/**
 * nq_finish_reading:
 * @reading: may have %NULL in the place of a list that was dropped
 */
gboolean
nq_finish_reading (NqReading *reading, GError **error)
{
  gpointer *boards = reading->boards->pdata;
  gboolean has_sure_board = FALSE;
  guint n_kept = 0;
  guint forms_met = 0;

  if (!check_fragments (reading, &has_sure_board, error))
    return FALSE;

  for (guint i = 0; i < reading->boards->len && nq_pacer_add (&reading->pacer, 1); i++)
    {
      g_autoptr (NqBoard) board = g_steal_pointer (&boards[i]);
      const NqSource *source = get_source (reading, i);

      if (board == NULL)
        continue;

      if (has_sure_board && reading->n_skipped_lines > 0 && is_punctuation (board, source))
        {
          reading->n_skipped_lines++;
          continue;
        }

      if (!is_same_in_another_form (board, source->form, n_kept > 0 ? boards[n_kept - 1] : NULL,
                                    forms_met))
        {
          boards[n_kept++] = g_steal_pointer (&board);
          forms_met = 0;
        }
      else if (has_marks (board))
        {
          nq_board_unref (boards[n_kept - 1]);
          boards[n_kept - 1] = g_steal_pointer (&board);
        }
      forms_met |= 1U << source->form;
    }

  g_ptr_array_set_size (reading->boards, (int) n_kept);
  g_array_set_size (reading->sources, 0);

  return TRUE;
}
