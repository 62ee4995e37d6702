/* Boards that are given as a list of numbers, one for each row or column. */

#include "nq-i18n.h"
#include "nq-reader-parts.h"

/* A shorter run of digits is just a number. */
#define FEWEST_DIGITS 4

typedef struct
{
  guint line;
  guint start; /* in the entries */
  guint length;
  guint place;       /* among the reading's boards */
  gboolean doubtful; /* it may be a count, so it is a board only in a text that has no surer one */
} List;

NqListReader
nq_list_reader_new (NqReading *reading)
{
  return (NqListReader){ reading, g_array_new (FALSE, FALSE, sizeof (List)),
                         g_array_new (FALSE, FALSE, sizeof (NqCell)) };
}

static gboolean
add_list (NqListReader *self,
          const NqCell *entries,
          guint length,
          guint line,
          gboolean doubtful,
          GError **error)
{
  List list = { line, self->entries->len, length, self->reading->boards->len, doubtful };

  /* Drops blank cells at the end, which come from a last delimiter or a spreadsheet's margin. */
  for (; list.length > 1 && entries[list.length - 1] == NQ_CELL_BLANK;)
    list.length--;

  for (guint i = 0; i < list.length; i++)
    if (entries[i] == NQ_CELL_BLANK)
      return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                              _ ("A cell is empty; write “-” in it."));

  self->n_doubtful += (guint) doubtful;
  g_array_append_vals (self->entries, entries, list.length);
  g_array_append_val (self->lists, list);
  g_ptr_array_add (self->reading->boards, NULL);

  return nq_check_board_count (self->reading->boards->len, error);
}

/* One number on each line, or in each pair of brackets, can be one list. */
static gboolean
is_column_of_numbers (const NqBlock *block)
{
  NqCell most = 0;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    most = MAX (most, nq_block_get_row (block, i)->lone_number);

  return most > 1 && most <= (NqCell) block->rows->len;
}

static gboolean
add_column_of_numbers (NqListReader *self, const NqBlock *block, GError **error)
{
  g_autofree NqCell *entries = g_new (NqCell, block->rows->len);

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    entries[i] = nq_block_get_row (block, i)->lone_number;

  return !block->pacer->given_up && add_list (self, entries, block->rows->len,
                                              nq_block_get_row (block, 0)->line, FALSE, error);
}

static gboolean
could_be_digit_list (const NqBlock *block, const NqRow *row)
{
  for (guint i = 0; i < row->length; i++)
    if (nq_block_get_cells (block, row)[i] > (NqCell) row->length)
      return FALSE;

  return row->length >= FEWEST_DIGITS;
}

/**
 * nq_list_reader_add:
 * @block: rows of numbers and dashes
 */
gboolean
nq_list_reader_add (NqListReader *self, const NqBlock *block, GError **error)
{
  gboolean has_digit_lists = FALSE;

  if (is_column_of_numbers (block))
    return add_column_of_numbers (self, block, error);

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    has_digit_lists |= could_be_digit_list (block, nq_block_get_row (block, i));

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqRow *row = nq_block_get_row (block, i);
      gboolean is_number = row->lone_number > 1 || (row->lone_number >= 0 && row->length > 1);

      if (row->optional)
        continue;

      /* Among strings of digits, one that is no list is a fault rather than a number. */
      if (is_number && !(has_digit_lists && row->length >= FEWEST_DIGITS))
        self->reading->n_skipped_lines++;
      else if (!add_list (self, nq_block_get_cells (block, row), row->length, row->line, is_number,
                          error))
        return FALSE;
    }

  return TRUE;
}

static const NqCell *
get_entries (const NqListReader *self, const List *list)
{
  return &g_array_index (self->entries, NqCell, list->start);
}

static gboolean
is_dropped (const NqListReader *self, const List *list)
{
  return list->doubtful && self->n_doubtful < self->reading->boards->len;
}

static gboolean
find_base (const NqListReader *self, NqBase *base, GError **error)
{
  guint line_with_many_zeros = 0;

  *base = NQ_BASE_ZERO;
  for (guint i = 0; i < self->lists->len && nq_pacer_add (&self->reading->pacer, 1); i++)
    {
      const List *list = &g_array_index (self->lists, List, i);
      const NqCell *entries = get_entries (self, list);
      guint n_zeros = 0;
      gboolean has_dash = FALSE;

      for (guint j = 0;
           j < list->length && !is_dropped (self, list) && nq_pacer_add (&self->reading->pacer, 1);
           j++)
        {
          if (entries[j] == -1)
            return TRUE;
          n_zeros += entries[j] == 0;
          has_dash |= entries[j] == NQ_CELL_DASH;
        }

      /* Where dashes mark the empty rows, zeros cannot be doing so. */
      if (n_zeros == 1 || (n_zeros > 1 && has_dash))
        return TRUE;
      if (n_zeros > 1 && line_with_many_zeros == 0)
        line_with_many_zeros = list->line;
    }

  *base = NQ_BASE_ONE;

  return line_with_many_zeros == 0 ||
         nq_fail_at_line (
             error, NQ_ERROR_AMBIGUOUS, line_with_many_zeros,
             _ ("The zeros could be the first column (--base 0) or empty rows (--base 1)."));
}

static gboolean
fail_off_board (const List *list,
                guint size,
                guint index,
                NqCell entry,
                NqBase base,
                GError **error)
{
  if (base == NQ_BASE_ZERO && (guint) entry == size)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, list->line,
                            _ ("%u is off the %u×%u board when counting from 0; "
                               "--base 1 counts from 1 and takes 0 for an empty row."),
                            size, size, size);

  return nq_fail_at_line (error, NQ_ERROR_INVALID, list->line,
                          _ ("Entry %u is off the %u×%u board; the list may be cut off."),
                          index + 1, size, size);
}

static gboolean
build_board (NqListReader *self, const List *list, GError **error)
{
  NqReading *reading = self->reading;
  const NqCell *entries = get_entries (self, list);
  guint size = reading->hints.size > 0 ? reading->hints.size : list->length;
  NqCell first = reading->list_base == NQ_BASE_ONE;
  g_autoptr (GArray) queens = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), list->length);

  for (guint i = 0; i < list->length && nq_pacer_add (&reading->pacer, 1); i++)
    {
      guint place = (guint) (entries[i] - first);
      NqSquare queen = nq_square_on_line (reading->hints.fill, i, place);

      if (i >= size || (entries[i] >= first && place >= size))
        return fail_off_board (list, size, i, entries[i], reading->list_base, error);

      if (entries[i] >= first)
        g_array_append_val (queens, queen);
    }

  g_ptr_array_index (reading->boards, list->place) = nq_board_new_full (
      size, nq_squares_from_array (queens), NQ_NO_SQUARES, NQ_NO_SQUARES, &reading->pacer);
  reading->has_form[NQ_FORM_LIST] = TRUE;

  return TRUE;
}

/**
 * nq_list_reader_finish:
 *
 * Turns the lists into boards, each in its place in the reading.
 */
gboolean
nq_list_reader_finish (NqListReader *self, GError **error)
{
  NqReading *reading = self->reading;
  guint n_boards = 0;

  reading->list_base = reading->hints.base;
  if (reading->list_base == NQ_BASE_UNSTATED && !find_base (self, &reading->list_base, error))
    return FALSE;

  for (guint i = 0; i < self->lists->len && nq_pacer_add (&self->reading->pacer, 1); i++)
    {
      const List *list = &g_array_index (self->lists, List, i);

      if (is_dropped (self, list))
        reading->n_skipped_lines++;
      else if (!build_board (self, list, error))
        return FALSE;
    }

  for (guint i = 0; i < reading->boards->len; i++)
    if (reading->boards->pdata[i] != NULL)
      {
        gpointer board = g_steal_pointer (&reading->boards->pdata[i]);

        reading->boards->pdata[n_boards++] = board;
      }
  g_ptr_array_set_size (reading->boards, (int) n_boards);

  return TRUE;
}
